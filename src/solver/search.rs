//! Breadth-first search on the rules' own move function.

use std::ops::ControlFlow;

use super::seen::{Face, Seen};
use super::task::pause;
use crate::rules::{Action, Jug, Puzzle, State};

const STATES_IN_A_SLICE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Route(Vec<Action>),
    /// All of the reachable states were tried.
    Exhausted {
        states: usize,
    },
}

impl Outcome {
    pub fn route(&self) -> Option<&[Action]> {
        match self {
            Self::Route(route) => Some(route),
            Self::Exhausted { .. } => None,
        }
    }
}

/// Offers each reachable state to `wanted` once, nearest first, and returns the route to the first that it accepts.
pub async fn search(puzzle: &Puzzle, from: State, wanted: impl FnMut(State) -> bool) -> Outcome {
    // With the number of jugs a constant, the loops over jugs and actions compile to straight code.
    match puzzle.jugs().len() {
        2 => Search::<2, _>::run(puzzle, from, wanted).await,
        3 => Search::<3, _>::run(puzzle, from, wanted).await,
        _ => Search::<4, _>::run(puzzle, from, wanted).await,
    }
}

struct Search<const N: usize, Wanted> {
    puzzle: Puzzle,
    seen: Seen<N>,
    /// Every state found, in order. It is both the queue and the record of how each was reached.
    visits: Vec<Visit<N>>,
    wanted: Wanted,
}

/// Runs the block once for each of the first `$count` jugs. Unlike a loop, it is sure to be unrolled.
macro_rules! for_each_jug {
    ($jug:ident of $count:ident => $body:block) => {
        for_each_jug!($jug, $count, $body, A B C D)
    };
    ($jug:ident, $count:ident, $body:block, $($name:ident)+) => {
        $(if Jug::$name.index() < $count {
            let $jug = Jug::$name;
            $body
        })+
    };
}

impl<const N: usize, Wanted: FnMut(State) -> bool> Search<N, Wanted> {
    async fn run(puzzle: &Puzzle, from: State, wanted: Wanted) -> Outcome {
        let seen = Seen::new(puzzle);
        // Reserved memory costs nothing until it is written, and growing would copy.
        let visits = Vec::with_capacity(seen.size + 1);
        let mut search = Self { puzzle: *puzzle, seen, visits, wanted };
        // The first visit's action is never read.
        if search.visit(from, 0, Action::Fill(Jug::A)).is_break() {
            return Outcome::Route(Vec::new());
        }
        let mut first = 0;
        loop {
            if let Some(outcome) = search.slice(first) {
                return outcome;
            }
            first += STATES_IN_A_SLICE;
            pause().await;
        }
    }

    fn slice(&mut self, first: usize) -> Option<Outcome> {
        for next in first..first + STATES_IN_A_SLICE {
            let Some(visit) = self.visits.get(next) else { return Some(Outcome::Exhausted { states: next }) };
            if self.expand(visit.state(), next).is_break() {
                return Some(Outcome::Route(self.route_to_last()));
            }
        }
        None
    }

    /// Pours come first, so that among equally short routes the one found passes water on rather than wasting it.
    #[inline(always)]
    fn expand(&mut self, state: State, parent: usize) -> ControlFlow<()> {
        for_each_jug!(from of N => {
            for_each_jug!(into of N => { self.attempt(state, parent, Action::Pour(from, into))? });
        });
        if self.puzzle.has_tap() {
            for_each_jug!(jug of N => {
                self.attempt(state, parent, Action::Fill(jug))?;
                self.attempt(state, parent, Action::Empty(jug))?;
            });
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn attempt(&mut self, state: State, parent: usize, action: Action) -> ControlFlow<()> {
        let Ok(next) = self.puzzle.apply(state, action) else { return ControlFlow::Continue(()) };
        let seen = match action {
            Action::Pour(jug, _) if next[jug] == 0 => self.seen.contains(next, Face { jug, full: false }),
            Action::Empty(jug) => self.seen.contains(next, Face { jug, full: false }),
            Action::Fill(jug) | Action::Pour(_, jug) => self.seen.contains(next, Face { jug, full: true }),
        };
        if seen { ControlFlow::Continue(()) } else { self.visit(next, parent, action) }
    }

    #[inline(always)]
    fn visit(&mut self, state: State, parent: usize, action: Action) -> ControlFlow<()> {
        self.seen.insert(&self.puzzle, state);
        self.visits.push(Visit::new(state, parent, action));
        if (self.wanted)(state) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn route_to_last(&self) -> Vec<Action> {
        let mut route = Vec::new();
        let mut position = self.visits.len() - 1;
        while position > 0 {
            route.push(self.visits[position].action());
            position = self.visits[position].parent();
        }
        route.reverse();
        route
    }
}

/// A state, the position of the visit that it came from, and the action between them, in 8 bytes.
/// The largest search then needs 66 MB.
#[derive(Clone, Copy)]
struct Visit<const N: usize>(u64);

impl<const N: usize> Visit<N> {
    const BITS_PER_JUG: usize = Puzzle::largest_capacity(N).ilog2() as usize + 1;
    const ACTION_AT: usize = N * Self::BITS_PER_JUG;
    const PARENT_AT: usize = Self::ACTION_AT + 5;

    #[inline(always)]
    fn new(state: State, parent: usize, action: Action) -> Self {
        let amounts: u64 = (0..N).map(|jug| u64::from(state.0[jug]) << (jug * Self::BITS_PER_JUG)).sum();
        let action = match action {
            Action::Pour(from, into) => 4 * into.index() + from.index(),
            Action::Fill(jug) => 16 + jug.index(),
            Action::Empty(jug) => 20 + jug.index(),
        };
        Self(amounts | (action as u64) << Self::ACTION_AT | (parent as u64) << Self::PARENT_AT)
    }

    #[inline(always)]
    fn state(self) -> State {
        let amount = |jug| (self.0 >> (jug * Self::BITS_PER_JUG)) as u32 % (1 << Self::BITS_PER_JUG);
        State(std::array::from_fn(|jug| if jug < N { amount(jug) } else { 0 }))
    }

    fn action(self) -> Action {
        let number = (self.0 >> Self::ACTION_AT) as usize % 32;
        let jug = Jug::ALL[number % 4];
        match number / 4 {
            into @ 0..4 => Action::Pour(jug, Jug::ALL[into]),
            4 => Action::Fill(jug),
            _ => Action::Empty(jug),
        }
    }

    fn parent(self) -> usize {
        (self.0 >> Self::PARENT_AT) as usize
    }
}
