//! What can go wrong with a saved file.

use super::store::Fault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It has been set aside under this name, and written anew.
    Damaged {
        kept_as: String,
    },
    /// A later version of the game wrote it.
    Newer,
    Unreadable(Fault),
    NotSaved(Fault),
}

impl Problem {
    /// Whether waiting can mend it.
    pub fn may_pass(&self) -> bool {
        match self {
            Self::Damaged { .. } | Self::Newer | Self::NotSaved(Fault::NoFolder | Fault::Forbidden) => false,
            Self::Unreadable(_) | Self::NotSaved(_) => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub file: &'static str,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Trouble(Trouble),
    /// The file that could not be read or written now can be.
    Mended {
        file: &'static str,
    },
}
