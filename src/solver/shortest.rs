//! Breadth-first search, for the fewest moves.

use super::backward::Backward;
use super::reverse::{WORTH_GOING_BACK, goal_work};
use super::space::{Space, Visitor, in_its_space};
use super::task::pause;
use super::trail::{Found, Trail};
use crate::rules::{Action, Amount, Puzzle, State};

const STATES_IN_A_SLICE: usize = 4096;
/// A state costs about this much more when it is found from the goal, and the first of them costs most.
const COST_OF_GOING_BACK: usize = 4;

/// A shortest route to the goal.
pub async fn shortest(puzzle: &Puzzle, from: State) -> Found {
    in_its_space!(puzzle, from_both_ends(puzzle, from))
}

/// Offers each state that can be reached from the start to `is_enough`, until it says so.
pub async fn explore(puzzle: &Puzzle, is_enough: impl FnMut(State) -> bool) {
    in_its_space!(puzzle, from_the_start(puzzle, is_enough));
}

async fn from_the_start<const N: usize, const BOWLS: bool>(puzzle: &Puzzle, mut is_enough: impl FnMut(State) -> bool) {
    let mut forward = Forward::<N, BOWLS>::new(puzzle, puzzle.start());
    while forward.find(|space, packed| is_enough(space.in_units(space.unpack(packed)))).is_none() && forward.width() > 0
    {
        forward.advance(usize::MAX).await;
    }
}

async fn from_both_ends<const N: usize, const BOWLS: bool>(puzzle: &Puzzle, from: State) -> Found {
    let (mut forward, mut backward, ways) = (Forward::<N, BOWLS>::new(puzzle, from), None::<Backward>, puzzle.ways());
    let (sieve, work_to_start) = (forward.space.sieve(&ways), goal_work(&forward.space, &ways));
    loop {
        let is_goal = |space: &Space<N, BOWLS>, packed| {
            sieve.lets_through(packed) && puzzle.is_goal(space.in_units(space.unpack(packed)))
        };
        if let Some(number) = forward.find(is_goal) {
            return Found::Route(forward.front.trail.route_to(number));
        } else if forward.width() == 0 {
            return Found::Nothing { states: forward.front.trail.count() };
        }
        // Between whole layers, no route is as short as the two halves together. So the first meeting is a best one.
        let width_to_go_back = loop {
            let work = backward.as_ref().map_or(Some(work_to_start), Backward::work);
            let width = work.map_or(usize::MAX, |work| work.saturating_mul(COST_OF_GOING_BACK).max(WORTH_GOING_BACK));
            if !forward.is_between_layers() {
                break 0;
            } else if let Some((packed, rest)) = backward.as_ref().and_then(|backward| backward.meeting(&forward.space))
            {
                return Found::Route([forward.route_to_packed(packed), rest].concat());
            } else if forward.width() < width {
                break if backward.is_some() && work.is_some() { 0 } else { width };
            }
            match &mut backward {
                Some(backward) => backward.advance(&forward.space).await,
                None => backward = Some(Backward::new(&forward.space, puzzle)),
            }
        };
        forward.advance(width_to_go_back).await;
    }
}

struct Forward<const N: usize, const BOWLS: bool> {
    space: Space<N, BOWLS>,
    front: Front,
    /// The number of the first state that is one move further from the start than the next to be expanded.
    layer_end: usize,
    /// How many states [`Forward::find`] has looked at.
    offered: usize,
    /// How many are to have been expanded when the slice ends.
    slice_end: usize,
}

struct Front {
    trail: Trail,
    /// The number of the next state to expand.
    next: usize,
}

impl Visitor for Front {
    #[inline(always)]
    fn visit<const N: usize, const BOWLS: bool>(
        &mut self,
        space: &mut Space<N, BOWLS>,
        action: Action,
        state: State,
        _: Amount,
    ) {
        space.mark(state);
        self.trail.push(space.pack(state), Trail::link(self.next, action));
    }
}

impl<const N: usize, const BOWLS: bool> Forward<N, BOWLS> {
    fn new(puzzle: &Puzzle, from: State) -> Self {
        let (mut space, mut front) = (Space::new(puzzle), Front { trail: Trail::default(), next: 0 });
        let start = space.in_grains(from);
        // The first state's link is never read.
        front.visit(&mut space, Action::Fill(puzzle.jugs()[0]), start, 0);
        Self { space, front, layer_end: 0, offered: 0, slice_end: STATES_IN_A_SLICE }
    }

    /// How many states wait to be expanded.
    fn width(&self) -> usize {
        self.front.trail.count() - self.front.next
    }

    fn is_between_layers(&self) -> bool {
        self.front.next == self.layer_end
    }

    /// The number of the first state, of those that are new since the last call, that is `wanted`.
    fn find(&mut self, mut wanted: impl FnMut(&Space<N, BOWLS>, u64) -> bool) -> Option<usize> {
        let first = std::mem::replace(&mut self.offered, self.front.trail.count());
        Some(first + self.front.trail.packed_from(first).iter().position(|&packed| wanted(&self.space, packed))?)
    }

    /// The state must be one of those that wait.
    fn route_to_packed(&self, packed: u64) -> Vec<Action> {
        let place = self.front.trail.packed_from(self.front.next).iter().position(|&other| other == packed);
        self.front.trail.route_to(self.front.next + place.expect("the two halves meet in their outermost layers"))
    }

    /// Expands some states. It stops short before a layer that is at least `width` wide.
    async fn advance(&mut self, width: usize) {
        if self.front.next == self.slice_end {
            pause().await;
            self.slice_end += STATES_IN_A_SLICE;
        }
        // Few at first, because most puzzles are small.
        self.expand_until(self.slice_end.min(2 * self.front.next + 8), width);
    }

    #[inline(never)]
    fn expand_until(&mut self, end: usize, width: usize) {
        let Self { space, front, layer_end, .. } = self;
        front.trail.forget_before(front.next);
        while let Some(&packed) = front.trail.packed_from(front.next).first() {
            if front.next == *layer_end {
                *layer_end = front.trail.count();
            }
            space.expand(space.unpack(packed), front);
            front.next += 1;
            if front.next == end || (front.next == *layer_end && front.trail.count() - front.next >= width) {
                return;
            }
        }
    }
}
