//! What `water-jug-solve` prints.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::levels::{Input, Level, Pack};
use crate::rules::{Action, Puzzle, Step};
use crate::solver::{self, Impossible, Route};
use crate::text::{Words, say};
use crate::worksheet;

type Verdict = Result<Route, Impossible>;

/// What was found, and whether it could all be printed.
pub struct Report {
    pub all_solvable: bool,
    pub printed: io::Result<()>,
}

pub fn report(words: &Words, input: &Input, out: &mut impl Write) -> Report {
    let mut all_solvable = true;
    let mut judge = |puzzle: &Puzzle| {
        let verdict = solver::judge(*puzzle).finish();
        all_solvable &= verdict.is_ok();
        verdict
    };
    let printed = match input {
        Input::Code(puzzle) => print_puzzle(words, puzzle, &judge(puzzle), out),
        Input::Packs(_, packs) => print_levels(words, packs, judge, out),
    };
    Report { all_solvable, printed }
}

pub fn print_worksheet(words: &Words, input: Input, out: &mut impl Write) -> io::Result<()> {
    let packs = match input {
        Input::Code(puzzle) => {
            vec![Pack { levels: vec![Level::new(words.task(&puzzle).0.into(), puzzle)], ..Pack::default() }]
        }
        Input::Packs(_, packs) => packs,
    };
    let answers = solver::answers(packs.iter().flat_map(|pack| &pack.levels).map(|level| level.puzzle).collect());
    out.write_all(worksheet::page(words, &packs, &answers.finish()).as_bytes())?;
    out.flush()
}

fn print_puzzle(words: &Words, puzzle: &Puzzle, verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let answer = match verdict {
        Ok(route) => words.best_route(puzzle, route.actions.len(), route.score),
        Err(reason) => say!(words, "verdict-impossible", reason = words.impossible(puzzle, reason)),
    };
    let question = words.sentences([words.setting_out(puzzle), say!(words, "console-goal", goal = words.goal(puzzle))]);
    writeln!(out, "{answer}\n{question}")?;
    if let Ok(route) = verdict {
        print_moves(words, puzzle, &route.actions, out)?;
    }
    out.flush()
}

fn print_moves(words: &Words, puzzle: &Puzzle, route: &[Action], out: &mut impl Write) -> io::Result<()> {
    let names: HashMap<_, _> = puzzle.actions().map(|action| (action, words.action(action))).collect();
    let name_width = names.values().map(|name| name.chars().count()).max().unwrap_or(0);
    let number_width = route.len().to_string().len();
    let amount_width = puzzle.largest_amount().to_string().len();
    for (number, step) in (1..).zip(Step::along(puzzle, puzzle.start(), route.iter().copied())) {
        write!(out, "{number:>number_width$}  {:name_width$}", names[&step.action])?;
        for vessel in puzzle.vessels() {
            write!(out, "  {:>amount_width$}", step.after[vessel])?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn print_levels(
    words: &Words,
    packs: &[Pack],
    mut judge: impl FnMut(&Puzzle) -> Verdict,
    out: &mut impl Write,
) -> io::Result<()> {
    for level in packs.iter().flat_map(|pack| &pack.levels) {
        let (name, puzzle) = (level.name.as_str(), &level.puzzle);
        let line = match judge(puzzle) {
            Ok(route) => say!(words, "console-par", level = name, par = route.score),
            Err(reason) => {
                say!(words, "console-impossible", level = name, reason = words.impossible(puzzle, &reason))
            }
        };
        writeln!(out, "{line}")?;
        // The next level may take a while, and this one need not wait for it.
        out.flush()?;
    }
    Ok(())
}
