mod common;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use common::*;
use proptest::prelude::*;
use water_jug::rules::{Goal, Jug, Puzzle, Scoring, State, Step};
use water_jug::solver::{self, Reason};

/// The least score and then moves for each reachable state, found the plain way.
fn plain_search(puzzle: &Puzzle) -> HashMap<State, (u64, usize)> {
    let (mut best, mut queue) = (HashMap::new(), BinaryHeap::from([Reverse(((0, 0), puzzle.start().0))]));
    while let Some(Reverse(((score, moves), amounts))) = queue.pop() {
        if best.contains_key(&State(amounts)) {
            continue;
        }
        best.insert(State(amounts), (score, moves));
        for (_, next) in puzzle.moves(State(amounts)) {
            let water = (0..8).map(|vessel| amounts[vessel].abs_diff(next.0[vessel])).max().unwrap();
            let cost = if puzzle.scoring() == Scoring::Water { water.into() } else { 1 };
            queue.push(Reverse(((score + cost, moves + 1), next.0)));
        }
    }
    best
}

/// The route is legal, wins, costs what it says, and is as good as the plain search's.
fn check_route(puzzle: Puzzle) {
    let expected =
        plain_search(&puzzle).into_iter().filter(|&(state, _)| puzzle.is_goal(state)).map(|(_, cost)| cost).min();
    let route = solver::solve(puzzle, puzzle.start()).finish().ok();
    assert_eq!(route.as_ref().map(|route| (route.score, route.actions.len())), expected, "{puzzle}");
    if let Some(route) = route.filter(|route| !route.actions.is_empty()) {
        let mut game = water_jug::rules::Game::new(puzzle);
        assert!(route.actions.iter().all(|&action| game.play(action).is_ok()), "{puzzle}");
        assert_eq!((game.is_won(), game.score()), (true, route.score), "{puzzle}");
    }
}

/// Every state that meets the goal, reachable or not.
fn goal_states(puzzle: &Puzzle) -> Vec<State> {
    let mut states = vec![puzzle.capacities().0];
    for &jug in puzzle.jugs() {
        let with = |mut state: State, amount| {
            state[jug] = amount;
            state
        };
        states = states
            .iter()
            .flat_map(|&state| (0..=puzzle.capacity(jug)).map(move |amount| with(state, amount)))
            .collect();
    }
    states.into_iter().filter(|&state| puzzle.is_goal(state)).collect()
}

fn on_the_edge(puzzle: &Puzzle, state: State) -> bool {
    puzzle.jugs().iter().any(|&jug| state[jug] == 0 || state[jug] == puzzle.capacity(jug))
}

#[test]
fn published_puzzles_give_their_published_answers() {
    let rows: Vec<_> = include_str!("data/published.tsv").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(rows.len() > 40);
    for row in rows {
        let [code, answer, source] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let found = match solver::judge(puzzle(code)).finish() {
            Err(_) => "impossible".into(),
            Ok(_) if answer == "solvable" => answer.into(),
            Ok(route) => route.score.to_string(),
        };
        assert_eq!(found, answer, "{code}, from {source}");
    }
}

#[test]
fn eight_five_three_is_solved_the_classic_way() {
    let shares = puzzle("8/8,5,3 to 4,4,0 no tap");
    let states: Vec<_> =
        Step::along(&shares, shares.start(), shortest(&shares).unwrap()).map(|step| step.after).collect();
    let classic = [[3, 5, 0], [3, 2, 3], [6, 2, 0], [6, 0, 2], [1, 5, 2], [1, 4, 3], [4, 4, 0]];
    assert_eq!(states, classic.map(|amounts| state(&amounts)));
}

#[test]
fn five_and_three_reach_sixteen_states_all_on_the_edge() {
    let (jugs, reachable) = (puzzle("5,3 to 4"), solver::reachable(puzzle("5,3 to 4")).finish());
    assert_eq!((reachable.count, reachable.states.len(), reachable.goals.len()), (16, 16, 2));
    assert!(reachable.states.iter().all(|&state| on_the_edge(&jugs, state)));
}

#[test]
fn of_very_many_states_a_sample_is_kept() {
    let reachable = solver::reachable(puzzle("9991,9989 to 5000")).finish();
    assert_eq!((reachable.count, reachable.goals.len()), (2 * (9991 + 9989), 4));
    assert!((2000..=6000).contains(&reachable.states.len()));
}

#[test]
fn starting_water_opens_up_more_amounts() {
    assert_eq!(solver::measurable(puzzle("9/12,8 to 5")).finish(), [0..=1, 4..=5, 8..=9, 12..=12]);
}

#[test]
fn large_puzzles_are_solved_a_slice_at_a_time() {
    for (code, par) in [
        ("99991,99989 to 50000,0", 99_999),
        ("997,991,983 to 500,501,0", 269),
        ("97,89,83,79 to 40,41,42,0", 25),
        ("97,89,83,79 to 40,41,42,0 least water", 1441),
        ("77/965521,918131 to 313370 least water", 99_869_943_526),
    ] {
        let (large, mut task) = (puzzle(code), solver::judge(puzzle(code)));
        let (slices, route) = (1..).find_map(|slices| Some((slices, task.advance()?.unwrap()))).unwrap();
        assert!(slices > 10 && route.score == par, "{code}");
        assert!(large.is_goal(Step::along(&large, large.start(), route.actions).last().unwrap().after));
    }
}

/// These are wide enough for the search to work from both ends.
#[test]
fn middling_puzzles_agree_with_the_plain_search() {
    let mut rng = fastrand::Rng::with_seed(11);
    for number in 0..54 {
        let (range, scoring) = if number < 48 { (7..=14, "") } else { (13..=17, " least water") };
        let sizes = [(); 4].map(|()| rng.u32(range.clone()));
        let [a, b, c, d] = sizes;
        let [x, y, z, _] = sizes.map(|size| rng.u32(1..size));
        let code = match number % 6 {
            0 => format!("{a},{b},{c},{d} to {x},{y},{z},0"),
            1 => format!("{x}/{a},{b},{c},{d} to {z},{y},0,{x} any order"),
            2 => format!("{a},{b},{c},{d} to {x},{y},_,{z}"),
            3 => format!("{a},{b} serve {},{}", 2 * x, y + z),
            4 => format!("{},{},{} to {},0,{}", 4 * a + 1, 4 * b + 2, 4 * c + 3, 4 * x, 3 * z),
            _ => format!("{a},{b},{c},{d} to {x},{y},{c},{z} tap only"),
        };
        check_route(puzzle(&(code + scoring)));
    }
}

#[test]
fn the_simplest_reason_is_given_with_a_small_change_that_helps() {
    for (code, reason, instead) in [
        ("3,5 to 7", Reason::LargerThanAnyJug { amount: 7 }, Some("3,5 to 7 total")),
        ("3/3,5/5 to 8", Reason::LargerThanAnyJug { amount: 8 }, None),
        ("3,5 to 4,0", Reason::LargerThanJug { amount: 4, jug: Jug::A }, Some("3,5 to 4,0 any order")),
        ("3,5 to 9 total", Reason::LargerThanAllJugs { amount: 9, room: 8 }, None),
        ("3,5,7 to 6,6 any order", Reason::TooFewJugs { amount: 6, needed: 2 }, None),
        ("9,7,4,2 to 3,3,3,0 no tap", Reason::NoWater, Some("9/9,7,4,2 to 3,3,3,0 no tap")),
        ("8/8,5,3 serve 4,5 drain only", Reason::TooLittleWater { total: 8 }, Some("8/8,5,3 serve 4,5")),
        ("8/8,5,3 to 4,3,0 no tap", Reason::TooMuchWater { total: 8, room: 7 }, Some("8/8,5,3 to 4,3,0 drain only")),
        ("3/3,5 to 2 total tap only", Reason::TooMuchWater { total: 3, room: 2 }, Some("3/3,5 to 2 total")),
        ("6,16 serve 4,7", Reason::Divisor { amount: 7, divisor: 2, remainders: vec![0] }, None),
        ("9/12,8 to 6", Reason::Divisor { amount: 6, divisor: 4, remainders: vec![0, 1] }, None),
        ("5,3 to 1,2", Reason::NoJugEmptyOrFull, None),
        ("4/4,4,3 to 2 no tap least water", Reason::AllTried { states: 8 }, Some("4/4,4,3 to 2 tap only least water")),
    ] {
        assert_eq!(
            solver::judge(puzzle(code)).finish(),
            Err(solver::Impossible { reason, instead: instead.map(|code| puzzle(code).into()) })
        );
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn the_solver_agrees_with_a_plain_search_under_every_rule(puzzle in small_puzzles()) {
        check_route(puzzle);
        prop_assert_eq!(solver::reachable(puzzle).finish().count, plain_search(&puzzle).len());
    }

    #[test]
    fn from_any_state_on_the_way_a_route_is_found_if_there_is_one(puzzle in small_puzzles(), choices in prop::collection::vec(0usize..60, 1..6)) {
        let step = |state: State, choice: usize| Vec::from_iter(puzzle.moves(state)).iter().cycle().nth(choice).map_or(state, |&(_, next)| next);
        let from = choices.into_iter().fold(puzzle.start(), step);
        let successors = |&state: &State| Vec::from_iter(puzzle.moves(state).map(|(_, next)| next));
        let expected = pathfinding::prelude::bfs(&from, successors, |&state| puzzle.is_goal(state));
        prop_assert_eq!(route_from(&puzzle, from).is_some(), expected.is_some(), "{}, from {:?}", puzzle, from);
    }

    #[test]
    fn each_reason_is_true_of_its_puzzle(puzzle in small_puzzles()) {
        let Err(impossible) = solver::judge(puzzle).finish() else { return Ok(()) };
        let (reachable, goals) = (Vec::from_iter(plain_search(&puzzle).into_keys()), goal_states(&puzzle));
        let (asked, all) = (Vec::from_iter(puzzle.spec().amounts.into_iter().flatten()), |state: &State| state.0.iter().sum::<u32>());
        let capacities = || puzzle.jugs().iter().map(|&jug| puzzle.capacity(jug));
        prop_assert!(impossible.instead.as_ref().is_none_or(|other| shortest(other).is_some_and(|route| !route.is_empty())));
        prop_assert!(match impossible.reason {
            Reason::LargerThanAnyJug { amount } => goals.is_empty() && asked.contains(&amount) && amount > puzzle.largest_jug(),
            Reason::LargerThanJug { amount, jug } => puzzle.goal_for(jug) == Some(amount) && amount > puzzle.capacity(jug),
            Reason::LargerThanAllJugs { amount, room } => puzzle.goal() == Goal::Total(amount) && amount > room && room == capacities().sum(),
            Reason::TooFewJugs { amount, needed } => {
                asked.iter().filter(|&&other| other >= amount).count() >= needed && capacities().filter(|&holds| holds >= amount).count() < needed
            }
            Reason::NoWater => reachable == [State::default()],
            Reason::TooLittleWater { total } => reachable.iter().map(all).max() == Some(total) && goals.iter().all(|goal| all(goal) > total),
            Reason::TooMuchWater { total, room } => room < total && reachable.iter().map(all).min() == Some(total) && goals.iter().all(|goal| all(goal) <= room),
            Reason::Divisor { amount, divisor, ref remainders } => {
                let fits = |amount: &u32| remainders.contains(&(amount % divisor));
                asked.contains(&amount) && !fits(&amount) && reachable.iter().all(|state| state.0.iter().all(fits) && fits(&state.in_jugs()))
            }
            Reason::NoJugEmptyOrFull => !goals.is_empty() && goals.iter().all(|&goal| !on_the_edge(&puzzle, goal)),
            Reason::AllTried { states } => states == reachable.len(),
        }, "{puzzle}: {impossible:?}");
    }
}
