//! The dialogs, with what has been typed or chosen in them. One is open at a time.

use super::draft::Draft;
use crate::levels::{Level, Listing};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Levels,
    Settings,
    Help(Page),
    Editor(Box<Draft>),
    OwnPuzzle { level: Level, name: String },
    RemovePack(Listing),
    EraseProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Rules,
    Why,
}
