//! The jugs and bowls, and the water in them at one moment.

use std::fmt;
use std::ops::{Index, IndexMut};

/// Water, in the puzzle's unit.
pub type Amount = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jug {
    A,
    B,
    C,
    D,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bowl {
    One,
    Two,
    Three,
    Four,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vessel {
    Jug(Jug),
    Bowl(Bowl),
}

impl Jug {
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    pub const fn name(self) -> &'static str {
        ["A", "B", "C", "D"][self.index()]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|jug| jug.letter() == letter)
    }
}

impl Bowl {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn digit(self) -> char {
        (b'1' + self as u8) as char
    }

    pub const fn name(self) -> &'static str {
        ["1", "2", "3", "4"][self.index()]
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|bowl| bowl.digit() == digit)
    }
}

impl Vessel {
    /// Its place in a [`State`].
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Jug(jug) => jug.index(),
            Self::Bowl(bowl) => Jug::ALL.len() + bowl.index(),
        }
    }

    /// A jug's letter, or a bowl's digit.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jug(jug) => jug.name(),
            Self::Bowl(bowl) => bowl.name(),
        }
    }
}

impl From<Jug> for Vessel {
    #[inline]
    fn from(jug: Jug) -> Self {
        Self::Jug(jug)
    }
}

impl From<Bowl> for Vessel {
    #[inline]
    fn from(bowl: Bowl) -> Self {
        Self::Bowl(bowl)
    }
}

impl fmt::Display for Jug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The water in each jug, and then in each bowl. One that the puzzle does not have holds 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State(pub [Amount; 8]);

impl State {
    #[inline]
    pub fn in_jugs(self) -> Amount {
        Jug::ALL.iter().map(|&jug| self[jug]).sum()
    }
}

impl<V: Into<Vessel>> Index<V> for State {
    type Output = Amount;

    #[inline]
    fn index(&self, vessel: V) -> &Amount {
        &self.0[vessel.into().index()]
    }
}

impl<V: Into<Vessel>> IndexMut<V> for State {
    #[inline]
    fn index_mut(&mut self, vessel: V) -> &mut Amount {
        &mut self.0[vessel.into().index()]
    }
}
