//! The answers to a whole pack, cut down to what a page can show.

use super::solve::{Impossible, Route, judge};
use super::task::{Task, pause};
use crate::rules::Puzzle;

/// A thousand routes of a million moves would not fit in memory.
const MOST_MOVES_KEPT: usize = 500;
const PUZZLES_A_SLICE: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Of a long route, only the first moves.
    pub route: Route,
    pub moves: usize,
}

pub type Answer = Result<Solution, Impossible>;

pub fn answers(puzzles: Vec<Puzzle>) -> Task<Vec<Answer>> {
    Task::new(async move {
        let mut answers = Vec::new();
        for (number, puzzle) in (1..).zip(puzzles) {
            answers.push(judge(puzzle).into_future().await.map(|Route { actions, score }| Solution {
                route: Route { actions: actions.iter().copied().take(MOST_MOVES_KEPT).collect(), score },
                moves: actions.len(),
            }));
            if number % PUZZLES_A_SLICE == 0 {
                pause().await;
            }
        }
        answers
    })
}
