//! What a place to save in must offer.

use std::any::Any;

pub const MEGABYTE: usize = 1 << 20;

/// Differs once the file has been written again.
pub type Stamp = u64;

/// Why reading or writing failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// In the system's own words.
    System(String),
    NoFolder,
    /// A browser lets the page store nothing.
    Forbidden,
    Full,
    Busy,
    TooLarge {
        megabytes: usize,
    },
}

/// Named files, which other running copies of the game share.
pub trait Store: Send + Sync {
    /// Where the files are, for the player to read.
    fn location(&self) -> Option<String>;

    /// `None` if there is no such file.
    fn stamp(&self, name: &str) -> Option<Stamp>;

    /// `None` if there is no such file.
    fn read(&self, name: &str, megabytes: usize) -> Result<Option<Vec<u8>>, Fault>;

    /// Replaces the file in one step.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault>;

    /// Keeps other copies from writing the file until the guard is dropped.
    fn lock(&self, name: &str) -> Result<Box<dyn Any>, Fault>;
}

/// UTF-8, with or without a byte-order mark.
pub fn text_of(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().map(|text| text.trim_start_matches('\u{feff}'))
}
