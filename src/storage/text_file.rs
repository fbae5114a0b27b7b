//! Reading text within a limit, and writing it whole or not at all.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of {0} MB")]
    TooLarge(usize),
    #[error("it is not UTF-8 text")]
    NotText(#[from] std::string::FromUtf8Error),
}

const MEGABYTE: usize = 1 << 20;

/// Reads UTF-8, with or without a byte-order mark.
pub fn read_text(path: &Path, megabytes: usize) -> Result<String, ReadError> {
    let (file, limit) = (File::open(path)?, megabytes * MEGABYTE);
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(ReadError::TooLarge(megabytes));
    }
    let text = String::from_utf8(bytes)?;
    Ok(text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text))
}

/// Refuses what [`read_text`] could not read back.
pub fn write_text(path: &Path, text: &str, megabytes: usize) -> io::Result<()> {
    if text.len() > megabytes * MEGABYTE {
        return Err(io::Error::other(format!("it would be larger than the limit of {megabytes} MB")));
    }
    write_whole(path, text.as_bytes())
}

/// Replaces the file in one step.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
