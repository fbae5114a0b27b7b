//! The arithmetic behind a route.

use std::fmt;

use crate::rules::{Action, Amount, Jug, Puzzle, Step, Supply};

/// A longer sum explains nothing.
const MOST_TERMS: usize = 6;
/// Nor does a longer way round.
const LONGEST_WAY_ROUND: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub times: u64,
    pub amount: Amount,
}

/// How a route arrives at the goal's water: `2 × 5 − 2 × 3 = 4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub start: u64,
    pub added: Vec<Term>,
    /// What is emptied, and what is left in jugs that the goal does not name.
    pub taken: Vec<Term>,
    pub result: u64,
}

impl Term {
    pub fn total(self) -> u64 {
        self.times * u64::from(self.amount)
    }
}

impl Sum {
    /// `None` if the route only pours, or its sum is too long.
    pub fn of(puzzle: &Puzzle, route: &[Action]) -> Option<Self> {
        let (mut added, mut taken, mut end) = (Vec::new(), Vec::new(), puzzle.start());
        for step in Step::along(puzzle, end, route.iter().copied()) {
            match step.action {
                Action::Fill(_) => count(&mut added, step.water())?,
                Action::Empty(_) => count(&mut taken, step.water())?,
                Action::Pour(..) | Action::Serve(..) => {}
            }
            end = step.after;
        }
        let way = puzzle.ways().into_iter().find(|way| way.iter().all(|demand| demand.is_met(end)))?;
        let only_pours = added.is_empty() && taken.is_empty();
        for vessel in puzzle.vessels().filter(|vessel| way.iter().all(|demand| !demand.vessels.contains(vessel))) {
            count(&mut taken, end[vessel])?;
        }
        let (start, result) = (puzzle.start().in_jugs().into(), way.iter().map(|part| u64::from(part.amount)).sum());
        (!only_pours && added.len() + taken.len() <= MOST_TERMS).then_some(Self { start, added, taken, result })
    }
}

fn count(terms: &mut Vec<Term>, amount: Amount) -> Option<()> {
    match terms.iter_mut().find(|term| term.amount == amount) {
        Some(term) => term.times += 1,
        None => terms.extend((amount > 0).then_some(Term { times: 1, amount })),
    }
    (terms.len() <= MOST_TERMS).then_some(())
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.times > 1 { write!(f, "{} × {}", self.times, self.amount) } else { write!(f, "{}", self.amount) }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = (self.start > 0).then(|| self.start.to_string());
        let added: Vec<_> = start.into_iter().chain(self.added.iter().map(Term::to_string)).collect();
        let taken: String = self.taken.iter().map(|term| format!(" − {term}")).collect();
        write!(f, "{}{taken} = {}", added.join(" + "), self.result)
    }
}

/// With two empty jugs, the routine that keeps filling `source` and pouring it over, if that soon reaches the goal.
pub fn way_round(puzzle: &Puzzle, source: Jug) -> Option<Vec<Step>> {
    if puzzle.vessels().count() != 2 || puzzle.supply() != Supply::TapAndDrain || puzzle.start().in_jugs() > 0 {
        return None;
    }
    let (other, mut before, mut steps) = (if source == Jug::A { Jug::B } else { Jug::A }, puzzle.start(), Vec::new());
    while !puzzle.is_goal(before) && steps.len() < LONGEST_WAY_ROUND {
        let action = match (before[source], before[other]) {
            (_, held) if held == puzzle.capacity(other) => Action::Empty(other),
            (0, _) => Action::Fill(source),
            _ => Action::Pour(source, other),
        };
        let after = puzzle.apply(before, action).ok()?;
        steps.push(Step { action, before: std::mem::replace(&mut before, after), after });
    }
    puzzle.is_goal(before).then_some(steps)
}
