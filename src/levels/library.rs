//! Every level that the picker lists: built-in packs, then opened packs, then My puzzles.

use std::collections::HashSet;

use ron::value::RawValue;

use super::built_in;
use super::pack::{Level, Pack, Text};
use crate::rules::Puzzle;
use crate::storage::{Entries, Format, SavedMap, Storage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// Copied from the level file at this path.
    File(String),
    Own,
}

/// A pack with at least one level, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub origin: Origin,
    pub pack: Pack,
}

/// A level's position in the library. It holds until the library next changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub shelf: usize,
    pub level: usize,
}

/// What has been taken out of the library, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Removed {
    Puzzle { level: Level, position: usize },
    Pack { pack: Pack, path: String, file_position: usize, position: usize },
}

impl Removed {
    pub fn name(&self) -> &Text {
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
    const VERSION: u64 = 1;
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
        Some(Level { name: name.into_rust().ok()?, puzzle: code.parse().ok()?, note: Text::default() })
    }
}

pub struct Library {
    shelves: Vec<Shelf>,
    /// The puzzles that some pack with `hide_par` lists.
    secret: HashSet<Puzzle>,
    opened: SavedMap<PacksFile>,
    own: SavedMap<PuzzlesFile>,
}

impl Library {
    pub fn open(storage: &Storage) -> Self {
        let shelves = built_in().into_iter().map(|pack| Shelf { origin: Origin::BuiltIn, pack }).collect();
        let mut library = Self { shelves, secret: HashSet::new(), opened: storage.open(), own: storage.open() };
        library.restock();
        library
    }

    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    pub fn level(&self, place: Place) -> &Level {
        &self.shelves[place.shelf].pack.levels[place.level]
    }

    /// Every level, in the picker's order.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        let shelves = self.shelves.iter().enumerate();
        shelves.flat_map(|(shelf, stock)| (0..stock.pack.levels.len()).map(move |level| Place { shelf, level }))
    }

    pub fn after(&self, place: Place) -> Option<Place> {
        self.places().skip_while(|&other| other != place).nth(1)
    }

    pub fn before(&self, place: Place) -> Option<Place> {
        self.places().rev().skip_while(|&other| other != place).nth(1)
    }

    /// The places that list this puzzle.
    pub fn find(&self, puzzle: Puzzle) -> impl Iterator<Item = Place> {
        self.places().filter(move |&place| self.level(place).puzzle == puzzle)
    }

    /// Whether any pack that lists the puzzle hides its par.
    pub fn hides_par(&self, puzzle: &Puzzle) -> bool {
        self.secret.contains(puzzle)
    }

    pub fn own_pack(&self) -> Option<&Pack> {
        self.shelves.last().filter(|shelf| shelf.origin == Origin::Own).map(|shelf| &shelf.pack)
    }

    /// Lists the puzzle under My puzzles. Without a name, it is added only if no pack lists it.
    pub fn adopt(&mut self, puzzle: Puzzle, name: Text) -> Place {
        if let Some(listed) = self.find(puzzle).next().filter(|_| name.is_empty()) {
            return listed;
        }
        let name = if name.is_empty() { self.unused_name() } else { name };
        self.insert_own(Level { name, puzzle, note: Text::default() }, usize::MAX)
    }

    pub fn rename(&mut self, level: Level, name: Text) {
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
    pub fn add_file(&mut self, path: String, packs: Vec<Pack>) -> (Place, usize) {
        let origin = Origin::File(path.clone());
        let is_new = |pack: &&Pack| !self.shelves.iter().any(|shelf| shelf.origin != origin && shelf.pack == **pack);
        let new: Vec<_> = packs.iter().filter(is_new).cloned().collect();
        let count = super::file::level_count(&new);
        self.opened.overrule(path, move |_| Some(new.clone()).filter(|new| !new.is_empty()));
        self.save();
        (packs.first().map(|first| self.place_of(first)).unwrap_or_default(), count)
    }

    pub fn remove_pack(&mut self, shelf: Shelf) -> Option<Removed> {
        let (Origin::File(path), pack) = (shelf.origin, shelf.pack) else { return None };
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
    pub fn restore(&mut self, removed: Removed) -> Place {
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
                self.place_of(&pack)
            }
        }
    }

    /// Picks up what other windows have saved.
    pub fn refresh(&mut self) {
        if self.opened.refresh() | self.own.refresh() {
            self.restock();
        }
    }

    fn insert_own(&mut self, level: Level, position: usize) -> Place {
        let wanted = level.clone();
        self.own.edit(move |levels| {
            if !levels.values().any(|own| *own == wanted) {
                levels.shift_insert(position.min(levels.len()), unused_key(levels, wanted.puzzle), wanted.clone());
            }
        });
        self.save();
        self.places().rfind(|&place| *self.level(place) == level).unwrap_or_default()
    }

    fn place_of(&self, pack: &Pack) -> Place {
        Place { shelf: self.shelves.iter().position(|shelf| shelf.pack == *pack).unwrap_or_default(), level: 0 }
    }

    fn unused_name(&self) -> Text {
        let number = |level: &Level| level.name.as_str().strip_prefix("Puzzle ")?.parse::<u32>().ok();
        let highest = self.own.read(|levels| levels.values().filter_map(number).max()).unwrap_or(0);
        format!("Puzzle {}", highest.saturating_add(1)).into()
    }

    fn save(&mut self) {
        self.opened.save_now();
        self.own.save_now();
        self.opened.refresh();
        self.own.refresh();
        self.restock();
    }

    fn restock(&mut self) {
        self.shelves.retain(|shelf| shelf.origin == Origin::BuiltIn);
        for (path, packs) in self.opened.read(Clone::clone) {
            self.shelves.extend(packs.into_iter().map(|pack| Shelf { origin: Origin::File(path.clone()), pack }));
        }
        let levels = self.own.read(|levels| levels.values().cloned().collect());
        self.shelves
            .push(Shelf { origin: Origin::Own, pack: Pack { name: "My puzzles".into(), hide_par: false, levels } });
        self.shelves.retain(|shelf| !shelf.pack.levels.is_empty());
        let secretive = self.shelves.iter().map(|shelf| &shelf.pack).filter(|pack| pack.hide_par);
        self.secret = secretive.flat_map(|pack| &pack.levels).map(|level| level.puzzle).collect();
    }
}

fn unused_key(levels: &Entries<PuzzlesFile>, puzzle: Puzzle) -> String {
    let mut keys = std::iter::once(puzzle.to_string()).chain((2..).map(|number| format!("{puzzle} #{number}")));
    keys.find(|key| !levels.contains_key(key)).unwrap_or_default()
}
