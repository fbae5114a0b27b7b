//! Why a puzzle is impossible.

use super::catalogue::{Words, say};
use crate::rules::Puzzle;
use crate::solver::Reason;

impl Words {
    /// Reads on from `Impossible: `.
    pub fn reason(&self, puzzle: &Puzzle, reason: &Reason) -> String {
        let amount = |amount| self.amount(puzzle, amount);
        match *reason {
            Reason::LargerThanAnyJug { amount: wanted, together } => self.sentences([
                Some(say!(self, "larger-than-any-jug", amount = amount(wanted))),
                together.map(|other| say!(self, "try-two-jugs", code = other.to_string())),
            ]),
            Reason::LargerThanJug { amount: wanted, jug } => {
                say!(self, "larger-than-jug", amount = amount(wanted), jug = jug.name())
            }
            Reason::TooLittleWater { total } => say!(self, "too-little-water", amount = amount(total)),
            Reason::TooMuchWater { total } => say!(self, "too-much-water", amount = amount(total)),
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
