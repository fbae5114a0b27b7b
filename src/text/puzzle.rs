//! The words for amounts, vessels and moves.

use super::catalogue::{Words, say};
use crate::rules::{Action, Amount, Jug, Puzzle, Score, Scoring, State, Step, Unit, Vessel};

impl Words {
    /// `4 litres`
    pub fn amount(&self, puzzle: &Puzzle, amount: impl Into<u64>) -> String {
        let count: u64 = amount.into();
        say!(self, "amount", count = count, unit = puzzle.unit().id())
    }

    /// `3 and 5 litres`
    pub fn amounts(&self, puzzle: &Puzzle, amounts: impl IntoIterator<Item = Amount>) -> String {
        match amounts.into_iter().collect::<Vec<_>>()[..] {
            [one] => self.amount(puzzle, one),
            ref several => self.with_unit(puzzle, self.all(several), several.last().copied().unwrap_or(0)),
        }
    }

    /// `numbers` are several, already in words.
    pub(super) fn with_unit(&self, puzzle: &Puzzle, numbers: String, last: Amount) -> String {
        say!(self, "amounts", numbers = numbers, last = last, unit = puzzle.unit().id())
    }

    /// `4 L`
    pub fn short_amount(&self, puzzle: &Puzzle, amount: Amount) -> String {
        say!(self, "short-amount", count = amount, unit = puzzle.unit().id())
    }

    /// `Gallons`
    pub fn unit(&self, unit: Unit) -> String {
        say!(self, "unit", unit = unit.id())
    }

    /// `6 moves`, or `19 litres`.
    pub fn score(&self, puzzle: &Puzzle, score: Score) -> String {
        match puzzle.scoring() {
            Scoring::Moves => self.moves(score as usize),
            Scoring::Water => self.amount(puzzle, score),
        }
    }

    pub fn capacities(&self, puzzle: &Puzzle) -> String {
        self.amounts(puzzle, puzzle.jugs().iter().map(|&jug| puzzle.capacity(jug)))
    }

    /// As it is spoken and printed: `Pour A into B`.
    pub fn action(&self, action: Action) -> String {
        match action {
            Action::Fill(jug) => say!(self, "fill", jug = jug.name()),
            Action::Empty(jug) => say!(self, "empty", jug = jug.name()),
            Action::Pour(from, into) => say!(self, "pour", from = from.name(), into = into.name()),
            Action::Serve(from, into) => say!(self, "serve", from = from.name(), bowl = into.name()),
        }
    }

    /// Where room is short: `Pour A → B`.
    pub fn action_label(&self, action: Action) -> String {
        match action {
            Action::Fill(_) | Action::Empty(_) => self.action(action),
            Action::Pour(from, into) => say!(self, "pour", "label", from = from.name(), into = into.name()),
            Action::Serve(from, into) => say!(self, "serve", "label", from = from.name(), bowl = into.name()),
        }
    }

    /// Under its jug: `Fill`, `→ B`, `→ Bowl 1`.
    pub fn compact_action(&self, action: Action) -> String {
        match action {
            Action::Serve(_, into) => say!(self, "serve", "compact", bowl = into.name()),
            Action::Fill(_) | Action::Empty(_) | Action::Pour(..) => self.tiny_action(action),
        }
    }

    /// The least that tells one jug's moves apart: `Fill`, `→ B`, `→ 1`.
    pub fn tiny_action(&self, action: Action) -> String {
        match action.ends() {
            (None, _) => say!(self, "fill", "short"),
            (_, None) => say!(self, "empty", "short"),
            (_, Some(into)) => format!("→ {}", into.name()),
        }
    }

    /// The least that tells all moves apart: `Fill A`, `A → B`, `A → 1`.
    pub fn short_action(&self, action: Action) -> String {
        match action.ends() {
            (Some(from), Some(into)) => format!("{from} → {}", into.name()),
            _ => self.action(action),
        }
    }

    /// `Poured 3 litres from B into A.`
    pub fn step(&self, puzzle: &Puzzle, step: Step) -> String {
        let amount = self.amount(puzzle, step.water());
        match (step.action, puzzle.scoring()) {
            (Action::Fill(jug), Scoring::Moves) => say!(self, "filled", jug = jug.name()),
            (Action::Fill(jug), Scoring::Water) => say!(self, "filled-with", jug = jug.name(), amount = amount),
            (Action::Empty(jug), Scoring::Moves) => say!(self, "emptied", jug = jug.name()),
            (Action::Empty(jug), Scoring::Water) => say!(self, "emptied-of", jug = jug.name(), amount = amount),
            (Action::Pour(from, into), _) => {
                say!(self, "poured", amount = amount, from = from.name(), into = into.name())
            }
            (Action::Serve(from, into), _) => {
                say!(self, "served", amount = amount, from = from.name(), bowl = into.name())
            }
        }
    }

    /// `A has 3, B has 2.`
    pub fn state(&self, puzzle: &Puzzle, state: State) -> String {
        let list = self.list(puzzle.vessels().map(|vessel| match vessel {
            Vessel::Jug(jug) => say!(self, "jug-has", jug = jug.name(), held = state[jug]),
            Vessel::Bowl(bowl) => say!(self, "bowl-has", bowl = bowl.name(), held = state[bowl]),
        }));
        say!(self, "jugs-have", list = list)
    }

    /// `Jug A: 2 of 3 litres`
    pub fn vessel(&self, puzzle: &Puzzle, state: State, vessel: Vessel) -> String {
        let (held, amount) = (state[vessel], self.amount(puzzle, puzzle.capacity(vessel)));
        match vessel {
            Vessel::Jug(jug) => say!(self, "jug-label", jug = jug.name(), held = held, amount = amount),
            Vessel::Bowl(bowl) => say!(self, "bowl-label", bowl = bowl.name(), held = held, amount = amount),
        }
    }

    /// The name of the map's axis for `jug`.
    pub fn axis(&self, puzzle: &Puzzle, jug: Jug, rest: Option<Jug>) -> String {
        let unit = self.unit(puzzle.unit());
        match rest {
            Some(rest) => say!(self, "axis-with-rest", unit = unit, jug = jug.name(), rest = rest.name()),
            None => say!(self, "axis", unit = unit, jug = jug.name()),
        }
    }
}
