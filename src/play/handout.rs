//! Handing out a pack. A worksheet and results need every level solved first, which may take a while.

use std::path::Path;

use super::event::{Errand, Event, Handout, Refusal};
use super::session::{Pending, Play};
use super::worker::Worker;
use crate::levels::file::Cause;
use crate::levels::{Id, Listing};
use crate::solver::{self, Answer};

impl Play {
    pub(super) fn hand_out(&mut self, pack: Id, handout: Handout) -> Result<Option<Errand>, Refusal> {
        let listing = self.library().listing(pack).ok_or(Refusal::NotListed)?.clone();
        let puzzles = match handout {
            _ if listing.pack.levels.is_empty() => return Err(Refusal::EmptyPack),
            Handout::Line | Handout::File => Vec::new(),
            Handout::Worksheet | Handout::Results => listing.pack.levels.iter().map(|level| level.puzzle).collect(),
        };
        let mut task = solver::answers(puzzles);
        if let Some(answers) = task.advance() {
            return Ok(Some(self.deliver(listing, handout, answers)));
        }
        let worker = Worker::start(&*self.profile.host, self.profile.wake.clone(), task);
        self.pending = Some(Pending { listing, handout, worker });
        self.status.say(Event::SolvingPack);
        Ok(None)
    }

    pub(super) fn finish_handout(&mut self) -> Option<Errand> {
        let answers = self.pending.as_ref()?.worker.result()??;
        let Pending { listing, handout, .. } = self.pending.take()?;
        Some(self.deliver(listing, handout, answers))
    }

    pub(super) fn write_file(&mut self, path: &Path, text: &str) -> Result<(), Refusal> {
        let written = self.profile.host.write_file(path, text.as_bytes());
        written.map_err(|fault| Refusal::File(Cause::Unwritable(fault).at(path)))?;
        self.status.say(Event::SavedFile(path.to_owned()));
        Ok(())
    }

    fn deliver(&mut self, listing: Listing, handout: Handout, answers: Vec<Answer>) -> Errand {
        self.status.say(Event::HandedOut(handout));
        Errand::HandOut(Box::new(listing), handout, answers)
    }
}
