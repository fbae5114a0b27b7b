//! Packs and levels, in the shape that level files give them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::rules::{Puzzle, words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack<P = Puzzle> {
    pub name: Text,
    /// Its levels show par only once they are solved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hide_par: bool,
    pub levels: Vec<Level<P>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level<P = Puzzle> {
    pub name: Text,
    pub puzzle: P,
    /// Shown once the level is solved.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub note: Text,
}

/// A name or a note. It is one printable line, so it is safe wherever it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Text(String);

impl Text {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As much as fits in a sentence.
    pub fn short(&self) -> Cow<'_, str> {
        words::clipped(&self.0, 60)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(words::printable(text).trim().to_owned())
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.0
    }
}
