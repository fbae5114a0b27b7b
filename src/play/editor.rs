//! The editor's verdict on a draft, and its commands.

use super::dialog::Dialog;
use super::draft::Draft;
use super::event::Refusal;
use super::session::Play;
use crate::levels::{Level, Slot};
use crate::rules::{Illegal, Puzzle, Score, Spec, Terms};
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
        // Whoever makes a pack must see its answers.
        let keeps_secrets = draft.destination.is_none();
        let puzzle = match playable(draft) {
            Ok(puzzle) if keeps_secrets && self.is_in_doubt(&puzzle) => return Assessment::InDoubt,
            Ok(puzzle) => puzzle,
            Err(refusal) => return Assessment::Refused(refusal),
        };
        match self.searches.verdict(puzzle).as_deref() {
            None => Assessment::Working,
            Some(Err(reason)) => Assessment::Impossible(reason.clone()),
            Some(Ok(route)) => Assessment::Solvable {
                par: (!(keeps_secrets && self.hides_par(&puzzle))).then_some(route.score),
                listed: self.library().find(puzzle).next().filter(|_| keeps_secrets),
            },
        }
    }

    pub(super) fn check_draft(&self) -> Result<(), Refusal> {
        self.draft().map_or(Ok(()), |draft| playable(draft).map(drop))
    }

    pub(super) fn play_draft(&mut self) -> Result<(), Refusal> {
        let Some(draft) = self.draft() else { return Ok(()) };
        let [name, prompt, note] = draft.words();
        let puzzle = playable(draft)?;
        match draft.destination {
            Some(to) => self.put_level(to.pack, to.level, Level { name, puzzle, prompt, note }),
            None => self.play_puzzle(puzzle, name)?,
        }
        self.close_dialog();
        Ok(())
    }

    /// The open draft, if it is for a pack and has words that closing it would lose.
    pub(super) fn unsaved_draft(&self) -> Option<&Draft> {
        self.draft().filter(|draft| draft.destination.is_some() && draft.is_reworded())
    }

    pub(super) fn discard_draft(&mut self) {
        if let Some(Dialog::Discard(draft)) = &self.dialog {
            self.dialog = Some(Dialog::Editor(draft.clone()));
        }
        self.close_dialog();
    }

    pub(super) fn surprise(&mut self) {
        let Some(band) = self.draft().map(|draft| draft.band) else { return };
        let puzzle = self.fresh_puzzle(band);
        if let Some(Dialog::Editor(draft)) = &mut self.dialog {
            let spec = puzzle.spec();
            let in_its_unit = Spec { terms: Terms { unit: draft.form.terms.unit, ..spec.terms }, ..spec };
            draft.fill_in(Puzzle::new(&in_its_unit).unwrap_or(puzzle));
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
