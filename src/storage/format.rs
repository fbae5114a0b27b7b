//! The text of a saved file: a format version, then one entry a line.

use std::hash::Hash;
use std::str::FromStr;

use indexmap::IndexMap;
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

pub trait Value: Clone + Serialize + DeserializeOwned + Send + 'static {}
impl<V: Clone + Serialize + DeserializeOwned + Send + 'static> Value for V {}

/// A key is saved as text.
pub trait Key: Value + Eq + Hash + FromStr {}
impl<K: Value + Eq + Hash + FromStr> Key for K {}

pub type Entries<K, V> = IndexMap<K, V>;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Saved")]
struct Document<E> {
    version: u64,
    entries: E,
}

pub enum Content<K, V> {
    Sound(Entries<K, V>),
    /// With the entries that could still be read.
    Damaged(Entries<K, V>),
    Newer,
}

pub fn print<K: Key, V: Value>(entries: &Entries<K, V>) -> Result<String, ron::Error> {
    let one_entry_a_line = ron::ser::PrettyConfig::new().depth_limit(2);
    Ok(ron::ser::to_string_pretty(&Document { version: VERSION, entries }, one_entry_a_line)? + "\n")
}

pub fn parse<K: Key, V: Value>(text: &str) -> Content<K, V> {
    if let Ok(Document { version: VERSION, entries }) = ron::from_str(text) {
        return Content::Sound(entries);
    }
    // A later format may have any shape, so only its version is asked for.
    let header = ron::from_str(text).ok().and_then(|value: ron::Value| value.into_rust::<Header>().ok());
    if header.is_some_and(|header| header.version > VERSION) {
        return Content::Newer;
    }
    Content::Damaged(salvage(text))
}

/// The entries that make sense, of a file that as a whole does not.
pub fn salvage<K: Key, V: Value>(text: &str) -> Entries<K, V> {
    type Raw = Entries<String, Box<RawValue>>;
    let by_line =
        |_| text.lines().filter_map(|line| ron::from_str::<Raw>(&format!("{{{line}}}")).ok()).flatten().collect();
    let raw = ron::from_str::<Document<Raw>>(text).map_or_else(by_line, |document| document.entries);
    raw.into_iter().filter_map(|(key, value)| Some((key.parse().ok()?, value.into_rust().ok()?))).collect()
}
