//! All that is saved for one player.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::attempts::Attempts;
use super::autosave::Autosave;
use super::endless::Tally;
use super::host::{Host, Waker};
use super::settings::{SavedSettings, Settings};
use crate::levels::Library;
use crate::rules::Bests;
use crate::storage::{Report, Storage};

type Progress = (Bests, Attempts, Library, Tally);

/// A profile that is being read. The settings are there at once, and the rest loads while the window opens.
pub struct Opening {
    settings: SavedSettings,
    /// Whoever locks it first does the loading.
    progress: Arc<Mutex<Option<Progress>>>,
    storage: Storage,
    reports: Receiver<Report>,
    host: Arc<dyn Host>,
    wake: Waker,
}

impl Opening {
    pub fn start(host: Arc<dyn Host>, wake: Waker) -> Self {
        let (sender, reports) = mpsc::channel();
        let wake_for_report = wake.clone();
        let storage = Storage::new(host.store(), move |report| {
            if sender.send(report).is_ok() {
                wake_for_report();
            }
        });
        let progress = Arc::new(Mutex::new(None));
        let (wanted, shared, seed) = (Arc::downgrade(&progress), storage.clone(), host.milliseconds());
        let load_ahead = move || {
            wanted.upgrade()?.lock().ok()?.get_or_insert_with(|| load(&shared, seed));
            None
        };
        host.later(Duration::ZERO, Box::new(load_ahead));
        Self { settings: SavedSettings::open(&storage), progress, storage, reports, host, wake }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.current
    }

    pub fn languages(&self) -> Vec<String> {
        self.settings().languages(&*self.host)
    }

    pub(super) fn finish(self) -> Profile {
        let loaded = self.progress.lock().unwrap_or_else(PoisonError::into_inner).take();
        drop(self.progress);
        let (bests, attempts, library, endless) =
            loaded.unwrap_or_else(|| load(&self.storage, self.host.milliseconds()));
        let autosave = Autosave::new(self.storage, self.host.clone());
        let Self { settings, reports, host, wake, .. } = self;
        Profile { bests, attempts, library, endless, settings, autosave, reports, host, wake }
    }
}

fn load(storage: &Storage, seed: u64) -> Progress {
    (Bests::open(storage), Attempts::open(storage), Library::open(storage, seed), Tally::open(storage))
}

pub(super) struct Profile {
    pub bests: Bests,
    pub attempts: Attempts,
    pub library: Library,
    pub endless: Tally,
    pub settings: SavedSettings,
    pub autosave: Autosave,
    pub reports: Receiver<Report>,
    pub host: Arc<dyn Host>,
    pub wake: Waker,
}
