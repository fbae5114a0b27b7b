//! How hard a puzzle is to win by luck.
//!
//! Take a player who always moves to a state one move further from the start, picking at random among those states.
//! If that player reaches the goal in the fewest moves one time in N, the odds are N.

use indexmap::IndexMap;

use crate::rules::{Puzzle, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub moves: usize,
    pub odds: f64,
}

/// Where that player may be after each move. It does not depend on the goal, so one serves to grade many.
/// The order of the states is fixed, which makes the sums the same on every machine.
pub struct Wandering(IndexMap<State, (usize, f64)>);

impl Wandering {
    /// This keeps every state, so it is for small puzzles.
    pub fn new(puzzle: &Puzzle, most_moves: usize) -> Self {
        let (mut states, mut next) = (IndexMap::from([(puzzle.start(), (0, 1.0))]), 0);
        let actions: Vec<_> = puzzle.actions().collect();
        while let Some((&state, &(moves, chance))) =
            states.get_index(next).filter(|(_, (moves, _))| *moves < most_moves)
        {
            let mut onward = Vec::new();
            for &action in &actions {
                let mut after = state;
                if puzzle.capacities().shift(&mut after, action) > 0 {
                    let entry = states.entry(after);
                    let place = entry.index();
                    if entry.or_insert((moves + 1, 0.0)).0 > moves && !onward.contains(&place) {
                        onward.push(place);
                    }
                }
            }
            onward.iter().for_each(|&place| states[place].1 += chance / onward.len() as f64);
            next += 1;
        }
        Self(states)
    }

    /// Each with its distance from the start, nearest first.
    pub fn states(&self) -> impl ExactSizeIterator<Item = (State, usize)> {
        self.0.iter().map(|(&state, &(moves, _))| (state, moves))
    }

    /// `puzzle` may differ from the one wandered through in its goal, but not in its bowls.
    pub fn grade(&self, puzzle: &Puzzle) -> Option<Grade> {
        let first = self.0.keys().position(|&state| puzzle.is_goal(state))?;
        let moves = self.0[first].0;
        let layer = self.0[first..].iter().take_while(|(_, (distance, _))| *distance == moves);
        Some(Grade {
            moves,
            odds: 1.0 / layer.filter(|(state, _)| puzzle.is_goal(**state)).map(|(_, (_, chance))| chance).sum::<f64>(),
        })
    }
}

/// `None` if it cannot be won within `most_moves`.
pub fn grade(puzzle: &Puzzle, most_moves: usize) -> Option<Grade> {
    Wandering::new(puzzle, most_moves).grade(puzzle)
}
