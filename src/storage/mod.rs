//! Saved maps that survive crashes, damage and a second window. Nothing here knows a game type, a disk or a clock.

mod format;
mod report;
mod saved_file;
mod saved_map;
mod store;

use std::sync::{Arc, Mutex, PoisonError, Weak};

pub use format::{Entries, Format};
pub use report::{Problem, Report, Trouble};
use saved_file::SavedFile;
pub use saved_map::SavedMap;
use saved_map::Unsaved;
pub use store::{Fault, MEGABYTE, Stamp, Store, text_of};

/// The saved maps of one player. Its clones share them, so that another thread can do the writing.
#[derive(Clone)]
pub struct Storage {
    store: Arc<dyn Store>,
    listener: Arc<dyn Fn(Report) + Send + Sync>,
    maps: Arc<Mutex<Vec<Weak<dyn Unsaved>>>>,
}

impl Storage {
    /// `listener` may be called from any thread.
    pub fn new(store: Arc<dyn Store>, listener: impl Fn(Report) + Send + Sync + 'static) -> Self {
        Self { store, listener: Arc::new(listener), maps: Arc::default() }
    }

    pub fn open<F: Format>(&self) -> SavedMap<F> {
        let map = SavedMap::open(SavedFile::new(self.store.clone(), self.listener.clone()));
        self.maps.lock().unwrap_or_else(PoisonError::into_inner).push(map.unsaved());
        map
    }

    /// Writes every waiting change, and any file that has gone missing. Returns whether it is worth trying again.
    #[must_use]
    pub fn save(&self) -> bool {
        let maps = self.maps.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let problems: Vec<_> = maps.iter().filter_map(|map| map.upgrade()?.save().err()).collect();
        problems.iter().any(Problem::may_pass)
    }
}
