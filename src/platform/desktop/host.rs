//! The desktop as the game's host: files, threads and the clock.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use directories::ProjectDirs;

use super::disk::{self, Disk, RealDisk};
use super::folder::Folder;
use crate::play::{Host, Job};
use crate::storage::{Fault, Store};

pub struct Desktop {
    folder: Arc<Folder>,
    disk: Arc<dyn Disk>,
}

impl Desktop {
    /// With the system's config folder for this game, if it has one.
    pub fn standard() -> Self {
        let folder = ProjectDirs::from("", "", "water-jug").map(|folders| folders.config_dir().to_owned());
        Self::new(folder, Arc::new(RealDisk))
    }

    pub fn new(config_folder: Option<PathBuf>, disk: Arc<dyn Disk>) -> Self {
        Self { folder: Arc::new(Folder::new(config_folder, disk.clone())), disk }
    }
}

impl Host for Desktop {
    fn store(&self) -> Arc<dyn Store> {
        self.folder.clone()
    }

    fn later(&self, delay: Duration, mut job: Job) {
        std::thread::spawn(move || {
            let mut pause = Some(delay);
            while let Some(delay) = pause {
                std::thread::sleep(delay);
                pause = job();
            }
        });
    }

    fn milliseconds(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn read_file(&self, path: &Path, megabytes: usize) -> Result<Vec<u8>, Fault> {
        disk::read_chosen(&*self.disk, path, megabytes)
    }

    fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        disk::replace(&*self.disk, path, bytes).map_err(|error| Fault::System(error.to_string()))
    }

    fn full_name(&self, path: &Path) -> Option<String> {
        Some(path.canonicalize().as_deref().unwrap_or(path).display().to_string())
    }
}
