//! A route on the map, thinned out to what pixels can show.

use std::collections::HashSet;

use emath::{Pos2, Rect, Vec2, vec2};

use super::grid;
use super::marks::{self, cell};
use super::projection::Projection;
use super::shape::{Figure, Role, Shape, Stroke, width_of};
use crate::rules::{Action, Puzzle, Step};

/// Of a longer route, only a few moves are drawn in full.
const MOST_IN_FULL: usize = 32;
const PROMINENT_IN_A_CROWD: usize = 4;
/// The other moves leave a trace, with one line for all whose ends fall in the same squares of this size.
const TRACE_CELL: f32 = 18.0;
const NUMBER_SIZE: f32 = 10.0;

struct Leg {
    ends: [Pos2; 2],
    number: usize,
    action: Action,
    one_way: bool,
    /// Drawn in full, and not just as a trace.
    prominent: bool,
}

/// The legs that matter most come first: the latest of a route played, the earliest of a route proposed.
struct Trail {
    legs: Vec<Leg>,
}

/// The moves that have been played, with their numbers kept away from the points that are `taken`.
pub fn played(map: &Projection, steps: &[Step], taken: Vec<Pos2>) -> Vec<Shape> {
    let trail = Trail::new(map, steps.iter().copied().enumerate().rev(), steps.len(), 1.5);
    [trail.lines(marks::stroke_of), trail.numbers(taken)].concat()
}

/// The coach's route, which has this many moves.
pub fn proposed(map: &Projection, steps: impl Iterator<Item = Step>, moves: usize) -> Vec<Shape> {
    Trail::new(map, steps.enumerate(), moves, 3.0).lines(|_| marks::ROUTE)
}

/// A whole route from the start, on a map of its own.
pub fn plot(puzzle: &Puzzle, steps: &[Step], size: Vec2) -> Figure {
    let map = grid::fit(puzzle, Rect::from_min_size(Pos2::ZERO, size));
    let [start, end] = [puzzle.start(), steps.last().map_or(puzzle.start(), |step| step.after)].map(|at| map.point(at));
    let ends = marks::current_state(start, 4.5).into_iter().chain(marks::goal(end, 8.0)).collect();
    Figure { shapes: [grid::ground(&map), played(&map, steps, vec![start, end]), ends].concat(), size }
}

impl Trail {
    /// Each move is drawn `offset` to its own right, so that a move and its reverse do not hide each other.
    fn new(map: &Projection, steps: impl Iterator<Item = (usize, Step)>, moves: usize, offset: f32) -> Self {
        let mut drawn = HashSet::new();
        let prominent = if moves <= MOST_IN_FULL { moves } else { PROMINENT_IN_A_CROWD };
        // A few thousand moves fill the map as well as all would. It is odd because routes repeat every two or four.
        let stride = (moves / 4000) | 1;
        let sample = steps.enumerate().filter(|(rank, _)| *rank < prominent || rank % stride == 0);
        let legs = sample.filter_map(|(rank, (position, step))| {
            let ends = [step.before, step.after].map(|state| map.point(state));
            let cell_size = if rank < prominent { 1.0 } else { TRACE_CELL };
            drawn.insert(ends.map(|end| cell(end, cell_size))).then(|| {
                let aside = (ends[0] - ends[1]).normalized().rot90() * offset;
                Leg {
                    ends: ends.map(|end| end + aside),
                    number: position + 1,
                    action: step.action,
                    one_way: step.is_one_way(&map.puzzle),
                    prominent: rank < prominent,
                }
            })
        });
        Self { legs: legs.collect() }
    }

    fn lines(&self, stroke_of: impl Fn(Action) -> Stroke) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for leg in self.legs.iter().rev() {
            let stroke = stroke_of(leg.action);
            if leg.prominent {
                shapes.push(Shape::Line(leg.ends.into(), stroke));
                let [from, to] = leg.ends;
                let arrowhead = marks::arrowhead(from.lerp(to, 0.76), to - from, stroke.ink.role);
                shapes.extend((from.distance(to) > 24.0).then_some(arrowhead));
            } else {
                shapes.push(Shape::Line(leg.ends.into(), Stroke::new(1.0, stroke.ink.role.at(0.28))));
            }
        }
        shapes
    }

    /// A number that finds no room is left out.
    fn numbers(&self, mut taken: Vec<Pos2>) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for leg in self.legs.iter().take_while(|leg| leg.prominent) {
            let places = [0.45, 0.28, 0.6, 0.16].map(|along| leg.ends[0].lerp(leg.ends[1], along));
            let room = 6.5 + width_of(leg.number.max(10), NUMBER_SIZE);
            if let Some(place) =
                places.into_iter().find(|place| taken.iter().all(|other| other.distance(*place) > room))
            {
                shapes.extend(move_number(place, leg.number, leg.one_way));
                taken.push(place);
            }
        }
        shapes
    }
}

/// In a diamond if the move is one-way.
fn move_number(at: Pos2, number: usize, one_way: bool) -> [Shape; 2] {
    let size = vec2((width_of(number, NUMBER_SIZE) + 6.0).max(16.0), 16.0);
    [
        if one_way {
            marks::one_way(at, size.x / 2.0 + 3.5)
        } else {
            Shape::Pill(Rect::from_center_size(at, size), Role::Accent.solid())
        },
        Shape::strong(at, number, NUMBER_SIZE, Role::Paper),
    ]
}
