//! The game's own controls. Each sizes itself, senses, describes itself to screen readers, and paints.

mod bidi;
mod button;
mod control;
mod field;
mod figure;
mod form;
mod icon;
pub mod label;
pub mod paging;
mod press;

pub use button::{Button, Look, keycap, keycap_size};
pub use control::{clickable, clicked_anywhere, row_background};
pub use field::{TextField, field_id};
pub use figure::paint_figure;
pub use form::{choice, switch};
pub use icon::Icon;
pub use press::patient;
