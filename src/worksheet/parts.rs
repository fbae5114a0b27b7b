//! The tables and pictures of a worksheet.

use std::collections::HashMap;

use emath::{Pos2, Rect, Vec2, vec2};
use html_escape::encode_text as escaped;

use super::svg::{part, svg};
use crate::figures::{Figure, Projection, grid, marks, reason, trail, vessels};
use crate::play::has_map;
use crate::rules::{Amount, Puzzle, State, Step};
use crate::solver::{self, Reason, Solution};
use crate::text::{Words, say};

/// The same for every puzzle, so that the tables tell nothing of par.
const EMPTY_ROWS: usize = 20;
const EMPTY_ROWS_A_TABLE: usize = 10;
const FILLED_ROWS_A_TABLE: usize = 15;
const MAP: Vec2 = vec2(330.0, 270.0);
/// A finer grid cannot be drawn on with a pencil.
const LARGEST_ON_A_GRID: Amount = 24;

pub fn jugs(words: &Words, puzzle: &Puzzle) -> String {
    let figure = vessels::lettered_row(puzzle, 64.0);
    svg(&figure, "jugs", &words.setting_out(puzzle))
}

pub fn empty_tables(words: &Words, puzzle: &Puzzle) -> String {
    let start = row(puzzle, 0, &say!(words, "table-start"), Some(puzzle.start()));
    tables(
        words,
        puzzle,
        EMPTY_ROWS_A_TABLE,
        [start].into_iter().chain((1..EMPTY_ROWS).map(|number| row(puzzle, number, "", None))).collect(),
    )
}

pub fn route_tables(words: &Words, puzzle: &Puzzle, solution: &Solution) -> String {
    let start = row(puzzle, 0, &say!(words, "table-start"), Some(puzzle.start()));
    let names: HashMap<_, _> = puzzle.actions().map(|action| (action, words.action(action))).collect();
    let moves = (1..).zip(steps(puzzle, solution));
    let moves = moves.map(|(number, step)| row(puzzle, number, &names[&step.action], Some(step.after)));
    let left_out = solution.moves - solution.route.actions.len();
    let rest = (left_out > 0).then(|| format!("<p>{}</p>", escaped(&say!(words, "sheet-more", count = left_out))));
    tables(words, puzzle, FILLED_ROWS_A_TABLE, [start].into_iter().chain(moves).collect()) + &rest.unwrap_or_default()
}

pub fn empty_grid(words: &Words, puzzle: &Puzzle) -> Option<String> {
    let map = drawable_map(puzzle)?;
    let shapes = [grid::ground(&map), marks::current_state(map.point(puzzle.start()), 4.5).into()].concat();
    Some(with_axes(words, &map, &Figure { shapes, size: MAP }))
}

pub fn plot(words: &Words, puzzle: &Puzzle, solution: &Solution) -> Option<String> {
    Some(with_axes(words, &drawable_map(puzzle)?, &trail::plot(puzzle, &steps(puzzle, solution), MAP)))
}

pub fn reason_picture(words: &Words, puzzle: &Puzzle, reason: &Reason) -> String {
    let is_mapped = reason::wants_states(puzzle, reason) && drawable_map(puzzle).is_some();
    let reachable = is_mapped.then(|| solver::reachable(*puzzle).finish());
    svg(&reason::picture(puzzle, reason, reachable.as_ref(), 420.0), "reason", &words.reason(puzzle, reason))
}

fn steps(puzzle: &Puzzle, solution: &Solution) -> Vec<Step> {
    Step::along(puzzle, puzzle.start(), solution.route.actions.iter().copied()).collect()
}

fn drawable_map(puzzle: &Puzzle) -> Option<Projection> {
    let map = has_map(puzzle).then(|| grid::fit(puzzle, Rect::from_min_size(Pos2::ZERO, MAP)))?;
    (puzzle.capacity(map.across) <= LARGEST_ON_A_GRID).then_some(map)
}

/// Cut down to the height of the map, between the names of its axes.
fn with_axes(words: &Words, map: &Projection, figure: &Figure) -> String {
    let (bounds, (below, above)) = (Rect::from_points(&map.outline()), grid::OVERHANG);
    let view = Rect::from_x_y_ranges(0.0..=figure.size.x, bounds.top() - above..=bounds.bottom() + below);
    let [up, across] = [(map.up, None), (map.across, map.rest)].map(|(jug, rest)| words.axis(&map.puzzle, jug, rest));
    let picture = part(figure, view, "map", &say!(words, "map-title"));
    format!("<figure><p>{}</p>{picture}<figcaption>{}</figcaption></figure>", escaped(&up), escaped(&across))
}

fn row(puzzle: &Puzzle, number: usize, action: &str, state: Option<State>) -> String {
    let cell = |vessel| format!("<td>{}</td>", state.map(|state| state[vessel].to_string()).unwrap_or_default());
    format!(
        "<tr><th>{number}</th><td>{}</td>{}</tr>\n",
        escaped(action),
        puzzle.vessels().map(cell).collect::<String>()
    )
}

/// Short tables of equal length, which stand side by side.
fn tables(words: &Words, puzzle: &Puzzle, most: usize, rows: Vec<String>) -> String {
    let names = [String::new(), say!(words, "column-move")]
        .into_iter()
        .chain(puzzle.vessels().map(|vessel| words.column(vessel)));
    let head: String = names.map(|name| format!("<th>{}</th>", escaped(&name))).collect();
    let length = rows.len().div_ceil(rows.len().div_ceil(most));
    let table = |rows: &[String]| format!("<table>\n<thead><tr>{head}</tr></thead>\n{}</table>\n", rows.concat());
    format!("<div class=\"tables\">{}</div>", rows.chunks(length).map(table).collect::<String>())
}
