//! The text of a saved file: its version, then one entry a line.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

use indexmap::IndexMap;
use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::store::text_of;

/// One saved file: its name, its version and what it holds.
pub trait Format: 'static {
    const FILE: &'static str;
    /// To be raised whenever an older game would take new content for damage.
    const VERSION: u64;

    /// It is saved as text.
    type Key: Clone + Eq + Hash + FromStr + Serialize + DeserializeOwned + Send;
    type Value: Clone + Serialize + DeserializeOwned + Send;

    /// Which of two entries for one key counts. A sync tool's merge leaves such pairs.
    fn merge(_earlier: Self::Value, later: Self::Value) -> Self::Value {
        later
    }

    /// Reads an entry that an earlier version wrote.
    fn upgrade(_version: u64, _key: &str, value: &RawValue) -> Option<Self::Value> {
        value.into_rust().ok()
    }
}

/// In the order in which they were added.
pub type Entries<F> = IndexMap<<F as Format>::Key, <F as Format>::Value>;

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

pub enum Content<F: Format> {
    Sound(Entries<F>),
    /// With the entries that could still be read.
    Damaged(Entries<F>),
    Newer,
}

pub fn print<F: Format>(entries: &Entries<F>) -> Result<String, ron::Error> {
    let one_entry_a_line = ron::ser::PrettyConfig::new().depth_limit(2);
    Ok(ron::ser::to_string_pretty(&Document { version: F::VERSION, entries }, one_entry_a_line)? + "\n")
}

pub fn parse<F: Format>(bytes: &[u8]) -> Content<F> {
    let Some(text) = text_of(bytes) else { return Content::Damaged(salvage::<F>(&String::from_utf8_lossy(bytes))) };
    if let Ok(Document { version, entries: Pairs(pairs) }) = ron::from_str(text)
        && version == F::VERSION
    {
        return Content::Sound(merged::<F>(pairs));
    }
    match ron::from_str::<Document<RawPairs<'_>>>(text) {
        Ok(Document { version, .. }) if version > F::VERSION => Content::Newer,
        Ok(Document { version, entries: Pairs(raw) }) => {
            let pairs: Vec<_> = raw.iter().filter_map(|(key, value)| entry::<F>(version, key, value)).collect();
            if pairs.len() == raw.len() {
                Content::Sound(merged::<F>(pairs))
            } else {
                Content::Damaged(merged::<F>(pairs))
            }
        }
        // A later format may have any shape, so only its version is asked for.
        Err(_) if version_of(text).is_some_and(|version| version > F::VERSION) => Content::Newer,
        Err(_) => Content::Damaged(salvage::<F>(text)),
    }
}

pub fn merged<F: Format>(pairs: impl IntoIterator<Item = (F::Key, F::Value)>) -> Entries<F> {
    let mut entries = Entries::<F>::new();
    for (key, later) in pairs {
        let value = match entries.get(&key) {
            Some(earlier) => F::merge(earlier.clone(), later),
            None => later,
        };
        entries.insert(key, value);
    }
    entries
}

fn version_of(text: &str) -> Option<u64> {
    Some(ron::from_str::<ron::Value>(text).ok()?.into_rust::<Header>().ok()?.version)
}

fn entry<F: Format>(version: u64, key: &str, value: &RawValue) -> Option<(F::Key, F::Value)> {
    let value = if version == F::VERSION { value.into_rust().ok() } else { F::upgrade(version, key, value) };
    Some((key.parse().ok()?, value?))
}

/// The lines that make sense, of a file that as a whole does not. Its version may be lost too, so each is tried.
fn salvage<F: Format>(text: &str) -> Entries<F> {
    let in_any_version =
        |(key, value): (String, &RawValue)| (1..=F::VERSION).rev().find_map(|version| entry::<F>(version, &key, value));
    let entries_of = |line: &str| {
        let map = format!("{{{line}}}");
        ron::from_str(&map).map_or(Vec::new(), |Pairs(pairs)| pairs.into_iter().filter_map(in_any_version).collect())
    };
    merged::<F>(text.lines().flat_map(entries_of))
}

/// A map as it is written, with any key that stands twice.
struct Pairs<K, V>(Vec<(K, V)>);

type RawPairs<'a> = Pairs<String, &'a RawValue>;

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Pairs<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PairsVisitor(PhantomData))
    }
}

struct PairsVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for PairsVisitor<K, V> {
    type Value = Pairs<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("map")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Pairs)
    }
}
