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
    let mut bytes = Vec::new();
    File::open(path)?.take((megabytes * MEGABYTE + 1) as u64).read_to_end(&mut bytes)?;
    if bytes.len() > megabytes * MEGABYTE {
        return Err(ReadError::TooLarge(megabytes));
    }
    Ok(String::from_utf8(bytes)?.trim_start_matches('\u{feff}').to_owned())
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
