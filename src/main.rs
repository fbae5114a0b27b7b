//! The game.

#![windows_subsystem = "windows"]

use std::io::{self, Write};
use std::process::ExitCode;

use water_jug::{arguments, ui};

fn main() -> ExitCode {
    match arguments::read("water-jug", "Measure an exact amount of water with unmarked jugs.").map(ui::launch) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(failure)) => {
            // The dialog must appear even if nobody is reading standard error.
            let _ = writeln!(io::stderr(), "{failure}");
            ui::show_message(&failure, true);
            ExitCode::FAILURE
        }
        Err(exit) => {
            let status = exit.print();
            // On Windows the game has no console.
            if cfg!(windows) {
                ui::show_message(&exit.to_string(), exit.is_error());
            }
            status
        }
    }
}
