//! The map's ground: the region of possible amounts, its grid, the numbers on its axes and the lines of the goal.

use emath::{Align2, Pos2, Rect, vec2};

use super::polygon;
use super::projection::Projection;
use super::shape::{Role, Shape, Stroke, width_of};
use crate::rules::{Amount, Jug, Puzzle};

const CLOSEST_LINES: f32 = 11.0;
const TYPE_SIZE: f32 = 11.0;
/// From the region to the middle of the numbers below it, and to the end of those on its left.
const BELOW: f32 = 17.0;
const BESIDE: f32 = 12.0;
/// How far the numbers and marks reach past the region, below it and above it.
pub const OVERHANG: (f32, f32) = (BELOW + TYPE_SIZE * 0.7, BESIDE);

/// The largest map that fits in `rect` with its numbers.
pub fn fit(puzzle: &Puzzle, rect: Rect) -> Projection {
    let number = width_of(puzzle.largest_jug(), TYPE_SIZE);
    let (before, after) = (vec2(number + BESIDE + 4.0, OVERHANG.1), vec2(BESIDE.max(number / 2.0), OVERHANG.0));
    Projection::new(puzzle, Rect::from_min_max(rect.min + before, rect.max - after))
}

pub fn ground(map: &Projection) -> Vec<Shape> {
    let (mut shapes, outline) = (Vec::new(), map.outline());
    if polygon::area(&outline) > 1.0 {
        shapes.push(Shape::Polygon(outline.clone(), Role::Ground.solid()));
        shapes.push(Shape::Line([&outline[..], &outline[..1]].concat(), Stroke::new(1.0, Role::Faint.at(0.5))));
    }
    let spacing = |jug| if jug == map.up { -map.steps[1].y } else { map.steps[0].x };
    let grid = map.puzzle.jugs().iter().flat_map(|&jug| lines(map, jug, CLOSEST_LINES / spacing(jug)));
    shapes.extend(grid.map(|(_, ends)| Shape::Line(ends.into(), Stroke::new(1.0, Role::Faint.at(0.18)))));
    let goals = map.goal_lines().filter(|[from, to]| from != to);
    shapes.extend(goals.map(|ends| Shape::Line(ends.into(), Stroke::new(3.0, Role::Goal.at(0.35)))));

    let number = |at, align, amount: Amount| Shape::Figures {
        at,
        align,
        text: amount.to_string(),
        size: TYPE_SIZE,
        is_strong: false,
        ink: Role::Faint.solid(),
    };
    let widest = width_of(map.puzzle.capacity(map.across), TYPE_SIZE) + TYPE_SIZE;
    let outward = map.steps[1] / map.steps[1].y * BELOW;
    let across = lines(map, map.across, widest / spacing(map.across));
    shapes.extend(across.map(|(amount, [low, _])| number(low + outward, Align2::CENTER_CENTER, amount)));
    let up = lines(map, map.up, BELOW / spacing(map.up));
    shapes.extend(up.map(|(amount, [left, _])| number(left - vec2(BESIDE, 0.0), Align2::RIGHT_CENTER, amount)));
    shapes
}

/// The grid lines of `jug` at round amounts, at least `least` apart.
fn lines(map: &Projection, jug: Jug, least: f32) -> impl Iterator<Item = (Amount, [Pos2; 2])> {
    let round_numbers = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = round_numbers.into_iter().find(|&step| step as f32 >= least).unwrap_or(usize::MAX);
    (0..=map.puzzle.capacity(jug)).step_by(step).filter_map(move |amount| Some((amount, map.line(jug, amount)?)))
}
