//! What the solver knows about the attempt in play: the way on, dead ends, and the routes for the map.

use std::collections::VecDeque;
use std::sync::Arc;

use super::searches::{Searches, Urgency};
use crate::rules::{Action, Game, Puzzle, State, Step};
use crate::solver::{Outcome, Reason, Verdict};

/// Whether the puzzle's states fit on a plane: two jugs, or three with a fixed total.
pub fn has_map(puzzle: &Puzzle) -> bool {
    matches!((puzzle.jugs().len(), puzzle.has_tap()), (2, _) | (3, false))
}

pub enum Advice<'a> {
    /// A shortest route from the current state.
    Follow(&'a VecDeque<Action>),
    DeadEnd,
    Impossible(Reason),
}

#[derive(Default)]
pub struct Coach {
    /// A shortest route and where it starts. It is kept for as long as the player follows it.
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
            let outcome = searches.route(*game.puzzle(), game.state(), Urgency::Asked)?;
            let Some(route) = outcome.route() else {
                return Some(match &*searches.verdict(*game.puzzle())? {
                    Verdict::Solvable(_) => Advice::DeadEnd,
                    Verdict::Impossible(reason) => Advice::Impossible(reason.clone()),
                });
            };
            self.guide = Some((game.state(), route.iter().copied().collect()));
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
            self.checked = Some((after, possible && searches.route(puzzle, after, Urgency::Board)?.route().is_none()));
        }
        self.checked.map(|(_, dead_end)| dead_end)
    }
}

/// The shortest way to the goal that begins with one particular move.
pub struct Branch {
    puzzle: Puzzle,
    from: State,
    pub first: Action,
    rest: Arc<Outcome>,
}

impl Branch {
    /// One for each next move that can still win, shortest first. Once won, they leave from the start.
    pub(super) fn all(game: &Game, searches: &Searches) -> Option<Vec<Self>> {
        let puzzle = *game.puzzle();
        let from = if game.is_won() { puzzle.start() } else { game.state() };
        let route =
            |(first, next)| Some(Self { puzzle, from, first, rest: searches.route(puzzle, next, Urgency::Map)? });
        let mut routes: Vec<_> = puzzle.moves(from).map(route).collect::<Option<_>>()?;
        routes.retain(|route| route.rest.route().is_some());
        routes.sort_by_key(Self::moves);
        Some(routes)
    }

    pub fn moves(&self) -> usize {
        1 + self.rest.route().map_or(0, <[_]>::len)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let rest = self.rest.route().unwrap_or_default().iter().copied();
        Step::along(&self.puzzle, self.from, std::iter::once(self.first).chain(rest))
    }
}
