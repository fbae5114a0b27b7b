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
pub mod round;

pub use button::{Button, Look, keycap, keycap_size};
pub use control::{clickable, clicked_anywhere, focus_ring, paint_card, row_background};
pub use field::{NUMBER_FIELD, TextField, field_id};
pub use figure::{paint_figure, paint_in, paint_placed, round_line, small_jugs};
pub use form::{choice, switch};
pub use icon::{Icon, paint_stars};
pub use press::patient;
