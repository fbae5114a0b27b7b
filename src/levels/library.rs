//! Every level that the picker lists: built-in packs, then opened packs, then My puzzles.

use std::path::Path;

use super::{Level, Pack, Text, built_in};
use crate::rules::Puzzle;
use crate::storage::{Folder, Saved, Table};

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

pub struct Library {
    shelves: Vec<Shelf>,
    /// The packs of each opened file, by its path.
    opened: Table<String, Vec<Pack>>,
    /// The name of each own puzzle.
    own: Table<Puzzle, Text>,
}

impl Library {
    pub fn open(folder: &Folder) -> Self {
        let shelves = built_in().into_iter().map(|pack| Shelf { origin: Origin::BuiltIn, pack }).collect();
        let mut library = Self { shelves, opened: Table::open(folder, "packs"), own: Table::open(folder, "puzzles") };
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

    pub fn own_pack(&self) -> Option<&Pack> {
        self.shelves.last().filter(|shelf| shelf.origin == Origin::Own).map(|shelf| &shelf.pack)
    }

    /// Lists the puzzle under My puzzles, unless it is listed already.
    pub fn adopt(&mut self, puzzle: Puzzle, name: Text) -> Place {
        if self.find(puzzle).next().is_none() {
            let name = if name.is_empty() { self.unused_name() } else { name };
            self.own.edit(puzzle, move |old| old.or_else(|| Some(name.clone())));
            self.save_now();
        }
        self.find(puzzle).next().unwrap_or_default()
    }

    pub fn rename(&mut self, puzzle: Puzzle, name: Text) {
        self.own.edit(puzzle, move |old| old.map(|_| name.clone()));
        self.save_now();
    }

    pub fn remove_puzzle(&mut self, puzzle: Puzzle) {
        self.own.set(puzzle, None);
        self.save_now();
    }

    /// Replaces whatever came from this path before, and returns the first of its levels.
    pub fn add_file(&mut self, path: &Path, packs: Vec<Pack>) -> Place {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned()).display().to_string();
        self.opened.set(path.clone(), Some(packs));
        self.save_now();
        let origin = Origin::File(path);
        Place { shelf: self.shelves.iter().position(|shelf| shelf.origin == origin).unwrap_or_default(), level: 0 }
    }

    pub fn remove_pack(&mut self, shelf: Shelf) {
        if let Origin::File(path) = shelf.origin {
            self.opened.edit(path, move |packs| {
                let rest: Vec<_> = packs?.into_iter().filter(|pack| *pack != shelf.pack).collect();
                (!rest.is_empty()).then_some(rest)
            });
            self.save_now();
        }
    }

    fn unused_name(&self) -> Text {
        let number = |name: &Text| name.as_str().strip_prefix("Puzzle ")?.parse::<u32>().ok();
        let highest = self.own.iter().filter_map(|(_, name)| number(name)).max().unwrap_or(0);
        format!("Puzzle {}", highest.saturating_add(1)).into()
    }

    fn restock(&mut self) {
        self.shelves.retain(|shelf| shelf.origin == Origin::BuiltIn);
        for (path, packs) in self.opened.iter() {
            self.shelves
                .extend(packs.iter().map(|pack| Shelf { origin: Origin::File(path.clone()), pack: pack.clone() }));
        }
        let level = |(&puzzle, name): (&Puzzle, &Text)| Level { name: name.clone(), puzzle, note: Text::default() };
        let pack = Pack { name: "My puzzles".into(), hide_par: false, levels: self.own.iter().map(level).collect() };
        self.shelves.push(Shelf { origin: Origin::Own, pack });
        self.shelves.retain(|shelf| !shelf.pack.levels.is_empty());
    }
}

impl Saved for Library {
    fn save_soon(&self) {
        self.opened.save_soon();
        self.own.save_soon();
    }

    fn save_now(&mut self) {
        self.opened.save_now();
        self.own.save_now();
        self.restock();
    }

    fn refresh(&mut self) {
        self.opened.refresh();
        self.own.refresh();
        self.restock();
    }
}
