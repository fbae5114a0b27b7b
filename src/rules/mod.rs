//! The game itself: jugs, moves, undo and personal bests. It knows nothing of par or of any window.

mod action;
mod bests;
pub mod code;
mod game;
mod history;
mod puzzle;
mod state;

pub use action::{Action, Illegal};
pub use bests::{Bests, Record, Win};
pub use game::{Game, Undone};
pub use history::{History, Step};
pub use puzzle::{Demand, Goal, Invalid, JugSpec, Puzzle};
pub use state::{Jug, Litres, State};
