//! The solver beside the `pathfinding` crate's breadth-first search: `cargo bench --bench solver`.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use water_jug::levels;
use water_jug::rules::{Action, Puzzle, State};
use water_jug::solver;

const LARGE: [&str; 4] =
    ["99991,99989 to 50000,0", "997,991,983 to 500,501,0", "97,89,83,79 to 40,41,42,0", "997,991,983 to 500,501,502"];
/// A check that the lead holds on other puzzles.
const OTHERS: [&str; 4] = [
    "77/65521,91813 to 31337",
    "613,877,701 to 0,444,123",
    "53,71,94,100 to 9,0,88,17",
    "100/100,93/93,71,58 to 99,1,46,47 no tap",
];

fn ours(puzzle: &Puzzle) -> Option<usize> {
    solver::solve(*puzzle, puzzle.start()).finish().route().map(<[_]>::len)
}

/// The same moves, with a state packed into one integer and no allocation for successors.
fn pathfinding(puzzle: &Puzzle) -> Option<usize> {
    let bits = if puzzle.jugs().len() == 2 { 32 } else { 16 };
    let pack = |state: State| state.0.iter().rev().fold(0u64, |packed, &amount| packed << bits | u64::from(amount));
    let unpack =
        |packed: u64| State([0, 1, 2, 3].map(|jug| (packed.unbounded_shr(jug * bits) & ((1 << bits) - 1)) as u32));
    let actions: Vec<Action> = puzzle.actions().collect();
    let successors = |&packed: &u64| {
        let state = unpack(packed);
        actions.iter().filter_map(move |&action| puzzle.apply(state, action).ok().map(pack))
    };
    pathfinding::prelude::bfs(&pack(puzzle.start()), successors, |&packed| puzzle.is_goal(unpack(packed)))
        .map(|path| path.len() - 1)
}

fn large_puzzles(criterion: &mut Criterion) {
    for code in LARGE.into_iter().chain(OTHERS) {
        let puzzle: Puzzle = code.parse().expect("a valid code");
        assert_eq!(ours(&puzzle), pathfinding(&puzzle));
        let mut group = criterion.benchmark_group(code);
        group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
        group.bench_function("ours", |bencher| bencher.iter(|| ours(black_box(&puzzle))));
        group.bench_function("pathfinding", |bencher| bencher.iter(|| pathfinding(black_box(&puzzle))));
    }
}

fn built_in_levels(criterion: &mut Criterion) {
    let puzzles: Vec<_> =
        levels::built_in().into_iter().flat_map(|pack| pack.levels).map(|level| level.puzzle).collect();
    criterion.bench_function("all 30 levels", |bencher| {
        bencher.iter(|| black_box(&puzzles).iter().filter_map(ours).sum::<usize>())
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = large_puzzles, built_in_levels
}
criterion_main!(benches);
