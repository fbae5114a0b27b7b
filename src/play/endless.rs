//! The count of endless puzzles. It keeps the puzzles themselves, so that two windows cannot count one twice.

use indexmap::IndexMap;

use crate::rules::Puzzle;
use crate::solver::Band;
use crate::storage::{Format, SavedMap, Storage};

struct EndlessFile;

impl Format for EndlessFile {
    const FILE: &'static str = "endless.ron";
    const VERSION: u64 = 1;
    type Key = Puzzle;
    type Value = Band;
}

pub(super) struct Tally(SavedMap<EndlessFile>);

impl Tally {
    pub fn open(storage: &Storage) -> Self {
        Self(storage.open())
    }

    pub fn count(&self, band: Band) -> usize {
        self.0.read(|solved| solved.values().filter(|&&other| other == band).count())
    }

    pub fn all(&self) -> IndexMap<Puzzle, Band> {
        self.0.read(Clone::clone)
    }

    pub fn merge(&mut self, others: IndexMap<Puzzle, Band>) {
        self.0.edit(move |solved| solved.extend(&others));
        self.0.save_now();
    }

    pub fn erase(&mut self) {
        self.0.clear();
        self.0.save_now();
    }

    pub fn refresh(&mut self) {
        self.0.refresh();
    }
}
