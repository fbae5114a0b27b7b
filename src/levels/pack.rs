//! Packs and levels, in the shape that level files give them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::rules::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack<P = Puzzle> {
    /// In a built-in pack, names are ids. They never change, and the catalogue has the words for them.
    #[serde(alias = "id")]
    pub name: UserText,
    /// Its levels show par only once they are solved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hide_par: bool,
    /// Impossible is an answer here, so nothing tells whether a level can be done until it is solved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_be_impossible: bool,
    pub levels: Vec<Level<P>>,
}

impl Default for Pack {
    fn default() -> Self {
        Self { name: UserText::default(), hide_par: false, may_be_impossible: false, levels: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level<P = Puzzle> {
    #[serde(alias = "id")]
    pub name: UserText,
    pub puzzle: P,
    /// Its story, shown with the goal.
    #[serde(default, skip_serializing_if = "UserText::is_empty")]
    pub prompt: UserText,
    /// Shown once the level is solved.
    #[serde(default, skip_serializing_if = "UserText::is_empty")]
    pub note: UserText,
}

impl Level {
    pub fn new(name: UserText, puzzle: Puzzle) -> Self {
        Self { name, puzzle, prompt: UserText::default(), note: UserText::default() }
    }
}

/// A name, a prompt or a note. It is one printable line, so it is safe wherever it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct UserText(String);

impl UserText {
    /// More than this is neither typed nor shown.
    pub const LONGEST: usize = 1024;

    pub fn in_full(&self) -> Cow<'_, str> {
        self.clipped(Self::LONGEST)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As much as fits in a sentence.
    pub fn short(&self) -> Cow<'_, str> {
        self.clipped(60)
    }

    /// At most `length` characters, and an ellipsis for the rest.
    pub fn clipped(&self, length: usize) -> Cow<'_, str> {
        match self.0.char_indices().nth(length) {
            Some((end, _)) => format!("{}…", &self.0[..end]).into(),
            None => self.as_str().into(),
        }
    }
}

impl From<String> for UserText {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&str> for UserText {
    fn from(text: &str) -> Self {
        // These could steer a terminal, or reorder the text around them.
        let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        Self(text.replace(steers, " ").trim().to_owned())
    }
}

impl From<UserText> for String {
    fn from(text: UserText) -> Self {
        text.0
    }
}

/// The packs of `levels.ron`, which is compiled into the program.
pub fn built_in() -> Vec<Pack> {
    ron::from_str(include_str!("../../levels.ron")).expect("the tests read levels.ron")
}
