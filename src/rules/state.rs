//! The jugs, and the water in them at one moment.

use std::fmt;
use std::ops::{Index, IndexMut};

pub type Litres = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jug {
    A,
    B,
    C,
    D,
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

impl fmt::Display for Jug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The litres in each jug. A jug that the puzzle does not have holds 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State(pub [Litres; 4]);

impl State {
    pub fn total(self) -> Litres {
        self.0.iter().sum()
    }
}

impl Index<Jug> for State {
    type Output = Litres;

    #[inline]
    fn index(&self, jug: Jug) -> &Litres {
        &self.0[jug.index()]
    }
}

impl IndexMut<Jug> for State {
    #[inline]
    fn index_mut(&mut self, jug: Jug) -> &mut Litres {
        &mut self.0[jug.index()]
    }
}
