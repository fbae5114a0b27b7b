//! What `water-jug-solve` prints.

use std::io::{self, Write};

use crate::arguments::Input;
use crate::levels::Pack;
use crate::rules::{Action, Puzzle, Step, words};
use crate::solver::{self, Verdict};

/// What was found, and whether it could all be printed.
pub struct Report {
    pub all_solvable: bool,
    pub printed: io::Result<()>,
}

pub fn report(input: &Input, out: &mut impl Write) -> Report {
    let mut all_solvable = true;
    let mut judge = |puzzle: &Puzzle| {
        let verdict = solver::judge(*puzzle).finish();
        all_solvable &= matches!(verdict, Verdict::Solvable(_));
        verdict
    };
    let printed = match input {
        Input::Code(puzzle) => print_puzzle(puzzle, &judge(puzzle), out),
        Input::File(_, packs) => print_levels(packs, judge, out),
    };
    Report { all_solvable, printed }
}

fn print_puzzle(puzzle: &Puzzle, verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    match verdict {
        Verdict::Solvable(route) => writeln!(out, "Shortest solution: {}", words::moves(route.len()))?,
        Verdict::Impossible(reason) => writeln!(out, "Impossible: {reason}")?,
    }
    writeln!(out, "{} Goal: {}.", words::jugs(puzzle), words::goal(puzzle))?;
    if let Verdict::Solvable(route) = verdict {
        print_moves(puzzle, route, out)?;
    }
    out.flush()
}

fn print_moves(puzzle: &Puzzle, route: &[Action], out: &mut impl Write) -> io::Result<()> {
    let number_width = route.len().to_string().len();
    let amount_width = puzzle.largest_jug().to_string().len();
    for (number, step) in (1..).zip(Step::along(puzzle, puzzle.start(), route.iter().copied())) {
        write!(out, "{number:>number_width$}  {:13}", step.action.to_string())?;
        for &jug in puzzle.jugs() {
            write!(out, "  {:>amount_width$}", step.after[jug])?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn print_levels(packs: &[Pack], mut judge: impl FnMut(&Puzzle) -> Verdict, out: &mut impl Write) -> io::Result<()> {
    for level in packs.iter().flat_map(|pack| &pack.levels) {
        let name = level.name.as_str();
        match judge(&level.puzzle) {
            Verdict::Solvable(route) => writeln!(out, "{name}: par {}", route.len())?,
            Verdict::Impossible(reason) => writeln!(out, "{name}: Impossible: {reason}")?,
        }
        // The next level may take a while, and this one need not wait for it.
        out.flush()?;
    }
    Ok(())
}
