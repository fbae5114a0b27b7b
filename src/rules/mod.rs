//! The game itself: puzzles, codes, moves, undo and personal bests. It knows nothing of par, or of any sentence.

mod action;
mod bests;
mod capacities;
pub mod code;
mod game;
mod goal;
mod history;
mod puzzle;
mod state;
mod terms;

pub use action::{Action, Illegal};
pub use bests::{Bests, Record, Win};
pub use capacities::Capacities;
pub use game::{Game, Undone};
pub use goal::{BadGoal, Demand, Goal, GoalKind, Way};
pub use history::{History, Step};
pub use puzzle::{Invalid, JugSpec, Puzzle, Spec};
pub use state::{Amount, Bowl, Jug, State, Vessel};
pub use terms::{Score, Scoring, Supply, Terms, Unit};
