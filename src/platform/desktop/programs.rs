//! The two programs, from their command lines to their exit statuses.

use std::io::{self, BufWriter, ErrorKind};
use std::process::ExitCode;

use super::arguments::{self, Arguments, EarlyExit};
use super::window;
use crate::console;
use crate::rules::code::CodeError;
use crate::text::{Words, say};

/// `water-jug`
pub fn play() -> ExitCode {
    let mut words = Words::english();
    match arguments::read(&words, arguments::game(&words)).map(|arguments| window::run(&mut words, arguments.input)) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(failure)) => {
            let failure = EarlyExit::error(failure);
            failure.print();
            show(&words, &failure);
            ExitCode::FAILURE
        }
        Err(exit) => {
            let status = exit.print();
            // On Windows the game has no console.
            if cfg!(windows) {
                show(&words, &exit);
            }
            status
        }
    }
}

/// `water-jug-solve`
pub fn solve() -> ExitCode {
    let words = match arguments::language() {
        Ok(words) => words,
        Err(exit) => return exit.print(),
    };
    let (input, options) = match arguments::read(&words, arguments::solver(&words)) {
        Ok(Arguments { input: Some(input), options }) => (input, options),
        Ok(_) => return EarlyExit::error(words.code_error(&CodeError::Empty)).print(),
        Err(exit) => return exit.print(),
    };
    let out = &mut BufWriter::new(io::stdout().lock());
    let (printed, status) = if options.get_flag("worksheet") {
        (console::print_worksheet(&words, input, out), 0)
    } else {
        let report = console::report(&words, &input, out);
        (report.printed, u8::from(!report.all_solvable))
    };
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            EarlyExit::error(say!(words, "console-not-printed", fault = error.to_string())).print()
        }
        Ok(()) | Err(_) => status.into(),
    }
}

/// A native dialog, for players who have no terminal to read.
fn show(words: &Words, exit: &EarlyExit) {
    let level = if exit.is_error { rfd::MessageLevel::Error } else { rfd::MessageLevel::Info };
    rfd::MessageDialog::new().set_level(level).set_title(say!(words, "title")).set_description(&exit.message).show();
}
