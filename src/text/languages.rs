//! The languages that there are catalogues for: one for each folder of `languages`.

use std::sync::LazyLock;

use i18n_embed::unic_langid::LanguageIdentifier;

use super::catalogue::{Languages, Words, say};

#[derive(Clone)]
pub struct LanguageName {
    pub tag: String,
    pub own: String,
    /// For a system that cannot draw its own.
    pub english: String,
}

impl Words {
    /// The tags of all of them, such as `en`.
    pub fn tags() -> impl Iterator<Item = String> {
        Languages::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned()))
    }

    /// In the first of the `wanted` languages that the game has, or else in English.
    pub fn preferring(wanted: Vec<String>) -> Self {
        wanted.iter().find_map(|tag| Self::of(tag)).unwrap_or_else(Self::english)
    }

    /// `es_MX.UTF-8` and `es-MX` get `es`, unless there is a catalogue for `es-MX`.
    pub fn of(wanted: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = wanted.split(['.', '@']).next()?.parse().ok()?;
        let known = Self::tags().filter_map(|tag| tag.parse::<LanguageIdentifier>().ok());
        let related = known.filter(|known| known.language == wanted.language);
        related.min_by_key(|known| (known.region != wanted.region, known.region.is_some())).and_then(Self::load)
    }

    pub fn language_name(&self) -> LanguageName {
        LanguageName {
            tag: self.language(),
            own: say!(self, "language-name"),
            english: say!(self, "language-name", "english"),
        }
    }

    /// Reading them takes every catalogue, so it waits until they are wanted.
    pub fn language_names() -> &'static [LanguageName] {
        static NAMES: LazyLock<Vec<LanguageName>> =
            LazyLock::new(|| Words::tags().filter_map(|tag| Some(Words::of(&tag)?.language_name())).collect());
        &NAMES
    }
}
