//! Two short ways to name a move: a jug and where it is taken, or a digit.

use crate::rules::{Action, Bowl, Jug, Puzzle, Vessel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Jug(Jug),
    Bowl(Bowl),
    Tap,
    Drain,
}

impl From<Vessel> for Target {
    fn from(vessel: Vessel) -> Self {
        match vessel {
            Vessel::Jug(jug) => Self::Jug(jug),
            Vessel::Bowl(bowl) => Self::Bowl(bowl),
        }
    }
}

impl Target {
    /// What happens when `jug` is taken here.
    pub fn action(self, jug: Jug) -> Action {
        match self {
            Self::Jug(into) => Action::Pour(jug, into),
            Self::Bowl(into) => Action::Serve(jug, into),
            Self::Tap => Action::Fill(jug),
            Self::Drain => Action::Empty(jug),
        }
    }
}

/// The actions of the keys from `1` up, which follow the buttons row by row. Larger boards have none,
/// and nor do those with bowls, which the digits name.
pub fn digit_actions(puzzle: &Puzzle) -> &'static [Action] {
    use Action::{Empty, Fill, Pour};
    use Jug::{A, B, C};
    match (puzzle.vessels().count(), puzzle.keeps_its_total()) {
        (2, _) => &[Fill(A), Fill(B), Empty(A), Empty(B), Pour(A, B), Pour(B, A)],
        (3, true) => &[Pour(A, B), Pour(B, A), Pour(C, A), Pour(A, C), Pour(B, C), Pour(C, B)],
        _ => &[],
    }
}

pub fn digit_for(puzzle: &Puzzle, action: Action) -> Option<usize> {
    digit_actions(puzzle).iter().position(|&other| other == action).map(|position| position + 1)
}
