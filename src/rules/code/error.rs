//! Why a code cannot be read.

use crate::rules::puzzle::{Invalid, Puzzle};
use crate::rules::terms::Unit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    TooLong,
    Unknown(String),
    NoArrow,
    Missing,
    Negative(String),
    LeadingZero(String),
    NotANumber(String),
    TwoUnits(Unit, Unit),
    /// Two rules that cannot both hold, in the words of a code.
    Clash(&'static str, &'static str),
    /// `word` is a fraction, or may be several things. Each reading that makes a puzzle comes with that puzzle.
    Unclear {
        word: String,
        doubt: Reading,
        readings: Vec<(Reading, Puzzle)>,
    },
    Invalid(Invalid),
}

/// A way to take `1,5` or `1.500`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Separate,
    Thousands,
    DecimalComma,
    Fraction,
}

impl From<Invalid> for CodeError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}
