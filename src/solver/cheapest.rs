//! Dijkstra's search, for the least water and, among equal routes, the fewest moves. A wide one goes from both ends.

use std::collections::HashMap;

use super::frontier::{Entry, Frontier};
use super::reverse::{WORTH_GOING_BACK, goal_states, goal_work, origins};
use super::space::{Sieve, Space, in_its_space};
use super::task::pause;
use super::trail::Found;
use crate::rules::{Action, Puzzle, State};

const ENTRIES_IN_A_SLICE: usize = 2048;
/// The far end gets one slice in so many. Its states cost more, and even a few spare the near end its widest work.
const TURNS: usize = 4;

pub async fn cheapest(puzzle: &Puzzle, from: State) -> Found {
    in_its_space!(puzzle, search(puzzle, from))
}

async fn search<const N: usize, const BOWLS: bool>(puzzle: &Puzzle, from: State) -> Found {
    let (mut near, mut far, ways) = (End::<N, BOWLS>::new(puzzle), None::<FarEnd<N, BOWLS>>, puzzle.ways());
    let (sieve, work_to_start) = (near.space.sieve(&ways), goal_work(&near.space, &ways).max(WORTH_GOING_BACK));
    near.frontier.queue.push(0, Entry { packed: near.space.pack(near.space.in_grains(from)), link: 0 });
    let mut turn = 0;
    loop {
        turn = (turn + 1) % TURNS;
        let found = match turn == 0 && (far.is_some() || near.frontier.queue.count() > work_to_start) {
            true => far.get_or_insert_with(|| FarEnd::new(puzzle)).slice(&near),
            false => near.slice(puzzle, &sieve, far.as_ref()),
        };
        if let Some(found) = found {
            return found;
        }
        pause().await;
    }
}

/// No state is ever settled by both ends.
struct End<const N: usize, const BOWLS: bool> {
    /// The settled states are marked in it.
    space: Space<N, BOWLS>,
    frontier: Frontier,
}

impl<const N: usize, const BOWLS: bool> End<N, BOWLS> {
    fn new(puzzle: &Puzzle) -> Self {
        Self { space: Space::new(puzzle), frontier: Frontier::new(puzzle) }
    }

    #[inline(never)]
    fn slice(&mut self, puzzle: &Puzzle, sieve: &Sieve, far: Option<&FarEnd<N, BOWLS>>) -> Option<Found> {
        let Self { space, frontier } = self;
        frontier.begin_slice();
        for _ in 0..ENTRIES_IN_A_SLICE {
            let Some((cost, entry)) = frontier.queue.pop() else {
                return Some(Found::Nothing { states: frontier.trail.count() });
            };
            let state = space.unpack(entry.packed);
            if space.mark(state) {
                if let Some(far) = far.filter(|far| far.end.space.is_marked(state)) {
                    frontier.queue.push(cost, entry);
                    return Some(far.join(frontier));
                }
                frontier.settle(cost, entry);
                if sieve.lets_through(entry.packed) && puzzle.is_goal(space.in_units(state)) {
                    return Some(Found::Route(frontier.trail.route_to(frontier.trail.count() - 1)));
                }
                space.expand(state, frontier);
            }
        }
        None
    }
}

/// It works from the goal, against the direction of the moves.
struct FarEnd<const N: usize, const BOWLS: bool> {
    end: End<N, BOWLS>,
    actions: Vec<Action>,
    /// The packed states of its trail from number 1 on, with their costs.
    settled: Vec<(u64, u64)>,
}

impl<const N: usize, const BOWLS: bool> FarEnd<N, BOWLS> {
    fn new(puzzle: &Puzzle) -> Self {
        let (mut end, root) = (End::<N, BOWLS>::new(puzzle), Entry { packed: 0, link: 0 });
        // A trail has one beginning, so all of the goal's states hang from a made-up one.
        end.frontier.settle(0, root);
        for state in goal_states(&end.space, puzzle) {
            end.frontier.queue.push(0, Entry { packed: end.space.pack(state), ..root });
        }
        Self { end, actions: puzzle.actions().collect(), settled: Vec::new() }
    }

    #[inline(never)]
    fn slice(&mut self, near: &End<N, BOWLS>) -> Option<Found> {
        let (End { space, frontier }, mut work) = (&mut self.end, 0);
        frontier.begin_slice();
        while work < ENTRIES_IN_A_SLICE {
            let (cost, entry) = frontier.queue.pop()?;
            let state = space.unpack(entry.packed);
            work += 1;
            if near.space.is_marked(state) {
                return Some(self.join(&near.frontier));
            } else if space.mark(state) {
                frontier.settle(cost, entry);
                self.settled.push((entry.packed, cost));
                for &action in &self.actions {
                    for (before, water) in origins(space, state, action).filter(|&(before, _)| !space.is_marked(before))
                    {
                        frontier.offer(space.pack(before), action, water);
                        work += 1;
                    }
                }
            }
        }
        None
    }

    /// Once one end has come to a state of the other, a best route has a move straight from the near end's states to
    /// the far end's. Every such move waits in the near queue.
    fn join(&self, near: &Frontier) -> Found {
        let (space, numbered) = (&self.end.space, self.settled.iter().zip(1..));
        let crossings = near.queue.entries().filter(|(_, entry)| space.is_marked(space.unpack(entry.packed)));
        // Costs may have wrapped round, but these lie close together.
        let is_less = |cost: u64, other: u64| (cost.wrapping_sub(other) as i64) < 0;
        let mut cheapest = HashMap::new();
        for (cost, entry) in crossings {
            let known = cheapest.entry(entry.packed).or_insert((cost, entry.link));
            if is_less(cost, known.0) {
                *known = (cost, entry.link);
            }
        }
        let routes = numbered.filter_map(|((packed, rest), number)| {
            cheapest.get(packed).map(|&(cost, link)| (cost.wrapping_add(*rest), link, number))
        });
        let best = routes.reduce(|best, route| if is_less(route.0, best.0) { route } else { best });
        let (_, link, number) = best.expect("a move leads from the one end to the other");
        let rest = self.end.frontier.trail.route_to(number).into_iter().skip(1).rev();
        Found::Route(near.trail.route_by(link).into_iter().chain(rest).collect())
    }
}
