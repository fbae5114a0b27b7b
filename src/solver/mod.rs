//! Shortest routes, reasons why there is none, and new puzzles. All of it rests on one search.

mod explain;
mod generate;
mod search;
mod seen;
mod task;

use std::ops::RangeInclusive;

pub use explain::{Reason, Verdict, judge};
pub use generate::{Kind, Length, surprise};
pub use search::Outcome;
use search::search;
pub use task::Task;

use crate::rules::{Litres, Puzzle, State};

/// A shortest route from `from` to the goal. `from` must fit the puzzle's jugs.
pub fn solve(puzzle: Puzzle, from: State) -> Task<Outcome> {
    Task::new(async move { search(&puzzle, from, |state| puzzle.is_goal(state)).await })
}

/// Every state that moves can reach from the start, whatever the goal.
pub fn reachable(puzzle: Puzzle) -> Task<Vec<State>> {
    Task::new(async move {
        let mut states = Vec::new();
        let note = |state| {
            states.push(state);
            false
        };
        search(&puzzle, puzzle.start(), note).await;
        states
    })
}

/// The amounts that some jug can come to hold, as runs of consecutive numbers.
pub fn measurable(puzzle: Puzzle) -> Task<Vec<RangeInclusive<Litres>>> {
    Task::new(async move {
        let mut held = vec![false; puzzle.largest_jug() as usize + 1];
        let mut missing = held.len();
        let note = |state: State| {
            for &jug in puzzle.jugs() {
                missing -= usize::from(!std::mem::replace(&mut held[state[jug] as usize], true));
            }
            missing == 0
        };
        search(&puzzle, puzzle.start(), note).await;
        let amounts: Vec<Litres> = (0..).zip(held).filter_map(|(amount, held)| held.then_some(amount)).collect();
        amounts.chunk_by(|low, high| low + 1 == *high).map(|run| run[0]..=run[run.len() - 1]).collect()
    })
}
