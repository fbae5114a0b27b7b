//! Par as the player may see it, and how a result stands against it.

use std::cmp::Ordering;

use crate::rules::{Record, Win, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Hidden,
    Working,
    Impossible,
    Moves(usize),
}

impl Par {
    pub fn is_met_by(self, moves: usize) -> bool {
        matches!(self, Self::Moves(par) if moves <= par)
    }

    /// How a win compares with the best before it, and with par.
    pub fn compare(self, win: Win) -> String {
        let with_best = match win.previous_best.map(|best| (win.moves.cmp(&best), best)) {
            _ if win.helped => "With help, so it sets no best.".into(),
            None => "That is your best so far.".into(),
            Some((Ordering::Less, best)) => format!("A new best, down from {best}."),
            Some((Ordering::Equal, _)) => "That equals your best.".into(),
            Some((Ordering::Greater, best)) => format!("Your best is {best}."),
        };
        match self {
            _ if self.is_met_by(win.moves) => format!("{with_best} Right on par: there is no shorter way."),
            Self::Moves(par) => format!("{with_best} Par is {par}, which is {} fewer.", words::moves(win.moves - par)),
            _ => with_best,
        }
    }
}

/// How far a level has got, as the picker shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unsolved,
    Helped,
    Solved { best: usize },
    AtPar { best: usize },
}

impl Standing {
    /// Par costs a search, so it is asked for only where there is a best to hold against it.
    pub(super) fn new(record: Option<Record>, par: impl FnOnce() -> Par) -> Self {
        match record.map(Record::moves) {
            None => Self::Unsolved,
            Some(None) => Self::Helped,
            Some(Some(best)) if par().is_met_by(best) => Self::AtPar { best },
            Some(Some(best)) => Self::Solved { best },
        }
    }
}

impl std::fmt::Display for Standing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unsolved => write!(f, "unsolved"),
            Self::Helped => write!(f, "solved with help"),
            Self::Solved { best } => write!(f, "solved, best {best}"),
            Self::AtPar { best } => write!(f, "solved, best {best}, at par"),
        }
    }
}
