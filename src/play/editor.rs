//! The editor's verdict on a draft, and its two commands.

use super::dialog::Dialog;
use super::draft::Draft;
use super::event::Refusal;
use super::session::Play;
use crate::levels::Slot;
use crate::rules::{Illegal, Puzzle, Score};
use crate::solver::Impossible;

#[derive(Clone, Debug, PartialEq)]
pub enum Assessment {
    Refused(Refusal),
    Working,
    /// A pack asks whether it can be done.
    InDoubt,
    Impossible(Impossible),
    /// Without its par if that is hidden, and with a level that lists it if there is one.
    Solvable {
        par: Option<Score>,
        listed: Option<Slot>,
    },
}

impl Play {
    pub fn assess(&self, draft: &Draft) -> Assessment {
        let puzzle = match playable(draft) {
            Ok(puzzle) if self.is_in_doubt(&puzzle) => return Assessment::InDoubt,
            Ok(puzzle) => puzzle,
            Err(refusal) => return Assessment::Refused(refusal),
        };
        match self.searches.verdict(puzzle).as_deref() {
            None => Assessment::Working,
            Some(Err(reason)) => Assessment::Impossible(reason.clone()),
            Some(Ok(route)) => Assessment::Solvable {
                par: (!self.hides_par(&puzzle)).then_some(route.score),
                listed: self.library().find(puzzle).next(),
            },
        }
    }

    pub(super) fn check_draft(&self) -> Result<(), Refusal> {
        self.draft().map_or(Ok(()), |draft| playable(draft).map(drop))
    }

    pub(super) fn play_draft(&mut self) -> Result<(), Refusal> {
        let Some(draft) = self.draft() else { return Ok(()) };
        self.play_puzzle(playable(draft)?, draft.name.as_str().into())?;
        self.dialog = None;
        Ok(())
    }

    pub(super) fn surprise(&mut self) {
        let Some(band) = self.draft().map(|draft| draft.band) else { return };
        let puzzle = self.fresh_puzzle(band);
        if let Some(Dialog::Editor(draft)) = &mut self.dialog {
            draft.fill_in(puzzle);
        }
    }

    fn draft(&self) -> Option<&Draft> {
        if let Some(Dialog::Editor(draft)) = &self.dialog { Some(draft) } else { None }
    }
}

fn playable(draft: &Draft) -> Result<Puzzle, Refusal> {
    let puzzle = draft.puzzle().map_err(|flaw| Refusal::Draft(flaw.clone()))?;
    if puzzle.is_goal(puzzle.start()) { Err(Illegal::SolvedAtStart.into()) } else { Ok(puzzle) }
}
