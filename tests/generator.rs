mod common;

use std::collections::HashSet;

use common::*;
use water_jug::rules::Scoring;
use water_jug::solver::{self, Band};

#[test]
fn odds_are_those_of_a_player_who_wanders_away_from_the_start() {
    for (code, moves, odds) in [("3,5 to 4", 6, 4.0), ("11/11,7/7,3/3 to 9 drain only", 6, 648.0)] {
        let grade = solver::grade(&puzzle(code), 16).unwrap();
        assert_eq!((grade.moves, grade.odds.round()), (moves, odds), "{code}");
    }
    assert!(solver::grade(&puzzle("4,6 to 5"), 16).is_none());
}

#[test]
fn a_thousand_seeds_of_each_band_are_solvable_in_band_and_varied() {
    let bands =
        [(Band::Easy, 3..=6, 5.0..=30.0), (Band::Medium, 5..=10, 30.0..=300.0), (Band::Hard, 7..=14, 300.0..=f64::MAX)];
    for (band, pars, odds) in bands {
        let made: HashSet<_> = (0..1000).map(|seed| solver::generate(band, seed, |_| false)).collect();
        assert!(made.len() >= 800, "{band:?} has only {}", made.len());
        assert_eq!(made.iter().map(|puzzle| puzzle.spec().terms.supply as u8).collect::<HashSet<_>>().len(), 4);
        assert!(made.iter().any(|puzzle| !puzzle.bowls().is_empty()));
        for puzzle in &made {
            assert!(pars.contains(&shortest(puzzle).unwrap().len()), "{puzzle}");
            assert!(odds.contains(&solver::grade(puzzle, 14).unwrap().odds), "{puzzle}");
            assert_eq!(puzzle.spec().terms.scoring, Scoring::default());
        }
    }
}

#[test]
fn an_unwanted_puzzle_makes_way_for_another() {
    let first = solver::generate(Band::Easy, 1, |_| false);
    assert_ne!(solver::generate(Band::Easy, 1, |puzzle| *puzzle == first), first);
}
