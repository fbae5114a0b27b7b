//! A puzzle. It says which actions it has, what it asks for and what a move costs, and everything else asks it.

use super::action::{Action, Illegal};
use super::capacities::Capacities;
use super::goal::{BadGoal, Goal, GoalKind, Way};
use super::state::{Amount, Bowl, Jug, State, Vessel};
use super::terms::{Scoring, Supply, Terms, Unit};

/// A valid puzzle. It may still be impossible, which is for the solver to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    jug_count: u8,
    bowl_count: u8,
    capacities: Capacities,
    start: State,
    goal: Goal,
    terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JugSpec {
    pub start: Amount,
    pub capacity: Amount,
}

/// All that makes a puzzle, before it has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spec {
    pub jugs: Vec<JugSpec>,
    pub kind: GoalKind,
    /// `None` allows anything in that jug.
    pub amounts: Vec<Option<Amount>>,
    pub terms: Terms,
}

/// Why some numbers do not make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    JugCount(usize),
    NoCapacity(Jug),
    Overflowing(Jug, JugSpec),
    Goal(BadGoal),
    HugeNumber,
    TooManyStates,
}

impl Puzzle {
    pub const LARGEST_NUMBER: Amount = 1_000_000;
    pub const MOST_STATES: u64 = 10_000_000;

    pub fn new(spec: &Spec) -> Result<Self, Invalid> {
        if !(2..=Jug::ALL.len()).contains(&spec.jugs.len()) {
            return Err(Invalid::JugCount(spec.jugs.len()));
        }
        let mut numbers = spec.jugs.iter().map(|jug| jug.capacity).chain(spec.amounts.iter().flatten().copied());
        if numbers.any(|number| number > Self::LARGEST_NUMBER) {
            return Err(Invalid::HugeNumber);
        }
        let (mut capacities, mut start) = (State::default(), State::default());
        for (jug, &spec) in Jug::ALL.into_iter().zip(&spec.jugs) {
            if spec.capacity == 0 {
                return Err(Invalid::NoCapacity(jug));
            } else if spec.start > spec.capacity {
                return Err(Invalid::Overflowing(jug, spec));
            }
            (capacities[jug], start[jug]) = (spec.capacity, spec.start);
        }
        let goal = Goal::new(spec.kind, &spec.amounts, spec.jugs.len()).map_err(Invalid::Goal)?;
        let wants = if spec.kind == GoalKind::Serve { &spec.amounts[..] } else { &[] };
        Bowl::ALL.into_iter().zip(wants.iter().flatten()).for_each(|(bowl, &amount)| capacities[bowl] = amount);
        let (jug_count, bowl_count) = (spec.jugs.len() as u8, wants.len() as u8);
        let puzzle = Self { jug_count, bowl_count, capacities: Capacities(capacities), start, goal, terms: spec.terms };
        if puzzle.most_states() > Self::MOST_STATES.into() { Err(Invalid::TooManyStates) } else { Ok(puzzle) }
    }

    /// What [`Puzzle::new`] takes to make this puzzle.
    pub fn spec(&self) -> Spec {
        let jugs = self.jugs().iter().map(|&jug| JugSpec { start: self.start[jug], capacity: self.capacity(jug) });
        let (kind, amounts) = self.goal.parts(self.jugs().len());
        Spec { jugs: jugs.collect(), kind, amounts, terms: self.terms }
    }

    pub fn jugs(&self) -> &'static [Jug] {
        &Jug::ALL[..self.jug_count.into()]
    }

    pub fn bowls(&self) -> &'static [Bowl] {
        &Bowl::ALL[..self.bowl_count.into()]
    }

    /// The jugs, and then the bowls.
    pub fn vessels(&self) -> impl DoubleEndedIterator<Item = Vessel> + Clone + use<> {
        self.jugs().iter().map(|&jug| jug.into()).chain(self.bowls().iter().map(|&bowl| bowl.into()))
    }

    pub fn capacities(&self) -> Capacities {
        self.capacities
    }

    /// Of a bowl, what it wants.
    pub fn capacity(&self, vessel: impl Into<Vessel>) -> Amount {
        self.capacities.0[vessel]
    }

    pub fn largest_jug(&self) -> Amount {
        self.jugs().iter().map(|&jug| self.capacity(jug)).fold(0, Amount::max)
    }

    /// The most that any jug or bowl can hold.
    pub fn largest_amount(&self) -> Amount {
        self.capacities.0.0.into_iter().fold(0, Amount::max)
    }

    pub fn start(&self) -> State {
        self.start
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn supply(&self) -> Supply {
        self.terms.supply
    }

    pub fn scoring(&self) -> Scoring {
        self.terms.scoring
    }

    pub fn unit(&self) -> Unit {
        self.terms.unit
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.goal.is_met(state, self.jug_count.into())
    }

    /// The goal is met when all the demands of any one of these are.
    pub fn ways(&self) -> Vec<Way> {
        self.goal.ways(self.jugs())
    }

    /// The amount that the goal asks of this one in particular.
    pub fn goal_for(&self, vessel: impl Into<Vessel>) -> Option<Amount> {
        let (vessel, [only]) = (vessel.into(), <[Way; 1]>::try_from(self.ways()).ok()?);
        only.iter().find(|demand| demand.vessels == [vessel]).map(|demand| demand.amount)
    }

    /// The jugs and bowls that meet the goal in `state`.
    pub fn winners(&self, state: State) -> Vec<Vessel> {
        let met = self.ways().into_iter().filter(|way| way.iter().all(|demand| demand.is_met(state)));
        met.flatten().flat_map(|demand| demand.vessels).collect()
    }

    /// The actions that pick up this jug, available or not.
    pub fn actions_of(&self, jug: Jug) -> impl Iterator<Item = Action> + use<> {
        let (puzzle, pours) = (*self, self.jugs().iter().map(move |&into| Action::Pour(jug, into)));
        let serves = self.bowls().iter().map(move |&into| Action::Serve(jug, into));
        let all = [Action::Fill(jug), Action::Empty(jug)].into_iter().chain(pours).chain(serves);
        all.filter(move |&action| puzzle.offers(action).is_ok())
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.jugs().iter().flat_map(|&jug| self.actions_of(jug))
    }

    /// Refuses an action that this puzzle never has.
    pub fn offers(&self, action: Action) -> Result<(), Illegal> {
        let (from, into) = action.ends();
        let lacks = |vessel: &Vessel| self.capacity(*vessel) == 0;
        match from.map(Vessel::Jug).into_iter().chain(into).find(lacks) {
            Some(vessel) => Err(Illegal::NoSuch(vessel)),
            None if from.is_none() && !self.supply().has_tap() => Err(Illegal::NoTap),
            None if into.is_none() && !self.supply().has_drain() => Err(Illegal::NoDrain),
            None if from.map(Vessel::Jug) == into => Err(Illegal::SameJug),
            None => Ok(()),
        }
    }

    /// Every action that is available in `state`, with where it leads.
    pub fn moves(&self, state: State) -> impl Iterator<Item = (Action, State)> {
        self.actions().filter_map(move |action| Some((action, self.apply(state, action).ok()?)))
    }

    /// Makes one move, or says why it cannot be made.
    pub fn apply(&self, mut state: State, action: Action) -> Result<State, Illegal> {
        self.offers(action)?;
        if self.capacities.shift(&mut state, action) > 0 {
            Ok(state)
        } else {
            Err(self.capacities.obstacle(state, action))
        }
    }

    /// Whether the jugs always hold the same water between them.
    pub fn keeps_its_total(&self) -> bool {
        self.supply() == Supply::Neither && self.bowls().is_empty()
    }

    /// Whether the tap and the drain can always bring back the start, so that no move can spoil the puzzle.
    pub fn can_always_start_over(&self) -> bool {
        let is_plain = |&jug: &Jug| self.is_empty_or_full(jug, self.start[jug]);
        self.supply() == Supply::TapAndDrain && self.bowls().is_empty() && self.jugs().iter().all(is_plain)
    }

    pub fn is_empty_or_full(&self, jug: Jug, amount: Amount) -> bool {
        amount == 0 || amount == self.capacity(jug)
    }

    /// The common divisor of the jugs' capacities.
    pub fn divisor(&self) -> Amount {
        self.jugs().iter().map(|&jug| self.capacity(jug)).fold(0, common_divisor)
    }

    /// Every amount that moves can make is a multiple of this.
    pub fn grain(&self) -> Amount {
        self.start.0.into_iter().fold(self.divisor(), common_divisor)
    }

    /// How many states a search may meet: those, in grains, in which some jug is empty or full, as every move leaves one.
    pub fn most_states(&self) -> u128 {
        let grain = self.grain();
        let grains = |vessel: Vessel| u128::from(self.capacity(vessel) / grain);
        let in_jugs =
            |count: fn(u128) -> u128| self.jugs().iter().map(|&jug| count(grains(jug.into()))).product::<u128>();
        let on_the_edge = in_jugs(|grains| grains + 1) - in_jugs(|grains| grains - 1);
        self.bowls().iter().fold(on_the_edge, |states, &bowl| states.saturating_mul(grains(bowl.into()) + 1))
    }
}

pub fn common_divisor(a: Amount, b: Amount) -> Amount {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
