//! A map that saves its changes, never its copy of the whole.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::format::{self, Entries, Format};
use super::report::Problem;
use super::saved_file::{Found, SavedFile};
use super::store::Stamp;

/// What it holds changes only when its owner edits or refreshes it, whichever thread does the saving.
pub struct SavedMap<F: Format>(Arc<Shared<F>>);

/// A saved map of any format.
pub trait Unsaved: Send + Sync {
    /// If it fails, the changes wait for the next try.
    fn save(&self) -> Result<(), Problem>;
}

struct Shared<F: Format> {
    file: SavedFile<F>,
    memory: Mutex<Memory<F>>,
    /// Held while the file is read or written, so that changes reach it in order while `memory` stays free.
    /// It says whether the map is still open.
    turn: Mutex<bool>,
}

struct Memory<F: Format> {
    /// The file as last read, with this window's changes since.
    entries: Entries<F>,
    waiting: Vec<Change<F>>,
    /// The stamp of the file that `entries` reflects. `Some(None)` is a file that was missing.
    seen: Option<Option<Stamp>>,
    problem: Option<Problem>,
}

struct Change<F: Format> {
    /// A later change that overrules this key makes this one needless.
    overrules: Option<F::Key>,
    apply: Edit<F>,
}

type Edit<F> = Box<dyn Fn(&mut Entries<F>) + Send>;

impl<F: Format> SavedMap<F> {
    pub(super) fn open(file: SavedFile<F>) -> Self {
        let memory = Memory { entries: Entries::<F>::new(), waiting: Vec::new(), seen: None, problem: None };
        let mut map = Self(Arc::new(Shared { file, memory: Mutex::new(memory), turn: Mutex::new(true) }));
        map.refresh();
        map
    }

    pub(super) fn unsaved(&self) -> Weak<dyn Unsaved> {
        Arc::downgrade(&self.0) as Weak<Shared<F>>
    }

    pub fn get(&self, key: &F::Key) -> Option<F::Value> {
        self.read(|entries| entries.get(key).cloned())
    }

    pub fn read<T>(&self, reader: impl FnOnce(&Entries<F>) -> T) -> T {
        reader(&locked(&self.0.memory).entries)
    }

    /// `edit` runs on the entries here, and again on the file as it stands when it is saved.
    /// Running it twice on the same entries must do no more than running it once.
    pub fn edit(&mut self, edit: impl Fn(&mut Entries<F>) + Send + 'static) {
        self.push(Change { overrules: None, apply: Box::new(edit) });
    }

    /// Edits one entry in a way that makes earlier such edits needless. `None` is no entry.
    pub fn overrule(&mut self, key: F::Key, edit: impl Fn(Option<&F::Value>) -> Option<F::Value> + Send + 'static) {
        let overrules = Some(key.clone());
        locked(&self.0.memory).waiting.retain(|change| change.overrules != overrules);
        let apply = move |entries: &mut Entries<F>| match edit(entries.get(&key)) {
            Some(value) => drop(entries.insert(key.clone(), value)),
            None => drop(entries.shift_remove(&key)),
        };
        self.push(Change { overrules, apply: Box::new(apply) });
    }

    /// Removes the entries that there are now. However late it is saved, what another window adds meanwhile stays.
    pub fn clear(&mut self)
    where
        F::Value: PartialEq,
    {
        self.refresh();
        let known = self.read(Clone::clone);
        self.edit(move |entries| entries.retain(|key, value| known.get(key) != Some(value)));
    }

    /// Writes the waiting changes before it returns. A failure is reported even if it has been before.
    pub fn save_now(&mut self) {
        let known = locked(&self.0.memory).problem.clone();
        if let Err(problem) = self.0.save()
            && known.as_ref() == Some(&problem)
        {
            self.0.file.report(known);
        }
    }

    /// Picks up what other windows have saved, and returns whether the file was read.
    /// Only a sound file can take entries away: one that is missing, damaged or unreadable is nobody's erase.
    pub fn refresh(&mut self) -> bool {
        let shared = &*self.0;
        let is_known = |stamp| locked(&shared.memory).seen == Some(stamp);
        if is_known(shared.file.stamp()) {
            return false;
        }
        // The new stamp may be that of this window's own write, which is noted as its turn ends.
        let (_turn, stamp) = (locked(&shared.turn), shared.file.stamp());
        if is_known(stamp) {
            return false;
        }
        let found = shared.file.read();
        let mut memory = locked(&shared.memory);
        let needs_writing = match found {
            Ok(Found::Whole(entries)) => {
                memory.take_in(entries, stamp);
                false
            }
            Ok(Found::Missing) => {
                memory.seen = Some(stamp);
                !memory.entries.is_empty()
            }
            Ok(Found::Damaged { salvaged, .. }) => {
                let remembered = std::mem::take(&mut memory.entries);
                memory.take_in(format::merged::<F>(remembered.into_iter().chain(salvaged)), stamp);
                true
            }
            Err(problem) => {
                memory.seen = (!problem.may_pass()).then_some(stamp);
                drop(memory);
                shared.note(Some(problem));
                return false;
            }
        };
        drop(memory);
        if needs_writing {
            shared.note(shared.write().err());
        }
        true
    }

    fn push(&mut self, change: Change<F>) {
        let mut memory = locked(&self.0.memory);
        (change.apply)(&mut memory.entries);
        memory.waiting.push(change);
    }
}

impl<F: Format> Drop for SavedMap<F> {
    /// The last save. None starts after it, for the end of the program could cut it short.
    fn drop(&mut self) {
        let mut is_open = locked(&self.0.turn);
        *is_open = false;
        self.0.note(self.0.save_in_turn().err());
    }
}

impl<F: Format> Memory<F> {
    fn take_in(&mut self, mut entries: Entries<F>, stamp: Option<Stamp>) {
        self.waiting.iter().for_each(|change| (change.apply)(&mut entries));
        (self.entries, self.seen) = (entries, Some(stamp));
    }
}

impl<F: Format> Unsaved for Shared<F> {
    fn save(&self) -> Result<(), Problem> {
        let is_open = locked(&self.turn);
        let saved = if *is_open { self.save_in_turn() } else { return Ok(()) };
        self.note(saved.clone().err());
        saved
    }
}

impl<F: Format> Shared<F> {
    fn save_in_turn(&self) -> Result<(), Problem> {
        if self.needs_writing()? { self.write() } else { Ok(()) }
    }

    fn needs_writing(&self) -> Result<bool, Problem> {
        let memory = locked(&self.memory);
        let (changed, in_doubt, has_entries) =
            (!memory.waiting.is_empty(), memory.problem.is_some(), !memory.entries.is_empty());
        drop(memory);
        if changed || (!in_doubt && self.file.stamp().is_some()) {
            return Ok(changed);
        }
        Ok(match self.file.read()? {
            Found::Whole(_) => false,
            Found::Missing => has_entries,
            Found::Damaged { .. } => true,
        })
    }

    fn write(&self) -> Result<(), Problem> {
        let changes = std::mem::take(&mut locked(&self.memory).waiting);
        let remembered = || locked(&self.memory).entries.clone();
        let written = self.file.update(remembered, |entries| changes.iter().for_each(|change| (change.apply)(entries)));
        let mut memory = locked(&self.memory);
        match written {
            // If no other window has written in between, the file holds nothing new.
            Ok(written) => {
                memory.seen = (memory.seen == Some(written.before)).then_some(written.after);
                Ok(())
            }
            Err(problem) => {
                memory.waiting.splice(..0, changes);
                Err(problem)
            }
        }
    }

    /// Only a change is reported, so that trying again and again wakes nobody.
    fn note(&self, problem: Option<Problem>) {
        if std::mem::replace(&mut locked(&self.memory).problem, problem.clone()) != problem {
            self.file.report(problem);
        }
    }
}

/// A panic elsewhere is no reason to stop saving.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
