//! The command line that both programs share: a puzzle code, a pack line or a level file.

use std::ffi::{OsStr, OsString};
use std::io::{Write, stderr, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::disk::{self, RealDisk};
use crate::levels::{Input, UserText, file};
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

pub struct Arguments {
    pub input: Option<Input>,
    pub options: ArgMatches,
}

pub fn game(words: &Words) -> Command {
    command(words, "water-jug").about(say!(words, "about-game"))
}

pub fn solver(words: &Words) -> Command {
    let worksheet = Arg::new("worksheet").long("worksheet").help(say!(words, "about-worksheet"));
    let tags = words.list(Words::tags());
    let language =
        Arg::new("language").long("language").value_name("TAG").help(say!(words, "about-language", tags = tags));
    command(words, "water-jug-solve")
        .about(say!(words, "about-solver"))
        .args([worksheet.action(ArgAction::SetTrue), language])
}

/// The solver speaks English unless it is told otherwise, because scripts read it.
pub fn language() -> Result<Words, EarlyExit> {
    let english = Words::english();
    let options = solver(&english).disable_help_flag(true).ignore_errors(true).try_get_matches_from(options_first());
    let Some(tag) = options.ok().and_then(|mut options| options.remove_one::<String>("language")) else {
        return Ok(english);
    };
    Words::of(&tag).ok_or_else(|| {
        let (word, tags) = (UserText::from(tag).short().into_owned(), english.list(Words::tags()));
        EarlyExit::error(say!(english, "no-such-language", word = word, tags = tags))
    })
}

/// Reads this process's command line. Its words are joined, so that a code needs no quotes.
pub fn read(words: &Words, command: Command) -> Result<Arguments, EarlyExit> {
    let options = command.try_get_matches_from(options_first());
    let options = options
        .map_err(|answer| EarlyExit { message: answer.to_string().trim_end().into(), is_error: answer.use_stderr() })?;
    let typed = options.get_raw("input").map(|typed| PathBuf::from(typed.collect::<Vec<_>>().join(OsStr::new(" "))));
    let input = typed.map(|typed| open(words, &typed)).transpose().map_err(EarlyExit::error)?;
    Ok(Arguments { input, options })
}

fn command(words: &Words, program: &'static str) -> Command {
    let input = Arg::new("input").value_name("CODE | FILE.ron").help(say!(words, "about-input"));
    let input = input.num_args(1..).allow_hyphen_values(true).value_parser(clap::value_parser!(OsString));
    Command::new(program).version(env!("CARGO_PKG_VERSION")).after_help(say!(words, "about-codes")).arg(input)
}

/// A code may have `->` in it, so all that follows its first word is taken for code. Options must come before that.
fn options_first() -> Vec<OsString> {
    let (mut front, mut rest, mut arguments) = (Vec::new(), Vec::new(), std::env::args_os());
    front.extend(arguments.next());
    while let Some(argument) = arguments.next() {
        match argument.to_string_lossy().as_ref() {
            "--language" => front.extend([argument].into_iter().chain(arguments.next())),
            word if word == "--worksheet" || word.starts_with("--language=") => front.push(argument),
            _ => rest.push(argument),
        }
    }
    [front, rest].concat()
}

fn open(words: &Words, typed: &Path) -> Result<Input, String> {
    let text = Input::text(&typed.to_string_lossy());
    if file::has_level_file_name(typed) || (text.is_err() && typed.is_file()) {
        let bytes = disk::read_chosen(&RealDisk, typed, file::LIMIT_IN_MEGABYTES);
        Input::file(typed, bytes).map_err(|error| words.file_error(&error))
    } else {
        text.map_err(|error| words.text_error(&error))
    }
}
