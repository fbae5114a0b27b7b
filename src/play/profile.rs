//! All that is saved for one player.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

use super::Settings;
use super::attempts::Attempts;
use super::settings::SavedSettings;
use crate::levels::Library;
use crate::rules::Bests;
use crate::storage::{Folder, Saved, Trouble};

/// Called from other threads when there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A profile that is being read. The settings are there at once, and the rest loads while the window opens.
pub struct Opening {
    settings: SavedSettings,
    rest: JoinHandle<(Bests, Attempts, Library)>,
    folder: Folder,
    troubles: Receiver<Trouble>,
    pub(super) wake: Waker,
}

impl Opening {
    pub fn start(config_folder: Option<PathBuf>, wake: Waker) -> Self {
        let (report, troubles) = mpsc::channel();
        let wake_for_trouble = wake.clone();
        let folder = Folder::new(config_folder, move |trouble| {
            if report.send(trouble).is_ok() {
                wake_for_trouble();
            }
        });
        let shared = folder.clone();
        let rest = std::thread::spawn(move || (Bests::open(&shared), Attempts::open(&shared), Library::open(&shared)));
        Self { settings: SavedSettings::open(&folder), rest, folder, troubles, wake }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.current
    }

    pub(super) fn finish(self) -> Profile {
        let (bests, attempts, library) = self.rest.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Profile { bests, attempts, library, settings: self.settings, folder: self.folder, troubles: self.troubles }
    }
}

pub(super) struct Profile {
    pub bests: Bests,
    pub attempts: Attempts,
    pub library: Library,
    pub settings: SavedSettings,
    pub folder: Folder,
    pub troubles: Receiver<Trouble>,
}

impl Profile {
    pub fn files(&mut self) -> [&mut dyn Saved; 4] {
        [self.bests.file(), self.attempts.file(), &mut self.library, self.settings.file()]
    }
}
