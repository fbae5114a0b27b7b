//! What can be opened from outside: a code, a pack line, a link to either, or a level file.

use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::file::{self, Cause, FileError};
use super::line::{self, LineError};
use super::pack::Pack;
use crate::rules::Puzzle;
use crate::rules::code::CodeError;
use crate::storage::Fault;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Code(Puzzle),
    /// With the path of their file, if they came in one.
    Packs(Option<PathBuf>, Vec<Pack>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    Code(CodeError),
    Line(LineError),
}

impl Input {
    /// `read` is what reading the file at `path` has given.
    pub fn file(path: &Path, read: Result<Vec<u8>, Fault>) -> Result<Self, FileError> {
        let packs = read.map_err(Cause::Unreadable).and_then(|bytes| file::parse(&bytes));
        Ok(Self::Packs(Some(path.to_owned()), packs.map_err(|cause| cause.at(path))?))
    }

    pub fn text(text: &str) -> Result<Self, TextError> {
        let is_link = |(address, _): &(&str, &str)| address.contains("://");
        let text = match text.split_once('#').filter(is_link) {
            Some((_, fragment)) => percent_decode_str(fragment).decode_utf8_lossy(),
            None => text.into(),
        };
        match text.split_once(line::PREFIX) {
            Some((_, line)) => line::parse(line).map(|packs| Self::Packs(None, packs)).map_err(TextError::Line),
            None => text.parse().map(Self::Code).map_err(TextError::Code),
        }
    }
}

/// What follows the `#` of a link to the puzzle. It ends in a letter or a digit, as chat apps drop closing punctuation.
pub fn fragment(puzzle: &Puzzle) -> String {
    utf8_percent_encode(&puzzle.to_string(), NON_ALPHANUMERIC).to_string()
}
