//! The config folder as a store.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::disk::{self, Disk, TEMPORARY_ENDING};
use crate::storage::{Fault, Stamp, Store};

/// A save may queue behind one other, and the two together must stay under a second.
const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_millis(450);

pub struct Folder {
    path: Option<PathBuf>,
    disk: Arc<dyn Disk>,
}

/// Stands in for a lock on a disk that has none. Whoever has made the file holds it.
struct Claim(PathBuf);

impl Drop for Claim {
    fn drop(&mut self) {
        // If this fails, the next writer takes it for abandoned.
        let _ = fs::remove_file(&self.0);
    }
}

impl Folder {
    pub fn new(path: Option<PathBuf>, disk: Arc<dyn Disk>) -> Self {
        let folder = Self { path, disk };
        folder.sweep();
        folder
    }

    /// Removes what a game that was killed while it saved has left behind.
    fn sweep(&self) {
        for entry in self.path.iter().flat_map(fs::read_dir).flatten().flatten() {
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(TEMPORARY_ENDING)
                && let Ok(_held) = self.lock(name)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn path(&self) -> Result<&Path, Fault> {
        self.path.as_deref().ok_or(Fault::NoFolder)
    }

    fn fault(&self, error: &io::Error) -> Fault {
        Fault::System(format!("{}: {error}", self.location().unwrap_or_default()))
    }

    /// Locks a file beside `path`. The data file cannot carry the lock, because each write replaces it.
    fn lock_beside(&self, path: &Path) -> io::Result<Option<Box<dyn Any>>> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let file = File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))?;
        let (claim, deadline) = (path.with_extension("claim"), Instant::now() + LONGEST_WAIT_FOR_LOCK);
        loop {
            let is_late = Instant::now() > deadline;
            match self.disk.try_lock(&file) {
                Ok(()) => return Ok(Some(Box::new(file))),
                Err(TryLockError::WouldBlock) if is_late => return Ok(None),
                // Nothing removes the claim of a game that was killed, so one that stays this long is taken over.
                Err(TryLockError::Error(_)) if is_late || File::create_new(&claim).is_ok() => {
                    return Ok(Some(Box::new(Claim(claim))));
                }
                Err(_) => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }
}

impl Store for Folder {
    fn location(&self) -> Option<String> {
        Some(self.path.as_ref()?.display().to_string())
    }

    fn stamp(&self, name: &str) -> Option<Stamp> {
        let metadata = fs::metadata(self.path.as_ref()?.join(name)).ok()?;
        let mut hasher = DefaultHasher::new();
        (metadata.modified().ok(), metadata.len()).hash(&mut hasher);
        // Two writes may fall within one tick of the disk's clock.
        #[cfg(unix)]
        std::os::unix::fs::MetadataExt::ino(&metadata).hash(&mut hasher);
        Some(hasher.finish())
    }

    fn read(&self, name: &str, megabytes: usize) -> Result<Option<Vec<u8>>, Fault> {
        let Some(folder) = &self.path else { return Ok(None) };
        match disk::read(&*self.disk, &folder.join(name), megabytes) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(disk::fault(&error, megabytes)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        disk::replace(&*self.disk, &self.path()?.join(name), bytes).map_err(|error| self.fault(&error))
    }

    fn lock(&self, name: &str) -> Result<Box<dyn Any>, Fault> {
        self.lock_beside(&self.path()?.join(name)).map_err(|error| self.fault(&error))?.ok_or(Fault::Busy)
    }
}
