//! New puzzles, graded as they are made.
//!
//! Today's puzzle comes from here, so any change to what is drawn, or in which order, changes every day's puzzle.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::odds::{Grade, Wandering};
use crate::rules::{Amount, GoalKind, JugSpec, Puzzle, Spec, State, Supply, Terms};

/// A family that has given nothing in so many boards makes way for another.
const BOARDS_IN_A_FAMILY: usize = 40;
const GOALS_ON_A_BOARD: usize = 12;
const MOST_STATES: u128 = 2500;
/// After so many families, a puzzle that was to be avoided will do.
const PATIENCE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Band {
    Easy,
    Medium,
    Hard,
}

impl Band {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn limits(self) -> (RangeInclusive<usize>, RangeInclusive<f64>) {
        match self {
            Self::Easy => (3..=6, 5.0..=30.0),
            Self::Medium => (5..=10, 30.0..=300.0),
            Self::Hard => (7..=14, 300.0..=f64::INFINITY),
        }
    }

    fn holds(self, grade: Grade) -> bool {
        self.limits().0.contains(&grade.moves) && self.limits().1.contains(&grade.odds)
    }
}

/// The same seed and band give the same puzzle on every machine.
pub fn generate(band: Band, seed: u64, is_unwanted: impl Fn(&Puzzle) -> bool) -> Puzzle {
    let (dice, mut families) = (&mut Dice::new(seed, band), 0);
    loop {
        let family = dice.pick(&FAMILIES);
        families += 1;
        let mut found =
            (0..BOARDS_IN_A_FAMILY).filter_map(|_| with_a_goal(Puzzle::new(&family.board(dice)).ok()?, band, dice));
        if let Some(puzzle) = found.find(|puzzle| families > PATIENCE || !is_unwanted(puzzle)) {
            return puzzle;
        }
    }
}

/// The jugs and the supply of a kind of puzzle.
#[derive(Clone, Copy)]
struct Family {
    supply: Supply,
    has_bowls: bool,
}

const FAMILIES: [Family; 6] = [
    Family { supply: Supply::TapAndDrain, has_bowls: false },
    Family { supply: Supply::TapOnly, has_bowls: false },
    Family { supply: Supply::DrainOnly, has_bowls: false },
    Family { supply: Supply::Neither, has_bowls: false },
    Family { supply: Supply::TapAndDrain, has_bowls: true },
    Family { supply: Supply::TapOnly, has_bowls: true },
];

impl Family {
    /// Without bowls, its goal is only a stand-in.
    fn board(self, dice: &mut Dice) -> Spec {
        let count = match (self.has_bowls, self.supply) {
            (true, _) => 2,
            (false, Supply::TapAndDrain) => dice.pick(&[2, 3, 3]),
            (false, Supply::TapOnly | Supply::DrainOnly) => 3,
            (false, Supply::Neither) => dice.pick(&[3, 4, 4]),
        };
        let mut capacities: Vec<Amount> = Vec::new();
        while capacities.len() < count {
            let capacity = dice.roll(2..=if self.has_bowls { 9 } else { 12 });
            capacities.extend((!capacities.contains(&capacity)).then_some(capacity));
        }
        capacities.sort_unstable();
        let mut jugs: Vec<_> = capacities.into_iter().map(|capacity| JugSpec { start: 0, capacity }).collect();
        if !self.supply.has_tap() {
            jugs.reverse();
            let full = dice.roll(1..=if self.supply.has_drain() { 3 } else { 2 });
            jugs.iter_mut().take(full as usize).for_each(|jug| jug.start = jug.capacity);
        } else if count == 2 && !self.has_bowls {
            jugs[1].start = dice.roll(0..=jugs[1].capacity - 1);
        }
        let bowls = if self.has_bowls { dice.roll(1..=2) } else { 0 };
        let (kind, amounts) = match bowls {
            0 => (GoalKind::Plain, vec![Some(1)]),
            _ => (GoalKind::Serve, (0..bowls).map(|_| Some(dice.roll(1..=16 / bowls))).collect()),
        };
        Spec { jugs, kind, amounts, terms: Terms { supply: self.supply, ..Terms::default() } }
    }
}

/// Tries goals that are taken from states at the right distance.
fn with_a_goal(board: Puzzle, band: Band, dice: &mut Dice) -> Option<Puzzle> {
    let (moves, _) = band.limits();
    let wandering = (board.most_states() <= MOST_STATES).then(|| Wandering::new(&board, *moves.end()))?;
    let fits = |puzzle: &Puzzle| wandering.grade(puzzle).is_some_and(|grade| band.holds(grade));
    if !board.bowls().is_empty() {
        return Some(board).filter(|board| fits(board) && needs_measuring(board));
    }
    let far: Vec<_> =
        wandering.states().filter(|(_, distance)| moves.contains(distance)).map(|(state, _)| state).collect();
    let tries = if far.is_empty() { 0 } else { GOALS_ON_A_BOARD };
    (0..tries).filter_map(|_| aiming_at(&board, dice.pick(&far), dice)).find(fits)
}

/// Bowls that whole jugs can serve have long odds too, but leave nothing to work out.
fn needs_measuring(puzzle: &Puzzle) -> bool {
    fn is_whole_jugs(amount: Amount, jugs: &[JugSpec]) -> bool {
        amount == 0
            || jugs.iter().any(|jug| amount.checked_sub(jug.capacity).is_some_and(|rest| is_whole_jugs(rest, jugs)))
    }
    let Spec { jugs, amounts, .. } = puzzle.spec();
    !amounts.into_iter().flatten().all(|amount| is_whole_jugs(amount, &jugs))
}

fn aiming_at(board: &Puzzle, state: State, dice: &mut Dice) -> Option<Puzzle> {
    let held = || board.jugs().iter().map(|&jug| state[jug]);
    let measured: Vec<_> = board
        .jugs()
        .iter()
        .filter(|&&jug| !board.is_empty_or_full(jug, state[jug]))
        .map(|&jug| Some(state[jug]))
        .collect();
    // Short goals are rarely hard enough, so they get more tries.
    let (kind, amounts) = match dice.pick(&[0, 0, 0, 0, 1, 1, 1, 2, 2, 3]) {
        0 => (GoalKind::Plain, vec![Some(dice.pick(&Vec::from_iter(held())))]),
        1 => (GoalKind::Total, vec![Some(state.in_jugs())]),
        2 => (GoalKind::AnyOrder, measured),
        _ => (GoalKind::Plain, held().map(Some).collect()),
    };
    Puzzle::new(&Spec { kind, amounts, ..board.spec() }).ok()
}

/// Takes only raw numbers from its generator, whose sequence is fixed for good.
struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64, band: Band) -> Self {
        // Neighbouring seeds, as days are, would otherwise begin alike.
        Self(Pcg32::new((seed ^ seed >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15), band as u64))
    }

    fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + ((u64::from(self.0.next_u32()) * u64::from(range.end() - range.start() + 1)) >> 32) as u32
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.roll(0..=options.len() as u32 - 1) as usize]
    }
}
