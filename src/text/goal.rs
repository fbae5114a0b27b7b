//! The words for what a puzzle asks, and under which rules.

use super::catalogue::{Words, say};
use crate::rules::{Amount, Goal, Puzzle, Score, Scoring, Supply, Vessel};

impl Words {
    /// `4 litres in either jug`, or `4 litres in A, 4 in B and 0 in C`.
    pub fn goal(&self, puzzle: &Puzzle) -> String {
        let (amount, jugs) = (self.amounts(puzzle, puzzle.spec().amounts.into_iter().flatten()), puzzle.jugs().len());
        match puzzle.goal() {
            Goal::Any(_) => say!(self, "goal-any", amount = amount, jugs = jugs),
            Goal::Total(_) => say!(self, "goal-total", amount = amount, jugs = jugs),
            Goal::AnyOrder(_) => say!(self, "goal-any-order", amount = amount),
            Goal::Exact(_) | Goal::Serve(_) => self.amounts_in(puzzle, |vessel| puzzle.goal_for(vessel)),
        }
    }

    /// The goal as a headline and the line that goes with it: `Measure exactly 4 litres`, `in either jug`.
    pub fn task(&self, puzzle: &Puzzle) -> (String, String) {
        let (amount, jugs) = (self.amounts(puzzle, puzzle.spec().amounts.into_iter().flatten()), puzzle.jugs().len());
        let (task, place) = match puzzle.goal() {
            Goal::Any(_) => (say!(self, "task-any", amount = amount), say!(self, "where-any", jugs = jugs)),
            Goal::Total(_) => (say!(self, "task-total", amount = amount), say!(self, "where-total", jugs = jugs)),
            Goal::AnyOrder(_) => (say!(self, "task-exact", amount = amount), say!(self, "where-any-order")),
            Goal::Serve(_) => {
                (say!(self, "task-serve", amount = amount), say!(self, "where-serve", count = puzzle.bowls().len()))
            }
            Goal::Exact(_) => {
                let named: Vec<_> = puzzle.jugs().iter().filter(|&&jug| puzzle.goal_for(jug).is_some()).collect();
                (
                    say!(self, "task-exact", amount = amount),
                    say!(self, "where-exact", count = named.len(), jugs = self.all(&named)),
                )
            }
        };
        (task, self.with_rules(puzzle, place))
    }

    /// `4 litres in B, with no drain`
    pub fn goal_and_rules(&self, puzzle: &Puzzle) -> String {
        self.with_rules(puzzle, self.goal(puzzle))
    }

    /// As a sentence. The tap and the drain are left to [`Words::setting_out`].
    pub fn sheet_goal(&self, puzzle: &Puzzle) -> String {
        match puzzle.scoring() {
            Scoring::Moves => say!(self, "console-goal", goal = self.goal(puzzle)),
            Scoring::Water => say!(self, "console-goal", "least-water", goal = self.goal(puzzle)),
        }
    }

    /// `Shortest solution: 6 moves`
    pub fn best_route(&self, puzzle: &Puzzle, moves: usize, score: Score) -> String {
        match puzzle.scoring() {
            Scoring::Moves => say!(self, "console-shortest", count = moves),
            Scoring::Water => say!(self, "console-least-water", amount = self.amount(puzzle, score), count = moves),
        }
    }

    /// `Jugs of 3 and 5 litres, both empty, with a tap.`
    pub fn setting_out(&self, puzzle: &Puzzle) -> String {
        let start = self.amounts_in(puzzle, |vessel| Some(puzzle.start()[vessel]).filter(|&held| held > 0));
        let water = match (puzzle.start().in_jugs(), puzzle.jugs().len()) {
            (0, 2) => "both",
            (0, _) => "none",
            _ => "some",
        };
        let supply = supply_id(puzzle.supply());
        say!(self, "setting-out", amounts = self.capacities(puzzle), water = water, start = start, supply = supply)
    }

    fn with_rules(&self, puzzle: &Puzzle, goal: String) -> String {
        let supply = supply_id(puzzle.supply());
        match puzzle.scoring() {
            Scoring::Moves => say!(self, "with-rules", goal = goal, supply = supply),
            Scoring::Water => say!(self, "with-rules-and-least-water", goal = goal, supply = supply),
        }
    }

    /// In most languages only the first has its unit.
    fn amounts_in(&self, puzzle: &Puzzle, amount_in: impl Fn(Vessel) -> Option<Amount>) -> String {
        let named = puzzle.vessels().filter_map(|vessel| Some((vessel, amount_in(vessel)?)));
        self.all(named.enumerate().map(|(position, (vessel, amount))| {
            let amount = if position == 0 {
                self.amount(puzzle, amount)
            } else {
                say!(self, "later-amount", count = amount, unit = puzzle.unit().id())
            };
            match vessel {
                Vessel::Jug(jug) => say!(self, "amount-in-jug", amount = amount, jug = jug.name()),
                Vessel::Bowl(bowl) => say!(self, "amount-in-bowl", amount = amount, bowl = bowl.name()),
            }
        }))
    }
}

fn supply_id(supply: Supply) -> &'static str {
    match supply {
        Supply::TapAndDrain => "both",
        Supply::TapOnly => "tap",
        Supply::DrainOnly => "drain",
        Supply::Neither => "neither",
    }
}
