//! The solver beside the `pathfinding` crate: `cargo bench --bench solver`, or with codes of your own after `--`.
//!
//! The two take turns on each puzzle, and each is given its best time.

mod peer;

use std::hint::black_box;
use std::time::{Duration, Instant};

use water_jug::rules::{Puzzle, Scoring};
use water_jug::solver::{self, Reason};

/// The solver was tuned on these, and on the large ones for least water below.
const TUNED: [&str; 6] = [
    "999983,999979 to 500000,0",
    "997,991,983 to 500,501,0",
    "97,89,83,79 to 40,41,42,0",
    "997,991,983 to 500,501,502",
    "997,991,983 to 500,501,0 least water",
    "97,89,83,79 to 40,41,42,0 least water",
];
const OTHERS: [&str; 14] = [
    "77/965521,918131 to 313370",
    "613,877,701 to 0,444,123",
    "1201,1103,1009 to 777,333,0 any order",
    "211,4001,313 to 100,2000,0",
    "53,71,94,100 to 9,0,88,17",
    "101,103,107,109 to 50,0,51,52",
    "6130,8770,7010 to 0,4440,1230 ml",
    "61,97 serve 150,140",
    "23,31,47 serve 33,20 tap only",
    "77/965521,918131 to 313370 least water",
    "613,877,701 to 0,444,123 least water",
    "211,4001,313 to 100,2000,0 least water",
    "53,71,94,100 to 9,0,88,17 least water",
    "61,97 serve 150,140 least water",
];
/// The goals are set for puzzles that take the peer this long.
const LARGE: Duration = Duration::from_millis(500);
const TURNS: usize = 3;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let answer = black_box(work());
    (start.elapsed(), answer)
}

fn main() {
    let given: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let codes = if given.is_empty() { TUNED.into_iter().chain(OTHERS).map(String::from).collect() } else { given };
    let mut ratios = Vec::new();
    println!("| Puzzle | Par | This solver | `pathfinding` | Faster by |\n|---|---|---|---|---|");
    for code in codes {
        let puzzle: Puzzle = code.parse().expect("a valid code");
        let (mut ours, mut theirs, mut answer) = (Duration::MAX, Duration::MAX, Err(Reason::NoWater));
        for _ in 0..TURNS {
            let (our_time, route) = timed(|| solver::solve(black_box(puzzle), puzzle.start()).finish());
            let (their_time, par) = timed(|| peer::par(black_box(&puzzle)));
            answer = route.map(|route| route.score);
            assert_eq!(answer.clone().ok(), par);
            (ours, theirs) = (ours.min(our_time), theirs.min(their_time));
        }
        let ratio = theirs.div_duration_f64(ours);
        let par = answer.as_ref().map_or("none".into(), u64::to_string);
        println!("| `{code}` | {par} | {ours:.1?} | {theirs:.2?} | {ratio:.1}× |");
        // A puzzle that is ruled out without a search would swamp the mean.
        if theirs >= LARGE && matches!(answer, Ok(_) | Err(Reason::AllTried { .. })) {
            ratios.push((puzzle.scoring(), ratio));
        }
    }
    for scoring in [Scoring::Moves, Scoring::Water] {
        let ratios: Vec<_> = ratios.iter().filter(|(other, _)| *other == scoring).map(|&(_, ratio)| ratio).collect();
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let least = ratios.iter().copied().fold(f64::INFINITY, f64::min);
        println!("{scoring:?}: {} large searches, least {least:.1}×, geometric mean {mean:.1}×", ratios.len());
    }
}
