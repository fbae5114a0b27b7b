//! What a player can do, and why it may be refused.

use super::state::{Bowl, Jug, Vessel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Fill(Jug),
    Empty(Jug),
    /// From the first jug into the second.
    Pour(Jug, Jug),
    /// All of the jug into the bowl.
    Serve(Jug, Bowl),
}

impl Action {
    /// The jug that is picked up.
    pub fn jug(self) -> Jug {
        let (Self::Fill(jug) | Self::Empty(jug) | Self::Pour(jug, _) | Self::Serve(jug, _)) = self;
        jug
    }

    /// Where the water comes from and where it goes. `None` is the tap or the drain.
    #[inline(always)]
    pub fn ends(self) -> (Option<Jug>, Option<Vessel>) {
        match self {
            Self::Fill(jug) => (None, Some(jug.into())),
            Self::Empty(jug) => (Some(jug), None),
            Self::Pour(from, into) => (Some(from), Some(into.into())),
            Self::Serve(from, into) => (Some(from), Some(into.into())),
        }
    }

    /// The two keys that play this action, which are also its saved form.
    pub fn letters(self) -> [char; 2] {
        match self {
            Self::Fill(jug) => [jug.letter(), 'F'],
            Self::Empty(jug) => [jug.letter(), 'E'],
            Self::Pour(from, into) => [from.letter(), into.letter()],
            Self::Serve(from, into) => [from.letter(), into.digit()],
        }
    }

    pub fn from_letters([first, second]: [char; 2]) -> Option<Self> {
        let jug = Jug::from_letter(first)?;
        match second {
            'F' => Some(Self::Fill(jug)),
            'E' => Some(Self::Empty(jug)),
            'A'..='D' => Some(Self::Pour(jug, Jug::from_letter(second)?)),
            _ => Some(Self::Serve(jug, Bowl::from_digit(second)?)),
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Full(Vessel),
    Empty(Jug),
    /// The jug holds more than the bowl still wants.
    TooMuch(Jug, Bowl),
    SameJug,
    NoSuch(Vessel),
    NoTap,
    NoDrain,
    Solved,
    SolvedAtStart,
}
