//! Pictures of a puzzle as plain shapes, for a window or a page to draw. Nothing here knows a colour or a word.

pub mod grid;
pub mod marks;
pub mod number_line;
pub mod polygon;
mod projection;
pub mod reason;
mod shape;
pub mod trail;
pub mod vessels;

pub use projection::Projection;
pub use shape::{Figure, Ink, Role, Shape, Stroke};
