//! Making and changing the player's own packs.

use super::dialog::Dialog;
use super::draft::{Destination, Draft};
use super::event::{Event, Refusal};
use super::session::Play;
use crate::levels::{Id, Level, Listing, Origin, Pack, Slot, UserText};

#[derive(Clone, Debug, PartialEq)]
pub enum PackEdit {
    /// Takes the name and the switches of this one.
    Cover(Pack),
    /// Opens the editor on a new level.
    NewLevel,
    /// The same, with a puzzle from the generator.
    SurpriseLevel,
    AddFromBoard,
    /// Opens the editor on this level.
    EditLevel(Id),
    MoveUp(Id),
    MoveDown(Id),
}

impl Play {
    pub(super) fn add_pack(&mut self, pack: Pack) {
        let id = self.profile.library.add_pack(pack);
        self.relocate();
        self.show_pack(id);
    }

    pub(super) fn show_pack(&mut self, id: Id) {
        if let Some(dialog) = self.library().listing(id).map(Dialog::pack) {
            self.show(dialog);
        }
    }

    pub(super) fn edit_pack(&mut self, pack: Id, edit: PackEdit) -> Result<(), Refusal> {
        let listing = self.own_listing(pack)?;
        let position = |level| listing.level_ids.iter().position(|&id| id == level).ok_or(Refusal::NotListed);
        let destination = |level| Destination { pack, level, returns_to_pack: self.dialog.is_some() };
        match edit {
            PackEdit::Cover(cover) => self.profile.library.set_cover(pack, cover),
            PackEdit::NewLevel | PackEdit::SurpriseLevel => {
                // The editor would give away the puzzle in play.
                let like = listing.pack.levels.last().unwrap_or(self.library().level(Slot::default())).puzzle;
                self.show_level(&Level::new(UserText::default(), like), destination(None));
                if edit == PackEdit::SurpriseLevel {
                    self.surprise();
                }
            }
            PackEdit::EditLevel(level) => {
                self.show_level(&listing.pack.levels[position(level)?].clone(), destination(Some(level)));
            }
            PackEdit::AddFromBoard => {
                let mut spelled_out = (self.namer.pack)(self.listing());
                self.put_level(pack, None, spelled_out.levels.swap_remove(self.slot.level));
            }
            PackEdit::MoveUp(level) | PackEdit::MoveDown(level) => {
                let (from, ids) = (position(level)?, &listing.level_ids);
                let to = if edit == PackEdit::MoveUp(level) { from.wrapping_sub(1) } else { from + 1 };
                let other = *ids.get(to).ok_or(Refusal::EndOfPack)?;
                let name = listing.pack.levels[from].name.clone();
                let [first, second] = if to < from { [level, other] } else { [other, level] };
                self.profile.library.put_before(first, second);
                self.status.say(Event::MovedLevel { name, number: to + 1 });
            }
        }
        self.relocate();
        Ok(())
    }

    pub(super) fn put_level(&mut self, pack: Id, id: Option<Id>, level: Level) {
        let level = self.named(pack, level);
        self.status.say(Event::SavedLevel(level.name.clone()));
        self.profile.library.put_level(pack, id, level);
        self.relocate();
    }

    /// Goes back to the pack from which the dialog was opened, if there is one.
    pub(super) fn close_dialog(&mut self) {
        let Some(dialog) = self.dialog.take() else { return };
        self.dialog = dialog.reopens(self.library());
        // A pack that was begun and left blank is not worth a place in the picker.
        if let Dialog::Pack(sheet) = dialog
            && self.library().listing(sheet.id).is_some_and(|listing| listing.pack == Pack::default())
        {
            self.profile.library.remove(sheet.id);
            self.relocate();
        }
    }

    fn show_level(&mut self, level: &Level, destination: Destination) {
        self.show(Dialog::Editor(Box::new(Draft::of_level(level, destination))));
    }

    fn own_listing(&self, pack: Id) -> Result<&Listing, Refusal> {
        self.library().listing(pack).filter(|listing| listing.origin == Origin::Own).ok_or(Refusal::NotListed)
    }
}
