//! One end of Dijkstra's search: the states whose cheapest route is known, and those that wait their turn.

use super::queue::Queue;
use super::space::{Space, Visitor};
use super::trail::{Link, Trail};
use crate::rules::{Action, Amount, Puzzle, State};

/// A cost is the water above these bits and the moves within them. No route has more moves than there are states.
const MOVE_BITS: u32 = Puzzle::MOST_STATES.ilog2() + 1;
/// A few states are remembered while that is enough, because those stay in the cache.
const FEW_REMEMBERED: u128 = 1 << 16;
const MANY_REMEMBERED: usize = 1 << 21;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Entry {
    pub packed: u64,
    pub link: Link,
}

pub struct Frontier {
    pub queue: Queue<Entry>,
    pub trail: Trail,
    /// Some states that are queued, plus one, with their costs. Filling a jug leads from thousands of states to one,
    /// and this keeps those from being queued again and again. Forgetting one costs only time.
    recent: Vec<(u64, u64)>,
    /// Of the state that was settled last.
    cost: u64,
}

impl Frontier {
    pub fn new(puzzle: &Puzzle) -> Self {
        let recent = vec![(0, 0); puzzle.most_states().min(FEW_REMEMBERED).next_power_of_two() as usize];
        Self { queue: Queue::default(), trail: Trail::default(), recent, cost: 0 }
    }

    pub fn begin_slice(&mut self) {
        self.trail.forget_before(self.trail.count());
        if self.queue.count() > MANY_REMEMBERED && self.recent.len() < MANY_REMEMBERED {
            self.recent = vec![(0, 0); MANY_REMEMBERED];
        }
    }

    #[inline(always)]
    pub fn settle(&mut self, cost: u64, entry: Entry) {
        self.trail.push(entry.packed, entry.link);
        self.cost = cost;
    }

    /// A state that is one move from the one that was settled last.
    #[inline(always)]
    pub fn offer(&mut self, packed: u64, action: Action, water: Amount) {
        let cost = self.cost.wrapping_add(u64::from(water) << MOVE_BITS | 1);
        let place = (packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (self.recent.len() - 1);
        let (known, known_cost) = self.recent[place];
        if known != packed + 1 || self.queue.comes_before(cost, known_cost) {
            self.recent[place] = (packed + 1, cost);
            self.queue.push(cost, Entry { packed, link: Trail::link(self.trail.count() - 1, action) });
        }
    }
}

impl Visitor for Frontier {
    #[inline(always)]
    fn visit<const N: usize, const BOWLS: bool>(
        &mut self,
        space: &mut Space<N, BOWLS>,
        action: Action,
        next: State,
        water: Amount,
    ) {
        self.offer(space.pack(next), action, water);
    }
}
