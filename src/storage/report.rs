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
            Self::Damaged { .. } | Self::Newer | Self::NotSaved(Fault::NoFolder) => false,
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

impl std::fmt::Display for Trouble {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let file = self.file;
        match &self.problem {
            Problem::Damaged { kept_as } => {
                write!(
                    f,
                    "{file} was damaged. It is kept as {kept_as}, and all that could be read from it is still here."
                )
            }
            Problem::Newer => {
                write!(
                    f,
                    "{file} comes from a newer version of the game. It is left untouched, and nothing is saved to it."
                )
            }
            Problem::Unreadable(cause) => {
                write!(
                    f,
                    "{file} cannot be read: {cause}. It is left untouched, and your changes wait until it can be."
                )
            }
            Problem::NotSaved(Fault::NoFolder) => write!(f, "Saving failed: {}.", Fault::NoFolder),
            Problem::NotSaved(cause) => write!(f, "Saving failed: {cause}. The game keeps trying."),
        }
    }
}
