//! Why a puzzle is impossible. All but the last reason need no search, so they also save one.

use crate::rules::{Amount, Demand, Jug, Puzzle, State, Vessel, Way};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    LargerThanAnyJug {
        amount: Amount,
    },
    LargerThanJug {
        amount: Amount,
        jug: Jug,
    },
    /// All the jugs together hold only `room`.
    LargerThanAllJugs {
        amount: Amount,
        room: Amount,
    },
    /// The goal needs this many jugs that can hold `amount`, and there are fewer.
    TooFewJugs {
        amount: Amount,
        needed: usize,
    },
    /// There is none at the start, and no tap.
    NoWater,
    /// With no tap, the goal needs more than the `total` that there is.
    TooLittleWater {
        total: Amount,
    },
    /// With no drain, the goal leaves `room` for less than the `total`.
    TooMuchWater {
        total: Amount,
        room: Amount,
    },
    /// Every amount leaves one of `remainders` when divided by the capacities' common divisor.
    Divisor {
        amount: Amount,
        divisor: Amount,
        remainders: Vec<Amount>,
    },
    NoJugEmptyOrFull,
    AllTried {
        states: usize,
    },
}

/// The simplest reason why no moves can lead from `from` to the goal, if there is a simple one.
pub fn rule_out(puzzle: &Puzzle, from: State) -> Option<Reason> {
    if puzzle.is_goal(from) {
        return None;
    }
    let all = puzzle.ways();
    let ways: Vec<_> =
        all.iter().filter(|way| way.iter().all(|demand| demand.amount <= room(puzzle, demand))).collect();
    let Some(first) = ways.first() else { return Some(too_large(puzzle, &all)) };
    // A bowl keeps what it has, so only the rest of its amount has to be found.
    let in_bowls = |demand: &Demand| {
        demand.vessels.iter().filter(|vessel| matches!(vessel, Vessel::Bowl(_))).map(|&bowl| from[bowl]).sum::<Amount>()
    };
    let needs: Vec<_> = first.iter().map(|demand| demand.amount - in_bowls(demand)).collect();
    wrong_total(puzzle, from, &ways, needs.iter().sum())
        .or_else(|| wrong_remainder(puzzle, from, &needs))
        .or_else(|| ways.iter().all(|way| is_off_the_edge(puzzle, way)).then_some(Reason::NoJugEmptyOrFull))
}

fn room(puzzle: &Puzzle, demand: &Demand) -> Amount {
    demand.vessels.iter().map(|&vessel| puzzle.capacity(vessel)).sum()
}

/// In each of the `ways`, some demand does not fit.
fn too_large(puzzle: &Puzzle, ways: &[Way]) -> Reason {
    let unfit = ways[0].iter().find(|demand| demand.amount > room(puzzle, demand));
    if let ([_], Some(demand @ &Demand { ref vessels, amount })) = (ways, unfit) {
        return match vessels[..] {
            [Vessel::Jug(jug)] => Reason::LargerThanJug { amount, jug },
            _ => Reason::LargerThanAllJugs { amount, room: room(puzzle, demand) },
        };
    }
    // The amounts may go in any jugs, and the largest comes first.
    let jugs_for = |amount| puzzle.jugs().iter().filter(|&&jug| puzzle.capacity(jug) >= amount).count();
    match (1..).zip(&ways[0]).find(|&(needed, demand)| jugs_for(demand.amount) < needed) {
        Some((needed @ 2.., demand)) => Reason::TooFewJugs { amount: demand.amount, needed },
        _ => Reason::LargerThanAnyJug { amount: ways[0][0].amount },
    }
}

fn wrong_total(puzzle: &Puzzle, from: State, ways: &[&Way], needed: Amount) -> Option<Reason> {
    let total = from.in_jugs();
    let room_for_the_rest = |way: &&Way| {
        let is_free = |&&jug: &&Jug| way.iter().all(|demand| !demand.vessels.contains(&jug.into()));
        puzzle.jugs().iter().filter(is_free).map(|&jug| puzzle.capacity(jug)).sum::<Amount>()
    };
    let room = needed + ways.iter().map(room_for_the_rest).max()?;
    if total < needed && !puzzle.supply().has_tap() {
        Some(if total == 0 { Reason::NoWater } else { Reason::TooLittleWater { total } })
    } else if !puzzle.supply().has_drain() && total > room {
        Some(Reason::TooMuchWater { total, room })
    } else {
        None
    }
}

/// Counted in remainders of the common divisor, a move either clears a jug or hands its remainder on whole.
/// So the remainder of any jug, any bowl or any total is that of a sum of some of the starting amounts.
fn wrong_remainder(puzzle: &Puzzle, from: State, needs: &[Amount]) -> Option<Reason> {
    let (divisor, mut remainders) = (puzzle.divisor(), vec![0]);
    for &jug in puzzle.jugs() {
        let with_this_jug: Vec<_> = remainders.iter().map(|sum| (sum + from[jug]) % divisor).collect();
        remainders.extend(with_this_jug);
    }
    remainders.sort_unstable();
    remainders.dedup();
    let &amount = needs.iter().find(|&amount| !remainders.contains(&(amount % divisor)))?;
    Some(Reason::Divisor { amount, divisor, remainders })
}

fn is_off_the_edge(puzzle: &Puzzle, way: &Way) -> bool {
    let leaves_partly_full =
        |jug: Jug, demand: &Demand| demand.vessels == [jug.into()] && !puzzle.is_empty_or_full(jug, demand.amount);
    puzzle.jugs().iter().all(|&jug| way.iter().any(|demand| leaves_partly_full(jug, demand)))
}
