//! Everything that a player can ask of the game.

use std::path::PathBuf;

use super::Setting;
use crate::levels::{Level, Place, Shelf, Text};
use crate::rules::{Action, Jug, Puzzle};

#[derive(Clone, Debug)]
pub enum Command {
    Turn(Turn),
    Open(Place),
    NextLevel,
    PreviousLevel,
    /// Adds it to My puzzles under this name. Without a name, a level that lists it is played, if there is one.
    PlayPuzzle(Puzzle, Text),
    PlayCode(String),
    OpenFile(PathBuf),
    Export(PathBuf),
    Rename(Level, Text),
    RemovePuzzle(Level),
    RemovePack(Shelf),
    /// Undoes the last removal of a puzzle or a pack.
    BringBack,
    Set(Setting),
    EraseProgress,
    DismissNotices,
    /// Picks up what other windows have saved.
    Refresh,
    /// Writes whatever is waiting, for another window to pick up.
    Save,
}

/// A command that concerns only the puzzle in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Act(Action),
    /// One of the keys `1` to `9`.
    Digit(u8),
    /// Picks up a jug, or takes the jug in hand to the target.
    Touch(Target),
    PutDown,
    Undo,
    /// Undo from a held key, which stops at move 0.
    UndoHeld,
    Redo,
    /// Undoes or redoes to this move number.
    GoTo(usize),
    Restart,
    Hint,
    ShowSolution,
    Pause,
    ToggleRoutes,
    Say,
}

impl From<Turn> for Command {
    fn from(turn: Turn) -> Self {
        Self::Turn(turn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Jug(Jug),
    Tap,
    Drain,
}

impl Target {
    /// What happens when `jug` is taken here.
    pub fn action(self, jug: Jug) -> Action {
        match self {
            Self::Jug(into) => Action::Pour(jug, into),
            Self::Tap => Action::Fill(jug),
            Self::Drain => Action::Empty(jug),
        }
    }
}

/// The actions of the keys from `1` up, which follow the buttons row by row. Larger boards have none.
pub(super) fn digit_actions(puzzle: &Puzzle) -> &'static [Action] {
    use Action::{Empty, Fill, Pour};
    use Jug::{A, B, C};
    match (puzzle.jugs().len(), puzzle.has_tap()) {
        (2, _) => &[Fill(A), Fill(B), Empty(A), Empty(B), Pour(A, B), Pour(B, A)],
        (3, false) => &[Pour(A, B), Pour(B, A), Pour(C, A), Pour(A, C), Pour(B, C), Pour(C, B)],
        _ => &[],
    }
}

pub fn digit_for(puzzle: &Puzzle, action: Action) -> Option<usize> {
    digit_actions(puzzle).iter().position(|&other| other == action).map(|position| position + 1)
}
