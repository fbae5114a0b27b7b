//! The command line that both programs share: a puzzle code or a level file.

use std::ffi::{OsStr, OsString};
use std::io::{Write, stderr, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use super::disk::{self, RealDisk};
use crate::levels::{Input, file};
use crate::text::{Words, say};

/// Why the program ends without running: a mistake, or the answer to `--help` or `--version`.
pub struct EarlyExit {
    pub message: String,
    pub is_error: bool,
}

impl EarlyExit {
    pub fn error(message: String) -> Self {
        Self { message, is_error: true }
    }

    /// Prints the message on the stream where it belongs, and returns the exit status.
    pub fn print(&self) -> ExitCode {
        // If the stream is closed there is nobody left to tell.
        let _ =
            if self.is_error { writeln!(stderr(), "{}", self.message) } else { writeln!(stdout(), "{}", self.message) };
        if self.is_error { 2 } else { 0 }.into()
    }
}

/// Reads this process's command line. Its words are joined, so that a code needs no quotes.
pub fn read(words: &Words, program: &'static str, about: String) -> Result<Option<Input>, EarlyExit> {
    let input = clap::Arg::new("input")
        .value_name("CODE | FILE.ron")
        .help(say!(words, "about-input"))
        .num_args(1..)
        .allow_hyphen_values(true)
        .value_parser(clap::value_parser!(OsString));
    let command = clap::Command::new(program).version(env!("CARGO_PKG_VERSION")).about(about);
    let matches = command.after_help(say!(words, "about-codes")).arg(input).try_get_matches();
    let matches = matches
        .map_err(|answer| EarlyExit { message: answer.to_string().trim_end().into(), is_error: answer.use_stderr() })?;
    let Some(typed) = matches.get_raw("input") else { return Ok(None) };
    let joined = PathBuf::from(typed.collect::<Vec<_>>().join(OsStr::new(" ")));
    let code = joined.to_string_lossy().parse();
    let input = if file::has_level_file_name(&joined) || (code.is_err() && joined.is_file()) {
        Input::file(&joined, disk::read_chosen(&RealDisk, &joined, file::LIMIT_IN_MEGABYTES))
            .map_err(|error| words.file_error(&error))
    } else {
        code.map(Input::Code).map_err(|error| words.code_error(&error))
    };
    input.map(Some).map_err(EarlyExit::error)
}
