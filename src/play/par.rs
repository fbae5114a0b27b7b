//! Par as the player may see it, and how a result stands against it.

use crate::rules::{Record, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Hidden,
    Working,
    Impossible,
    Score(Score),
}

impl Par {
    pub fn is_met_by(self, score: Score) -> bool {
        matches!(self, Self::Score(par) if score <= par)
    }
}

/// How far a level has got, as the picker shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unsolved,
    Helped,
    Spotted,
    Solved { best: Score },
    AtPar { best: Score },
}

impl Standing {
    /// Par costs a search, so it is asked for only where there is a best to hold against it.
    pub(super) fn new(record: Option<Record>, par: impl FnOnce() -> Par) -> Self {
        match record {
            None => Self::Unsolved,
            Some(Record::Helped) => Self::Helped,
            Some(Record::Spotted) => Self::Spotted,
            Some(Record::Best(best)) if par().is_met_by(best.get()) => Self::AtPar { best: best.get() },
            Some(Record::Best(best)) => Self::Solved { best: best.get() },
        }
    }

    pub fn has_star(self) -> bool {
        matches!(self, Self::AtPar { .. } | Self::Spotted)
    }
}
