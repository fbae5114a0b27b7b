//! A pack as the library lists it.

use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::made::Made;
use super::pack::Pack;

/// Names a pack or a level for good, whatever is renamed or reordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub(super) u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    BuiltIn,
    /// Copied from the level file at this path.
    File(String),
    /// Opened from a pack line, or from a file whose path is not known.
    Line,
    /// The player's own, and the only kind that can be changed.
    Own,
    Made(Made),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: Id,
    pub origin: Origin,
    pub pack: Pack,
    /// Only saved levels have them.
    pub level_ids: Vec<Id>,
}

/// A level's position in the library. It holds until the library next changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slot {
    pub pack: usize,
    pub level: usize,
}

impl Id {
    /// The pack that a puzzle joins when none is chosen.
    pub const MY_PUZZLES: Self = Self(0);
    pub(super) const OLD_PACKS: Self = Self(1);
    pub(super) const OLD_PUZZLES: Self = Self(2);
    pub(super) const MADE: Self = Self(3);

    pub(super) fn built_in(position: u64) -> Self {
        Self(16 + position)
    }
}

impl Listing {
    pub(super) fn new(id: Id, origin: Origin, pack: Pack) -> Self {
        Self { id, origin, pack, level_ids: Vec::new() }
    }

    /// Opened or made by the player, and so kept in the library's file.
    pub fn is_saved(&self) -> bool {
        matches!(self.origin, Origin::File(_) | Origin::Line | Origin::Own)
    }

    pub fn made(&self) -> Option<Made> {
        if let Origin::Made(made) = self.origin { Some(made) } else { None }
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for Id {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        format!("{:x}", id.0)
    }
}
