//! Every level that the picker lists: built-in packs, then opened packs, then the player's own, with My puzzles last.
//! After them stands the last puzzle that was made on the spot, which has a slot but is not listed.

use std::collections::HashSet;

use super::file::level_count;
use super::import::import;
use super::listing::{Id, Listing, Origin, Slot};
use super::made::Made;
use super::pack::{Level, Pack, UserText, built_in};
use super::shelf::{Entry, Removed, Shelf};
use crate::rules::Puzzle;
use crate::storage::Storage;

pub struct Library {
    listings: Vec<Listing>,
    /// The puzzles that some pack with `hide_par` lists.
    secret: HashSet<Puzzle>,
    /// The puzzles that some pack with `may_be_impossible` lists.
    doubtful: HashSet<Puzzle>,
    shelf: Shelf,
}

impl Library {
    /// `seed` is to differ from one launch to the next.
    pub fn open(storage: &Storage, seed: u64) -> Self {
        let listing = |(position, pack)| Listing::new(Id::built_in(position), Origin::BuiltIn, pack);
        let (listings, mut shelf) = ((0..).zip(built_in()).map(listing).collect(), Shelf::open(storage, seed));
        import(storage, &mut shelf);
        let mut library = Self { listings, secret: HashSet::new(), doubtful: HashSet::new(), shelf };
        library.restock();
        library
    }

    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub fn listing(&self, id: Id) -> Option<&Listing> {
        self.listings.iter().find(|listing| listing.id == id)
    }

    pub fn level(&self, slot: Slot) -> &Level {
        &self.listings[slot.pack].pack.levels[slot.level]
    }

    /// Of the level with this id, or of the first level of the pack with it.
    pub fn slot_of(&self, id: Id) -> Option<Slot> {
        self.slots().find(|slot| {
            let listing = &self.listings[slot.pack];
            listing.id == id || listing.level_ids.get(slot.level) == Some(&id)
        })
    }

    /// Every level, in the picker's order.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = Slot> {
        let listings = self.listings.iter().enumerate().filter(|(_, listing)| listing.made().is_none());
        listings.flat_map(|(pack, listing)| (0..listing.pack.levels.len()).map(move |level| Slot { pack, level }))
    }

    pub fn after(&self, slot: Slot) -> Option<Slot> {
        self.slots().skip_while(|&other| other != slot).nth(1)
    }

    pub fn before(&self, slot: Slot) -> Option<Slot> {
        self.slots().rev().skip_while(|&other| other != slot).nth(1)
    }

    /// The slots that list this puzzle.
    pub fn find(&self, puzzle: Puzzle) -> impl Iterator<Item = Slot> {
        self.slots().filter(move |&slot| self.level(slot).puzzle == puzzle)
    }

    /// Whether any pack that lists the puzzle hides its par.
    pub fn hides_par(&self, puzzle: &Puzzle) -> bool {
        self.secret.contains(puzzle) || self.may_be_impossible(puzzle)
    }

    pub fn may_be_impossible(&self, puzzle: &Puzzle) -> bool {
        self.doubtful.contains(puzzle)
    }

    /// Gives it the place of the one that was made before.
    pub fn take_in(&mut self, made: Made, puzzle: Puzzle) -> Slot {
        self.listings.retain(|listing| listing.made().is_none());
        let pack = Pack { levels: vec![Level::new(UserText::default(), puzzle)], ..Pack::default() };
        self.listings.push(Listing::new(Id::MADE, Origin::Made(made), pack));
        Slot { pack: self.listings.len() - 1, level: 0 }
    }

    /// Adds a pack of the player's own.
    pub fn add_pack(&mut self, pack: Pack) -> Id {
        let id = self.shelf.new_id();
        let entries = self.shelf.entries_of(id, Origin::Own, pack);
        self.shelf.put(entries);
        self.save();
        id
    }

    /// Takes the name and the switches of `cover`. A name comes a letter at a time, so this waits for the next save.
    pub fn set_cover(&mut self, id: Id, cover: Pack) {
        self.shelf.put(vec![(id, Entry::Pack(Origin::Own, Pack { levels: Vec::new(), ..cover }))]);
        self.restock();
    }

    /// Changes the level with this id. Without one, adds it unless the pack has its equal.
    pub fn put_level(&mut self, pack: Id, id: Option<Id>, level: Level) -> Slot {
        let equal =
            |listing: &Listing| Some(listing.level_ids[listing.pack.levels.iter().position(|own| *own == level)?]);
        let id = id.or(self.listing(pack).and_then(equal)).unwrap_or_else(|| self.shelf.new_id());
        self.shelf.put(vec![(id, Entry::Level(pack, level))]);
        self.save();
        self.slot_of(id).unwrap_or_default()
    }

    pub fn put_before(&mut self, level: Id, other: Id) {
        self.shelf.put_before(level, other);
        self.save();
    }

    /// Takes in packs from a file or a line, apart from those that equal listed ones. They replace whatever came from
    /// that file before. Returns the first level, with the number of levels that were taken in.
    pub fn add_opened(&mut self, origin: Origin, packs: Vec<Pack>) -> (Slot, usize) {
        self.refresh();
        let is_replaced = |listing: &&Listing| matches!(origin, Origin::File(_)) && listing.origin == origin;
        let (old, others): (Vec<_>, Vec<_>) = self.listings.iter().partition(is_replaced);
        let new: Vec<_> =
            packs.iter().filter(|&pack| others.iter().all(|other| other.pack != *pack)).cloned().collect();
        let is_same = old.iter().map(|listing| &listing.pack).eq(&new);
        let (old, count) =
            (old.iter().map(|listing| listing.id).collect(), if is_same { 0 } else { level_count(&new) });
        if !is_same {
            let entries = new.into_iter().flat_map(|pack| self.shelf.entries_of_new(origin.clone(), pack)).collect();
            self.shelf.replace(old, entries);
            self.save();
        }
        let first = self.listings.iter().position(|listing| Some(&listing.pack) == packs.first());
        (Slot { pack: first.unwrap_or_default(), level: 0 }, count)
    }

    /// Adds whatever is not listed already, and returns the number of levels that that was.
    pub fn merge(&mut self, my_puzzles: Pack, own: Vec<Pack>, opened: Vec<Pack>) -> usize {
        let mine = self.listing(Id::MY_PUZZLES).map(|listing| listing.pack.clone());
        let is_new = |level: &Level| mine.as_ref().is_none_or(|mine| !mine.levels.contains(level));
        let levels: Vec<_> = my_puzzles.levels.iter().filter(|level| is_new(level)).cloned().collect();
        let mut entries = self.shelf.entries_of(Id::MY_PUZZLES, Origin::Own, Pack { levels, ..my_puzzles });
        // This machine's My puzzles keeps its name and switches.
        if mine.is_some() || entries.len() == 1 {
            entries.remove(0);
        }
        for (origin, pack) in
            own.into_iter().map(|pack| (Origin::Own, pack)).chain(opened.into_iter().map(|pack| (Origin::Line, pack)))
        {
            if self.listings.iter().all(|listing| listing.pack != pack) {
                entries.extend(self.shelf.entries_of_new(origin, pack));
            }
        }
        let count = entries.iter().filter(|(_, entry)| matches!(entry, Entry::Level(..))).count();
        self.shelf.put(entries);
        self.save();
        count
    }

    /// Removes the pack, or the level of the player's own, with this id.
    pub fn remove(&mut self, id: Id) -> Option<Removed> {
        let (name, pack, level) = match self.listing(id) {
            Some(Listing { origin: Origin::BuiltIn | Origin::Made(_), .. }) => return None,
            Some(listing) => (listing.pack.name.clone(), id, None),
            None => {
                let slot = self.slot_of(id).filter(|slot| self.listings[slot.pack].origin == Origin::Own)?;
                (self.level(slot).name.clone(), self.listings[slot.pack].id, Some(id))
            }
        };
        let removed = self.shelf.take(name, pack, level);
        self.save();
        Some(removed)
    }

    /// Puts it back where it stood, and returns its first level.
    pub fn restore(&mut self, removed: Removed) -> Option<Slot> {
        let id = removed.level.unwrap_or(removed.pack);
        self.shelf.restore(removed);
        self.save();
        self.slot_of(id)
    }

    /// Picks up what other windows have saved.
    pub fn refresh(&mut self) {
        if self.shelf.saved.refresh() {
            self.restock();
        }
    }

    fn save(&mut self) {
        self.shelf.saved.save_now();
        self.shelf.saved.refresh();
        self.restock();
    }

    fn restock(&mut self) {
        let made = self.listings.pop_if(|listing| listing.made().is_some());
        self.listings.retain(|listing| listing.origin == Origin::BuiltIn);
        let mut saved = self.shelf.listings();
        saved.retain(Listing::is_saved);
        saved.sort_by_key(|listing| (listing.origin == Origin::Own, listing.id == Id::MY_PUZZLES));
        self.listings.extend(saved.into_iter().chain(made));
        let puzzles_of = |wanted: fn(&Pack) -> bool| {
            let packs = self.listings.iter().map(|listing| &listing.pack).filter(|pack| wanted(pack));
            packs.flat_map(|pack| &pack.levels).map(|level| level.puzzle).collect()
        };
        (self.secret, self.doubtful) = (puzzles_of(|pack| pack.hide_par), puzzles_of(|pack| pack.may_be_impossible));
    }
}
