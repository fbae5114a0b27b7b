//! The window's content. Views read [`crate::play::Play`] and return commands, and [`App`] alone runs them.

mod app;
mod atlas;
mod bar;
mod board;
mod dialogs;
mod errands;
mod focus;
mod held_keys;
mod keys;
mod language;
mod layout;
mod map;
mod pacing;
mod picker;
mod place;
mod reason;
mod shortcuts;
mod speech;
mod theme;
mod view;
mod widgets;
mod window_size;

pub use app::App;
pub use errands::FileRequest;
pub use widgets::NUMBER_FIELD;
