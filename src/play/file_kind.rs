//! The kinds of file that the game opens or saves for the player.

use crate::levels::file;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Levels,
    Progress,
    Worksheet,
}

impl FileKind {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Levels | Self::Progress => "ron",
            Self::Worksheet => "html",
        }
    }

    /// Of a file that is opened as this kind.
    pub fn limit_in_megabytes(self) -> usize {
        if self == Self::Progress { 16 } else { file::LIMIT_IN_MEGABYTES }
    }
}
