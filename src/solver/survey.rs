//! What moves can reach, whatever the goal.

use std::ops::RangeInclusive;

use super::shortest::explore;
use super::task::Task;
use crate::rules::{Amount, Puzzle, State};

/// This many states fill a map as well as all would.
const MOST_KEPT: usize = 6000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reachable {
    pub count: usize,
    /// All of them, or of very many an even sample.
    pub states: Vec<State>,
    /// The same, of those that meet the goal.
    pub goals: Vec<State>,
}

pub fn reachable(puzzle: Puzzle) -> Task<Reachable> {
    Task::new(async move {
        let (mut states, mut goals) = (Sample::default(), Sample::default());
        let note = |state| {
            states.offer(state);
            if puzzle.is_goal(state) {
                goals.offer(state);
            }
            false
        };
        explore(&puzzle, note).await;
        Reachable { count: states.offered, states: states.kept, goals: goals.kept }
    })
}

/// The amounts that some jug can come to hold, as runs of consecutive numbers.
pub fn measurable(puzzle: Puzzle) -> Task<Vec<RangeInclusive<Amount>>> {
    Task::new(async move {
        let mut held = vec![false; puzzle.largest_jug() as usize + 1];
        let mut missing = puzzle.largest_jug() / puzzle.grain() + 1;
        let note = |state: State| {
            for &amount in &state.0[..puzzle.jugs().len()] {
                missing -= Amount::from(!std::mem::replace(&mut held[amount as usize], true));
            }
            missing == 0
        };
        explore(&puzzle, note).await;
        let amounts: Vec<Amount> = (0..).zip(held).filter_map(|(amount, held)| held.then_some(amount)).collect();
        amounts.chunk_by(|low, high| low + 1 == *high).map(|run| run[0]..=run[run.len() - 1]).collect()
    })
}

#[derive(Default)]
struct Sample {
    kept: Vec<State>,
    offered: usize,
    thinnings: u32,
}

impl Sample {
    /// It thins by three, because states come round every two or four.
    fn offer(&mut self, state: State) {
        if self.kept.len() == MOST_KEPT {
            self.kept = self.kept.iter().copied().step_by(3).collect();
            self.thinnings += 1;
        }
        if self.offered.is_multiple_of(3usize.pow(self.thinnings)) {
            self.kept.push(state);
        }
        self.offered += 1;
    }
}
