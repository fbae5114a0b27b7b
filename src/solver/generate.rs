//! Random solvable puzzles of a chosen kind and length.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::solve::solve;
use crate::rules::{JugSpec, Puzzle, Spec, Supply, Terms};

/// Even the rarest combination fits more than one try in a hundred, so this many all but never run out.
const TRIES: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    TwoJugs,
    HeadStart,
    FairShares,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Short,
    Medium,
    Long,
}

impl Length {
    pub fn pars(self) -> RangeInclusive<usize> {
        match self {
            Self::Short => 3..=6,
            Self::Medium => 7..=12,
            Self::Long => 13..=20,
        }
    }
}

pub fn surprise(kind: Kind, length: Length, rng: &mut Rng) -> Option<Puzzle> {
    // Par grows with the jugs, and small numbers are kinder.
    let largest = *length.pars().end() as u32 + 6;
    (0..TRIES).filter_map(|_| candidate(kind, largest, rng)).find(|&puzzle| {
        solve(puzzle, puzzle.start()).finish().is_ok_and(|route| length.pars().contains(&route.actions.len()))
    })
}

fn candidate(kind: Kind, largest: u32, rng: &mut Rng) -> Option<Puzzle> {
    let large = rng.u32(3..=largest);
    let small = rng.u32(2..large);
    let jug = |start, capacity| JugSpec { start, capacity };
    let (jugs, amounts, supply) = match kind {
        Kind::TwoJugs => (vec![jug(0, small), jug(0, large)], vec![rng.u32(1..large)], Supply::TapAndDrain),
        Kind::HeadStart => (
            vec![jug(rng.u32(0..small), small), jug(rng.u32(1..large), large)],
            vec![rng.u32(1..large)],
            Supply::TapAndDrain,
        ),
        Kind::FairShares => {
            let share = rng.u32(large / 2 + 1..=large);
            (vec![jug(2 * share, 2 * share), jug(0, large), jug(0, small)], vec![share, share, 0], Supply::Neither)
        }
    };
    let amounts = amounts.into_iter().map(Some).collect();
    Puzzle::new(&Spec { jugs, amounts, terms: Terms { supply, ..Terms::default() }, ..Spec::default() }).ok()
}
