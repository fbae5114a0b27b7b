//! What a player can do, and why it may be refused.

use super::Jug;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Fill(Jug),
    Empty(Jug),
    /// From the first jug into the second.
    Pour(Jug, Jug),
}

impl Action {
    /// The jug that is picked up.
    pub fn jug(self) -> Jug {
        let (Self::Fill(jug) | Self::Empty(jug) | Self::Pour(jug, _)) = self;
        jug
    }

    /// The two letter keys that play this action, which are also its saved form.
    pub fn letters(self) -> [char; 2] {
        match self {
            Self::Fill(jug) => [jug.letter(), 'F'],
            Self::Empty(jug) => [jug.letter(), 'E'],
            Self::Pour(from, into) => [from.letter(), into.letter()],
        }
    }

    pub fn from_letters([first, second]: [char; 2]) -> Option<Self> {
        let jug = Jug::from_letter(first)?;
        match second {
            'F' => Some(Self::Fill(jug)),
            'E' => Some(Self::Empty(jug)),
            _ => Some(Self::Pour(jug, Jug::from_letter(second)?)),
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Full(Jug),
    Empty(Jug),
    SameJug,
    NoSuchJug(Jug),
    NoTap,
    Solved,
    SolvedAtStart,
}
