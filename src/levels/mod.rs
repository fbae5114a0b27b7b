//! Levels: the built-in packs, level files and pack lines, and the player's own packs.

pub mod file;
mod import;
mod input;
mod library;
pub mod line;
mod listing;
mod made;
mod mistake;
mod pack;
mod shelf;

pub use input::{Input, TextError, fragment};
pub use library::Library;
pub use listing::{Id, Listing, Origin, Slot};
pub use made::{Made, puzzle_of_the_day};
pub use mistake::Mistake;
pub use pack::{Level, Pack, UserText, built_in};
pub use shelf::Removed;
