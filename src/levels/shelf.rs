//! The saved file of a player's packs. Each pack and each level is an entry with an id of its own, so that two windows
//! can change one pack, and a damaged line costs one level.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::listing::{Id, Listing, Origin};
use super::pack::{Level, Pack, UserText};
use crate::storage::{Entries, Format, SavedMap, Storage};

pub(super) struct ShelfFile;

impl Format for ShelfFile {
    const FILE: &'static str = "library.ron";
    const VERSION: u64 = 1;
    type Key = Id;
    type Value = Entry;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Entry {
    /// Its levels are entries of their own.
    Pack(Origin, Pack),
    Level(Id, Level),
    /// A file of an earlier version has been taken in.
    Imported,
}

/// What has been taken off the shelf, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removed {
    pub name: UserText,
    pub(super) pack: Id,
    pub(super) level: Option<Id>,
    entries: Vec<(usize, Id, Entry)>,
}

pub(super) struct Shelf {
    pub saved: SavedMap<ShelfFile>,
    /// Ids come from this, the system's randomness where it has any, and a count.
    seed: u64,
    made: u64,
}

impl Shelf {
    pub fn open(storage: &Storage, seed: u64) -> Self {
        Self { saved: storage.open(), seed, made: 0 }
    }

    pub fn new_id(&mut self) -> Id {
        loop {
            self.made += 1;
            let id = Id(RandomState::new().hash_one((self.seed, self.made)) >> 16 | 1 << 47);
            if self.saved.read(|entries| !entries.contains_key(&id)) {
                return id;
            }
        }
    }

    /// The entries that make up a pack.
    pub fn entries_of(&mut self, id: Id, origin: Origin, mut pack: Pack) -> Vec<(Id, Entry)> {
        let levels = std::mem::take(&mut pack.levels).into_iter().map(|level| (self.new_id(), Entry::Level(id, level)));
        [(id, Entry::Pack(origin, pack))].into_iter().chain(levels).collect()
    }

    pub fn entries_of_new(&mut self, origin: Origin, pack: Pack) -> Vec<(Id, Entry)> {
        let id = self.new_id();
        self.entries_of(id, origin, pack)
    }

    /// Levels whose pack has no entry are a pack of the player's own, which has no name.
    pub fn listings(&self) -> Vec<Listing> {
        let mut packs = IndexMap::new();
        self.saved.read(|entries| {
            for (&id, entry) in entries {
                let Some(pack) = entry.pack(id) else { continue };
                let listing = packs.entry(pack).or_insert_with(|| Listing::new(pack, Origin::Own, Pack::default()));
                match entry.clone() {
                    Entry::Pack(origin, pack) => {
                        let levels = std::mem::take(&mut listing.pack.levels);
                        (listing.origin, listing.pack) = (origin, Pack { levels, ..pack });
                    }
                    Entry::Level(_, level) => {
                        listing.pack.levels.push(level);
                        listing.level_ids.push(id);
                    }
                    Entry::Imported => {}
                }
            }
        });
        packs.into_values().collect()
    }

    /// An entry that is there already keeps its place.
    pub fn put(&mut self, new: Vec<(Id, Entry)>) {
        self.saved.edit(move |entries| entries.extend(new.iter().cloned()));
    }

    /// Gives `new` the place of these packs.
    pub fn replace(&mut self, packs: Vec<Id>, new: Vec<(Id, Entry)>) {
        self.saved.edit(move |entries| {
            let is_old = |id: Id, entry: &Entry| entry.pack(id).is_some_and(|pack| packs.contains(&pack));
            let position = entries.iter().position(|(&id, entry)| is_old(id, entry)).unwrap_or(entries.len());
            entries.retain(|&id, entry| !is_old(id, entry));
            entries.splice(position..position, new.iter().cloned());
        });
    }

    /// Puts one entry just before another.
    pub fn put_before(&mut self, moved: Id, other: Id) {
        self.saved.edit(move |entries| {
            if let (Some(entry), Some(position)) = (entries.get(&moved).cloned(), entries.get_index_of(&other)) {
                entries.insert_before(position, moved, entry);
            }
        });
    }

    /// Takes out one level of the pack, or else all of it.
    pub fn take(&mut self, name: UserText, pack: Id, level: Option<Id>) -> Removed {
        let goes = |id: Id, entry: &Entry| level.map_or(entry.pack(id) == Some(pack), |level| level == id);
        let taken = |entries: &Entries<ShelfFile>| -> Vec<_> {
            let all = entries.iter().enumerate().map(|(position, (&id, entry))| (position, id, entry));
            all.filter(|&(_, id, entry)| goes(id, entry))
                .map(|(position, id, entry)| (position, id, entry.clone()))
                .collect()
        };
        let entries = self.saved.read(taken);
        let ids: HashSet<_> = entries.iter().map(|&(_, id, _)| id).collect();
        self.saved.edit(move |entries| entries.retain(|id, _| !ids.contains(id)));
        Removed { name, pack, level, entries }
    }

    pub fn restore(&mut self, removed: Removed) {
        self.saved.edit(move |entries| {
            for (position, id, entry) in &removed.entries {
                if !entries.contains_key(id) {
                    entries.shift_insert(entries.len().min(*position), *id, entry.clone());
                }
            }
        });
    }
}

impl Entry {
    /// The pack that the entry with this id belongs to.
    fn pack(&self, id: Id) -> Option<Id> {
        match *self {
            Self::Pack(..) => Some(id),
            Self::Level(pack, _) => Some(pack),
            Self::Imported => None,
        }
    }
}
