//! Today's puzzle and Endless.

use time::Date;

use super::event::Refusal;
use super::session::Play;
use crate::levels::{Made, puzzle_of_the_day};
use crate::rules::Puzzle;
use crate::solver::{self, Band};

impl Play {
    pub fn today(&self) -> Date {
        self.profile.host.today()
    }

    pub fn todays_puzzle(&self) -> Puzzle {
        let today = self.today();
        let known = self.todays_puzzle.get().filter(|(date, _)| *date == today);
        let (_, puzzle) = known.unwrap_or_else(|| (today, puzzle_of_the_day(today)));
        self.todays_puzzle.set(Some((today, puzzle)));
        puzzle
    }

    pub fn endless_count(&self, band: Band) -> usize {
        self.profile.endless.count(band)
    }

    /// The date of the puzzle in play, if it is a day's.
    pub fn day(&self) -> Option<Date> {
        if let Some(Made::Day(date)) = self.listing().made() { Some(date) } else { None }
    }

    pub(super) fn check_result(&self) -> Result<(), Refusal> {
        self.day().and(self.win()).map(drop).ok_or(Refusal::NoResult)
    }

    pub(super) fn open_day(&mut self, date: Date) {
        self.open_made(Made::Day(date), puzzle_of_the_day(date));
    }

    pub(super) fn open_earlier_day(&mut self) -> Result<(), Refusal> {
        self.open_day(self.day().unwrap_or(self.today()).previous_day().ok_or(Refusal::FirstLevel)?);
        Ok(())
    }

    pub(super) fn open_endless(&mut self, band: Band) {
        let puzzle = self.fresh_puzzle(band);
        self.open_made(Made::Endless(band), puzzle);
    }

    /// One that the player has neither solved nor listed.
    pub(super) fn fresh_puzzle(&mut self, band: Band) -> Puzzle {
        self.seed = self.seed.wrapping_add(1);
        solver::generate(band, self.seed, |puzzle| {
            puzzle == self.puzzle()
                || self.bests().record(puzzle).is_some()
                || self.library().find(*puzzle).next().is_some()
        })
    }

    fn open_made(&mut self, made: Made, puzzle: Puzzle) {
        let slot = self.profile.library.take_in(made, puzzle);
        self.open(slot);
    }
}
