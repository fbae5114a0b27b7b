//! The `pathfinding` crate, as a user who cares about speed would call it: the numbers of jugs and bowls are
//! constants, a state is one integer, a move is an addition to it, and nothing is allocated for a state.

use pathfinding::prelude::{bfs, dijkstra};
use water_jug::rules::{Goal, Puzzle, Scoring};

pub fn par(puzzle: &Puzzle) -> Option<u64> {
    match (puzzle.jugs().len(), puzzle.bowls().len()) {
        (2, 0) => search::<2, 2, 6>(puzzle),
        (3, 0) => search::<3, 3, 12>(puzzle),
        (4, 0) => search::<4, 4, 20>(puzzle),
        (2, 1) => search::<2, 3, 8>(puzzle),
        (2, 2) => search::<2, 4, 10>(puzzle),
        (3, 1) => search::<3, 4, 15>(puzzle),
        (3, 2) => search::<3, 5, 18>(puzzle),
        sizes => unimplemented!("jugs and bowls: {sizes:?}"),
    }
}

fn search<const JUGS: usize, const VESSELS: usize, const MOVES: usize>(puzzle: &Puzzle) -> Option<u64> {
    let bits = 64 / VESSELS;
    let vessels: Vec<_> = puzzle.vessels().collect();
    let capacities: [u64; VESSELS] = std::array::from_fn(|place| puzzle.capacity(vessels[place]).into());
    assert!(capacities.iter().all(|capacity| capacity >> bits == 0));
    let pack = |amounts: [u64; VESSELS]| (0..VESSELS).map(|place| amounts[place] << (place * bits)).sum::<u64>();
    let unpack =
        |state: u64| -> [u64; VESSELS] { std::array::from_fn(|place| state >> (place * bits) & ((1 << bits) - 1)) };
    let (tap, drain) = (puzzle.supply().has_tap(), puzzle.supply().has_drain());

    let moves = |&state: &u64| {
        let (held, mut moves, mut count) = (unpack(state), [(0, 0); MOVES], 0);
        let mut add = |water: u64, step: u64| {
            moves[count] = (state.wrapping_add(water.wrapping_mul(step)), water);
            count += usize::from(water > 0);
        };
        for from in 0..JUGS {
            let one = 1u64 << (from * bits);
            add(if tap { capacities[from] - held[from] } else { 0 }, one);
            add(if drain { held[from] } else { 0 }, one.wrapping_neg());
            for into in (0..VESSELS).filter(|&into| into != from) {
                let room = capacities[into] - held[into];
                let water = if into < JUGS || held[from] <= room { held[from].min(room) } else { 0 };
                add(water, (1u64 << (into * bits)).wrapping_sub(one));
            }
        }
        moves.into_iter().take(count)
    };

    // Each way to meet the goal is one mask and one comparison. A total alone needs more.
    let place_of = |vessel| vessels.iter().position(|&other| other == vessel).unwrap_or(0) * bits;
    let masks = puzzle.ways().into_iter().map(|way| {
        let fields = way.iter().map(|demand| (place_of(demand.vessels[0]), u64::from(demand.amount)));
        fields.fold((0, 0), |(mask, value), (at, amount)| (mask | ((1 << bits) - 1) << at, value | amount << at))
    });
    let (masks, goal): (Vec<(u64, u64)>, _) = (masks.collect(), puzzle.goal());
    let is_goal = |&state: &u64| match goal {
        Goal::Total(amount) => unpack(state).iter().sum::<u64>() == amount.into(),
        _ => masks.iter().any(|&(mask, value)| state & mask == value),
    };

    let start = pack(std::array::from_fn(|place| puzzle.start()[vessels[place]].into()));
    match puzzle.scoring() {
        Scoring::Moves => {
            bfs(&start, |state| moves(state).map(|(next, _)| next), is_goal).map(|path| path.len() as u64 - 1)
        }
        Scoring::Water => dijkstra(&start, moves, is_goal).map(|(_, water)| water),
    }
}
