//! The game's own controls. Each sizes itself, senses, describes itself to screen readers, and paints.

mod bidi;
mod button;
mod control;
mod field;
mod form;
mod icon;
pub mod paging;
mod press;
pub mod text;

pub use button::{Button, Look, keycap};
pub use control::{clickable, clicked_anywhere, row_background};
pub use field::field;
pub use form::{choice, switch};
pub use icon::Icon;
pub use press::patient;
