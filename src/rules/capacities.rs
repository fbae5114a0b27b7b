//! The one function that makes a move.

use super::action::{Action, Illegal};
use super::state::{Amount, State, Vessel};

/// What each jug holds when it is full, and what each bowl wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capacities(pub State);

impl Capacities {
    /// Makes a move, and returns the water that it has shifted. If that is none, nothing has changed.
    /// Buttons, solver, map and animation all come through here.
    #[inline(always)]
    pub fn shift(&self, state: &mut State, action: Action) -> Amount {
        let room = |vessel: Vessel| self.0[vessel] - state[vessel];
        let water = match action {
            Action::Fill(jug) => room(jug.into()),
            Action::Empty(jug) => state[jug],
            Action::Pour(from, into) => state[from].min(room(into.into())),
            Action::Serve(from, into) if state[from] <= room(into.into()) => state[from],
            Action::Serve(..) => 0,
        };
        let (from, into) = action.ends();
        from.into_iter().for_each(|jug| state[jug] -= water);
        into.into_iter().for_each(|vessel| state[vessel] += water);
        water
    }

    /// Why [`Capacities::shift`] has shifted nothing.
    pub(super) fn obstacle(&self, state: State, action: Action) -> Illegal {
        match action {
            Action::Empty(jug) => Illegal::Empty(jug),
            Action::Pour(jug, _) | Action::Serve(jug, _) if state[jug] == 0 => Illegal::Empty(jug),
            Action::Fill(jug) | Action::Pour(_, jug) => Illegal::Full(jug.into()),
            Action::Serve(_, bowl) if state[bowl] == self.0[bowl] => Illegal::Full(bowl.into()),
            Action::Serve(jug, bowl) => Illegal::TooMuch(jug, bowl),
        }
    }
}
