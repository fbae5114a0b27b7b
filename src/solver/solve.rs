//! The best route to the goal, or why there is none.

use super::cheapest::cheapest;
use super::reasons::{Reason, rule_out};
use super::shortest::shortest;
use super::task::{Task, pause};
use super::trail::Found;
use crate::rules::{Action, GoalKind, Puzzle, Score, Scoring, Spec, State, Step, Supply, Terms};

/// A neighbouring puzzle that takes longer than this to solve is not worth the wait for a suggestion.
const SLICES_FOR_A_SUGGESTION: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub actions: Vec<Action>,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    pub reason: Reason,
    /// A playable puzzle that differs in one small thing.
    pub instead: Option<Box<Puzzle>>,
}

/// The route from `from` with the lowest score. Moves must be able to lead from the start to `from`.
pub fn solve(puzzle: Puzzle, from: State) -> Task<Result<Route, Reason>> {
    Task::new(best_route(puzzle, from))
}

/// The same from the start, with a suggestion if there is no route.
pub fn judge(puzzle: Puzzle) -> Task<Result<Route, Impossible>> {
    Task::new(async move {
        match best_route(puzzle, puzzle.start()).await {
            Ok(route) => Ok(route),
            Err(reason) => Err(Impossible { instead: suggestion(&puzzle, &reason).await.map(Box::new), reason }),
        }
    })
}

async fn best_route(puzzle: Puzzle, from: State) -> Result<Route, Reason> {
    rule_out(&puzzle, from).map_or(Ok(()), Err)?;
    let found = match puzzle.scoring() {
        Scoring::Moves => shortest(&puzzle, from).await,
        Scoring::Water => cheapest(&puzzle, from).await,
    };
    match found {
        Found::Nothing { states } => Err(Reason::AllTried { states }),
        Found::Route(actions) => {
            let water =
                || Step::along(&puzzle, from, actions.iter().copied()).map(|step| u64::from(step.water())).sum();
            Ok(Route { score: puzzle.scoring().score(actions.len(), water), actions })
        }
    }
}

async fn suggestion(puzzle: &Puzzle, reason: &Reason) -> Option<Puzzle> {
    for other in neighbours(puzzle, reason) {
        // Whether it is possible does not depend on the scoring, and counting moves is quicker.
        let quicker = Spec { terms: Terms { scoring: Scoring::Moves, ..other.terms }, ..other.clone() };
        let Ok(quicker) = Puzzle::new(&quicker) else { continue };
        let mut task = solve(quicker, quicker.start());
        for _ in 0..SLICES_FOR_A_SUGGESTION {
            match task.advance() {
                Some(Ok(route)) if !route.actions.is_empty() => return Puzzle::new(&other).ok(),
                Some(_) => break,
                None => pause().await,
            }
        }
    }
    None
}

/// The changes that people most often turn out to have meant, likeliest first.
fn neighbours(puzzle: &Puzzle, reason: &Reason) -> Vec<Spec> {
    let (spec, mut others) = (puzzle.spec(), Vec::new());
    if *reason == Reason::NoWater {
        others.extend((0..spec.jugs.len()).map(|jug| {
            let mut filled = spec.clone();
            filled.jugs[jug].start = filled.jugs[jug].capacity;
            filled
        }));
    }
    if spec.kind == GoalKind::Plain {
        others.push(Spec {
            kind: if spec.amounts.len() == 1 { GoalKind::Total } else { GoalKind::AnyOrder },
            ..spec.clone()
        });
    }
    let richer: &[Supply] = match puzzle.supply() {
        Supply::TapAndDrain => &[],
        Supply::TapOnly | Supply::DrainOnly => &[Supply::TapAndDrain],
        Supply::Neither => &[Supply::DrainOnly, Supply::TapOnly, Supply::TapAndDrain],
    };
    others.extend(richer.iter().map(|&supply| Spec { terms: Terms { supply, ..spec.terms }, ..spec.clone() }));
    others
}
