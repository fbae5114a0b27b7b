//! The few shapes that every figure is made of.

use emath::{Align2, Pos2, Rect, Vec2};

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
    /// The coach's route.
    Route,
    Glass,
    Clay,
    Water,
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

/// Shapes that lie between the origin and `size`.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub shapes: Vec<Shape>,
    pub size: Vec2,
}

impl Shape {
    /// Centred on `at`.
    pub fn strong(at: Pos2, text: impl ToString, size: f32, role: Role) -> Self {
        let (align, text) = (Align2::CENTER_CENTER, text.to_string());
        Self::Figures { at, align, text, size, is_strong: true, ink: role.solid() }
    }

    /// In smaller type, if it is text that would be wider than `width`.
    pub fn within(mut self, width: f32) -> Self {
        if let Self::Figures { text, size, .. } = &mut self {
            *size *= (width / width_of(&*text, *size)).min(1.0);
        }
        self
    }
}

/// Room enough for `number` in type of this size, in any font that the figures are drawn in.
pub fn width_of(number: impl ToString, size: f32) -> f32 {
    0.64 * size * number.to_string().chars().count() as f32
}
