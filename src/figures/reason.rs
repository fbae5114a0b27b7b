//! A picture of why a puzzle is impossible.

use emath::{Pos2, Rect, pos2, vec2};

use super::shape::{Figure, Role, Shape, Stroke, width_of};
use super::{grid, marks, number_line, vessels};
use crate::play::has_map;
use crate::rules::{Amount, Puzzle, State, Vessel};
use crate::solver::{Reachable, Reason};

const TYPE_SIZE: f32 = 12.0;
const BAR: f32 = 22.0;
const MAP_HEIGHT: f32 = 170.0;
const MOST_DOTS: usize = 96;

/// Whether [`picture`] would draw the puzzle's map, if it were given the reachable states.
pub fn wants_states(puzzle: &Puzzle, reason: &Reason) -> bool {
    has_map(puzzle) && matches!(reason, Reason::NoJugEmptyOrFull | Reason::AllTried { .. })
}

pub fn picture(puzzle: &Puzzle, reason: &Reason, reachable: Option<&Reachable>, width: f32) -> Figure {
    if let Some(reachable) = reachable {
        return map(puzzle, reachable, width);
    }
    let jugs = || puzzle.jugs().iter().map(|&jug| (jug.to_string(), puzzle.capacity(jug)));
    let all = || puzzle.jugs().iter().map(ToString::to_string).collect::<Vec<_>>().join("+");
    let needed = || puzzle.ways()[0].iter().map(|demand| demand.amount).sum();
    match *reason {
        Reason::LargerThanAnyJug { amount } | Reason::TooFewJugs { amount, .. } => {
            bars(jugs().collect(), amount, width)
        }
        Reason::LargerThanJug { amount, jug } => bars(jugs().skip(jug.index()).take(1).collect(), amount, width),
        Reason::LargerThanAllJugs { amount, room } => bars(vec![(all(), room)], amount, width),
        Reason::NoWater => bars(vec![(all(), 0)], needed(), width),
        Reason::TooLittleWater { total } => bars(vec![(all(), total)], needed(), width),
        Reason::TooMuchWater { total, room } => bars(vec![(all(), total)], room, width),
        Reason::Divisor { amount, divisor, ref remainders } => {
            let most = puzzle.largest_jug().max(amount + divisor - 1);
            let sums = (0..=most / divisor).flat_map(|times| remainders.iter().map(move |rest| times * divisor + rest));
            number_line::amounts(width, sums.filter(|&sum| sum <= most), Some(amount))
        }
        Reason::NoJugEmptyOrFull => goal_in_jugs(puzzle),
        Reason::AllTried { states } => crowd(states, width),
    }
}

/// Each amount as a bar, against a line at the goal.
fn bars(rows: Vec<(String, Amount)>, goal: Amount, width: f32) -> Figure {
    let longest = rows.iter().map(|&(_, amount)| amount).fold(goal.max(1), Amount::max);
    let left = rows.iter().map(|(name, _)| width_of(name, TYPE_SIZE)).fold(0.0, f32::max) + TYPE_SIZE;
    let right = width - width_of(longest, TYPE_SIZE) - 2.0 * TYPE_SIZE;
    let x = |amount: Amount| left + (right - left) * amount as f32 / longest as f32;
    let (mut shapes, height) = (Vec::new(), BAR * (rows.len() + 1) as f32);
    let ends = vec![pos2(x(goal), BAR), pos2(x(goal), height)];
    for (row, (name, amount)) in (1..).zip(rows) {
        let y = BAR * (row as f32 + 0.5);
        let bar = Rect::from_x_y_ranges(left..=x(amount).max(left + 2.0), y - 7.0..=y + 7.0);
        shapes.push(Shape::Pill(bar, Role::Water.solid()));
        shapes.push(Shape::strong(pos2(left / 2.0 - 3.0, y), name, TYPE_SIZE, Role::Faint));
        let reach = width_of(amount, TYPE_SIZE) / 2.0 + 6.0;
        let number = if bar.width() > 2.0 * reach { bar.left() } else { bar.right() } + reach;
        shapes.push(Shape::strong(pos2(number, y), amount, TYPE_SIZE, Role::Strong));
    }
    shapes.push(Shape::Line(ends, Stroke { dashes: Some((4.0, 3.0)), ..Stroke::new(2.0, Role::Goal.solid()) }));
    shapes.extend(marks::missed_goal(pos2(x(goal), BAR / 2.0), 9.0));
    let number = x(goal) + TYPE_SIZE + 2.0 + width_of(goal, TYPE_SIZE) / 2.0;
    shapes.push(Shape::strong(pos2(number, BAR / 2.0), goal, TYPE_SIZE, Role::Strong));
    Figure { shapes, size: vec2(width, height) }
}

fn map(puzzle: &Puzzle, reachable: &Reachable, width: f32) -> Figure {
    let size = vec2(width, MAP_HEIGHT);
    let map = grid::fit(puzzle, Rect::from_min_size(Pos2::ZERO, size));
    let goals = marks::goal_points(&map, &[]).into_iter().flat_map(|goal| marks::missed_goal(goal, 8.5));
    Figure { shapes: [grid::ground(&map), marks::states(&map, &reachable.states), goals.collect()].concat(), size }
}

fn goal_in_jugs(puzzle: &Puzzle) -> Figure {
    let fits = |vessel: Vessel, amount| amount <= puzzle.capacity(vessel);
    let way = puzzle.ways().into_iter().find(|way| way.iter().all(|demand| fits(demand.vessels[0], demand.amount)));
    let mut state = State::default();
    way.into_iter().flatten().for_each(|demand| state[demand.vessels[0]] = demand.amount);
    vessels::row(puzzle, state, 64.0, |vessel| format!("{}/{}", state[vessel], puzzle.capacity(vessel)))
}

/// A dot for each state, and the goal apart from them all.
fn crowd(states: usize, width: f32) -> Figure {
    let (dots, pitch) = (states.min(MOST_DOTS), 13.0);
    let columns = dots.div_ceil(4).min((width / 2.0 / pitch) as usize).max(1);
    let crowd = vec2(columns as f32, dots.div_ceil(columns) as f32) * pitch;
    let place = |dot: usize| pos2((dot % columns) as f32 + 0.5, (dot / columns) as f32 + 0.5) * pitch;
    let mut shapes: Vec<_> = (0..dots).map(|dot| marks::state(place(dot), 3.5)).collect();
    let (number, height) = (width_of(states, TYPE_SIZE) + pitch, crowd.y.max(2.0 * pitch));
    shapes.push(Shape::strong(pos2(crowd.x + number / 2.0, height / 2.0), states, TYPE_SIZE, Role::Strong));
    shapes.extend(marks::missed_goal(pos2(crowd.x + number + 3.0 * pitch, height / 2.0), 11.0));
    Figure { shapes, size: vec2(crowd.x + number + 4.0 * pitch, height) }
}
