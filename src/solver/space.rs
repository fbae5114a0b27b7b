//! The states of one puzzle, made small: counted in grains, packed into one number, and each with a bit of its own.
//!
//! The states of `N` jugs fill an `N`-dimensional box, and after any move some jug is empty or full, which puts the
//! state on one of the box's `2N` faces. Only the faces get bits: millions, where the box has billions. With bowls,
//! the faces are repeated for each way that the bowls can stand.

use std::hint::select_unpredictable;

use super::bits::Bits;
use crate::rules::{Action, Amount, Bowl, Capacities, Demand, Jug, Puzzle, State, Supply, Vessel, Way};

/// Runs the block for each of the first `$count` jugs or bowls. Unlike a loop, it is sure to be unrolled.
macro_rules! for_each {
    ($one:ident of $count:expr, $kind:ident => $body:block) => {
        for_each!($one, $count, $kind, $body, 0 1 2 3)
    };
    ($one:ident, $count:expr, $kind:ident, $body:block, $($index:literal)+) => {
        $(if $index < $count {
            let $one = $kind::ALL[$index];
            $body
        })+
    };
}

/// What a search does with a move that leads somewhere new.
pub trait Visitor {
    /// `water` is how much the move has shifted.
    fn visit<const N: usize, const BOWLS: bool>(
        &mut self,
        space: &mut Space<N, BOWLS>,
        action: Action,
        next: State,
        water: Amount,
    );
}

/// With the number of jugs a constant, the loops over jugs and actions compile to straight code.
pub struct Space<const N: usize, const BOWLS: bool> {
    pub grain: Amount,
    pub capacities: Capacities,
    supply: Supply,
    bowls: usize,
    /// Where each vessel's amount lies in a packed state, and the mask for it.
    fields: [(u32, Amount); 8],
    /// For each jug, where its two faces begin.
    offsets: [u32; N],
    /// For each jug, how far one grain in each other vessel moves the bit.
    strides: [[u32; 8]; N],
    seen: Bits,
}

impl<const N: usize, const BOWLS: bool> Space<N, BOWLS> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let grain = puzzle.grain();
        let capacities = puzzle.capacities().0.0.map(|capacity| capacity / grain);
        let (mut fields, mut used) = ([(0, 0); 8], 0);
        for (field, capacity) in fields.iter_mut().zip(capacities) {
            let bits = Amount::BITS - capacity.leading_zeros();
            *field = (used, (1 << bits) - 1);
            used += bits;
        }
        let (mut offsets, mut strides, mut size) = ([0; N], [[0; 8]; N], 0);
        for jug in 0..N {
            // The full and the empty face alternate bit by bit, so that Fill and Empty read the same word.
            let mut stride = 2;
            for other in (0..capacities.len()).filter(|&other| other != jug) {
                strides[jug][other] = stride;
                stride *= capacities[other] + 1;
            }
            offsets[jug] = size;
            size += stride;
        }
        let seen = Bits::new(size);
        let (capacities, supply, bowls) = (Capacities(State(capacities)), puzzle.supply(), puzzle.bowls().len());
        Self { grain, capacities, supply, bowls, fields, offsets, strides, seen }
    }

    pub fn in_grains(&self, state: State) -> State {
        State(state.0.map(|amount| amount / self.grain))
    }

    #[inline(always)]
    pub fn in_units(&self, state: State) -> State {
        State(state.0.map(|grains| grains * self.grain))
    }

    #[inline(always)]
    pub fn pack(&self, state: State) -> u64 {
        Self::vessels().map(|vessel| u64::from(state.0[vessel]) << self.fields[vessel].0).sum()
    }

    #[inline(always)]
    pub fn unpack(&self, packed: u64) -> State {
        let amount = |(shift, mask): (u32, Amount)| (packed >> shift) as Amount & mask;
        State(std::array::from_fn(|vessel| if Self::has(vessel) { amount(self.fields[vessel]) } else { 0 }))
    }

    /// Marks it on every face that it lies on, so that any one of them can be asked. Returns whether it is new.
    #[inline(always)]
    pub fn mark(&mut self, state: State) -> bool {
        let mut is_new = true;
        for_each!(jug of N, Jug => {
            if state[jug] == 0 || state[jug] == self.capacities.0[jug] {
                is_new = self.seen.insert(self.bit(state, jug, state[jug] != 0));
            }
        });
        is_new
    }

    /// A state that lies on no face never is.
    #[inline(always)]
    pub fn is_marked(&self, state: State) -> bool {
        let mut bit = None;
        for_each!(jug of N, Jug => {
            let is_on_it = (state[jug] == 0) | (state[jug] == self.capacities.0[jug]);
            bit = select_unpredictable(is_on_it, Some(self.bit(state, jug, state[jug] != 0)), bit);
        });
        bit.is_some_and(|bit| self.seen.contains(bit))
    }

    /// Whether one of the jugs that `counts` is empty or full.
    #[inline(always)]
    pub fn is_on_a_face(&self, state: State, counts: impl Fn(Jug) -> bool) -> bool {
        Jug::ALL[..N].iter().any(|&jug| counts(jug) && (state[jug] == 0 || state[jug] == self.capacities.0[jug]))
    }

    /// A quick test that every state which meets one of the `ways` passes.
    pub fn sieve(&self, ways: &[Way]) -> Sieve {
        let add = |(mask, value): (u64, u64), demand: &Demand| match demand.vessels[..] {
            [vessel] => {
                let (shift, bits) = self.fields[vessel.index()];
                (mask | u64::from(bits) << shift, value | u64::from((demand.amount / self.grain) & bits) << shift)
            }
            _ => (mask, value),
        };
        // Of many ways only the first demand is tested, and those are at most one for each jug.
        let demands = if ways.len() > Jug::ALL.len() { 1 } else { usize::MAX };
        let mut tests: Vec<_> = ways.iter().map(|way| way.iter().take(demands).fold((0, 0), add)).collect();
        tests.dedup();
        Sieve(std::array::from_fn(
            |place| if (1..=4).contains(&tests.len()) { tests[place % tests.len()] } else { (0, 0) },
        ))
    }

    /// Tries every action of the puzzle on `state`, which must have been marked.
    /// Pours come first, so that among equally good routes the one found passes water on rather than wasting it.
    #[inline(always)]
    pub fn expand(&mut self, state: State, visitor: &mut impl Visitor) {
        for_each!(from of N, Jug => {
            if BOWLS {
                for_each!(into of self.bowls, Bowl => { self.attempt(state, Action::Serve(from, into), visitor) });
            }
            for_each!(into of N, Jug => {
                // Most states have an empty or a full jug, and passing over its pours saves a tenth of the time.
                if from != into && state[from] > 0 && state[into] < self.capacities.0[into] {
                    self.attempt(state, Action::Pour(from, into), visitor);
                }
            });
        });
        for_each!(jug of N, Jug => {
            if !self.seen.contains_pair(self.bit(state, jug, false)) {
                if self.supply.has_tap() {
                    self.attempt(state, Action::Fill(jug), visitor);
                }
                if self.supply.has_drain() {
                    self.attempt(state, Action::Empty(jug), visitor);
                }
            }
        });
    }

    /// A move that shifts nothing leads to a state that has been seen, so it needs no test of its own.
    #[inline(always)]
    fn attempt(&mut self, state: State, action: Action, visitor: &mut impl Visitor) {
        let mut next = state;
        let water = self.capacities.shift(&mut next, action);
        let has_no_face = matches!(action, Action::Serve(..)) && water == 0;
        if !has_no_face && !self.seen.contains(self.bit_after(state, next, action, water)) {
            visitor.visit(self, action, next, water);
        }
    }

    /// The bit of `next` on the face that `action` has put it on. Going by the bits of `state` lets its moves share them.
    #[inline(always)]
    fn bit_after(&self, state: State, next: State, action: Action, water: Amount) -> u32 {
        let along = |face: Jug, vessel: usize| water * self.strides[face.index()][vessel];
        match action {
            Action::Empty(jug) => self.bit(state, jug, false),
            Action::Fill(jug) => self.bit(state, jug, true),
            Action::Serve(from, into) => self.bit(state, from, false) + along(from, Vessel::from(into).index()),
            Action::Pour(from, into) => select_unpredictable(
                next[from] == 0,
                self.bit(state, from, false) + along(from, into.index()),
                self.bit(state, into, true) - along(into, from.index()),
            ),
        }
    }

    /// The bit of `state` on the face where `jug` is full, or empty.
    #[inline(always)]
    fn bit(&self, state: State, jug: Jug, full: bool) -> u32 {
        let others = Self::vessels().filter(|&other| other != jug.index());
        self.offsets[jug.index()]
            + others.map(|other| state.0[other] * self.strides[jug.index()][other]).sum::<u32>()
            + u32::from(full)
    }

    #[inline(always)]
    fn vessels() -> impl Iterator<Item = usize> {
        (0..8).filter(|&vessel| Self::has(vessel))
    }

    #[inline(always)]
    const fn has(vessel: usize) -> bool {
        vessel < N || (BOWLS && vessel >= Jug::ALL.len())
    }
}

/// Masks for packed states, each with the value that it must leave.
pub struct Sieve([(u64, u64); 4]);

impl Sieve {
    #[inline(always)]
    pub fn lets_through(&self, packed: u64) -> bool {
        self.0.iter().any(|&(mask, value)| packed & mask == value)
    }
}

/// Calls `$search::<N, BOWLS>(...)` with the constants of `$puzzle`, and awaits it.
macro_rules! in_its_space {
    ($puzzle:expr, $search:ident $arguments:tt) => {
        match ($puzzle.jugs().len(), $puzzle.bowls().is_empty()) {
            (2, true) => $search::<2, false> $arguments.await,
            (3, true) => $search::<3, false> $arguments.await,
            (_, true) => $search::<4, false> $arguments.await,
            (2, false) => $search::<2, true> $arguments.await,
            (3, false) => $search::<3, true> $arguments.await,
            (_, false) => $search::<4, true> $arguments.await,
        }
    };
}
pub(super) use in_its_space;
