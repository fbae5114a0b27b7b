//! Shortest routes, reasons why there is none, and new puzzles. All of it rests on one search.

mod explain;
mod generate;
mod search;
mod seen;

use std::ops::RangeInclusive;

pub use explain::{Reason, Verdict, judge};
pub use generate::{Kind, Length, surprise};
use search::search;
pub use search::{Limit, Outcome, Unfinished};

use crate::rules::{Litres, Puzzle, State};

/// A shortest route from `from` to the goal. `from` must fit the puzzle's jugs.
pub fn solve(puzzle: &Puzzle, from: State, limit: Limit<'_>) -> Result<Outcome, Unfinished> {
    search(puzzle, from, limit, |state| puzzle.is_goal(state))
}

/// Every state that moves can reach from the start, whatever the goal.
pub fn reachable(puzzle: &Puzzle, limit: Limit<'_>) -> Result<Vec<State>, Unfinished> {
    let mut states = Vec::new();
    search(puzzle, puzzle.start(), limit, |state| {
        states.push(state);
        false
    })?;
    Ok(states)
}

/// The amounts that some jug can come to hold, as runs of consecutive numbers.
pub fn measurable(puzzle: &Puzzle, limit: Limit<'_>) -> Result<Vec<RangeInclusive<Litres>>, Unfinished> {
    let mut held = vec![false; puzzle.largest_jug() as usize + 1];
    let mut missing = held.len();
    search(puzzle, puzzle.start(), limit, |state| {
        for &jug in puzzle.jugs() {
            missing -= usize::from(!std::mem::replace(&mut held[state[jug] as usize], true));
        }
        missing == 0
    })?;
    let amounts: Vec<Litres> = (0..).zip(held).filter_map(|(amount, held)| held.then_some(amount)).collect();
    Ok(amounts.chunk_by(|low, high| low + 1 == *high).map(|run| run[0]..=run[run.len() - 1]).collect())
}
