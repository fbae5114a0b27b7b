//! What leaves the game through the clipboard or as a file.

use crate::levels::{Listing, file, fragment, line};
use crate::play::{FileKind, Handout, Play, Refusal};
use crate::solver::Answer;
use crate::text::Words;
use crate::worksheet;

/// What only the platform can do. Its answer is a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    Open(FileKind),
    /// `name` is a suggestion.
    Save {
        kind: FileKind,
        name: String,
        text: String,
    },
}

pub enum Parcel {
    Clipboard(String),
    File(FileRequest),
}

impl FileRequest {
    /// Of `title`, only what every system allows in a file's name is kept.
    pub fn save(kind: FileKind, title: &str, text: String) -> Self {
        let stem: String = title.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
        let stem = stem.split_whitespace().collect::<Vec<_>>().join(" ");
        let name = format!("{}.{}", if stem.is_empty() { env!("CARGO_PKG_NAME") } else { &stem }, kind.ending());
        Self::Save { kind, name, text }
    }
}

/// A link where the game has an address, and otherwise the bare code.
pub fn code(play: &Play) -> String {
    play.address().map_or_else(|| play.puzzle().to_string(), |address| format!("{address}#{}", fragment(play.puzzle())))
}

pub fn handout(
    play: &Play,
    words: &Words,
    listing: &Listing,
    handout: Handout,
    answers: &[Answer],
) -> Result<Parcel, Refusal> {
    let packs = [words.spelled_out(listing)];
    let save = |kind, text| Parcel::File(FileRequest::save(kind, packs[0].name.as_str(), text));
    Ok(match handout {
        Handout::Line => {
            let line = line::print(&packs).map_err(Refusal::Pack)?;
            Parcel::Clipboard(play.address().map(|address| address + "#").unwrap_or_default() + &line)
        }
        Handout::File => save(FileKind::Levels, file::print(&packs).map_err(Refusal::Pack)?),
        Handout::Worksheet => save(FileKind::Worksheet, worksheet::page(words, &packs, answers)),
        Handout::Results => Parcel::Clipboard(words.results(play, &packs[0], answers)),
    })
}
