//! Puzzles that are made on the spot, and listed nowhere.

use serde::{Deserialize, Serialize};
use time::{Date, Weekday};

use crate::rules::Puzzle;
use crate::solver::{self, Band};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Made {
    Day(Date),
    Endless(Band),
}

impl Made {
    pub fn band(self) -> Band {
        match self {
            Self::Endless(band) => band,
            Self::Day(date) => match date.weekday() {
                Weekday::Monday | Weekday::Tuesday => Band::Easy,
                Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Band::Medium,
                Weekday::Saturday | Weekday::Sunday => Band::Hard,
            },
        }
    }
}

/// It comes from the date alone, so it is the same for everyone.
pub fn puzzle_of_the_day(date: Date) -> Puzzle {
    solver::generate(Made::Day(date).band(), date.to_julian_day().unsigned_abs().into(), |_| false)
}
