//! The far half of a search for the fewest moves: from the goal backwards, until it meets the near half.
//!
//! The states near a goal are usually far fewer than those as near the start, so each move that is gained from
//! this end saves the widest layers of the other.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::reverse::{goal_states, guesses, origins};
use super::space::Space;
use super::task::pause;
use crate::rules::{Action, Puzzle, State};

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
    pub fn new<const N: usize, const BOWLS: bool>(space: &Space<N, BOWLS>, puzzle: &Puzzle) -> Self {
        let mut backward =
            Self { actions: puzzle.actions().collect(), onward: HashMap::default(), layer: Vec::new(), work: 0 };
        goal_states(space, puzzle).into_iter().for_each(|state| backward.add(space, state, None));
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
                origins(space, state, action).for_each(|(before, _)| self.add(space, before, Some(action)));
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
