//! Level files, which have the format of `levels.ron`.

use std::path::{Path, PathBuf};

use super::Pack;
use crate::rules::words;
use crate::storage::{self, ReadError};

const LIMIT_IN_MEGABYTES: usize = 1;
const MOST_LEVELS: usize = 1000;

#[derive(Debug, thiserror::Error)]
#[error("{}", words::printable(&format!("{}: {cause}", path.display())))]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("cannot be read: {0}.")]
    Unreadable(#[from] ReadError),
    #[error("cannot be written: {0}.")]
    Unwritable(#[from] std::io::Error),
    #[error("line {line}: {message}")]
    Malformed { line: usize, message: String },
    #[error("there are no levels in it.")]
    NoLevels,
    #[error("{0} levels are more than the limit of {MOST_LEVELS}.")]
    TooManyLevels(usize),
}

/// Level files are the only input whose name ends in `.ron`.
pub fn has_extension(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().ends_with(".ron")
}

pub fn read(path: &Path) -> Result<Vec<Pack>, FileError> {
    let text = storage::read_text(path, LIMIT_IN_MEGABYTES).map_err(Cause::from);
    text.and_then(|text| parse(&text)).map_err(|cause| FileError { path: path.to_owned(), cause })
}

/// Packs without levels are left out.
pub fn parse(text: &str) -> Result<Vec<Pack>, Cause> {
    if text.trim().is_empty() {
        return Err(Cause::NoLevels);
    }
    let mut packs: Vec<Pack> = ron::from_str(text).map_err(|error| Cause::Malformed {
        line: error.span.end.line,
        message: words::clipped(&error.code.to_string(), 300).into_owned(),
    })?;
    packs.retain(|pack| !pack.levels.is_empty());
    check_level_count(&packs)?;
    Ok(packs)
}

pub fn write(path: &Path, packs: &[Pack]) -> Result<(), FileError> {
    let written = check_level_count(packs).and_then(|()| {
        let one_level_a_line = ron::ser::PrettyConfig::new().depth_limit(3);
        let text = ron::ser::to_string_pretty(packs, one_level_a_line).map_err(std::io::Error::other)?;
        Ok(storage::write_text(path, &(text + "\n"), LIMIT_IN_MEGABYTES)?)
    });
    written.map_err(|cause| FileError { path: path.to_owned(), cause })
}

pub fn level_count(packs: &[Pack]) -> usize {
    packs.iter().map(|pack| pack.levels.len()).sum()
}

fn check_level_count(packs: &[Pack]) -> Result<(), Cause> {
    match level_count(packs) {
        0 => Err(Cause::NoLevels),
        1..=MOST_LEVELS => Ok(()),
        count => Err(Cause::TooManyLevels(count)),
    }
}
