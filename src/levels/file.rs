//! Level files, which have the format of `levels.ron`.

use std::path::{Path, PathBuf};

use ron::value::RawValue;

use super::mistake::{self, Mistake};
use super::pack::{Level, Pack};
use crate::storage::{self, Fault, MEGABYTE};

pub const LIMIT_IN_MEGABYTES: usize = 1;
pub const MOST_LEVELS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unreadable(Fault),
    Unwritable(Fault),
    NotText,
    Mistake {
        line: usize,
        mistake: Mistake,
    },
    NoLevels,
    TooManyLevels(usize),
    /// Of a file that should hold progress.
    NotProgress,
    Newer,
}

impl Cause {
    pub fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), cause: self }
    }
}

/// Notepad adds `.txt` to the name that was typed.
pub fn has_level_file_name(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().trim_end_matches(".txt").ends_with(".ron")
}

/// Packs without levels are left out.
pub fn parse(bytes: &[u8]) -> Result<Vec<Pack>, Cause> {
    let text = storage::text_of(bytes).ok_or(Cause::NotText)?;
    if text.trim().is_empty() {
        return Err(Cause::NoLevels);
    }
    // Each code is kept as a slice of the text, which tells its line.
    let unread: Vec<Pack<&RawValue>> = ron::from_str(text).map_err(|error| {
        let (line, mistake) = mistake::diagnose(text, &error);
        Cause::Mistake { line, mistake }
    })?;
    let read_level = |level: Level<&RawValue>| {
        let code = level.puzzle.trim();
        let puzzle = code.into_rust::<String>().map_err(|_| Mistake::NoQuotes);
        let puzzle = puzzle.and_then(|code| code.parse().map_err(Mistake::Code)).map_err(|mistake| {
            let offset = code.get_ron().as_ptr().addr() - text.as_ptr().addr();
            Cause::Mistake { line: 1 + text[..offset].matches('\n').count(), mistake }
        })?;
        Ok(Level { name: level.name, puzzle, prompt: level.prompt, note: level.note })
    };
    let mut packs = Vec::new();
    for Pack { name, hide_par, may_be_impossible, levels } in unread.into_iter().filter(|pack| !pack.levels.is_empty())
    {
        packs.push(Pack {
            name,
            hide_par,
            may_be_impossible,
            levels: levels.into_iter().map(read_level).collect::<Result<_, Cause>>()?,
        });
    }
    check_level_count(&packs)?;
    Ok(packs)
}

/// Refuses what [`parse`] would not be given or could not read back.
pub fn print(packs: &[Pack]) -> Result<String, Cause> {
    check_level_count(packs)?;
    let one_level_a_line = ron::ser::PrettyConfig::new().depth_limit(3);
    let text = ron::ser::to_string_pretty(packs, one_level_a_line)
        .map_err(|error| Cause::Unwritable(Fault::System(error.to_string())))?;
    if text.len() >= LIMIT_IN_MEGABYTES * MEGABYTE {
        return Err(Cause::Unwritable(Fault::TooLarge { megabytes: LIMIT_IN_MEGABYTES }));
    }
    Ok(text + "\n")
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
