//! The names of the editor's fields, and what its jugs can measure.

use std::ops::RangeInclusive;

use super::catalogue::{Words, say};
use crate::play::{Field, Flaw};
use crate::rules::{Amount, Puzzle};

/// More runs of amounts than this are too many to read.
const MOST_RUNS_LISTED: usize = 14;

impl Words {
    pub fn field(&self, field: Field) -> String {
        match field {
            Field::Capacity(jug) => say!(self, "capacity", "of", jug = jug.name()),
            Field::Start(jug) => say!(self, "start", "of", jug = jug.name()),
            Field::GoalOf(jug) => say!(self, "goal", "of", jug = jug.name()),
            Field::Goal => say!(self, "goal", "amount"),
            Field::Listed(place) => say!(self, "goal", "listed", number = (place + 1)),
            Field::Bowl(place) => say!(self, "goal", "bowl", number = (place + 1)),
        }
    }

    pub fn flaw(&self, flaw: &Flaw) -> String {
        let error = self.code_error(&flaw.error);
        flaw.field.map_or(error.clone(), |field| say!(self, "in-field", field = self.field(field), error = error))
    }

    pub fn measurable(&self, puzzle: &Puzzle, runs: &[RangeInclusive<Amount>]) -> String {
        let range = |low: Amount, high: Amount| say!(self, "range", low = low, high = high);
        let in_words = |run: &RangeInclusive<Amount>| match run.end() - run.start() {
            0..=2 => run.clone().map(|amount| amount.to_string()).collect(),
            _ => vec![range(*run.start(), *run.end())],
        };
        let all = || runs.iter().cloned().flatten();
        let (first, last) = (all().next().unwrap_or(0), all().next_back().unwrap_or(0));
        let step = all().nth(1).map_or(0, |second| second - first);
        if runs.len() <= MOST_RUNS_LISTED {
            say!(self, "measurable", amounts = self.with_unit(puzzle, self.all(runs.iter().flat_map(in_words)), last))
        } else if all().zip(all().skip(1)).all(|(low, high)| high - low == step) {
            say!(self, "measurable-in-steps", amounts = self.with_unit(puzzle, range(first, last), last), step = step)
        } else {
            let opening = self.list(runs[..MOST_RUNS_LISTED / 2].iter().flat_map(in_words));
            say!(self, "measurable-many", count = all().count(), first = opening, amount = self.amount(puzzle, last))
        }
    }
}
