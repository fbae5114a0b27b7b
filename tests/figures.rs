//! The figures, as geometry.

mod common;

use common::*;
use emath::{Pos2, Rect, pos2};
use proptest::prelude::*;
use water_jug::figures::{Projection, Shape, grid, marks, trail};
use water_jug::play::has_map;
use water_jug::rules::Step;
use water_jug::solver;

const PAGE: Rect = Rect::from_min_max(pos2(10.0, 20.0), pos2(410.0, 320.0));

fn map(code: &str) -> Projection {
    grid::fit(&puzzle(code), PAGE)
}

fn points(shape: &Shape) -> Vec<Pos2> {
    match shape {
        Shape::Line(points, _) | Shape::Polygon(points, _) => points.clone(),
        Shape::Pill(rect, _) => vec![rect.min, rect.max],
        Shape::Disc { centre: at, .. } | Shape::Ring { centre: at, .. } | Shape::Figures { at, .. } => vec![*at],
    }
}

#[test]
fn two_jugs_give_a_square_grid_with_the_larger_along_the_bottom() {
    let map = map("3,5 to 4");
    let [origin, right, up] = [[0, 0], [0, 1], [1, 0]].map(|amounts| map.point(state(&amounts)));
    assert!((right - origin - (up - origin).rot90() * -1.0).length() < 0.01 && right.x > origin.x && up.y < origin.y);
}

#[test]
fn on_the_lattice_a_litre_is_as_long_in_every_direction() {
    let map = map("8/8,5,3 to 4,4,0 no tap");
    let [a, b, c] = [[8, 0, 0], [7, 1, 0], [7, 0, 1]].map(|amounts| map.point(state(&amounts)));
    assert!((a.distance(b) - b.distance(c)).abs() < 0.01 && (a.distance(b) - a.distance(c)).abs() < 0.01);
}

#[test]
fn a_goal_is_a_line_for_each_jug_that_can_hold_it_or_a_point() {
    for (code, ends) in [
        ("3,5 to 4", vec![[[0, 4], [3, 4]]]),
        ("3,5 to 2", vec![[[2, 0], [2, 5]], [[0, 2], [3, 2]]]),
        ("3,5 to 1,2", vec![[[1, 2], [1, 2]]]),
        ("3,5 to 7", vec![]),
        ("3,5 to 7 total", vec![[[2, 5], [3, 4]]]),
    ] {
        let (map, ends) = (map(code), ends.into_iter());
        assert!(map.goal_lines().eq(ends.map(|ends| ends.map(|amounts| map.point(state(&amounts))))), "{code}");
    }
}

#[test]
fn each_move_of_a_short_route_is_a_line_with_its_number_and_a_long_route_stays_small() {
    let shapes = |code| {
        let map = map(code);
        let steps: Vec<_> = Step::along(&map.puzzle, map.puzzle.start(), shortest(&map.puzzle).unwrap()).collect();
        trail::played(&map, &steps, Vec::new())
    };
    let short = shapes("3,5 to 4");
    let numbers =
        short.iter().filter_map(|shape| if let Shape::Figures { text, .. } = shape { Some(text) } else { None });
    assert!(numbers.eq(&["6", "5", "4", "3", "2", "1"]));
    assert_eq!(short.iter().filter(|shape| matches!(shape, Shape::Line(..))).count(), 6);
    assert!(shapes("9991,9989 to 5000,0").len() < 300);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_map_stays_on_its_page_and_stars_every_goal_that_can_be_reached(puzzle in small_puzzles()) {
        if !has_map(&puzzle) {
            return Ok(());
        }
        let (map, states) = (grid::fit(&puzzle, PAGE), solver::reachable(puzzle).finish());
        let (states, goals) = (states.states, states.goals);
        for point in [grid::ground(&map), marks::states(&map, &states)].concat().iter().flat_map(points) {
            prop_assert!(PAGE.contains(point), "{puzzle}: {point:?}");
        }
        let stars = marks::goal_points(&map, &goals);
        prop_assert!(states.iter().filter(|&&state| puzzle.is_goal(state)).all(|&state| stars.contains(&map.point(state))));
    }
}

proptest::proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_routes_sum_adds_up_and_every_picture_stays_within_its_room(puzzle in small_puzzles()) {
        use water_jug::figures::{Shape, number_line, reason};
        use water_jug::solver::{Sum, Term, judge};
        let figure = match judge(puzzle).finish() {
            Err(impossible) => Some(reason::picture(&puzzle, &impossible.reason, None, 300.0)),
            Ok(route) => Sum::of(&puzzle, &route.actions).map(|sum| {
                let total = |terms: &[Term]| terms.iter().map(|term| term.total()).sum::<u64>();
                assert_eq!(sum.start + total(&sum.added) - total(&sum.taken), sum.result);
                number_line::jumps(300.0, &sum)
            }),
        };
        for (shape, size) in figure.iter().flat_map(|figure| figure.shapes.iter().map(|shape| (shape, figure.size))) {
            if let Shape::Figures { at, .. } | Shape::Disc { centre: at, .. } = shape {
                assert!(emath::Rect::from_min_size(emath::Pos2::ZERO, size).contains(*at), "{puzzle}: {shape:?}");
            }
        }
    }
}
