//! The words for amounts, moves and goals.

use super::catalogue::{Words, say};
use crate::rules::{Action, Goal, Jug, Litres, Puzzle, State, Step};

impl Words {
    /// `4 litres`
    pub fn amount(&self, _puzzle: &Puzzle, amount: Litres) -> String {
        say!(self, "amount", count = amount)
    }

    /// `3 and 5 litres`
    pub fn amounts(&self, puzzle: &Puzzle, amounts: impl IntoIterator<Item = Litres>) -> String {
        match amounts.into_iter().collect::<Vec<_>>()[..] {
            [one] => self.amount(puzzle, one),
            ref several => self.with_unit(puzzle, self.all(several)),
        }
    }

    /// `numbers` are several, already in words.
    pub(super) fn with_unit(&self, _puzzle: &Puzzle, numbers: String) -> String {
        say!(self, "amounts", numbers = numbers)
    }

    /// `4 L`
    pub fn short_amount(&self, _puzzle: &Puzzle, amount: Litres) -> String {
        format!("{amount} {}", say!(self, "unit-symbol"))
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
        }
    }

    /// Where room is short: `Pour A → B`.
    pub fn action_label(&self, action: Action) -> String {
        match action {
            Action::Fill(_) | Action::Empty(_) => self.action(action),
            Action::Pour(from, into) => say!(self, "pour", "label", from = from.name(), into = into.name()),
        }
    }

    /// The least that tells one jug's moves apart: `Fill`, `Empty`, `A → B`.
    pub fn short_action(&self, action: Action) -> String {
        match action {
            Action::Fill(_) => say!(self, "fill", "short"),
            Action::Empty(_) => say!(self, "empty", "short"),
            Action::Pour(from, into) => say!(self, "pour", "short", from = from.name(), into = into.name()),
        }
    }

    /// `Poured 3 litres from B into A.`
    pub fn step(&self, puzzle: &Puzzle, step: Step) -> String {
        match step.action {
            Action::Fill(jug) => say!(self, "filled", jug = jug.name()),
            Action::Empty(jug) => say!(self, "emptied", jug = jug.name()),
            Action::Pour(from, into) => {
                let amount = self.amount(puzzle, step.before[from] - step.after[from]);
                say!(self, "poured", amount = amount, from = from.name(), into = into.name())
            }
        }
    }

    /// `A has 3, B has 2.`
    pub fn state(&self, puzzle: &Puzzle, state: State) -> String {
        let list =
            self.list(puzzle.jugs().iter().map(|&jug| say!(self, "jug-has", jug = jug.name(), held = state[jug])));
        say!(self, "jugs-have", list = list)
    }

    /// `Jug A: 2 of 3 litres`
    pub fn jug(&self, puzzle: &Puzzle, state: State, jug: Jug) -> String {
        say!(self, "jug-label", jug = jug.name(), held = state[jug], amount = self.amount(puzzle, puzzle.capacity(jug)))
    }

    /// `4 litres in either jug`, or `4 litres in A, 4 in B and 0 in C`.
    pub fn goal(&self, puzzle: &Puzzle) -> String {
        match puzzle.goal() {
            Goal::Any(amount) => {
                say!(self, "goal-any", amount = self.amount(puzzle, amount), jugs = puzzle.jugs().len())
            }
            Goal::Exact(_) => self.amounts_in(puzzle, |jug| puzzle.goal_for(jug)),
        }
    }

    /// The goal as a headline and the line that goes with it: `Measure exactly 4 litres`, `in either jug`.
    pub fn task(&self, puzzle: &Puzzle) -> (String, String) {
        let (task, place) = match puzzle.goal() {
            Goal::Any(amount) => (
                say!(self, "task-any", amount = self.amount(puzzle, amount)),
                say!(self, "where-any", jugs = puzzle.jugs().len()),
            ),
            Goal::Exact(amounts) => {
                let named: Vec<_> = puzzle.jugs().iter().filter(|&&jug| puzzle.goal_for(jug).is_some()).collect();
                (
                    say!(self, "task-exact", amount = self.amounts(puzzle, amounts.into_iter().flatten())),
                    say!(self, "where-exact", count = named.len(), jugs = self.all(&named)),
                )
            }
        };
        (task, self.with_rules(puzzle, place))
    }

    /// `Goal: 4 litres in either jug`
    pub fn goal_label(&self, puzzle: &Puzzle) -> String {
        say!(self, "goal-label", goal = self.with_rules(puzzle, self.goal(puzzle)))
    }

    /// `Jugs of 3 and 5 litres, both empty, with a tap.`
    pub fn setting_out(&self, puzzle: &Puzzle) -> String {
        let (amounts, start) = (
            self.capacities(puzzle),
            self.amounts_in(puzzle, |jug| Some(puzzle.start()[jug]).filter(|&held| held > 0)),
        );
        let water = match (puzzle.start().total(), puzzle.jugs().len()) {
            (0, 2) => "both",
            (0, _) => "none",
            _ => "some",
        };
        if puzzle.has_tap() {
            say!(self, "setting-out-with-tap", water = water, amounts = amounts, start = start)
        } else {
            say!(self, "setting-out-without-tap", water = water, amounts = amounts, start = start)
        }
    }

    /// The name of the map's axis for `jug`.
    pub fn axis(&self, _puzzle: &Puzzle, jug: Jug, rest: Option<Jug>) -> String {
        match rest {
            Some(rest) => say!(self, "axis-with-rest", jug = jug.name(), rest = rest.name()),
            None => say!(self, "axis", jug = jug.name()),
        }
    }

    fn with_rules(&self, puzzle: &Puzzle, goal: String) -> String {
        if puzzle.has_tap() { goal } else { say!(self, "without-tap", goal = goal) }
    }

    /// Only the first has its unit.
    fn amounts_in(&self, puzzle: &Puzzle, amount_in: impl Fn(Jug) -> Option<Litres>) -> String {
        let named = puzzle.jugs().iter().filter_map(|&jug| Some((jug, amount_in(jug)?)));
        self.all(named.enumerate().map(|(position, (jug, amount))| {
            let amount = if position == 0 { self.amount(puzzle, amount) } else { amount.to_string() };
            say!(self, "amount-in-jug", amount = amount, jug = jug.name())
        }))
    }
}
