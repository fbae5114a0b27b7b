//! What the game has to tell, as data. Amounts and moves are those of the puzzle in play.

use std::path::PathBuf;

use super::dialog::Dialog;
use super::draft::Flaw;
use super::file_kind::FileKind;
use super::landmarks::{Milestone, Rule};
use super::par::Par;
use super::settings::Setting;
use crate::levels::file::{Cause, FileError};
use crate::levels::{Listing, TextError, UserText};
use crate::rules::{Action, Illegal, Jug, State, Step, Win};
use crate::solver::{Answer, Impossible};
use crate::storage::{Fault, Trouble};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    // How things stand
    Introduced,
    Prompt,
    Goal,
    NewRule(Rule),
    Amounts(State),
    /// What it takes to plan without seeing the board: the jugs' sizes, the moves made and par.
    Bearings {
        moves: usize,
        water: Option<u64>,
        par: Par,
    },
    DeadEnd,
    /// Without a reason, the player has not asked for one yet.
    Impossible(Option<Impossible>),

    // Moves
    Moved(Step),
    Won(Win),
    /// How a win stands against the best before it, and against par.
    Compared(Win, Par),
    /// The player has rightly called the puzzle impossible.
    Spotted,
    WhyNot(Impossible),
    Reached(Milestone),
    PickedUp {
        jug: Jug,
        choices: Vec<Action>,
    },
    PutDown(Jug),
    Undid(Action),
    UndidRestart {
        moves: usize,
    },
    WentTo {
        moves: usize,
    },
    Restarted {
        can_undo: bool,
    },

    // Help. Distances are left out while par is hidden.
    Searching,
    ThereIsAWay,
    Hint {
        action: Action,
        distance: Option<usize>,
    },
    Solution {
        distance: Option<usize>,
        plays_itself: bool,
    },
    Paused,
    RoutesShown {
        from_start: bool,
    },
    RouteChosen(usize),
    RoutesHidden,
    Explained,

    // Levels
    OpenedLevels(usize),
    SavedLevel(UserText),
    MovedLevel {
        name: UserText,
        number: usize,
    },
    SolvingPack,
    HandedOut(Handout),
    SavedFile(PathBuf),
    Removed(UserText),
    BroughtBack(UserText),

    // Saving
    TookUpAttempt,
    AttemptErasedElsewhere,
    Erased,
    LoadedProgress {
        bests: usize,
        levels: usize,
    },
    Trouble(Trouble),

    // The window
    Changed(Setting),
    MapShown(bool),
    MapResized {
        is_large: bool,
    },
    DialogShown(Dialog),
    PickerShown,
    CopiedCode,
    CopiedMoves,
    CopiedResult,

    Refused(Refusal),
}

/// Why a command has done nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Illegal(Illegal),
    NothingToUndo,
    NothingToRedo,
    AtTheStart,
    NothingInHand,
    /// The board has the digits from 1 up to this one, or with 0 none.
    NoSuchDigit {
        last: usize,
    },
    NoMap,
    NotInDoubt,
    FirstLevel,
    NoResult,
    Text(TextError),
    Draft(Flaw),
    File(FileError),
    NoFileChosen,
    FileNameTaken,
    /// It cannot be made into a file or a line.
    Pack(Cause),
    EmptyPack,
    EndOfPack,
    NotListed,
    ProgressNotSaved(Fault),
    NotCopied,
    /// With the language's name in English.
    NoFont(String),
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

/// Of several events, the last tone in this order sets that of the status line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    #[default]
    Plain,
    Help,
    Warning,
    Success,
}

impl Event {
    pub fn tone(&self) -> Tone {
        use Event::*;
        match self {
            Won(_) | Spotted => Tone::Success,
            Refused(Refusal::NoFileChosen) => Tone::Plain,
            DeadEnd | Impossible(_) | Trouble(_) | Refused(_) => Tone::Warning,
            Searching | ThereIsAWay | Hint { .. } | Solution { .. } | Paused => Tone::Help,
            RoutesShown { .. } | RouteChosen(_) | Explained => Tone::Help,
            _ => Tone::Plain,
        }
    }
}

/// What a command leaves for the window to do, because only a window can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    CopyCode,
    CopyMoves,
    CopyResult,
    ShowPicker,
    ToggleFullScreen,
    ChooseFile(FileKind),
    SaveProgress(String),
    /// With an answer for each level, if the handout needs them.
    HandOut(Box<Listing>, Handout, Vec<Answer>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handout {
    Line,
    File,
    Worksheet,
    Results,
}
