//! The states that a search has found, numbered in that order, and the way back from each.

use crate::rules::{Action, Bowl, Jug};

/// The number of the state that one came from, and in the lowest byte the action.
pub type Link = u32;

#[derive(Default)]
pub struct Trail {
    links: Vec<Link>,
    /// The packed states from number `forgotten` on.
    packed: Vec<u64>,
    forgotten: usize,
}

/// How a search has ended.
pub enum Found {
    Route(Vec<Action>),
    /// All of the reachable states were tried.
    Nothing {
        states: usize,
    },
}

impl Trail {
    #[inline(always)]
    pub fn link(parent: usize, action: Action) -> Link {
        let target = match action {
            Action::Pour(_, into) => into.index(),
            Action::Serve(_, into) => 4 + into.index(),
            Action::Fill(_) => 8,
            Action::Empty(_) => 9,
        };
        (parent << 8 | (4 * target + action.jug().index())) as Link
    }

    pub fn count(&self) -> usize {
        self.links.len()
    }

    #[inline(always)]
    pub fn push(&mut self, packed: u64, link: Link) {
        self.packed.push(packed);
        self.links.push(link);
    }

    pub fn packed_from(&self, number: usize) -> &[u64] {
        &self.packed[number - self.forgotten..]
    }

    /// The states before `number` are needed no more. Only their links stay.
    pub fn forget_before(&mut self, number: usize) {
        // Waiting until they are the greater part keeps the copying cheap.
        if 2 * (number - self.forgotten) > self.packed.len() {
            self.packed.drain(..number - self.forgotten);
            self.forgotten = number;
        }
    }

    pub fn route_to(&self, number: usize) -> Vec<Action> {
        if number == 0 { Vec::new() } else { self.route_by(self.links[number]) }
    }

    /// The route that ends with the move of `link`.
    pub fn route_by(&self, link: Link) -> Vec<Action> {
        let before = |link: &Link| (link >> 8 > 0).then(|| self.links[*link as usize >> 8]);
        let action = |link: Link| {
            let jug = Jug::ALL[link as usize % 4];
            match link as usize % 256 / 4 {
                into @ 0..4 => Action::Pour(jug, Jug::ALL[into]),
                into @ 4..8 => Action::Serve(jug, Bowl::ALL[into - 4]),
                8 => Action::Fill(jug),
                _ => Action::Empty(jug),
            }
        };
        let mut route: Vec<_> = std::iter::successors(Some(link), before).map(action).collect();
        route.reverse();
        route
    }
}
