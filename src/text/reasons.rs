//! Why a puzzle is impossible.

use super::catalogue::{Words, say};
use crate::rules::{Jug, Puzzle};
use crate::solver::{Impossible, Reason};

impl Words {
    /// Reads on from `Impossible: `. A suggested code comes last, where no full stop can stick to it.
    pub fn impossible(&self, puzzle: &Puzzle, impossible: &Impossible) -> String {
        let instead = impossible.instead.as_ref().map(|other| {
            let (code, [has, would_have]) = (other.to_string(), [puzzle, other].map(Puzzle::supply));
            match (has.has_tap() == would_have.has_tap(), has.has_drain() == would_have.has_drain()) {
                (true, true) => say!(self, "try-instead", code = code),
                (false, true) => say!(self, "try-instead", "tap", code = code),
                (true, false) => say!(self, "try-instead", "drain", code = code),
                (false, false) => say!(self, "try-instead", "both", code = code),
            }
        });
        self.sentences([Some(self.reason(puzzle, &impossible.reason)), instead])
    }

    /// A whole sentence, for a puzzle that is known to be impossible.
    pub fn why_not(&self, puzzle: &Puzzle, impossible: &Impossible) -> String {
        say!(self, "why-not", reason = self.reason(puzzle, &impossible.reason))
    }

    pub fn reason(&self, puzzle: &Puzzle, reason: &Reason) -> String {
        let in_words = |amount| self.amount(puzzle, amount);
        match *reason {
            Reason::LargerThanAnyJug { amount } => say!(self, "larger-than-any-jug", amount = in_words(amount)),
            Reason::LargerThanJug { amount, jug } => {
                say!(self, "larger-than-jug", amount = in_words(amount), jug = jug.name())
            }
            Reason::LargerThanAllJugs { amount, room } => {
                say!(self, "larger-than-all-jugs", amount = in_words(amount), room = room)
            }
            Reason::TooFewJugs { amount, needed } => {
                say!(self, "too-few-jugs", amount = in_words(amount), needed = needed)
            }
            Reason::NoWater => say!(self, "no-water", capacity = puzzle.capacity(Jug::A)),
            Reason::TooLittleWater { total } => say!(self, "too-little-water", amount = in_words(total)),
            Reason::TooMuchWater { total, .. } => say!(self, "too-much-water", amount = in_words(total)),
            Reason::Divisor { amount, divisor, ref remainders } if remainders.len() == 1 => {
                say!(self, "not-a-multiple", divisor = divisor, wanted = amount)
            }
            Reason::Divisor { amount, divisor, ref remainders } => {
                say!(self, "wrong-remainder", divisor = divisor, remainders = self.any(remainders), wanted = amount)
            }
            Reason::NoJugEmptyOrFull => say!(self, "no-jug-empty-or-full"),
            Reason::AllTried { states } => say!(self, "all-tried", states = states),
        }
    }
}
