//! Personal bests, keyed by canonical code so that renaming or reordering levels loses nothing.

use std::num::NonZeroU64;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::game::Game;
use super::puzzle::Puzzle;
use super::terms::Score;
use crate::storage::{Format, SavedMap, Storage};

/// How well a puzzle has been solved. The order of the variants makes the smaller record the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Record {
    Best(NonZeroU64),
    /// Rightly called impossible, without help.
    Spotted,
    Helped,
}

impl Record {
    pub fn score(self) -> Option<Score> {
        match self {
            Self::Best(score) => Some(score.get()),
            Self::Spotted | Self::Helped => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: usize,
    pub score: Score,
    pub helped: bool,
    pub previous_best: Option<Score>,
}

struct BestsFile;

impl Format for BestsFile {
    const FILE: &'static str = "bests.ron";
    const VERSION: u64 = 2;
    type Key = Puzzle;
    type Value = Record;

    fn merge(first: Record, second: Record) -> Record {
        first.min(second)
    }
}

pub struct Bests(SavedMap<BestsFile>);

impl Bests {
    pub fn open(storage: &Storage) -> Self {
        Self(storage.open())
    }

    pub fn record(&self, puzzle: &Puzzle) -> Option<Record> {
        self.0.get(puzzle)
    }

    pub fn best(&self, puzzle: &Puzzle) -> Option<Score> {
        self.record(puzzle)?.score()
    }

    /// Whether any solved puzzle passes `test`.
    pub fn any(&self, test: impl FnMut(&Puzzle) -> bool) -> bool {
        self.0.read(|records| records.keys().any(test))
    }

    /// If `game` is won, writes its result to disk before returning it.
    pub fn enter(&mut self, game: &Game) -> Option<Win> {
        let score = NonZeroU64::new(game.score()).filter(|_| game.is_won())?;
        let result = if game.is_helped() { Record::Helped } else { Record::Best(score) };
        self.0.refresh();
        let previous_best = self.best(game.puzzle());
        self.improve(IndexMap::from([(*game.puzzle(), result)]));
        Some(Win { moves: game.moves(), score: score.get(), helped: game.is_helped(), previous_best })
    }

    /// Writes to disk that `game` has rightly been called impossible.
    pub fn enter_spotted(&mut self, game: &Game) {
        let result = if game.is_helped() { Record::Helped } else { Record::Spotted };
        self.improve(IndexMap::from([(*game.puzzle(), result)]));
    }

    fn improve(&mut self, results: IndexMap<Puzzle, Record>) {
        self.0.edit(move |records| {
            for (&puzzle, &result) in &results {
                let record = records.entry(puzzle).or_insert(result);
                *record = result.min(*record);
            }
        });
        self.0.save_now();
    }

    pub fn all(&self) -> IndexMap<Puzzle, Record> {
        self.0.read(Clone::clone)
    }

    /// Keeps the better of each pair, and returns how many of `others` that were.
    pub fn merge(&mut self, mut others: IndexMap<Puzzle, Record>) -> usize {
        others.retain(|puzzle, other| self.record(puzzle).is_none_or(|record| *other < record));
        let count = others.len();
        self.improve(others);
        count
    }

    pub fn erase(&mut self) {
        self.0.clear();
        self.0.save_now();
    }

    /// Picks up what other windows have saved.
    pub fn refresh(&mut self) {
        self.0.refresh();
    }
}
