//! The puzzle run backwards: the states that are its goal, and the moves that lead into a state.

use super::space::Space;
use crate::rules::{Action, Amount, Jug, Puzzle, State, Way};

/// While fewer states than this wait, a search goes forwards only.
pub const WORTH_GOING_BACK: usize = 256;

/// How many states [`goal_states`] has to look at.
pub fn goal_work<const N: usize, const BOWLS: bool>(space: &Space<N, BOWLS>, ways: &[Way]) -> usize {
    let states =
        |way| candidates(space, way).iter().map(|amounts| amounts.clone().count()).fold(1, usize::saturating_mul);
    ways.iter().map(states).fold(0, usize::saturating_add)
}

/// Those that a move can end in. Some may come twice.
pub fn goal_states<const N: usize, const BOWLS: bool>(space: &Space<N, BOWLS>, puzzle: &Puzzle) -> Vec<State> {
    let mut goals = Vec::new();
    for way in puzzle.ways() {
        let mut states = vec![State::default()];
        for (vessel, amounts) in candidates(space, &way).into_iter().enumerate() {
            let with = |mut state: State, amount| {
                state.0[vessel] = amount;
                state
            };
            states = states.iter().flat_map(|&state| amounts.clone().map(move |amount| with(state, amount))).collect();
        }
        states.retain(|&state| space.is_on_a_face(state, |_| true) && puzzle.is_goal(space.in_units(state)));
        goals.append(&mut states);
    }
    goals
}

/// The states from which `action` leads to `state`, each with the water that it shifts.
pub fn origins<const N: usize, const BOWLS: bool>(
    space: &Space<N, BOWLS>,
    state: State,
    action: Action,
) -> impl Iterator<Item = (State, Amount)> {
    let guessed = guesses(space, state, action).map(move |water| (undone(state, action, water), water));
    // Nothing here says what a move does: each guess is put to the move itself.
    guessed.filter(move |&(mut before, water)| space.capacities.shift(&mut before, action) == water)
}

/// For each vessel, the amounts that it may hold in a state that meets `way`.
fn candidates<const N: usize, const BOWLS: bool>(space: &Space<N, BOWLS>, way: &Way) -> [std::ops::Range<Amount>; 8] {
    let mut ranges = space.capacities.0.0.map(|capacity| 0..capacity + 1);
    for demand in way {
        if let [vessel] = demand.vessels[..] {
            let (grains, range) = (demand.amount / space.grain, &mut ranges[vessel.index()]);
            *range = grains..range.end.min(grains + 1);
        }
    }
    ranges
}

/// How much water `action` may have shifted, if it is what has led to `state` from a state on a face.
#[inline(always)]
pub fn guesses<const N: usize, const BOWLS: bool>(
    space: &Space<N, BOWLS>,
    state: State,
    action: Action,
) -> std::ops::Range<Amount> {
    let (from, into) = action.ends();
    let room = from.map_or(Amount::MAX, |jug| space.capacities.0[jug] - state[jug]);
    let most = room.min(into.map_or(Amount::MAX, |vessel| state[vessel]));
    let stands_by = |jug: Jug| Some(jug) != from && Some(jug.into()) != into;
    match most {
        // A move goes as far as it can, so none that could go on has ended here.
        _ if most == 0 || space.capacities.shift(&mut { state }, action) > 0 => 0..0,
        _ if space.is_on_a_face(state, stands_by) => 1..most + 1,
        _ if space.is_on_a_face(undone(state, action, most), |_| true) => most..most + 1,
        _ => 0..0,
    }
}

fn undone(mut state: State, action: Action, water: Amount) -> State {
    let (from, into) = action.ends();
    from.into_iter().for_each(|jug| state[jug] += water);
    into.into_iter().for_each(|vessel| state[vessel] -= water);
    state
}
