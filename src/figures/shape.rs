//! The few shapes that every figure is made of.

use emath::{Align2, Pos2, Rect};

/// What a colour is for. Whoever draws chooses the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What the figure lies on.
    Paper,
    Ground,
    Strong,
    Faint,
    /// The player's own moves.
    Accent,
    Goal,
    OneWay,
    /// The coach's route with this number.
    Route(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub role: Role,
    pub opacity: f32,
}

impl Role {
    pub const fn at(self, opacity: f32) -> Ink {
        Ink { role: self, opacity }
    }

    pub const fn solid(self) -> Ink {
        self.at(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub ink: Ink,
    /// The lengths of a dash and a gap.
    pub dashes: Option<(f32, f32)>,
}

impl Stroke {
    pub const fn new(width: f32, ink: Ink) -> Self {
        Self { width, ink, dashes: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line(Vec<Pos2>, Stroke),
    /// All of it can be seen from the mean of its corners, as in a star.
    Polygon(Vec<Pos2>, Ink),
    Pill(Rect, Ink),
    Disc {
        centre: Pos2,
        radius: f32,
        ink: Ink,
    },
    Ring {
        centre: Pos2,
        radius: f32,
        stroke: Stroke,
    },
    /// Digits, signs and the letters of jugs, which are the same in every language.
    Figures {
        at: Pos2,
        align: Align2,
        text: String,
        size: f32,
        is_strong: bool,
        ink: Ink,
    },
}

/// Room enough for `number` in type of this size, in any font that the figures are drawn in.
pub fn width_of(number: impl ToString, size: f32) -> f32 {
    0.64 * size * number.to_string().len() as f32
}
