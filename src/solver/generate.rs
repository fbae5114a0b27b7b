//! Random solvable puzzles of a chosen kind and length.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::search::search;
use super::task::Task;
use crate::rules::{JugSpec, Puzzle};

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
        let outcome =
            Task::new(async move { search(&puzzle, puzzle.start(), |state| puzzle.is_goal(state)).await }).finish();
        outcome.route().is_some_and(|route| length.pars().contains(&route.len()))
    })
}

fn candidate(kind: Kind, largest: u32, rng: &mut Rng) -> Option<Puzzle> {
    let large = rng.u32(3..=largest);
    let small = rng.u32(2..large);
    let jug = |start, capacity| JugSpec { start, capacity };
    match kind {
        Kind::TwoJugs => Puzzle::new(&[jug(0, small), jug(0, large)], &[Some(rng.u32(1..large))], true),
        Kind::HeadStart => {
            let jugs = [jug(rng.u32(0..small), small), jug(rng.u32(1..large), large)];
            Puzzle::new(&jugs, &[Some(rng.u32(1..large))], true)
        }
        Kind::FairShares => {
            let share = rng.u32(large / 2 + 1..=large);
            Puzzle::new(
                &[jug(2 * share, 2 * share), jug(0, large), jug(0, small)],
                &[Some(share), Some(share), Some(0)],
                false,
            )
        }
    }
    .ok()
}
