//! A saved map. It saves its changes, never its copy of the whole.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Folder;
use super::format::{Entries, Key, Value};
use super::saved_file::{SavedFile, Stamp};

/// Long enough to gather a burst of moves into one write, and well under the second that a crash may cost.
const SAVE_DELAY: Duration = Duration::from_millis(500);

/// What every table can do, whatever it holds.
pub trait Saved {
    /// Writes the waiting changes on another thread, within a second.
    fn save_soon(&self);
    /// Writes the waiting changes before it returns. If that fails, they wait for the next save.
    fn save_now(&mut self);
    /// Picks up what other windows have saved.
    fn refresh(&mut self);
}

pub struct Table<K: Key, V: Value> {
    /// The file as last read, with this window's changes since.
    entries: Entries<K, V>,
    stamp: Stamp,
    outbox: Arc<Outbox<K, V>>,
}

struct Outbox<K, V> {
    file: SavedFile,
    waiting: Mutex<Waiting<K, V>>,
    /// Held through a write, so that changes reach the disk in order while `waiting` stays free.
    writing: Mutex<()>,
}

struct Waiting<K, V> {
    changes: Vec<Change<K, V>>,
    scheduled: bool,
}

struct Change<K, V> {
    key: K,
    edit: Box<dyn Fn(Option<V>) -> Option<V> + Send>,
}

impl<K: Key, V: Value> Table<K, V> {
    pub fn open(folder: &Folder, stem: &'static str) -> Self {
        let file = SavedFile { folder: folder.clone(), stem };
        let waiting = Mutex::new(Waiting { changes: Vec::new(), scheduled: false });
        Self {
            stamp: file.stamp(),
            entries: file.load(),
            outbox: Arc::new(Outbox { file, waiting, writing: Mutex::new(()) }),
        }
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.entries.get(key)
    }

    /// In the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.entries.iter()
    }

    /// Sets the entry, or with `None` removes it.
    pub fn set(&mut self, key: K, value: Option<V>) {
        locked(&self.outbox.waiting).changes.retain(|change| change.key != key);
        self.edit(key, move |_| value.clone());
    }

    /// `edit` runs on the entry here, and again on the entry as it stands in the file when it is saved.
    pub fn edit(&mut self, key: K, edit: impl Fn(Option<V>) -> Option<V> + Send + 'static) {
        let change = Change { key, edit: Box::new(edit) };
        change.apply(&mut self.entries);
        locked(&self.outbox.waiting).changes.push(change);
    }

    /// Removes the entries that there are now. However late it is saved, what another window adds meanwhile stays.
    pub fn clear(&mut self)
    where
        V: PartialEq,
    {
        self.refresh();
        for (key, value) in self.entries.clone().into_iter().rev() {
            self.edit(key, move |current| current.filter(|current| *current != value));
        }
    }
}

impl<K: Key, V: Value> Saved for Table<K, V> {
    fn save_soon(&self) {
        let mut waiting = locked(&self.outbox.waiting);
        if waiting.changes.is_empty() || std::mem::replace(&mut waiting.scheduled, true) {
            return;
        }
        let outbox = Arc::downgrade(&self.outbox);
        std::thread::spawn(move || {
            std::thread::sleep(SAVE_DELAY);
            if let Some(outbox) = outbox.upgrade() {
                locked(&outbox.waiting).scheduled = false;
                outbox.write();
            }
        });
    }

    fn save_now(&mut self) {
        if let Some(entries) = self.outbox.write() {
            self.entries = entries;
        }
    }

    fn refresh(&mut self) {
        let stamp = self.outbox.file.stamp();
        if std::mem::replace(&mut self.stamp, stamp) != stamp {
            let _writing = locked(&self.outbox.writing);
            self.entries = self.outbox.file.load();
            for change in &locked(&self.outbox.waiting).changes {
                change.apply(&mut self.entries);
            }
        }
    }
}

impl<K: Key, V: Value> Drop for Table<K, V> {
    fn drop(&mut self) {
        self.save_now();
    }
}

impl<K: Key, V: Value> Outbox<K, V> {
    /// Returns the file's entries if it was written.
    fn write(&self) -> Option<Entries<K, V>> {
        let _writing = locked(&self.writing);
        let changes = std::mem::take(&mut locked(&self.waiting).changes);
        if changes.is_empty() {
            return None;
        }
        let written = self.file.update(|entries| changes.iter().for_each(|change| change.apply(entries)));
        written
            .map_err(|trouble| {
                locked(&self.waiting).changes.splice(..0, changes);
                self.file.folder.report(trouble);
            })
            .ok()
    }
}

impl<K: Key, V: Value> Change<K, V> {
    fn apply(&self, entries: &mut Entries<K, V>) {
        match (self.edit)(entries.get(&self.key).cloned()) {
            Some(value) => entries.insert(self.key.clone(), value),
            None => entries.shift_remove(&self.key),
        };
    }
}

/// A panic elsewhere is no reason to stop saving.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
