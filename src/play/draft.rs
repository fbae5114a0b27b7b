//! A puzzle being written: a form and a code, kept in step with each other.

use std::ops::RangeInclusive;

use super::{Play, Sentence, Tone};
use crate::rules::code::{self, CodeError};
use crate::rules::{Goal, Jug, JugSpec, Litres, Puzzle, Refusal, words};
use crate::solver::Verdict;

/// More runs of amounts than this are too many to read.
const MOST_RUNS_LISTED: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JugFields {
    pub capacity: String,
    /// Blank means empty.
    pub start: String,
    /// Blank means any amount.
    pub goal: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    AnyJug,
    EachJug,
}

/// Change the form's fields and call [`Draft::form_changed`], or `code` and call [`Draft::code_changed`].
#[derive(Clone, Debug)]
pub struct Draft {
    pub jug_count: usize,
    /// All four, so that taking a jug away and adding it again loses nothing.
    pub jugs: [JugFields; 4],
    pub tap: bool,
    pub goal_kind: GoalKind,
    pub goal: String,
    pub code: String,
    puzzle: Result<Puzzle, String>,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        let text = |amount: Option<Litres>| amount.map(|amount| amount.to_string()).unwrap_or_default();
        let fields = |jug: Jug| JugFields {
            // A jug that is added later starts out valid.
            capacity: if puzzle.jugs().contains(&jug) { puzzle.capacity(jug) } else { 1 + 3 * jug.index() as Litres }
                .to_string(),
            start: text(Some(puzzle.start()[jug]).filter(|&start| start > 0)),
            goal: text(match puzzle.goal() {
                // Ready for a change to a goal jug by jug.
                Goal::Any(amount) => {
                    (Some(&jug) == puzzle.jugs().iter().max_by_key(|&&jug| puzzle.capacity(jug))).then_some(amount)
                }
                Goal::Exact(amounts) => amounts[jug.index()],
            }),
        };
        Self {
            jug_count: puzzle.jugs().len(),
            jugs: Jug::ALL.map(fields),
            tap: puzzle.has_tap(),
            goal_kind: if let Goal::Any(_) = puzzle.goal() { GoalKind::AnyJug } else { GoalKind::EachJug },
            goal: text(puzzle.goal_list().into_iter().flatten().next()),
            code: puzzle.to_string(),
            puzzle: Ok(puzzle),
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.puzzle.as_ref().ok().copied()
    }

    /// The puzzle, unless it is invalid or solved at the start.
    pub fn playable(&self) -> Option<Puzzle> {
        self.puzzle().filter(|puzzle| !puzzle.is_goal(puzzle.start()))
    }

    pub fn code_changed(&mut self) {
        match self.code.parse() {
            Ok(puzzle) => *self = Self { code: std::mem::take(&mut self.code), ..Self::new(puzzle) },
            Err(error) => self.puzzle = Err(error.to_string()),
        }
    }

    pub fn form_changed(&mut self) {
        self.puzzle = self.read_form();
        self.code = self.puzzle().map(|puzzle| puzzle.to_string()).unwrap_or_default();
    }

    fn read_form(&self) -> Result<Puzzle, String> {
        let (mut jugs, mut goal) = (Vec::new(), Vec::new());
        for (jug, fields) in Jug::ALL.into_iter().zip(&self.jugs[..self.jug_count]) {
            let named = |field: &'static str| move |error: CodeError| format!("{field} of jug {jug}: {error}");
            let optional = |text: &str, field| {
                if text.trim().is_empty() { Ok(None) } else { code::goal_amount(text).map_err(named(field)) }
            };
            let capacity = code::litres(&fields.capacity).map_err(named("Capacity"))?;
            jugs.push(JugSpec { start: optional(&fields.start, "Start")?.unwrap_or(0), capacity });
            if self.goal_kind == GoalKind::EachJug {
                goal.push(optional(&fields.goal, "Goal")?);
            }
        }
        if self.goal_kind == GoalKind::AnyJug {
            goal.push(Some(code::litres(&self.goal).map_err(|error| format!("Goal: {error}"))?));
        }
        Puzzle::new(&jugs, &goal, self.tap).map_err(|invalid| invalid.to_string())
    }

    /// Par, or what is wrong.
    pub fn verdict(&self, play: &Play) -> Sentence {
        let puzzle = match &self.puzzle {
            Ok(puzzle) => *puzzle,
            Err(cause) => return Tone::Warning.says(cause),
        };
        let place = play.library().find(puzzle).next();
        let listed = place
            .map(|place| format!(" It is listed as {}.", play.library().level(place).name.short()))
            .unwrap_or_default();
        match play.searches().verdict(puzzle).as_deref() {
            None => Tone::Plain.says("Working it out…"),
            Some(Verdict::Impossible(reason)) => Tone::Warning.says(format!("Impossible: {reason}")),
            Some(Verdict::Solvable(route)) if route.is_empty() => Refusal::SolvedAtStart.into(),
            Some(_) if play.hides_par(&puzzle) => Tone::Success.says(format!("Solvable. Par is hidden.{listed}")),
            Some(Verdict::Solvable(route)) => {
                Tone::Success.says(format!("Solvable. Par is {}.{listed}", words::moves(route.len())))
            }
        }
    }

    /// Which amounts these jugs can measure.
    pub fn measurable(&self, play: &Play) -> Option<String> {
        let runs = play.searches().measurable(self.puzzle()?);
        Some(runs.map_or("Working out what these jugs can measure…".into(), |runs| describe_amounts(&runs)))
    }
}

fn describe_amounts(runs: &[RangeInclusive<Litres>]) -> String {
    let in_words = |run: &RangeInclusive<Litres>| match run.end() - run.start() {
        0..=2 => run.clone().map(|amount| amount.to_string()).collect(),
        _ => vec![format!("{} to {}", run.start(), run.end())],
    };
    let all = || runs.iter().cloned().flatten();
    let (first, last) = (all().next().unwrap_or(0), all().last().unwrap_or(0));
    let step = all().nth(1).map_or(0, |second| second - first);
    let amounts = if runs.len() <= MOST_RUNS_LISTED {
        words::listed(runs.iter().flat_map(in_words), "and") + " litres"
    } else if all().zip(all().skip(1)).all(|(low, high)| high - low == step) {
        format!("{first} to {last} litres, in steps of {step}")
    } else {
        let opening: Vec<_> = runs[..MOST_RUNS_LISTED / 2].iter().flat_map(in_words).collect();
        format!("{} amounts: {} and more, up to {last} litres", all().count(), opening.join(", "))
    };
    format!("These jugs can measure {amounts}.")
}
