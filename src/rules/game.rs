//! One puzzle being played.

use super::action::{Action, Illegal};
use super::history::{History, Step};
use super::puzzle::Puzzle;
use super::state::State;
use super::terms::Score;

#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    history: History,
    /// The attempt that Restart put away, until the next move.
    put_away: Option<History>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    Move(Step),
    Restart,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, history: History::default(), put_away: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The attempt that Undo would bring back.
    pub fn put_away(&self) -> Option<&History> {
        self.put_away.as_ref()
    }

    pub fn state(&self) -> State {
        self.history.played().last().map_or(self.puzzle.start(), |step| step.after)
    }

    /// The move with this number, on the Redo list too, and the state after it. No move leads to the start, number 0.
    pub fn after(&self, number: usize) -> (Option<Step>, State) {
        let step = number.checked_sub(1).and_then(|position| self.history.steps().get(position)).copied();
        (step, step.map_or(self.puzzle.start(), |step| step.after))
    }

    pub fn moves(&self) -> usize {
        self.history.played().len()
    }

    pub fn score(&self) -> Score {
        self.puzzle.scoring().score(self.moves(), || self.history.water())
    }

    /// The goal was reached by playing. A puzzle that starts at its goal is never won.
    pub fn is_won(&self) -> bool {
        self.moves() > 0 && self.puzzle.is_goal(self.state())
    }

    pub fn is_helped(&self) -> bool {
        self.history.helped
    }

    /// Refuses once the round is over.
    pub fn check_unfinished(&self) -> Result<(), Illegal> {
        match self.puzzle.is_goal(self.state()) {
            false => Ok(()),
            true if self.moves() == 0 => Err(Illegal::SolvedAtStart),
            true => Err(Illegal::Solved),
        }
    }

    /// Where `action` would lead.
    pub fn check(&self, action: Action) -> Result<State, Illegal> {
        self.check_unfinished()?;
        self.puzzle.apply(self.state(), action)
    }

    pub fn play(&mut self, action: Action) -> Result<Step, Illegal> {
        let step = Step { action, before: self.state(), after: self.check(action)? };
        self.history.replace_redo_list([step]);
        self.go_to(self.moves() + 1);
        Ok(step)
    }

    /// Puts `actions` on the Redo list, as far as they can be played.
    pub fn line_up(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.history.replace_redo_list(Step::along(&self.puzzle, self.state(), actions));
    }

    /// Undoes or redoes until the route has this many moves.
    pub fn go_to(&mut self, moves: usize) {
        self.history.seek(moves);
        if self.moves() > 0 {
            self.put_away = None;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.moves() > 0 || self.put_away.is_some()
    }

    pub fn undo(&mut self) -> Option<Undone> {
        if let Some(&step) = self.history.played().last() {
            self.go_to(self.moves() - 1);
            return Some(Undone::Move(step));
        }
        let helped = self.history.helped;
        self.history = self.put_away.take()?;
        self.history.helped |= helped;
        Some(Undone::Restart)
    }

    pub fn redo(&mut self) -> Option<Step> {
        let step = self.history.upcoming()?;
        self.go_to(self.moves() + 1);
        Some(step)
    }

    pub fn can_restart(&self) -> bool {
        self.history != History::default()
    }

    pub fn restart(&mut self) {
        let attempt = std::mem::take(&mut self.history);
        // An attempt that is already put away has had no move made since, so it is the one worth keeping.
        if self.put_away.is_none() && !attempt.steps().is_empty() {
            self.put_away = Some(attempt);
        }
    }

    /// Help after the win changes nothing.
    pub fn mark_helped(&mut self) {
        self.history.helped |= !self.is_won();
    }
}
