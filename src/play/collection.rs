//! Taking in puzzles and packs from outside, and removing them and bringing them back.

use std::path::Path;

use super::event::{Event, Refusal};
use super::session::Play;
use crate::levels::{Id, Input, Level, Origin, Pack, UserText, file};
use crate::rules::{Illegal, Puzzle};

impl Play {
    pub(super) fn open_input(&mut self, input: Input) -> Result<(), Refusal> {
        let (path, packs) = match input {
            Input::Code(puzzle) => return self.play_puzzle(puzzle, UserText::default()),
            Input::Packs(path, packs) => (path, packs),
        };
        let origin = path.and_then(|path| self.profile.host.full_name(&path)).map_or(Origin::Line, Origin::File);
        // A built-in or unnamed pack has gained names on its way out, and is still the same pack when it comes back.
        let listings = self.library().listings().iter().filter(|listing| listing.made().is_none());
        let sent: Vec<_> = listings.map(|listing| ((self.namer.pack)(listing), &listing.pack)).collect();
        let as_listed =
            |pack: Pack| sent.iter().find(|(sent, _)| *sent == pack).map_or(pack, |&(_, listed)| listed.clone());
        let packs = packs.into_iter().map(as_listed).collect();
        let (slot, added) = self.profile.library.add_opened(origin, packs);
        self.status.say(Event::OpenedLevels(added));
        self.open(slot);
        Ok(())
    }

    pub(super) fn open_file(&mut self, path: &Path) -> Result<(), Refusal> {
        let bytes = self.profile.host.read_file(path, file::LIMIT_IN_MEGABYTES);
        self.open_input(Input::file(path, bytes).map_err(Refusal::File)?)
    }

    pub(super) fn play_puzzle(&mut self, puzzle: Puzzle, name: UserText) -> Result<(), Refusal> {
        if puzzle.is_goal(puzzle.start()) {
            return Err(Illegal::SolvedAtStart.into());
        }
        // Of the levels that list it, the one in play is the one that is meant.
        let listed = self.library().find(puzzle).min_by_key(|&slot| slot != self.slot).filter(|_| name.is_empty());
        let slot = listed.unwrap_or_else(|| {
            let level = self.named(Id::MY_PUZZLES, Level::new(name, puzzle));
            self.profile.library.put_level(Id::MY_PUZZLES, None, level)
        });
        self.open(slot);
        Ok(())
    }

    pub(super) fn remove(&mut self, id: Id) -> Result<(), Refusal> {
        let removed = self.profile.library.remove(id).ok_or(Refusal::NotListed)?;
        self.status.say(Event::Removed(removed.name.clone()));
        self.removed.push((removed, self.revision));
        self.keeping_removals_undoable(Self::relocate);
        Ok(())
    }

    pub(super) fn bring_back(&mut self) -> Result<(), Refusal> {
        let (removed, _) = self.removed.pop().ok_or(Refusal::NothingToUndo)?;
        self.status.say(Event::BroughtBack(removed.name.clone()));
        let slot = self.profile.library.restore(removed).filter(|_| self.dialog.is_none());
        self.keeping_removals_undoable(|play| match slot {
            Some(slot) => play.open(slot),
            None => play.relocate(),
        });
        Ok(())
    }

    /// A level without a name gets a number that its pack does not have.
    pub(super) fn named(&self, pack: Id, level: Level) -> Level {
        let levels = self.library().listing(pack).map_or(&[][..], |listing| &listing.pack.levels);
        let numbered = (levels.len() + 1..).map(|number| UserText::from((self.namer.puzzle)(number)));
        let unused = numbered.filter(|name| levels.iter().all(|level| level.name != *name));
        let name = [level.name].into_iter().chain(unused).find(|name| !name.is_empty()).unwrap_or_default();
        Level { name, ..level }
    }

    /// A change of level that a removal brings about does not stand between Undo and the removals before it.
    fn keeping_removals_undoable(&mut self, change_level: impl FnOnce(&mut Self)) {
        let before = self.revision;
        change_level(self);
        self.removed.iter_mut().filter(|(_, at)| *at == before).for_each(|(_, at)| *at = self.revision);
    }
}
