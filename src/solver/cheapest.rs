//! Dijkstra's search, for the least water and, among equal routes, the fewest moves.

use super::queue::Queue;
use super::space::{Sieve, Space, Visitor, in_its_space};
use super::task::pause;
use super::trail::{Found, Link, Trail};
use crate::rules::{Action, Amount, Puzzle, State};

const ENTRIES_IN_A_SLICE: usize = 2048;
/// A cost is the water above these bits and the moves within them. No route has more moves than there are states.
const MOVE_BITS: u32 = Puzzle::MOST_STATES.ilog2() + 1;
/// A few states are remembered while that is enough, because those stay in the cache.
const FEW_REMEMBERED: u128 = 1 << 16;
const MANY_REMEMBERED: usize = 1 << 21;

pub async fn cheapest(puzzle: &Puzzle, from: State) -> Found {
    in_its_space!(puzzle, search(puzzle, from))
}

async fn search<const N: usize, const BOWLS: bool>(puzzle: &Puzzle, from: State) -> Found {
    let mut space = Space::<N, BOWLS>::new(puzzle);
    let recent = vec![(0, 0); puzzle.most_states().min(FEW_REMEMBERED).next_power_of_two() as usize];
    let mut frontier = Frontier { queue: Queue::default(), recent, cost: 0, trail: Trail::default() };
    frontier.queue.push(0, Entry { packed: space.pack(space.in_grains(from)), link: 0 });
    let sieve = space.sieve(&puzzle.ways());
    loop {
        if let Some(found) = frontier.slice(&mut space, puzzle, &sieve) {
            return found;
        }
        if frontier.queue.count() > MANY_REMEMBERED && frontier.recent.len() < MANY_REMEMBERED {
            frontier.recent = vec![(0, 0); MANY_REMEMBERED];
        }
        pause().await;
    }
}

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    packed: u64,
    link: Link,
}

struct Frontier {
    queue: Queue<Entry>,
    /// Some states that are queued, plus one, with their costs. Filling a jug leads from thousands of states to one,
    /// and this keeps those from being queued again and again. Forgetting one costs only time.
    recent: Vec<(u64, u64)>,
    /// Of the state that is being expanded.
    cost: u64,
    /// The states whose cheapest route is known.
    trail: Trail,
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
        self.offer(space.pack(next), Trail::link(self.trail.count() - 1, action), water);
    }
}

impl Frontier {
    #[inline(never)]
    fn slice<const N: usize, const BOWLS: bool>(
        &mut self,
        space: &mut Space<N, BOWLS>,
        puzzle: &Puzzle,
        sieve: &Sieve,
    ) -> Option<Found> {
        self.trail.forget_before(self.trail.count());
        for _ in 0..ENTRIES_IN_A_SLICE {
            let Some((cost, entry)) = self.queue.pop() else {
                return Some(Found::Nothing { states: self.trail.count() });
            };
            let state = space.unpack(entry.packed);
            if space.mark(state) {
                self.trail.push(entry.packed, entry.link);
                if sieve.lets_through(entry.packed) && puzzle.is_goal(space.in_units(state)) {
                    return Some(Found::Route(self.trail.route_to(self.trail.count() - 1)));
                }
                self.cost = cost;
                space.expand(state, self);
            }
        }
        None
    }

    #[inline(always)]
    fn offer(&mut self, packed: u64, link: Link, water: Amount) {
        let cost = self.cost.wrapping_add(u64::from(water) << MOVE_BITS | 1);
        let place = (packed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (self.recent.len() - 1);
        let (known, known_cost) = self.recent[place];
        if known != packed + 1 || self.queue.comes_before(cost, known_cost) {
            self.recent[place] = (packed + 1, cost);
            self.queue.push(cost, Entry { packed, link });
        }
    }
}
