//! A puzzle, and the one function that makes a move in it.

use super::{Action, Illegal, Jug, Litres, State};

/// A valid puzzle. It may still be impossible, which only a search can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    jug_count: usize,
    capacities: State,
    start: State,
    goal: Goal,
    tap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// This amount in any one jug.
    Any(Litres),
    /// These amounts in these jugs. `None` allows anything.
    Exact([Option<Litres>; 4]),
}

/// These jugs must hold this amount between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    pub jugs: Vec<Jug>,
    pub amount: Litres,
}

#[derive(Clone, Copy, Debug)]
pub struct JugSpec {
    pub start: Litres,
    pub capacity: Litres,
}

/// Why some numbers do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invalid {
    JugCount(usize),
    NoCapacity(Jug),
    TooLarge { jug: Jug, jugs: usize, limit: Litres },
    Overflowing { jug: Jug, spec: (Litres, Litres) },
    GoalLength { amounts: usize, jugs: usize },
    NoGoal,
    HugeNumber,
}

impl Puzzle {
    pub const LARGEST_NUMBER: Litres = 1_000_000;

    /// These limits keep every search to about 8 million states.
    pub const fn largest_capacity(jug_count: usize) -> Litres {
        match jug_count {
            2 => 100_000,
            3 => 1000,
            _ => 100,
        }
    }

    /// `goal` is one amount for any jug, or one entry for each jug.
    pub fn new(jugs: &[JugSpec], goal: &[Option<Litres>], tap: bool) -> Result<Self, Invalid> {
        let jug_count = jugs.len();
        if !(2..=Jug::ALL.len()).contains(&jug_count) {
            return Err(Invalid::JugCount(jug_count));
        }
        let limit = Self::largest_capacity(jug_count);
        let (mut capacities, mut start) = (State::default(), State::default());
        for (jug, spec) in Jug::ALL.into_iter().zip(jugs) {
            if spec.capacity == 0 {
                return Err(Invalid::NoCapacity(jug));
            } else if spec.capacity > limit {
                return Err(Invalid::TooLarge { jug, jugs: jug_count, limit });
            } else if spec.start > spec.capacity {
                return Err(Invalid::Overflowing { jug, spec: (spec.start, spec.capacity) });
            }
            (capacities[jug], start[jug]) = (spec.capacity, spec.start);
        }
        let largest = goal.iter().flatten().max().ok_or(Invalid::NoGoal)?;
        let goal = match goal.len() {
            _ if *largest > Self::LARGEST_NUMBER => return Err(Invalid::HugeNumber),
            1 => Goal::Any(*largest),
            amounts if amounts == jug_count => Goal::Exact(std::array::from_fn(|i| goal.get(i).copied().flatten())),
            amounts => return Err(Invalid::GoalLength { amounts, jugs: jug_count }),
        };
        Ok(Self { jug_count, capacities, start, goal, tap })
    }

    /// The same jugs, with the goal of the amounts that `state` has in `named`.
    pub fn aiming_at(&self, state: State, named: &[Jug]) -> Self {
        let amounts = Jug::ALL.map(|jug| named.contains(&jug).then_some(state[jug]));
        Self { goal: Goal::Exact(amounts), ..*self }
    }

    pub fn jugs(&self) -> &'static [Jug] {
        &Jug::ALL[..self.jug_count]
    }

    #[inline]
    pub fn capacity(&self, jug: Jug) -> Litres {
        self.capacities[jug]
    }

    pub fn largest_jug(&self) -> Litres {
        self.capacities.0.into_iter().fold(0, Litres::max)
    }

    pub fn start(&self) -> State {
        self.start
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    #[inline]
    pub fn has_tap(&self) -> bool {
        self.tap
    }

    /// The goal is met when all the demands of any one of these are.
    pub fn ways(&self) -> Vec<Vec<Demand>> {
        let demand = |jug, amount| Demand { jugs: vec![jug], amount };
        match self.goal {
            Goal::Any(amount) => self.jugs().iter().map(|&jug| vec![demand(jug, amount)]).collect(),
            Goal::Exact(amounts) => {
                vec![self.jugs().iter().filter_map(|&jug| Some(demand(jug, amounts[jug.index()]?))).collect()]
            }
        }
    }

    /// The amount that the goal asks of this jug in particular.
    pub fn goal_for(&self, jug: Jug) -> Option<Litres> {
        match self.goal {
            Goal::Any(_) => None,
            Goal::Exact(amounts) => amounts[jug.index()],
        }
    }

    /// Whether this jug holds what the goal asks for.
    pub fn is_on_target(&self, state: State, jug: Jug) -> bool {
        self.goal == Goal::Any(state[jug]) || self.goal_for(jug) == Some(state[jug])
    }

    #[inline]
    pub fn is_goal(&self, state: State) -> bool {
        match self.goal {
            Goal::Any(amount) => state.0[..self.jug_count].contains(&amount),
            Goal::Exact(amounts) => {
                amounts.iter().zip(state.0).all(|(wanted, held)| wanted.is_none_or(|wanted| wanted == held))
            }
        }
    }

    /// The actions that pick up this jug, available or not.
    pub fn actions_of(&self, jug: Jug) -> impl Iterator<Item = Action> + use<> {
        let with_tap = self.tap.then_some([Action::Fill(jug), Action::Empty(jug)]);
        let others = self.jugs().iter().filter(move |&&other| other != jug);
        with_tap.into_iter().flatten().chain(others.map(move |&into| Action::Pour(jug, into)))
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.jugs().iter().flat_map(|&jug| self.actions_of(jug))
    }

    /// Every action that is available in `state`, with where it leads.
    pub fn moves(&self, state: State) -> impl Iterator<Item = (Action, State)> {
        self.actions().filter_map(move |action| Some((action, self.apply(state, action).ok()?)))
    }

    /// Makes one move. Buttons, solver, map and animation all go through here.
    #[inline(always)]
    pub fn apply(&self, mut state: State, action: Action) -> Result<State, Illegal> {
        match action {
            Action::Fill(_) | Action::Empty(_) if !self.tap => return Err(Illegal::NoTap),
            Action::Pour(from, into) if from == into => return Err(Illegal::SameJug),
            Action::Empty(jug) | Action::Pour(jug, _) if state[jug] == 0 => return Err(Illegal::Empty(jug)),
            Action::Fill(jug) | Action::Pour(_, jug) if state[jug] == self.capacity(jug) => {
                return Err(Illegal::Full(jug));
            }
            Action::Fill(jug) => state[jug] = self.capacity(jug),
            Action::Empty(jug) => state[jug] = 0,
            Action::Pour(from, into) => {
                let poured = state[from].min(self.capacity(into) - state[into]);
                state[from] -= poured;
                state[into] += poured;
            }
        }
        Ok(state)
    }

    /// Whether the tap and the drain can always bring back the start, so that no move can spoil the puzzle.
    pub fn can_always_start_over(&self) -> bool {
        self.tap && self.jugs().iter().all(|&jug| self.is_empty_or_full(jug, self.start[jug]))
    }

    #[inline]
    pub fn is_empty_or_full(&self, jug: Jug, amount: Litres) -> bool {
        amount == 0 || amount == self.capacity(jug)
    }
}
