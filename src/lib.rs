//! Water Jug Puzzle: measure an exact amount with unmarked jugs.
//!
//! Imports run one way, and only [`ui`] knows that there is a window:
//!
//! ```text
//! platform → ui, console → worksheet → text, figures → play → levels → solver → rules → storage
//! ```
//!
//! ```
//! use water_jug::rules::{Action, Game, Jug};
//!
//! let mut game = Game::new("3,5 to 2".parse()?);
//! assert!(game.play(Action::Fill(Jug::B)).is_ok());
//! assert!(game.play(Action::Pour(Jug::B, Jug::A)).is_ok());
//! assert!(game.is_won());
//! # Ok::<(), water_jug::rules::code::CodeError>(())
//! ```

pub mod console;
pub mod figures;
pub mod levels;
pub mod platform;
pub mod play;
pub mod rules;
pub mod solver;
pub mod storage;
pub mod text;
pub mod ui;
pub mod worksheet;
