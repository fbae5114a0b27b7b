//! The picture of why the puzzle in play is impossible.

use super::view::View;
use crate::figures::{Figure, reason};
use crate::solver::Reason;
use crate::text::say;

/// With what a screen reader is to say of it.
pub fn picture(view: &View<'_>, reason: &Reason, width: f32) -> (Figure, String) {
    let puzzle = view.play.puzzle();
    let reachable = reason::wants_states(puzzle, reason).then(|| view.play.searches().reachable(*puzzle)).flatten();
    let spoken = say!(view.words, "reason-picture", reason = view.words.reason(puzzle, reason));
    (reason::picture(puzzle, reason, reachable.as_deref(), width), spoken)
}
