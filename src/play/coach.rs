//! What the solver knows about the attempt in play: the way on, dead ends, and the routes for the map.

use std::collections::VecDeque;
use std::sync::Arc;

use super::searches::{Searches, Urgency};
use crate::rules::{Action, Game, Puzzle, Score, State, Step};
use crate::solver::{Impossible, Route};

/// Whether the puzzle's states fit on a plane: two jugs alone, or three with a fixed total.
pub fn has_map(puzzle: &Puzzle) -> bool {
    matches!((puzzle.vessels().count(), puzzle.keeps_its_total()), (2, _) | (3, true))
}

pub enum Advice<'a> {
    /// A best route from the current state.
    Follow(&'a VecDeque<Action>),
    DeadEnd,
    Impossible(Impossible),
}

#[derive(Default)]
pub struct Coach {
    /// A best route and where it starts. It is kept for as long as the player follows it.
    guide: Option<(State, VecDeque<Action>)>,
    /// The last state that was searched for a dead end, and whether it is one.
    checked: Option<(State, bool)>,
}

impl Coach {
    /// To be called whenever the state has changed.
    pub fn follow(&mut self, game: &Game) {
        self.guide = self.guide.take().and_then(|(mut from, mut route)| {
            if from != game.state() {
                from = game.puzzle().apply(from, route.pop_front()?).ok()?;
            }
            (from == game.state()).then_some((from, route))
        });
    }

    /// `None` while the search is running.
    pub fn advice(&mut self, game: &Game, searches: &Searches) -> Option<Advice<'_>> {
        if self.guide.is_none() {
            let Some(route) = searches.route(*game.puzzle(), game.state(), Urgency::Asked)? else {
                return Some(match &*searches.verdict(*game.puzzle())? {
                    Ok(_) => Advice::DeadEnd,
                    Err(reason) => Advice::Impossible(reason.clone()),
                });
            };
            self.guide = Some((game.state(), route.actions.iter().copied().collect()));
        }
        self.guide.as_ref().map(|(_, route)| Advice::Follow(route))
    }

    /// Whether the player's moves have put the goal out of reach. `None` while the search is running.
    pub fn is_dead_end(&mut self, game: &Game, searches: &Searches) -> Option<bool> {
        let puzzle = *game.puzzle();
        if self.guide.is_some() || game.is_won() || puzzle.can_always_start_over() {
            return Some(false);
        }
        // A reversible move cannot make a dead end, so the last one-way move decides.
        let Some(Step { after, .. }) = game.history().played().iter().rfind(|step| step.is_one_way(&puzzle)).copied()
        else {
            return Some(false);
        };
        if self.checked.is_none_or(|(state, _)| state != after) {
            let possible = searches.par(puzzle, Urgency::Board)?.is_some();
            self.checked = Some((after, possible && searches.route(puzzle, after, Urgency::Board)?.is_none()));
        }
        self.checked.map(|(_, dead_end)| dead_end)
    }
}

/// The best way to the goal that begins with one particular move.
pub struct Branch {
    puzzle: Puzzle,
    pub first: Step,
    rest: Arc<Route>,
}

impl Branch {
    /// One for each next move that can still win, the best first. Once won, they leave from the start.
    pub(super) fn all(game: &Game, searches: &Searches) -> Option<Vec<Self>> {
        let puzzle = *game.puzzle();
        let before = if game.is_won() { puzzle.start() } else { game.state() };
        let mut branches = Vec::new();
        for (action, after) in puzzle.moves(before) {
            let rest = searches.route(puzzle, after, Urgency::Map)?;
            branches.extend(rest.map(|rest| Self { puzzle, first: Step { action, before, after }, rest }));
        }
        branches.sort_by_key(|branch| (branch.score(), branch.moves()));
        Some(branches)
    }

    pub fn moves(&self) -> usize {
        1 + self.rest.actions.len()
    }

    pub fn score(&self) -> Score {
        self.puzzle.scoring().score(1, || self.first.water().into()) + self.rest.score
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        std::iter::once(self.first).chain(Step::along(
            &self.puzzle,
            self.first.after,
            self.rest.actions.iter().copied(),
        ))
    }
}
