//! Every level that the picker lists: built-in packs, then opened packs, then My puzzles.
//! After them stands the last puzzle that was made on the spot, which has a slot but is not listed.

use std::collections::HashSet;

use ron::value::RawValue;

use super::made::Made;
use super::pack::{Level, Pack, UserText, built_in};
use crate::rules::Puzzle;
use crate::storage::{Entries, Format, SavedMap, Storage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// Copied from the level file at this path.
    File(String),
    Own,
    Made(Made),
}

/// A pack with at least one level, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub origin: Origin,
    pub pack: Pack,
}

/// A level's position in the library. It holds until the library next changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slot {
    pub pack: usize,
    pub level: usize,
}

/// What has been taken out of the library, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Removed {
    Puzzle { level: Level, position: usize },
    Pack { pack: Pack, path: String, file_position: usize, position: usize },
}

impl Removed {
    pub fn name(&self) -> &UserText {
        match self {
            Self::Puzzle { level, .. } => &level.name,
            Self::Pack { pack, .. } => &pack.name,
        }
    }
}

/// The packs of each opened file, by its path.
struct PacksFile;

impl Format for PacksFile {
    const FILE: &'static str = "packs.ron";
    const VERSION: u64 = 2;
    type Key = String;
    type Value = Vec<Pack>;
}

/// The player's own puzzles. The key is the code, with a number after it if that is taken.
struct PuzzlesFile;

impl Format for PuzzlesFile {
    const FILE: &'static str = "puzzles.ron";
    const VERSION: u64 = 2;
    type Key = String;
    type Value = Level;

    /// Version 1 had one name for each code.
    fn upgrade(_version: u64, code: &str, name: &RawValue) -> Option<Level> {
        Some(Level { name: name.into_rust().ok()?, puzzle: code.parse().ok()?, note: UserText::default() })
    }
}

pub struct Library {
    listings: Vec<Listing>,
    /// The puzzles that some pack with `hide_par` lists.
    secret: HashSet<Puzzle>,
    /// The puzzles that some pack with `may_be_impossible` lists.
    doubtful: HashSet<Puzzle>,
    opened: SavedMap<PacksFile>,
    own: SavedMap<PuzzlesFile>,
}

impl Listing {
    pub fn made(&self) -> Option<Made> {
        if let Origin::Made(made) = self.origin { Some(made) } else { None }
    }
}

impl Library {
    pub fn open(storage: &Storage) -> Self {
        let listings = built_in().into_iter().map(|pack| Listing { origin: Origin::BuiltIn, pack }).collect();
        let mut library = Self {
            listings,
            secret: HashSet::new(),
            doubtful: HashSet::new(),
            opened: storage.open(),
            own: storage.open(),
        };
        library.restock();
        library
    }

    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub fn level(&self, slot: Slot) -> &Level {
        &self.listings[slot.pack].pack.levels[slot.level]
    }

    /// Every level, in the picker's order.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = Slot> {
        let listings = self.listings.iter().enumerate().filter(|(_, listing)| listing.made().is_none());
        listings.flat_map(|(pack, listing)| (0..listing.pack.levels.len()).map(move |level| Slot { pack, level }))
    }

    pub fn after(&self, slot: Slot) -> Option<Slot> {
        self.slots().skip_while(|&other| other != slot).nth(1)
    }

    pub fn before(&self, slot: Slot) -> Option<Slot> {
        self.slots().rev().skip_while(|&other| other != slot).nth(1)
    }

    /// The slots that list this puzzle.
    pub fn find(&self, puzzle: Puzzle) -> impl Iterator<Item = Slot> {
        self.slots().filter(move |&slot| self.level(slot).puzzle == puzzle)
    }

    /// Whether any pack that lists the puzzle hides its par.
    pub fn hides_par(&self, puzzle: &Puzzle) -> bool {
        self.secret.contains(puzzle) || self.may_be_impossible(puzzle)
    }

    pub fn may_be_impossible(&self, puzzle: &Puzzle) -> bool {
        self.doubtful.contains(puzzle)
    }

    pub fn own_pack(&self) -> Option<&Pack> {
        self.listings.iter().rfind(|listing| listing.origin == Origin::Own).map(|listing| &listing.pack)
    }

    /// Gives it the place of the one that was made before.
    pub fn take_in(&mut self, made: Made, puzzle: Puzzle) -> Slot {
        self.listings.retain(|listing| listing.made().is_none());
        let level = Level { name: UserText::default(), puzzle, note: UserText::default() };
        self.listings.push(Listing { origin: Origin::Made(made), pack: Pack::unnamed(vec![level]) });
        Slot { pack: self.listings.len() - 1, level: 0 }
    }

    /// Lists it under My puzzles, unless it is there under the same name.
    pub fn add_puzzle(&mut self, level: Level) -> Slot {
        self.insert_own(level, usize::MAX)
    }

    pub fn rename(&mut self, level: Level, name: UserText) {
        self.own.edit(move |levels| {
            levels.values_mut().filter(|own| **own == level).for_each(|own| own.name = name.clone());
        });
        self.save();
    }

    pub fn remove_puzzle(&mut self, level: Level) -> Option<Removed> {
        let position = self.own.read(|levels| levels.values().position(|own| *own == level))?;
        let unwanted = level.clone();
        self.own.edit(move |levels| levels.retain(|_, own| *own != unwanted));
        self.save();
        Some(Removed::Puzzle { level, position })
    }

    /// Replaces whatever came from this path before, leaves out packs that equal ones from elsewhere, and returns the
    /// first level, with the number of levels that were taken in.
    pub fn add_file(&mut self, path: String, packs: Vec<Pack>) -> (Slot, usize) {
        let origin = Origin::File(path.clone());
        let is_new =
            |pack: &&Pack| !self.listings.iter().any(|listing| listing.origin != origin && listing.pack == **pack);
        let new: Vec<_> = packs.iter().filter(is_new).cloned().collect();
        let count = super::file::level_count(&new);
        self.opened.overrule(path, move |_| Some(new.clone()).filter(|new| !new.is_empty()));
        self.save();
        (packs.first().map(|first| self.slot_of(first)).unwrap_or_default(), count)
    }

    pub fn remove_pack(&mut self, listing: Listing) -> Option<Removed> {
        let (Origin::File(path), pack) = (listing.origin, listing.pack) else { return None };
        let (file_position, position) = self.opened.read(|files| {
            let (file_position, _, packs) = files.get_full(&path)?;
            Some((file_position, packs.iter().position(|other| *other == pack)?))
        })?;
        let removed = Removed::Pack { pack: pack.clone(), path: path.clone(), file_position, position };
        self.opened.edit(move |files| {
            files.get_mut(&path).into_iter().for_each(|packs| packs.retain(|other| *other != pack));
            files.retain(|_, packs| !packs.is_empty());
        });
        self.save();
        Some(removed)
    }

    /// Puts it back where it stood, and returns its first level.
    pub fn restore(&mut self, removed: Removed) -> Slot {
        match removed {
            Removed::Puzzle { level, position } => self.insert_own(level, position),
            Removed::Pack { pack, path, file_position, position } => {
                let wanted = pack.clone();
                self.opened.edit(move |files| {
                    if !files.contains_key(&path) {
                        files.shift_insert(file_position.min(files.len()), path.clone(), Vec::new());
                    }
                    let packs = &mut files[&path];
                    if !packs.contains(&wanted) {
                        packs.insert(position.min(packs.len()), wanted.clone());
                    }
                });
                self.save();
                self.slot_of(&pack)
            }
        }
    }

    /// Picks up what other windows have saved.
    pub fn refresh(&mut self) {
        if self.opened.refresh() | self.own.refresh() {
            self.restock();
        }
    }

    fn insert_own(&mut self, level: Level, position: usize) -> Slot {
        let wanted = level.clone();
        self.own.edit(move |levels| {
            if !levels.values().any(|own| *own == wanted) {
                levels.shift_insert(position.min(levels.len()), unused_key(levels, wanted.puzzle), wanted.clone());
            }
        });
        self.save();
        self.slots().rfind(|&slot| *self.level(slot) == level).unwrap_or_default()
    }

    fn slot_of(&self, pack: &Pack) -> Slot {
        Slot { pack: self.listings.iter().position(|listing| listing.pack == *pack).unwrap_or_default(), level: 0 }
    }

    fn save(&mut self) {
        self.opened.save_now();
        self.own.save_now();
        self.opened.refresh();
        self.own.refresh();
        self.restock();
    }

    fn restock(&mut self) {
        let made = self.listings.pop_if(|listing| listing.made().is_some());
        self.listings.retain(|listing| listing.origin == Origin::BuiltIn);
        for (path, packs) in self.opened.read(Clone::clone) {
            self.listings.extend(packs.into_iter().map(|pack| Listing { origin: Origin::File(path.clone()), pack }));
        }
        let levels = self.own.read(|levels| levels.values().cloned().collect());
        self.listings.push(Listing { origin: Origin::Own, pack: Pack::unnamed(levels) });
        self.listings.extend(made);
        self.listings.retain(|listing| !listing.pack.levels.is_empty());
        let puzzles_of = |wanted: fn(&Pack) -> bool| {
            let packs = self.listings.iter().map(|listing| &listing.pack).filter(|pack| wanted(pack));
            packs.flat_map(|pack| &pack.levels).map(|level| level.puzzle).collect()
        };
        (self.secret, self.doubtful) = (puzzles_of(|pack| pack.hide_par), puzzles_of(|pack| pack.may_be_impossible));
    }
}

fn unused_key(levels: &Entries<PuzzlesFile>, puzzle: Puzzle) -> String {
    let mut keys = std::iter::once(puzzle.to_string()).chain((2..).map(|number| format!("{puzzle} #{number}")));
    keys.find(|key| !levels.contains_key(key)).unwrap_or_default()
}
