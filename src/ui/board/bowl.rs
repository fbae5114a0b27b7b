//! The shape of a bowl, and its painting. It is seen a little from above, so that its water shows.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, lerp, vec2};

use super::ladder::Ladder;
use crate::ui::theme::Palette;
use crate::ui::widgets::round;

// Lengths are fractions of the rim's radius.
const HEIGHT: f32 = 1.08;
const FOOT: Vec2 = vec2(0.4, 0.1);
/// How flat a circle looks.
const SLANT: f32 = 0.24;
const WALL: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dish {
    /// The middle of its underside.
    pub base: Pos2,
    pub radius: f32,
    /// From 0 for empty to 1 for all that it wants.
    pub fill: f32,
}

impl Dish {
    pub fn body(self) -> Rect {
        Rect::from_two_pos(self.point(-1.0, HEIGHT + SLANT), self.point(1.0, 0.0))
    }

    /// The middle of the water's surface.
    pub fn surface(self) -> Pos2 {
        self.point(0.0, HEIGHT - (1.0 - self.surface_radius()) * SLANT + WALL * SLANT)
    }

    fn surface_radius(self) -> f32 {
        lerp(0.3..=1.0 - WALL, self.fill.sqrt())
    }

    fn point(self, across: f32, up: f32) -> Pos2 {
        self.base + vec2(across, -up) * self.radius
    }

    /// The level circle at this height, from one angle to another. The half from 0 to π is the near one.
    fn circle(self, up: f32, radius: f32, until: f32) -> Vec<Pos2> {
        let point = |angle: f32| self.point(radius * angle.cos(), up - radius * SLANT * angle.sin());
        (0..=32).map(|step| point(until * step as f32 / 32.0)).collect()
    }
}

/// How wide the bowl is, from `depth` 0 at its rim to 1 at its foot, and how high that is.
fn profile(depth: f32) -> (f32, f32) {
    let angle = depth * FRAC_PI_2;
    (lerp(FOOT.x * 0.8..=1.0, angle.cos().max(0.0).powf(0.8)), lerp(HEIGHT..=FOOT.y, angle.sin()))
}

/// `edge` is the colour of its rim.
pub fn paint(painter: &Painter, palette: &Palette, dish: Dish, edge: Option<Color32>) {
    let ellipse = |centre: Pos2, radius: f32, color| {
        round::ellipse(painter, centre, vec2(1.0, SLANT) * radius * dish.radius, color);
    };
    round::ellipse(
        painter,
        dish.base + vec2(0.0, 2.6),
        vec2(0.8 * dish.radius, 2.6),
        palette.shadow.gamma_multiply(1.5),
    );
    round::rect(
        painter,
        Rect::from_two_pos(dish.point(-FOOT.x, 2.0 * FOOT.y), dish.point(FOOT.x, 0.0)),
        0.05 * dish.radius,
        palette.deep_clay,
    );

    let rung = |step| {
        let (across, up) = profile(step as f32 / 16.0);
        [dish.point(-across, up), dish.point(across, up)]
    };
    let side = Ladder((0..=16).map(rung).collect());
    let shade = move |point: Pos2| {
        palette.deep_clay.lerp_to_gamma(palette.clay, ((dish.base.y - point.y) / dish.radius).clamp(0.0, 1.0))
    };
    painter.add(side.mesh(shade));
    let (clay, deep_clay) = (palette.clay, palette.deep_clay);
    painter.add(Shape::closed_line(side.outline(), Stroke::new(1.0, deep_clay.lerp_to_gamma(clay, 0.5))));
    let (across, up) = profile(0.17);
    painter.line(dish.circle(up, across - 0.015, PI), Stroke::new(0.09 * dish.radius, palette.glaze));

    let rim = dish.point(0.0, HEIGHT);
    ellipse(rim, 1.0, clay.lerp_to_gamma(palette.glaze, 0.35));
    ellipse(rim, 1.0 - WALL, deep_clay.lerp_to_gamma(Color32::BLACK, 0.38));
    if dish.fill > 0.0 {
        ellipse(
            dish.surface(),
            dish.surface_radius(),
            palette.deep_water.lerp_to_gamma(palette.water, 0.4 + 0.6 * dish.fill),
        );
        let glint = dish.surface() - vec2(0.3, 0.25 * SLANT) * dish.surface_radius() * dish.radius;
        ellipse(glint, 0.3 * dish.surface_radius(), palette.foam.gamma_multiply(0.7));
    }
    if let Some(edge) = edge {
        painter.line(dish.circle(HEIGHT, 1.0, TAU), Stroke::new((0.06 * dish.radius).max(2.0), edge));
    }
}
