//! Small jugs and bowls, side by side.

use std::f32::consts::PI;

use emath::{Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::polygon;
use super::shape::{Figure, Role, Shape, Stroke, width_of};
use crate::rules::{Puzzle, State, Vessel};

/// Smaller jugs go without.
const LOWEST_WITH_HANDLE: f32 = 40.0;

/// The largest jug is `height` tall. Each holds its water of `state`, and bears what `label` gives.
pub fn row(puzzle: &Puzzle, state: State, height: f32, label: impl Fn(Vessel) -> String) -> Figure {
    set_out(puzzle, state, height, label).0
}

/// As the puzzle starts, each with its size in it and its letter or digit below.
pub fn lettered_row(puzzle: &Puzzle, height: f32) -> Figure {
    let (mut figure, feet) = set_out(puzzle, puzzle.start(), height, |vessel| puzzle.capacity(vessel).to_string());
    let letter =
        |(vessel, foot): (Vessel, Pos2)| Shape::strong(foot + vec2(0.0, 10.0), vessel.name(), 11.0, Role::Faint);
    figure.shapes.extend(puzzle.vessels().zip(feet).map(letter));
    figure.size.y += 17.0;
    figure
}

/// With the point on which each stands.
fn set_out(puzzle: &Puzzle, state: State, height: f32, label: impl Fn(Vessel) -> String) -> (Figure, Vec<Pos2>) {
    let (size, has_handles) = ((height * 0.36).min(13.0), height >= LOWEST_WITH_HANDLE);
    let (mut shapes, mut feet, mut left) = (Vec::new(), Vec::new(), 0.0);
    for vessel in puzzle.vessels() {
        let (text, capacity) = (label(vessel), puzzle.capacity(vessel) as f32);
        let (tall, wide) = match vessel {
            Vessel::Jug(_) => {
                let tall = height * lerp(0.5..=1.0, capacity / puzzle.largest_jug() as f32);
                (tall, 0.3 * (tall + height))
            }
            Vessel::Bowl(_) => (0.52 * height, 0.76 * height),
        };
        let handle = if has_handles && matches!(vessel, Vessel::Jug(_)) { 0.24 * tall } else { 0.0 };
        let body = Rect::from_min_size(
            pos2(left + handle, height - tall),
            vec2(wide.max(width_of(&text, size) + 0.5 * size), tall),
        );
        let (outline, edge, middle) = match vessel {
            Vessel::Jug(_) => {
                (jug(body), Role::Glass, body.center_bottom() - vec2(0.0, 0.5 * (0.52 * height).min(tall)))
            }
            Vessel::Bowl(_) => (bowl(body), Role::Clay, body.center() - vec2(0.0, 0.06 * tall)),
        };
        if state[vessel] > 0 {
            let level = body.bottom() - 0.9 * tall * state[vessel] as f32 / capacity;
            shapes.push(Shape::Polygon(polygon::clip(&outline, |point| point.y - level), Role::Water.solid()));
        }
        let stroke = Stroke::new(if has_handles { 1.5 } else { 1.0 }, edge.solid());
        if handle > 0.0 {
            let centre = body.left_center() - vec2(0.0, 0.1 * tall);
            shapes.push(Shape::Line(half_ellipse(centre, vec2(handle, 0.26 * tall), 0.5 * PI), stroke));
        }
        shapes.push(Shape::Line([&outline[..], &outline[..1]].concat(), stroke));
        shapes.push(Shape::strong(middle, text, size, Role::Strong));
        feet.push(body.center_bottom());
        left = body.right() + 0.16 * height;
    }
    (Figure { shapes, size: vec2(left, height) }, feet)
}

fn jug(body: Rect) -> Vec<Pos2> {
    let (corner, spout) = (0.16 * body.width().min(body.height()), 0.11 * body.height());
    vec![
        body.left_top(),
        body.right_top() + vec2(spout, 0.0),
        body.right_top() + vec2(0.0, 1.8 * spout),
        body.right_bottom() - vec2(0.0, corner),
        body.right_bottom() - vec2(0.3, 0.3) * corner,
        body.right_bottom() - vec2(corner, 0.0),
        body.left_bottom() + vec2(corner, 0.0),
        body.left_bottom() + vec2(0.3, -0.3) * corner,
        body.left_bottom() - vec2(0.0, corner),
    ]
}

fn bowl(body: Rect) -> Vec<Pos2> {
    half_ellipse(body.center_top(), vec2(body.width() / 2.0, body.height()), 0.0)
}

/// Clockwise from the angle `from`.
fn half_ellipse(centre: Pos2, radius: Vec2, from: f32) -> Vec<Pos2> {
    (0..=10).map(|step| centre + Vec2::angled(from + PI * step as f32 / 10.0) * radius).collect()
}
