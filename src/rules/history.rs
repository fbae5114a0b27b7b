//! The moves of one attempt: a list with a cursor. What lies past the cursor is the Redo list.

use super::action::Action;
use super::puzzle::Puzzle;
use super::state::{Amount, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub before: State,
    pub after: State,
}

impl Step {
    /// How much water it has moved.
    pub fn water(self) -> Amount {
        self.before[self.action.jug()].abs_diff(self.after[self.action.jug()])
    }

    /// Whether no single move reverses it.
    pub fn is_one_way(self, puzzle: &Puzzle) -> bool {
        puzzle.moves(self.after).all(|(_, next)| next != self.before)
    }

    /// The steps that `actions` make from `state`, up to the goal or to the first that is refused.
    pub fn along(
        puzzle: &Puzzle,
        mut state: State,
        actions: impl IntoIterator<Item = Action>,
    ) -> impl Iterator<Item = Self> {
        actions.into_iter().map_while(move |action| {
            let after = puzzle.apply(state, action).ok().filter(|_| !puzzle.is_goal(state))?;
            Some(Self { action, before: std::mem::replace(&mut state, after), after })
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    steps: Vec<Step>,
    cursor: usize,
    /// Moved by the steps before the cursor.
    water: u64,
    /// The coach has helped with this attempt, so it sets no best.
    pub(super) helped: bool,
}

impl History {
    /// Every step, the Redo list included.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps that lead to the current state.
    pub fn played(&self) -> &[Step] {
        &self.steps[..self.cursor]
    }

    pub fn water(&self) -> u64 {
        self.water
    }

    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// The step that Redo would play.
    pub fn upcoming(&self) -> Option<Step> {
        self.steps.get(self.cursor).copied()
    }

    pub(super) fn replace_redo_list(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.steps.truncate(self.cursor);
        self.steps.extend(steps);
    }

    pub(super) fn seek(&mut self, moves: usize) {
        let (old, new) = (self.cursor, moves.min(self.steps.len()));
        let between: u64 = self.steps[old.min(new)..old.max(new)].iter().map(|step| u64::from(step.water())).sum();
        self.water = if new > old { self.water + between } else { self.water - between };
        self.cursor = new;
    }
}
