//! The set of states already visited, as one bit each and with no hashing.
//!
//! The states of `N` jugs fill an `N`-dimensional box, and after any move some jug is empty or full, which puts
//! the state on one of the box's `2N` faces. Only the faces get bits: 8 million at most, where the box has a billion.

use crate::rules::{Jug, Puzzle, State};

/// The states in which `jug` is full, or those in which it is empty.
#[derive(Clone, Copy)]
pub struct Face {
    pub jug: Jug,
    pub full: bool,
}

pub struct Seen<const N: usize> {
    bits: Vec<u64>,
    /// For each jug, where its two faces begin.
    offsets: [u32; N],
    /// For each jug, how far one litre in each other jug moves the bit.
    strides: [[u32; N]; N],
    /// How many states the faces have in all.
    pub size: usize,
}

impl<const N: usize> Seen<N> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (mut offsets, mut strides, mut size) = ([0; N], [[0; N]; N], 0);
        for jug in 0..N {
            // The full and the empty face alternate bit by bit, so that Fill and Empty read the same word.
            let mut stride = 2;
            for other in (0..N).filter(|&other| other != jug) {
                strides[jug][other] = stride;
                stride *= puzzle.capacity(Jug::ALL[other]) + 1;
            }
            offsets[jug] = size;
            size += stride;
        }
        Self { bits: vec![0; size.div_ceil(64) as usize], offsets, strides, size: size as usize }
    }

    /// `state` must lie on `face`. One face is enough to ask, because `insert` marks all of them.
    #[inline(always)]
    pub fn contains(&self, state: State, face: Face) -> bool {
        let bit = self.bit(state, face);
        self.bits[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, puzzle: &Puzzle, state: State) {
        for &jug in &Jug::ALL[..N] {
            if puzzle.is_empty_or_full(jug, state[jug]) {
                let bit = self.bit(state, Face { jug, full: state[jug] != 0 });
                self.bits[bit / 64] |= 1 << (bit % 64);
            }
        }
    }

    #[inline(always)]
    fn bit(&self, state: State, face: Face) -> usize {
        let jug = face.jug.index();
        let within: u32 =
            (0..N).filter(|&other| other != jug).map(|other| state.0[other] * self.strides[jug][other]).sum();
        (self.offsets[jug] + within + u32::from(face.full)) as usize
    }
}
