//! Turns events, refusals and facts into whole sentences from the catalogue. It decides nothing.

mod catalogue;
mod draft;
mod errors;
mod events;
mod goal;
mod languages;
mod move_table;
mod names;
mod packs;
mod progress;
mod puzzle;
mod reasons;

pub use catalogue::Words;
pub(crate) use catalogue::say;
