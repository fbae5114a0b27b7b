//! Personal bests, keyed by canonical code so that renaming or reordering levels loses nothing.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{Game, Puzzle};
use crate::storage::{Folder, Saved, Table};

/// How well a puzzle has been solved. The order of the variants makes the smaller record the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Record {
    Best(NonZeroUsize),
    Helped,
}

impl Record {
    pub fn moves(self) -> Option<usize> {
        match self {
            Self::Best(moves) => Some(moves.get()),
            Self::Helped => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: usize,
    pub helped: bool,
    pub previous_best: Option<usize>,
}

pub struct Bests(Table<Puzzle, Record>);

impl Bests {
    pub fn open(folder: &Folder) -> Self {
        Self(Table::open(folder, "bests"))
    }

    pub fn record(&self, puzzle: &Puzzle) -> Option<Record> {
        self.0.get(puzzle).copied()
    }

    pub fn best(&self, puzzle: &Puzzle) -> Option<usize> {
        self.record(puzzle)?.moves()
    }

    /// If `game` is won, writes its result to disk before returning it.
    pub fn enter(&mut self, game: &Game) -> Option<Win> {
        let moves = NonZeroUsize::new(game.moves()).filter(|_| game.is_won())?;
        let result = if game.is_helped() { Record::Helped } else { Record::Best(moves) };
        self.0.refresh();
        let previous_best = self.best(game.puzzle());
        self.0.edit(*game.puzzle(), move |old| Some(old.map_or(result, |old| old.min(result))));
        self.0.save_now();
        Some(Win { moves: moves.get(), helped: game.is_helped(), previous_best })
    }

    pub fn erase(&mut self) {
        self.0.clear();
        self.0.save_now();
    }

    pub fn file(&mut self) -> &mut dyn Saved {
        &mut self.0
    }
}
