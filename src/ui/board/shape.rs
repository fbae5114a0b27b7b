//! The geometry of one glass jug, and of the water that stays level in it.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::emath::Rot2;
use egui::{Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::ladder::Ladder;
use crate::figures::polygon;

// Lengths are fractions of the jug's height.
/// Half the width of the body at its widest.
pub const BELLY: f32 = 0.35;
/// From the middle to the far side of the handle.
pub const REACH: f32 = 0.56;
const CORNER: f32 = 0.13;
const SPOUT: f32 = 0.14;
const WALL: f32 = 0.026;
const FLOOR: f32 = 0.05;
/// How high the water of a full jug stands.
const BRIM: f32 = 0.9;
/// How far a jug tips to give up its last drop, in radians.
const STEEPEST: f32 = 1.85;

/// Where a jug is and how it is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The middle of its underside.
    pub base: Pos2,
    pub height: f32,
    /// Clockwise, in radians.
    pub tilt: f32,
    /// -1 with the spout to the left and 1 to the right. In between, it is turning round.
    pub facing: f32,
    /// From 0 for empty to 1 for full.
    pub fill: f32,
}

impl Pose {
    pub fn towards(self, other: Self, t: f32) -> Self {
        Self {
            base: self.base.lerp(other.base, t),
            height: lerp(self.height..=other.height, t),
            tilt: lerp(self.tilt..=other.tilt, t),
            facing: lerp(self.facing..=other.facing, t),
            fill: lerp(self.fill..=other.fill, t),
        }
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self { base: self.base + offset, ..self }
    }

    /// The point on the screen that is `across` to the right of the jug's middle and `up` from its base.
    pub fn point(&self, across: f32, up: f32) -> Pos2 {
        self.base + Rot2::from_angle(self.tilt) * vec2(across, -up) * self.height
    }

    /// The upright body, for hit tests and for keeping other jugs clear.
    pub fn body(&self) -> Rect {
        Rect::from_two_pos(self.base - vec2(BELLY, 1.0) * self.height, self.base + vec2(BELLY, 0.0) * self.height)
    }

    /// The tip of the spout.
    pub fn lip(&self) -> Pos2 {
        self.point(self.facing.signum() * (half_width(1.0) + SPOUT - WALL), 1.0)
    }

    pub fn glass(&self) -> Ladder {
        self.ladder(0.0, 0.0)
    }

    pub fn inside(&self) -> Ladder {
        self.ladder(WALL, FLOOR)
    }

    fn ladder(&self, wall: f32, floor: f32) -> Ladder {
        let corner = (0..6).map(|step| CORNER * (1.0 - (step as f32 / 6.0 * FRAC_PI_2).cos()));
        let side = (0..12).map(|step| lerp(CORNER..=0.76, step as f32 / 12.0));
        let neck = (0..=8).map(|step| lerp(0.76..=1.0, step as f32 / 8.0));
        let rung = |up: f32| {
            let spout = SPOUT * ((up - 0.76) / 0.24).max(0.0).powf(2.2);
            [-1.0, 1.0].map(|side: f32| {
                self.point(
                    side * (half_width(up) - wall + spout * (side * self.facing).max(0.0)),
                    lerp(floor..=1.0, up),
                )
            })
        };
        Ladder(corner.chain(side).chain(neck).map(rung).collect())
    }

    /// The control points of the handle's curve.
    pub fn handle(&self) -> [Pos2; 4] {
        [(0.25, 0.84), (0.62, 0.95), (0.63, 0.38), (0.31, 0.3)]
            .map(|(across, up)| self.point(-self.facing * across, up))
    }

    /// The same pose at the origin and one unit high, where areas can be compared.
    fn unit(&self) -> Self {
        Self { base: Pos2::ZERO, height: 1.0, ..*self }
    }

    fn water_area(&self) -> f32 {
        let upright = Self { tilt: 0.0, ..self.unit() };
        self.fill * area_below(&upright.inside().outline(), -BRIM)
    }

    /// The height on the screen of the water's surface.
    pub fn water_level(&self) -> f32 {
        let (outline, wanted) = (self.unit().inside().outline(), self.water_area());
        let bounds = Rect::from_points(&outline);
        self.base.y + self.height * bisect(bounds.top(), bounds.bottom(), |level| area_below(&outline, level) > wanted)
    }

    /// The tilt at which the water just runs over the lip.
    pub fn pouring_tilt(&self) -> f32 {
        let wanted = self.water_area();
        let holds_it = |tilt: f32| {
            let tilted = Self { tilt: tilt * self.facing, ..self.unit() };
            area_below(&tilted.inside().outline(), tilted.lip().y - 0.045) > wanted
        };
        bisect(0.0, STEEPEST, holds_it) * self.facing
    }

    /// Raised, if it must be, until no part of it is in or under `obstacle`'s top.
    pub fn clear_of(self, obstacle: Rect) -> Self {
        // The sides slope, so that the jug rises smoothly as it comes closer.
        let depth =
            |point: &Pos2| point.y - obstacle.top() - 2.5 * obstacle.distance_to_pos(pos2(point.x, obstacle.top()));
        self.moved(vec2(0.0, -self.glass().outline().iter().map(depth).fold(0.0, f32::max)))
    }
}

fn half_width(up: f32) -> f32 {
    let rounding = CORNER - (CORNER.powi(2) - (CORNER - up).max(0.0).powi(2)).max(0.0).sqrt();
    BELLY - 0.036 + 0.036 * (PI * (up - 0.2) / 0.64).cos() - rounding
}

fn area_below(outline: &[Pos2], level: f32) -> f32 {
    polygon::area(&polygon::clip(outline, |point| point.y - level))
}

/// The point between `low` and `high` where `too_low` stops being true.
fn bisect(mut low: f32, mut high: f32, too_low: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..12 {
        let middle = low.midpoint(high);
        if too_low(middle) { low = middle } else { high = middle }
    }
    low.midpoint(high)
}
