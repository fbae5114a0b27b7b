//! Levels: the built-in packs, level files, and the player's own puzzles.

pub mod file;
mod library;
mod mistake;
mod pack;

pub use library::{Library, Origin, Place, Removed, Shelf};
pub use mistake::Mistake;
pub use pack::{Level, Pack, Text};

/// The packs of `levels.ron`, which is compiled into the program.
pub fn built_in() -> Vec<Pack> {
    ron::from_str(include_str!("../../levels.ron")).expect("the tests read levels.ron")
}
