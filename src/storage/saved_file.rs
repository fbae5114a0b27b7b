//! One saved file on disk, shared with any other running copy of the game.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::format::{self, Content, Entries, Key, Value};
use super::text_file::write_whole;
use super::{Folder, ReadError, Trouble, read_text, write_text};

const LIMIT_IN_MEGABYTES: usize = 64;
/// A save may queue behind one other, and the two together must stay under a second.
const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_millis(450);

/// Differs once the file has been written again.
pub type Stamp = Option<(SystemTime, u64)>;

pub struct SavedFile {
    pub folder: Folder,
    pub stem: &'static str,
}

impl SavedFile {
    pub fn stamp(&self) -> Stamp {
        let metadata = fs::metadata(self.path()?).ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }

    /// Takes no lock unless there is damage to mend, because a writer replaces the file in one step.
    pub fn load<K: Key, V: Value>(&self) -> Entries<K, V> {
        let (entries, trouble) = match self.read() {
            Ok(Content::Sound(entries)) => return entries,
            Ok(Content::Damaged(salvaged)) => match self.update(|_| ()) {
                Ok(entries) => return entries,
                Err(trouble) => (salvaged, trouble),
            },
            Ok(Content::Newer) => (Entries::new(), Trouble::Newer { file: self.name() }),
            Err(trouble) => (Entries::new(), trouble),
        };
        self.folder.report(trouble);
        entries
    }

    /// Locks, rereads, changes and writes, so that what another window has saved meanwhile stays.
    pub fn update<K: Key, V: Value>(&self, change: impl FnOnce(&mut Entries<K, V>)) -> Result<Entries<K, V>, Trouble> {
        let Some(path) = self.path() else {
            return Err(Trouble::NotSaved { cause: "this system has no config folder".into() });
        };
        let failed = |error: io::Error| {
            let folder = path.parent().unwrap_or(&path).display();
            Trouble::NotSaved { cause: format!("{error}, in {folder}") }
        };
        let _held = lock(&path).map_err(failed)?;
        let mut entries = match self.read()? {
            Content::Sound(entries) => entries,
            Content::Damaged(salvaged) => {
                let not_kept =
                    |error| io::Error::other(format!("{} is damaged and cannot be set aside: {error}", self.name()));
                let kept_as = self.keep_copy(&path).map_err(not_kept).map_err(failed)?;
                self.folder.report(Trouble::Damaged { file: self.name(), kept_as });
                salvaged
            }
            Content::Newer => return Err(Trouble::Newer { file: self.name() }),
        };
        change(&mut entries);
        let text = format::print(&entries).map_err(io::Error::other).map_err(failed)?;
        write_text(&path, &text, LIMIT_IN_MEGABYTES).map_err(failed)?;
        Ok(entries)
    }

    fn name(&self) -> String {
        format!("{}.ron", self.stem)
    }

    fn path(&self) -> Option<PathBuf> {
        Some(self.folder.path()?.join(self.name()))
    }

    fn read<K: Key, V: Value>(&self) -> Result<Content<K, V>, Trouble> {
        let nothing_yet = Ok(Content::Sound(Entries::new()));
        let Some(path) = self.path() else { return nothing_yet };
        match read_text(&path, LIMIT_IN_MEGABYTES) {
            Ok(text) => Ok(format::parse(&text)),
            Err(ReadError::NotText(error)) => {
                Ok(Content::Damaged(format::salvage(&String::from_utf8_lossy(error.as_bytes()))))
            }
            Err(ReadError::Io(error)) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                nothing_yet
            }
            Err(error) => Err(Trouble::Unreadable { file: self.name(), cause: error.to_string() }),
        }
    }

    /// Copies the file to a name that is not taken, unless an earlier try has done so, and returns that name.
    fn keep_copy(&self, path: &Path) -> io::Result<String> {
        let (bytes, mut number) = (fs::read(path)?, 1);
        loop {
            let name = format!("{}.damaged-{number}.ron", self.stem);
            let copy = path.with_file_name(&name);
            if copy.symlink_metadata().is_err() {
                return write_whole(&copy, &bytes).map(|()| name);
            } else if fs::read(&copy).is_ok_and(|kept| kept == bytes) {
                return Ok(name);
            }
            number += 1;
        }
    }
}

/// Locks a file beside `path`. The data file cannot carry the lock, because each write replaces it.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))?;
    let deadline = Instant::now() + LONGEST_WAIT_FOR_LOCK;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if Instant::now() > deadline => {
                return Err(io::Error::other("another window is holding the files"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}
