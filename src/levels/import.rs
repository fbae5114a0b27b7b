//! Takes in, once, the two files in which earlier versions kept opened packs and My puzzles.

use ron::value::RawValue;

use super::listing::{Id, Origin};
use super::pack::{Level, Pack};
use super::shelf::{Entry, Shelf};
use crate::storage::{Entries, Format, Storage};

/// The packs of each opened file, by its path.
struct PacksFile;

impl Format for PacksFile {
    const FILE: &'static str = "packs.ron";
    const VERSION: u64 = 2;
    type Key = String;
    type Value = Vec<Pack>;
}

struct PuzzlesFile;

impl Format for PuzzlesFile {
    const FILE: &'static str = "puzzles.ron";
    const VERSION: u64 = 2;
    type Key = String;
    type Value = Level;

    /// Version 1 had one name for each code.
    fn upgrade(_version: u64, code: &str, name: &RawValue) -> Option<Level> {
        Some(Level::new(name.into_rust().ok()?, code.parse().ok()?))
    }
}

pub(super) fn import(storage: &Storage, shelf: &mut Shelf) {
    import_file::<PacksFile>(storage, shelf, Id::OLD_PACKS, |shelf, path, packs| {
        packs.into_iter().flat_map(|pack| shelf.entries_of_new(Origin::File(path.clone()), pack)).collect()
    });
    import_file::<PuzzlesFile>(storage, shelf, Id::OLD_PUZZLES, |shelf, _, level| {
        vec![(shelf.new_id(), Entry::Level(Id::MY_PUZZLES, level))]
    });
}

/// The old file stays. One that gives nothing, as when it cannot be read, is tried again at the next launch.
fn import_file<F: Format>(
    storage: &Storage,
    shelf: &mut Shelf,
    mark: Id,
    convert: impl Fn(&mut Shelf, F::Key, F::Value) -> Vec<(Id, Entry)>,
) {
    if shelf.saved.get(&mark).is_some() {
        return;
    }
    let old: Entries<F> = storage.open::<F>().read(Clone::clone);
    let new: Vec<_> = old.into_iter().flat_map(|(key, value)| convert(shelf, key, value)).collect();
    if !new.is_empty() {
        shelf.saved.edit(move |entries| {
            if entries.insert(mark, Entry::Imported).is_none() {
                entries.extend(new.iter().cloned());
            }
        });
        shelf.saved.save_now();
        shelf.saved.refresh();
    }
}
