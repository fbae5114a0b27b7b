//! Pictures of a puzzle as plain shapes, for a window or a page to draw. Nothing here knows a colour or a word.

pub mod grid;
pub mod marks;
pub mod polygon;
mod projection;
mod shape;
pub mod trail;

pub use projection::Projection;
pub use shape::{Ink, Role, Shape, Stroke};
