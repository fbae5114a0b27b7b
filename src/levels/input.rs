//! What can be opened from outside: a code, or a level file.

use std::path::{Path, PathBuf};

use super::file::{self, Cause, FileError};
use super::pack::Pack;
use crate::rules::Puzzle;
use crate::storage::Fault;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Code(Puzzle),
    File(PathBuf, Vec<Pack>),
}

impl Input {
    /// `read` is what reading the file at `path` has given.
    pub fn file(path: &Path, read: Result<Vec<u8>, Fault>) -> Result<Self, FileError> {
        let packs = read.map_err(Cause::Unreadable).and_then(|bytes| file::parse(&bytes));
        Ok(Self::File(path.to_owned(), packs.map_err(|cause| cause.at(path))?))
    }
}
