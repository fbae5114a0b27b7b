//! The console solver.

use std::io::{self, BufWriter, ErrorKind};
use std::process::ExitCode;

use water_jug::arguments::{self, EarlyExit};
use water_jug::console;
use water_jug::rules::code::CodeError;

const ABOUT: &str = "Prints the shortest solution of a water jug puzzle, or why it has none.
Exit status: 0 if solvable, 1 if impossible, 2 if the input is invalid.";

fn main() -> ExitCode {
    let input = match arguments::read("water-jug-solve", ABOUT) {
        Ok(Some(input)) => input,
        Ok(None) => return EarlyExit::from(CodeError::Empty).print(),
        Err(exit) => return exit.print(),
    };
    let report = console::report(&input, &mut BufWriter::new(io::stdout().lock()));
    match report.printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("The answer could not be printed: {error}.");
            ExitCode::from(2)
        }
        _ => ExitCode::from(u8::from(!report.all_solvable)),
    }
}
