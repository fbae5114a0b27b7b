//! The moves of one attempt: a list with a cursor. What lies past the cursor is the Redo list.

use super::{Action, Puzzle, Refusal, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub before: State,
    pub after: State,
    /// No single move reverses it.
    pub one_way: bool,
}

impl Step {
    pub fn new(puzzle: &Puzzle, before: State, action: Action) -> Result<Self, Refusal> {
        let after = puzzle.apply(before, action)?;
        Ok(Self { action, before, after, one_way: puzzle.is_one_way(before, after) })
    }

    /// The steps that `actions` make from `state`, up to the goal or to the first that is refused.
    pub fn along(
        puzzle: &Puzzle,
        mut state: State,
        actions: impl IntoIterator<Item = Action>,
    ) -> impl Iterator<Item = Self> {
        actions.into_iter().map_while(move |action| {
            let step = Self::new(puzzle, state, action).ok().filter(|_| !puzzle.is_goal(state))?;
            state = step.after;
            Some(step)
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    steps: Vec<Step>,
    cursor: usize,
    /// The coach has helped with this attempt, so it sets no best.
    pub(super) helped: bool,
}

impl History {
    /// Every step, the Redo list included.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps that lead to the current state.
    pub fn route(&self) -> &[Step] {
        &self.steps[..self.cursor]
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
        self.cursor = moves.min(self.steps.len());
    }
}
