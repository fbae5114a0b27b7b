//! The marks and lines of the map, which its legend shows too.

use std::collections::HashSet;
use std::f32::consts::{FRAC_PI_2, TAU};

use emath::{Pos2, Vec2};

use super::projection::Projection;
use super::shape::{Role, Shape, Stroke};
use crate::rules::{Action, State};

pub const POUR: Stroke = Stroke::new(2.2, Role::Accent.solid());
pub const FILL: Stroke = Stroke { dashes: Some((7.0, 4.0)), ..POUR };
pub const EMPTY: Stroke = Stroke { dashes: Some((2.0, 3.0)), ..POUR };
/// A broad band, so that it is not read as a kind of move.
pub const ROUTE: Stroke = Stroke::new(5.0, Role::Route.at(0.5));

pub fn stroke_of(action: Action) -> Stroke {
    match action {
        Action::Pour(..) | Action::Serve(..) => POUR,
        Action::Fill(_) => FILL,
        Action::Empty(_) => EMPTY,
    }
}

pub fn state(centre: Pos2, radius: f32) -> Shape {
    Shape::Disc { centre, radius, ink: Role::Faint.solid() }
}

pub fn next_state(centre: Pos2, radius: f32) -> Shape {
    Shape::Ring { centre, radius, stroke: Stroke::new(1.5, Role::Accent.solid()) }
}

pub fn current_state(centre: Pos2, radius: f32) -> [Shape; 3] {
    [(radius + 2.0, Role::Paper), (radius, Role::Strong), (radius * 0.35, Role::Paper)]
        .map(|(radius, role)| Shape::Disc { centre, radius, ink: role.solid() })
}

pub fn goal(centre: Pos2, radius: f32) -> [Shape; 2] {
    [(radius * 1.3, Role::Paper), (radius, Role::Goal)]
        .map(|(radius, role)| Shape::Polygon(star(centre, radius), role.solid()))
}

/// A hollow star, for a goal that cannot be reached.
pub fn missed_goal(centre: Pos2, radius: f32) -> Vec<Shape> {
    let corners = star(centre, radius);
    let outline = Shape::Line([&corners[..], &corners[..1]].concat(), Stroke::new(1.8, Role::OneWay.solid()));
    vec![Shape::Polygon(corners, Role::Paper.solid()), outline]
}

pub fn arrowhead(middle: Pos2, direction: Vec2, role: Role) -> Shape {
    let ahead = direction.normalized() * 5.0;
    Shape::Polygon(vec![middle + ahead, middle - ahead - ahead.rot90(), middle - ahead + ahead.rot90()], role.solid())
}

pub fn one_way(centre: Pos2, radius: f32) -> Shape {
    Shape::Polygon(
        [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius).into(),
        Role::OneWay.solid(),
    )
}

pub fn star(centre: Pos2, radius: f32) -> Vec<Pos2> {
    let corner = |index: usize| Vec2::angled(index as f32 * TAU / 10.0 - FRAC_PI_2) * [1.0, 0.48][index % 2];
    (0..10).map(|index| centre + corner(index) * radius).collect()
}

/// A dot for each state. Large puzzles have far more states than pixels, so dots that would merge are left out.
pub fn states(map: &Projection, states: &[State]) -> Vec<Shape> {
    let radius = (map.steps[0].x * 0.2).clamp(1.6, 3.2);
    thinned(map, states.iter(), 4.0).map(|dot| state(dot, radius)).collect()
}

/// Where the stars go: on each of the `goals` that can be reached, and on each point that the goal names outright.
pub fn goal_points(map: &Projection, goals: &[State]) -> Vec<Pos2> {
    let named = map.goal_lines().filter(|[from, to]| from == to).map(|[point, _]| point);
    let mut points: Vec<_> = thinned(map, goals.iter(), 10.0).collect();
    points.extend(named.filter(|point| !points.contains(point)).collect::<Vec<_>>());
    points
}

pub(super) fn cell(point: Pos2, size: f32) -> [i16; 2] {
    [(point.x / size) as i16, (point.y / size) as i16]
}

fn thinned<'a>(map: &Projection, states: impl Iterator<Item = &'a State>, size: f32) -> impl Iterator<Item = Pos2> {
    let mut taken = HashSet::new();
    states.map(|&state| map.point(state)).filter(move |&point| taken.insert(cell(point, size)))
}
