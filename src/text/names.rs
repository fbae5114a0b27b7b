//! The names of packs, levels, commands and dialogs.

use super::catalogue::{Words, say};
use crate::levels::{Id, Level, Library, Listing, Made, Origin, Slot, UserText};
use crate::play::{Dialog, Entry, Namer, Par, Play, Standing};
use crate::solver::Band;

impl Words {
    pub fn pack_name(&self, listing: &Listing) -> String {
        match listing.origin {
            Origin::BuiltIn => self.get(&format!("pack-{}", listing.pack.name.as_str())),
            Origin::File(_) | Origin::Line | Origin::Own => match listing.pack.name.is_empty() {
                true if listing.id == Id::MY_PUZZLES => say!(self, "my-puzzles"),
                true => say!(self, "unnamed-pack"),
                false => listing.pack.name.short().into_owned(),
            },
            Origin::Made(Made::Day(_)) => say!(self, "daily-puzzle"),
            Origin::Made(Made::Endless(Band::Easy)) => say!(self, "endless-easy"),
            Origin::Made(Made::Endless(Band::Medium)) => say!(self, "endless-medium"),
            Origin::Made(Made::Endless(Band::Hard)) => say!(self, "endless-hard"),
        }
    }

    /// The line above the goal.
    pub fn eyebrow(&self, play: &Play) -> String {
        let (pack, level) = (self.pack_name(play.listing()), self.level_name(play.library(), play.slot()));
        let number = play.slot().level + 1;
        match play.listing().made() {
            None => say!(self, "eyebrow", pack = pack, number = number, level = level),
            Some(Made::Day(date)) => say!(self, "eyebrow", "day", date = format!("{date}")),
            Some(Made::Endless(band)) => {
                say!(self, "eyebrow", "endless", pack = pack, count = play.endless_count(band))
            }
        }
    }

    pub(super) fn introduction(&self, play: &Play) -> String {
        let (pack, level) = (self.pack_name(play.listing()), self.level_name(play.library(), play.slot()));
        let number = play.slot().level + 1;
        match play.listing().made() {
            None => say!(self, "introduced", pack = pack, number = number, level = level),
            Some(Made::Day(date)) => say!(self, "introduced", "day", date = format!("{date}")),
            Some(Made::Endless(band)) => {
                say!(self, "introduced", "endless", pack = pack, count = play.endless_count(band))
            }
        }
    }

    /// How the day's puzzle has gone, in a line that tells neither its moves nor its par.
    pub fn result(&self, play: &Play) -> Option<String> {
        let (date, win) = (play.day()?.to_string(), play.win()?);
        Some(match play.par() {
            _ if win.helped => say!(self, "result", "helped", date = date),
            Par::Score(par) if win.score > par => {
                say!(self, "result", "over", date = date, count = win.score.abs_diff(par))
            }
            Par::Score(_) => say!(self, "result", "at-par", date = date),
            Par::Hidden | Par::Working | Par::Impossible => say!(self, "result", date = date),
        })
    }

    pub fn level_name(&self, library: &Library, slot: Slot) -> String {
        let (level, id) = level_and_id(library, slot);
        id.map_or_else(|| level.name.short().into_owned(), |id| self.get(&id))
    }

    pub fn note(&self, library: &Library, slot: Slot) -> String {
        let (level, id) = level_and_id(library, slot);
        id.and_then(|id| self.attribute(&id, "note")).unwrap_or_else(|| level.note.in_full().into_owned())
    }

    /// The name of the button that undoes the last removal, if there has been one.
    pub fn bring_back(&self, play: &Play) -> Option<String> {
        Some(say!(self, "bring-back", name = self.removed_name(&play.last_removed()?.name)))
    }

    pub(super) fn removed_name(&self, name: &UserText) -> String {
        if name.is_empty() { say!(self, "unnamed-pack") } else { name.short().into_owned() }
    }

    pub fn namer(&self) -> Namer {
        let (words, more_words) = (self.clone(), self.clone());
        Namer {
            puzzle: Box::new(move |number| say!(words, "own-puzzle", number = number)),
            pack: Box::new(move |listing| more_words.spelled_out(listing)),
        }
    }

    pub fn standing(&self, standing: Standing) -> String {
        match standing {
            Standing::Unsolved => say!(self, "standing-unsolved"),
            Standing::Helped => say!(self, "standing-helped"),
            Standing::Spotted => say!(self, "standing-spotted"),
            Standing::Solved { best } => say!(self, "standing-solved", best = best),
            Standing::AtPar { best } => say!(self, "standing-at-par", best = best),
        }
    }

    pub fn command(&self, entry: &Entry) -> String {
        self.get(entry.id)
    }

    pub fn short_command(&self, entry: &Entry) -> String {
        self.attribute(entry.id, "short").unwrap_or_else(|| self.command(entry))
    }

    pub fn help_line(&self, entry: &Entry) -> String {
        self.attribute(entry.id, "help").unwrap_or_else(|| self.command(entry))
    }

    pub fn dialog_title(&self, library: &Library, dialog: &Dialog) -> String {
        match dialog {
            Dialog::Levels => say!(self, "levels"),
            Dialog::Settings => say!(self, "settings"),
            Dialog::Help(_) => say!(self, "help"),
            Dialog::Editor(draft) if draft.destination.is_some_and(|to| to.level.is_some()) => say!(self, "edit-title"),
            Dialog::Editor(_) => say!(self, "new-puzzle"),
            Dialog::Pack(sheet) => library.listing(sheet.id).map(|listing| self.pack_name(listing)).unwrap_or_default(),
            Dialog::Discard(_) => say!(self, "discard-title"),
            Dialog::Spoiler(..) => say!(self, "spoiler-title"),
            Dialog::RemovePack(_) => say!(self, "remove-pack-title"),
            Dialog::EraseProgress => say!(self, "erase-title"),
        }
    }
}

/// Only a built-in level has a message.
fn level_and_id(library: &Library, slot: Slot) -> (&Level, Option<String>) {
    let (level, origin) = (library.level(slot), &library.listings()[slot.pack].origin);
    (level, (*origin == Origin::BuiltIn).then(|| format!("level-{}", level.name.as_str())))
}
