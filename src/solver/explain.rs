//! Why a puzzle is impossible. The search decides that it is; this finds the simplest true reason.

use super::search::{Outcome, search};
use super::task::Task;
use crate::rules::{Action, Goal, Jug, Litres, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solvable(Vec<Action>),
    Impossible(Reason),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No jug holds the amount. `together` is a playable puzzle in which two jugs hold it between them.
    LargerThanAnyJug {
        amount: Litres,
        together: Option<Puzzle>,
    },
    LargerThanJug {
        amount: Litres,
        jug: Jug,
    },
    /// With no tap, the goal needs more than the `total` that there is.
    TooLittleWater {
        total: Litres,
    },
    /// With no tap, the goal leaves no room for the rest of the `total`.
    TooMuchWater {
        total: Litres,
    },
    /// Every amount leaves one of `remainders` when divided by the capacities' common divisor.
    Divisor {
        amount: Litres,
        divisor: Litres,
        remainders: Vec<Litres>,
    },
    NoJugEmptyOrFull,
    AllTried {
        states: usize,
    },
}

pub fn judge(puzzle: Puzzle) -> Task<Verdict> {
    Task::new(async move {
        let puzzle = &puzzle;
        let states = match search(puzzle, puzzle.start(), |state| puzzle.is_goal(state)).await {
            Outcome::Route(route) => return Verdict::Solvable(route),
            Outcome::Exhausted { states } => states,
        };
        let reason = too_large(puzzle)
            .await
            .or_else(|| wrong_total(puzzle))
            .or_else(|| wrong_remainder(puzzle))
            .or_else(|| off_the_edge(puzzle));
        Verdict::Impossible(reason.unwrap_or(Reason::AllTried { states }))
    })
}

async fn too_large(puzzle: &Puzzle) -> Option<Reason> {
    match puzzle.goal() {
        Goal::Any(amount) if amount > puzzle.largest_jug() => {
            Some(Reason::LargerThanAnyJug { amount, together: held_by_two(puzzle, amount).await })
        }
        _ => puzzle.jugs().iter().find_map(|&jug| {
            let amount = puzzle.goal_for(jug).filter(|&amount| amount > puzzle.capacity(jug))?;
            Some(Reason::LargerThanJug { amount, jug })
        }),
    }
}

async fn held_by_two(puzzle: &Puzzle, amount: Litres) -> Option<Puzzle> {
    let jugs = puzzle.jugs();
    let pairs: Vec<_> = jugs
        .iter()
        .flat_map(|&second| jugs[..second.index()].iter().map(move |&first| [first, second]))
        .filter(|&[first, second]| puzzle.capacity(first) + puzzle.capacity(second) >= amount)
        .collect();
    let mut together = None;
    search(puzzle, puzzle.start(), |state| {
        let pair = pairs.iter().find(|&&[first, second]| state[first] + state[second] == amount);
        together = pair.map(|pair| puzzle.aiming_at(state, pair)).filter(|other| !other.is_goal(other.start()));
        together.is_some() || pairs.is_empty()
    })
    .await;
    together
}

fn wrong_total(puzzle: &Puzzle) -> Option<Reason> {
    let total = puzzle.start().total();
    let capacities = puzzle.jugs().iter().map(|&jug| puzzle.capacity(jug));
    let (needed, room_for_the_rest): (Litres, Litres) = match puzzle.goal() {
        Goal::Any(amount) => {
            (amount, capacities.clone().sum::<Litres>() - capacities.filter(|&holds| holds >= amount).min()?)
        }
        Goal::Exact(amounts) => {
            let free = capacities.zip(amounts).filter_map(|(capacity, wanted)| wanted.is_none().then_some(capacity));
            (amounts.iter().flatten().sum(), free.sum())
        }
    };
    match total.checked_sub(needed) {
        _ if puzzle.has_tap() => None,
        None => Some(Reason::TooLittleWater { total }),
        Some(rest) => (rest > room_for_the_rest).then_some(Reason::TooMuchWater { total }),
    }
}

/// Counted in remainders of the common divisor, a move either clears a jug or adds one jug's remainder to another's.
/// So each jug's remainder is always that of a sum of some of the starting amounts.
fn wrong_remainder(puzzle: &Puzzle) -> Option<Reason> {
    let divisor = puzzle.jugs().iter().map(|&jug| puzzle.capacity(jug)).fold(0, greatest_common_divisor);
    let mut remainders = vec![0];
    for &jug in puzzle.jugs() {
        let with_this_jug: Vec<_> = remainders.iter().map(|sum| (sum + puzzle.start()[jug]) % divisor).collect();
        remainders.extend(with_this_jug);
    }
    remainders.sort_unstable();
    remainders.dedup();
    let amount = puzzle.goal_list().into_iter().flatten().find(|amount| !remainders.contains(&(amount % divisor)))?;
    Some(Reason::Divisor { amount, divisor, remainders })
}

fn greatest_common_divisor(a: Litres, b: Litres) -> Litres {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

fn off_the_edge(puzzle: &Puzzle) -> Option<Reason> {
    let partly_full = |&jug: &Jug| puzzle.goal_for(jug).is_some_and(|amount| !puzzle.is_empty_or_full(jug, amount));
    puzzle.jugs().iter().all(partly_full).then_some(Reason::NoJugEmptyOrFull)
}
