//! The player's own puzzles and opened packs: adding, exporting, removing and bringing back.

use std::path::Path;

use super::event::{Event, Refusal};
use super::session::Play;
use crate::levels::file::{self, Cause};
use crate::levels::{Input, Level, Library, Pack, Removed, UserText};
use crate::rules::{Illegal, Puzzle};

impl Play {
    pub(super) fn open_input(&mut self, input: Input) -> Result<(), Refusal> {
        let (path, packs) = match input {
            Input::Code(puzzle) => return self.play_puzzle(puzzle, UserText::default()),
            Input::File(path, packs) => (path, packs),
        };
        let (slot, added) = self.profile.library.add_file(self.profile.host.full_name(&path), packs);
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
            let name = if name.is_empty() { self.unused_name() } else { name };
            self.profile.library.add_puzzle(Level { name, puzzle, note: UserText::default() })
        });
        self.open(slot);
        Ok(())
    }

    pub(super) fn export(&mut self, path: &Path) -> Result<(), Refusal> {
        let pack = self.library().own_pack().ok_or(Refusal::NothingToExport)?;
        // Whoever opens it has a My puzzles of their own.
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned().into();
        let written = file::print(&[Pack { name, ..pack.clone() }])
            .and_then(|text| self.profile.host.write_file(path, text.as_bytes()).map_err(Cause::Unwritable));
        written.map_err(|cause| Refusal::File(cause.at(path)))?;
        self.status.say(Event::Exported { puzzles: pack.levels.len(), path: path.to_owned() });
        Ok(())
    }

    pub(super) fn rename(&mut self, level: Level, name: UserText) -> Result<(), Refusal> {
        if name.is_empty() {
            return Err(Refusal::NoName);
        }
        self.profile.library.rename(level, name.clone());
        self.status.say(Event::Renamed(name));
        self.relocate();
        Ok(())
    }

    pub(super) fn remove(&mut self, remove: impl FnOnce(&mut Library) -> Option<Removed>) -> Result<(), Refusal> {
        let removed = remove(&mut self.profile.library).ok_or(Refusal::NotListed)?;
        self.status.say(Event::Removed(removed.name().clone()));
        self.removed.push((removed, self.revision));
        self.keeping_removals_undoable(Self::relocate);
        Ok(())
    }

    pub(super) fn bring_back(&mut self) -> Result<(), Refusal> {
        let (removed, _) = self.removed.pop().ok_or(Refusal::NothingToUndo)?;
        self.status.say(Event::BroughtBack(removed.name().clone()));
        let slot = self.profile.library.restore(removed);
        self.keeping_removals_undoable(|play| play.open(slot));
        Ok(())
    }

    /// A change of level that a removal brings about does not stand between Undo and the removals before it.
    fn keeping_removals_undoable(&mut self, change_level: impl FnOnce(&mut Self)) {
        let before = self.revision;
        change_level(self);
        self.removed.iter_mut().filter(|(_, at)| *at == before).for_each(|(_, at)| *at = self.revision);
    }

    fn unused_name(&self) -> UserText {
        let levels = self.library().own_pack().map_or(&[][..], |pack| &pack.levels);
        let mut names = (levels.len() + 1..).map(|number| UserText::from((self.namer)(number)));
        names.find(|name| levels.iter().all(|level| level.name != *name)).unwrap_or_default()
    }
}
