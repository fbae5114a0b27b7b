//! Levels: the built-in packs, level files, and the player's own puzzles.

pub mod file;
mod input;
mod library;
mod made;
mod mistake;
mod pack;

pub use input::Input;
pub use library::{Library, Listing, Origin, Removed, Slot};
pub use made::{Made, puzzle_of_the_day};
pub use mistake::Mistake;
pub use pack::{Level, Pack, UserText, built_in};
