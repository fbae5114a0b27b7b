//! The far half of a search: from the goal backwards, until it meets the states that have been reached.
//!
//! The states near a goal are usually far fewer than those as near the start, so each move that is gained from
//! this end saves the widest layers of the other.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::space::Space;
use super::task::pause;
use crate::rules::{Action, Amount, Jug, Puzzle, State, Way};

const STATES_IN_A_SLICE: usize = 512;

pub struct Backward {
    actions: Vec<Action>,
    /// For each packed state, the action that leads on towards the goal. The goal's own states have none.
    onward: HashMap<u64, Option<Action>>,
    /// The states that are furthest from the goal.
    layer: Vec<State>,
    /// How many states the next layer may have.
    work: usize,
}

impl Backward {
    /// How many states [`Backward::new`] has to look at.
    pub fn work_to_start<const N: usize, const BOWLS: bool>(space: &Space<N, BOWLS>, ways: &[Way]) -> usize {
        let states =
            |way| candidates(space, way).iter().map(|amounts| amounts.clone().count()).fold(1, usize::saturating_mul);
        ways.iter().map(states).fold(0, usize::saturating_add)
    }

    pub fn new<const N: usize, const BOWLS: bool>(space: &Space<N, BOWLS>, puzzle: &Puzzle) -> Self {
        let mut backward =
            Self { actions: puzzle.actions().collect(), onward: HashMap::default(), layer: Vec::new(), work: 0 };
        for way in puzzle.ways() {
            let mut states = vec![State::default()];
            for (vessel, amounts) in candidates(space, &way).into_iter().enumerate() {
                let with = |mut state: State, amount| {
                    state.0[vessel] = amount;
                    state
                };
                states =
                    states.iter().flat_map(|&state| amounts.clone().map(move |amount| with(state, amount))).collect();
            }
            for state in states.into_iter().filter(|&state| space.is_on_a_face(state, |_| true)) {
                if puzzle.is_goal(space.in_units(state)) {
                    backward.add(space, state, None);
                }
            }
        }
        backward
    }

    /// `None` once every state that leads to the goal has been found.
    pub fn work(&self) -> Option<usize> {
        (!self.layer.is_empty()).then_some(self.work)
    }

    /// Goes one move further from the goal.
    pub async fn advance<const N: usize, const BOWLS: bool>(&mut self, space: &Space<N, BOWLS>) {
        self.work = 0;
        for (number, state) in (1..).zip(std::mem::take(&mut self.layer)) {
            for place in 0..self.actions.len() {
                let action = self.actions[place];
                // Nothing here says what a move does: each guess is put to the move itself.
                for water in guesses(space, state, action) {
                    let before = undone(state, action, water);
                    if space.capacities.shift(&mut { before }, action) == water {
                        self.add(space, before, Some(action));
                    }
                }
            }
            if number % STATES_IN_A_SLICE == 0 {
                pause().await;
            }
        }
    }

    /// A state of the furthest layer that has been reached from the start, packed, with the route on from it.
    pub fn meeting<const N: usize, const BOWLS: bool>(&self, space: &Space<N, BOWLS>) -> Option<(u64, Vec<Action>)> {
        let meeting = *self.layer.iter().find(|&&state| space.is_marked(state))?;
        let (mut state, mut route) = (meeting, Vec::new());
        while let Some(&Some(action)) = self.onward.get(&space.pack(state)) {
            space.capacities.shift(&mut state, action);
            route.push(action);
        }
        Some((space.pack(meeting), route))
    }

    fn add<const N: usize, const BOWLS: bool>(
        &mut self,
        space: &Space<N, BOWLS>,
        state: State,
        onward: Option<Action>,
    ) {
        if let Entry::Vacant(entry) = self.onward.entry(space.pack(state)) {
            entry.insert(onward);
            self.layer.push(state);
            self.work += self.actions.iter().map(|&action| guesses(space, state, action).count()).sum::<usize>();
        }
    }
}

/// For each vessel, the amounts that it may hold in a state that meets `way`.
fn candidates<const N: usize, const BOWLS: bool>(space: &Space<N, BOWLS>, way: &Way) -> [std::ops::Range<Amount>; 8] {
    let mut ranges = space.capacities.0.0.map(|capacity| 0..capacity + 1);
    for demand in way {
        if let [vessel] = demand.vessels[..] {
            let (grains, range) = (demand.amount / space.grain, &mut ranges[vessel.index()]);
            *range = grains..range.end.min(grains + 1);
        }
    }
    ranges
}

/// How much water `action` may have shifted, if it is what has led to `state` from a state on a face.
fn guesses<const N: usize, const BOWLS: bool>(
    space: &Space<N, BOWLS>,
    state: State,
    action: Action,
) -> std::ops::Range<Amount> {
    let (from, into) = action.ends();
    let room = from.map_or(Amount::MAX, |jug| space.capacities.0[jug] - state[jug]);
    let most = room.min(into.map_or(Amount::MAX, |vessel| state[vessel]));
    let stands_by = |jug: Jug| Some(jug) != from && Some(jug.into()) != into;
    match most {
        // A move goes as far as it can, so none that could go on has ended here.
        _ if most == 0 || space.capacities.shift(&mut { state }, action) > 0 => 0..0,
        _ if space.is_on_a_face(state, stands_by) => 1..most + 1,
        _ if space.is_on_a_face(undone(state, action, most), |_| true) => most..most + 1,
        _ => 0..0,
    }
}

fn undone(mut state: State, action: Action, water: Amount) -> State {
    let (from, into) = action.ends();
    from.into_iter().for_each(|jug| state[jug] += water);
    into.into_iter().for_each(|vessel| state[vessel] -= water);
    state
}
