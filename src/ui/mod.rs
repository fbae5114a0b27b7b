//! The window. Views read [`crate::play::Play`] and send requests, and [`App`] alone carries them out.

mod app;
mod bar;
mod board;
mod controls;
mod desktop;
mod dialogs;
mod focus;
mod held_keys;
mod keys;
mod launch;
mod layout;
mod map;
mod pacing;
mod picker;
mod polygon;
mod request;
mod speech;
mod theme;
mod widgets;
mod window_size;

pub use app::App;
pub use launch::{launch, show_message};

const TITLE: &str = "Water Jug Puzzle";
