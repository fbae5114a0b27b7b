//! The command line that both programs share: a puzzle code or a level file.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::levels::{Pack, file};
use crate::platform::desktop::{self, RealDisk};
use crate::rules::{Puzzle, code};

const EXAMPLES: &str = "\
Codes:
  3,5 to 4                 jugs of 3 and 5 litres; 4 litres in either
  9/12,8 to 5              the 12-litre jug starts with 9
  3,5 to _,4               4 litres in B, anything in A
  8/8,5,3 to 4,4,0 no tap  pours only; exact amounts";

#[derive(Clone, Debug)]
pub enum Input {
    Code(Puzzle),
    File(PathBuf, Vec<Pack>),
}

/// Why the program ends without running.
#[derive(Debug, thiserror::Error)]
pub enum EarlyExit {
    /// The answer to `--help` or `--version`.
    #[error("{}", .0.to_string().trim_end())]
    Answer(#[from] clap::Error),
    #[error(transparent)]
    Code(#[from] code::CodeError),
    #[error(transparent)]
    File(#[from] file::FileError),
}

impl EarlyExit {
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::Answer(answer) if !answer.use_stderr())
    }

    /// Prints the message on the stream where it belongs, and returns the exit status.
    pub fn print(&self) -> std::process::ExitCode {
        use std::io::{Write, stderr, stdout};
        // If the stream is closed there is nobody left to tell.
        let _ = if self.is_error() { writeln!(stderr(), "{self}") } else { writeln!(stdout(), "{self}") };
        if self.is_error() { 2 } else { 0 }.into()
    }
}

/// Reads this process's command line. Its words are joined, so that a code needs no quotes.
pub fn read(program: &'static str, about: &'static str) -> Result<Option<Input>, EarlyExit> {
    let words = clap::Arg::new("words")
        .value_name("CODE | FILE.ron")
        .help("A puzzle code, or a level file")
        .num_args(1..)
        .allow_hyphen_values(true)
        .value_parser(clap::value_parser!(OsString));
    let command = clap::Command::new(program).version(env!("CARGO_PKG_VERSION")).about(about).after_help(EXAMPLES);
    let matches = command.arg(words).try_get_matches()?;
    let Some(words) = matches.get_raw("words") else { return Ok(None) };
    let joined = PathBuf::from(words.collect::<Vec<_>>().join(OsStr::new(" ")));
    let code = joined.to_string_lossy().parse();
    if !file::has_level_file_name(&joined) && (code.is_ok() || !joined.is_file()) {
        return Ok(Some(Input::Code(code?)));
    }
    let bytes = desktop::read_file(&RealDisk, &joined, file::LIMIT_IN_MEGABYTES).map_err(file::Cause::Unreadable);
    let packs = bytes.and_then(|bytes| file::parse(&bytes)).map_err(|cause| cause.at(&joined))?;
    Ok(Some(Input::File(joined, packs)))
}
