//! What a puzzle asks for.

use super::state::{Amount, Bowl, Jug, State, Vessel};

/// One for each jug or bowl.
pub type Amounts = [Option<Amount>; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// This amount in any one jug.
    Any(Amount),
    /// These amounts in these jugs. `None` allows anything.
    Exact(Amounts),
    /// This amount in all the jugs together.
    Total(Amount),
    /// Each of two or more amounts in a jug of its own. The largest comes first.
    AnyOrder(Amounts),
    /// There is a bowl for each amount, and each must get it.
    Serve(Amounts),
}

/// How a list of amounts is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalKind {
    /// One amount for any jug, or one for each.
    #[default]
    Plain,
    Total,
    AnyOrder,
    Serve,
}

/// These must hold this amount between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    pub vessels: Vec<Vessel>,
    pub amount: Amount,
}

/// One way to meet a goal: all of these at once.
pub type Way = Vec<Demand>;

/// Why some amounts do not make a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadGoal {
    NoAmount,
    NotOneForEachJug { amounts: usize, jugs: usize },
    SeveralTotals,
    MoreThanJugs { amounts: usize, jugs: usize },
    TooManyBowls(usize),
    BowlWantsNothing,
}

impl Goal {
    /// `listed` are the amounts as a code lists them, for this many jugs.
    pub fn new(kind: GoalKind, listed: &[Option<Amount>], jugs: usize) -> Result<Self, BadGoal> {
        let padded = |amounts: &[Option<Amount>]| std::array::from_fn(|place| amounts.get(place).copied().flatten());
        let mut named: Vec<_> = listed.iter().copied().filter(Option::is_some).collect();
        let (first, amounts) = (named.first().copied().flatten().ok_or(BadGoal::NoAmount)?, listed.len());
        match kind {
            GoalKind::Plain if amounts == 1 => Ok(Self::Any(first)),
            GoalKind::Plain if amounts == jugs => Ok(Self::Exact(padded(listed))),
            GoalKind::Plain => Err(BadGoal::NotOneForEachJug { amounts, jugs }),
            GoalKind::Total if amounts == 1 => Ok(Self::Total(first)),
            GoalKind::Total => Err(BadGoal::SeveralTotals),
            GoalKind::AnyOrder if amounts > jugs => Err(BadGoal::MoreThanJugs { amounts, jugs }),
            GoalKind::AnyOrder if named.len() == 1 => Ok(Self::Any(first)),
            GoalKind::AnyOrder => {
                named.sort_unstable_by(|first, second| second.cmp(first));
                Ok(Self::AnyOrder(padded(&named)))
            }
            GoalKind::Serve if amounts > Bowl::ALL.len() => Err(BadGoal::TooManyBowls(amounts)),
            GoalKind::Serve if named.len() < amounts || named.contains(&Some(0)) => Err(BadGoal::BowlWantsNothing),
            GoalKind::Serve => Ok(Self::Serve(padded(listed))),
        }
    }

    /// What [`Goal::new`] takes to make this goal.
    pub fn parts(self, jugs: usize) -> (GoalKind, Vec<Option<Amount>>) {
        let named = |amounts: Amounts| amounts.into_iter().filter(Option::is_some).collect();
        match self {
            Self::Any(amount) => (GoalKind::Plain, vec![Some(amount)]),
            Self::Exact(amounts) => (GoalKind::Plain, amounts[..jugs].to_vec()),
            Self::Total(amount) => (GoalKind::Total, vec![Some(amount)]),
            Self::AnyOrder(amounts) => (GoalKind::AnyOrder, named(amounts)),
            Self::Serve(amounts) => (GoalKind::Serve, named(amounts)),
        }
    }

    /// Whether `state` meets any of the [`Goal::ways`]. It is asked often, so it lists none.
    pub fn is_met(&self, state: State, jugs: usize) -> bool {
        let (in_jugs, in_bowls) = (&state.0[..jugs], &state.0[Jug::ALL.len()..]);
        let in_place = |amounts: &Amounts, held: &[Amount]| {
            amounts.iter().zip(held).all(|(wanted, &held)| wanted.is_none_or(|wanted| wanted == held))
        };
        match self {
            Self::Any(amount) => in_jugs.contains(amount),
            Self::Exact(amounts) => in_place(amounts, in_jugs),
            Self::Total(amount) => state.in_jugs() == *amount,
            Self::AnyOrder(amounts) => amounts.iter().flatten().all(|&wanted| {
                let jugs_with_it = in_jugs.iter().filter(|&&held| held == wanted).count();
                jugs_with_it > 0 && jugs_with_it >= amounts.iter().filter(|&&other| other == Some(wanted)).count()
            }),
            Self::Serve(amounts) => in_place(amounts, in_bowls),
        }
    }

    /// Every way to meet it. The map, the marks on the board and the reasons for "impossible" all come from these.
    pub fn ways(self, jugs: &[Jug]) -> Vec<Way> {
        let demand = |vessel: Vessel, amount| Demand { vessels: vec![vessel], amount };
        let in_place = |vessels: [Vessel; 4], amounts: Amounts| {
            vec![
                vessels.into_iter().zip(amounts).filter_map(|(vessel, amount)| Some(demand(vessel, amount?))).collect(),
            ]
        };
        let in_a_free_jug = |ways: Vec<Way>, amount: Amount| {
            let choices = ways.iter().flat_map(|way| jugs.iter().map(move |&jug| (way, demand(jug.into(), amount))));
            let free = choices.filter(|(way, new)| way.iter().all(|old| old.vessels != new.vessels));
            free.map(|(way, new)| [&way[..], &[new]].concat()).collect()
        };
        match self {
            Self::Any(amount) => in_a_free_jug(vec![Way::new()], amount),
            Self::Exact(amounts) => in_place(Jug::ALL.map(Vessel::Jug), amounts),
            Self::Total(amount) => vec![vec![Demand { vessels: jugs.iter().map(|&jug| jug.into()).collect(), amount }]],
            Self::AnyOrder(amounts) => amounts.into_iter().flatten().fold(vec![Way::new()], in_a_free_jug),
            Self::Serve(amounts) => in_place(Bowl::ALL.map(Vessel::Bowl), amounts),
        }
    }
}

impl Demand {
    pub fn is_met(&self, state: State) -> bool {
        self.vessels.iter().map(|&vessel| state[vessel]).sum::<Amount>() == self.amount
    }
}
