mod common;

use std::collections::HashSet;

use common::*;
use proptest::prelude::*;
use water_jug::rules::{Goal, Puzzle, State, Step};
use water_jug::solver::{self, Kind, Length, Reason, Verdict};

/// The states by their distance from the start, found the plain way.
fn layers(puzzle: &Puzzle) -> Vec<Vec<State>> {
    let mut seen = HashSet::from([puzzle.start()]);
    let next = |layer: &Vec<State>| {
        let next: Vec<_> = layer
            .iter()
            .flat_map(|&state| puzzle.moves(state))
            .map(|(_, next)| next)
            .filter(|&next| seen.insert(next))
            .collect();
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![puzzle.start()]), next).collect()
}

/// Every way for the water to stand, reachable or not.
fn whole_box(puzzle: &Puzzle) -> Vec<State> {
    puzzle.jugs().iter().fold(vec![State::default()], |states, &jug| {
        let with = |mut state: State, amount| {
            state[jug] = amount;
            state
        };
        states.iter().flat_map(|&state| (0..=puzzle.capacity(jug)).map(move |amount| with(state, amount))).collect()
    })
}

fn on_the_edge(puzzle: &Puzzle, state: State) -> bool {
    puzzle.jugs().iter().any(|&jug| state[jug] == 0 || state[jug] == puzzle.capacity(jug))
}

fn reason(code: &str) -> Reason {
    match solver::judge(puzzle(code)).finish() {
        Verdict::Impossible(reason) => reason,
        Verdict::Solvable(_) => panic!("{code} is solvable"),
    }
}

#[test]
fn published_puzzles_give_their_published_answers() {
    let rows: Vec<_> = include_str!("data/published.tsv").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(rows.len() > 30);
    for row in rows {
        let [code, answer, source] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let found = match shortest(&puzzle(code)) {
            None => "impossible".into(),
            Some(_) if answer == "solvable" => answer.into(),
            Some(route) => route.len().to_string(),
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
    assert_eq!(shortest(&puzzle("8/8,5,3 to 4 no tap")).unwrap().len(), 6);
}

#[test]
fn five_and_three_reach_sixteen_states_all_on_the_edge() {
    let jugs = puzzle("5,3 to 4");
    let states = solver::reachable(jugs).finish();
    assert_eq!(states.len(), 16);
    assert!(states.iter().all(|&state| on_the_edge(&jugs, state)));
    assert!(!states.contains(&state(&[1, 2])));
}

#[test]
fn starting_water_opens_up_more_amounts() {
    assert_eq!(solver::measurable(puzzle("9/12,8 to 5")).finish(), [0..=1, 4..=5, 8..=9, 12..=12]);
}

#[test]
fn the_largest_puzzles_of_each_size_are_solved() {
    for (code, par) in
        [("99991,99989 to 50000,0", 99_999), ("997,991,983 to 500,501,0", 269), ("97,89,83,79 to 40,41,42,0", 25)]
    {
        let (large, route) = (puzzle(code), shortest(&puzzle(code)).unwrap());
        assert_eq!(route.len(), par);
        assert!(large.is_goal(Step::along(&large, large.start(), route).last().unwrap().after));
    }
}

#[test]
fn a_large_search_goes_on_where_each_slice_has_left_it() {
    let large = puzzle("9991,9989 to 5000,0");
    let mut task = solver::solve(large, large.start());
    let (slices, outcome) = (1..).find_map(|slices| Some((slices, task.advance()?))).unwrap();
    assert!(slices > 3);
    assert_eq!(
        outcome.route().unwrap().len(),
        layers(&large).iter().position(|layer| layer.iter().any(|&state| large.is_goal(state))).unwrap()
    );
}

#[test]
fn the_simplest_reason_is_given() {
    for (code, words) in [
        ("3,5 to 7", "larger than any jug. Two jugs can hold it together: try 3,5 to 2,5"),
        ("3,5 to 4,_", "larger than jug A"),
        ("8/8,5,3 to 4,4,1 no tap", "the goal needs more"),
        ("8/8,5,3 to 4,3,0 no tap", "no room"),
        ("6,16 to 7", "a multiple of 2, the capacities' common divisor, and 7 is not"),
        ("9/12,8 to 6", "a multiple of 4, the capacities' common divisor, plus 0 or 1"),
        ("5,3 to 1,2", "empty or full"),
        ("4/4,4,3 to 2 no tap", "all 8 reachable states were tried"),
    ] {
        assert_has(WORDS.reason(&puzzle(code), &reason(code)), words);
    }
    assert_eq!(reason("3/3,5/5 to 8"), Reason::LargerThanAnyJug { amount: 8, together: None });
    assert_eq!(reason("4,6 to 7"), Reason::LargerThanAnyJug { amount: 7, together: None });
}

#[test]
fn each_surprise_is_solvable_and_within_its_band() {
    let rng = &mut fastrand::Rng::with_seed(7);
    for kind in [Kind::TwoJugs, Kind::HeadStart, Kind::FairShares] {
        for (length, band) in [(Length::Short, 3..=6), (Length::Medium, 7..=12), (Length::Long, 13..=20)] {
            let surprises: HashSet<_> = (0..40).map(|_| solver::surprise(kind, length, rng).unwrap()).collect();
            assert!(surprises.len() >= 8, "{kind:?} {length:?} has only {}", surprises.len());
            for surprise in surprises {
                assert!(band.contains(&shortest(&surprise).unwrap().len()), "{surprise}");
                assert_eq!(surprise.has_tap(), kind != Kind::FairShares);
                assert_eq!(surprise.start().total() == 0, kind == Kind::TwoJugs);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_route_is_legal_wins_and_is_as_short_as_a_plain_search_finds(puzzle in small_puzzles()) {
        let (layers, route) = (layers(&puzzle), shortest(&puzzle));
        prop_assert_eq!(route.as_ref().map(Vec::len), layers.iter().position(|layer| layer.iter().any(|&state| puzzle.is_goal(state))));
        if let Some(route) = route {
            let end = route.into_iter().try_fold(puzzle.start(), |state, action| puzzle.apply(state, action));
            prop_assert!(end.is_ok_and(|end| puzzle.is_goal(end)));
        }
        let mut reachable = [solver::reachable(puzzle).finish(), layers.concat()];
        reachable.iter_mut().for_each(|states| states.sort_by_key(|state| state.0));
        prop_assert_eq!(&reachable[0], &reachable[1]);
    }

    #[test]
    fn each_reason_is_true_of_its_puzzle(puzzle in small_puzzles()) {
        let Verdict::Impossible(reason) = solver::judge(puzzle).finish() else { return Ok(()) };
        let reachable = layers(&puzzle).concat();
        let goals: Vec<_> = whole_box(&puzzle).into_iter().filter(|&state| puzzle.is_goal(state)).collect();
        let fixed_total = |total| reachable.iter().all(|state| state.total() == total);
        prop_assert!(match reason {
            Reason::LargerThanAnyJug { amount, together } => {
                let holds_it = |other: Puzzle| shortest(&other).is_some() && other.goal_list().iter().flatten().sum::<u32>() == amount;
                puzzle.goal() == Goal::Any(amount) && goals.is_empty() && together.is_none_or(holds_it)
            }
            Reason::LargerThanJug { amount, jug } => puzzle.goal_for(jug) == Some(amount) && amount > puzzle.capacity(jug),
            Reason::TooLittleWater { total } => fixed_total(total) && goals.iter().all(|goal| goal.total() > total),
            Reason::TooMuchWater { total } => fixed_total(total) && goals.iter().all(|goal| goal.total() < total),
            Reason::Divisor { amount, divisor, ref remainders } => {
                let fits = |amount: &u32| remainders.contains(&(amount % divisor));
                puzzle.goal_list().contains(&Some(amount)) && !fits(&amount) && reachable.iter().all(|state| state.0.iter().all(fits))
            }
            Reason::NoJugEmptyOrFull => !goals.is_empty() && goals.iter().all(|&goal| !on_the_edge(&puzzle, goal)),
            Reason::AllTried { states } => states == reachable.len(),
        }, "{puzzle}: {reason:?}");
    }
}
