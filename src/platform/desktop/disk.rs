//! Reading a file within a limit, and replacing one whole or not at all, on disks as they really are.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::storage::{Fault, MEGABYTE};

pub const TEMPORARY_ENDING: &str = ".saving";
/// On Windows a virus scanner or a sync tool holds a new file for a moment, and the rename is refused.
const PAUSES_BETWEEN_RENAMES: [u64; 6] = [2, 5, 10, 25, 50, 100];
const MOST_LINKS: usize = 40;

/// The calls that some disks refuse. Tests make them fail.
pub trait Disk: Send + Sync {
    fn open(&self, path: &Path) -> io::Result<File> {
        File::open(path)
    }

    fn try_lock(&self, file: &File) -> Result<(), TryLockError> {
        file.try_lock()
    }

    fn sync(&self, file: &File) -> io::Result<()> {
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }
}

pub struct RealDisk;

impl Disk for RealDisk {}

pub fn read(disk: &dyn Disk, path: &Path, megabytes: usize) -> io::Result<Vec<u8>> {
    let (file, limit) = (disk.open(path)?, megabytes * MEGABYTE);
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

pub fn read_chosen(disk: &dyn Disk, path: &Path, megabytes: usize) -> Result<Vec<u8>, Fault> {
    read(disk, path, megabytes).map_err(|error| fault(&error, megabytes))
}

/// What an error of [`read`] means.
pub fn fault(error: &io::Error, megabytes: usize) -> Fault {
    if error.kind() == ErrorKind::FileTooLarge {
        Fault::TooLarge { megabytes }
    } else {
        Fault::System(error.to_string())
    }
}

/// Writes through a symbolic link, and keeps the file's permissions.
pub fn replace(disk: &dyn Disk, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path)?;
    // Always the same name, so that what a killed game has left goes with the next save.
    let mut temporary = path.clone();
    temporary.as_mut_os_string().push(TEMPORARY_ENDING);
    let _ = fs::remove_file(&temporary);
    let replaced = write_like(disk, &temporary, &path, bytes).and_then(|()| rename(disk, &temporary, &path));
    if replaced.is_err() {
        let _ = fs::remove_file(&temporary);
    } else if let Some(Ok(folder)) = path.parent().map(File::open) {
        // This makes the rename outlast a power cut, where the system can do it.
        let _ = disk.sync(&folder);
    }
    replaced
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(&path).join(target);
    }
    path.canonicalize()
}

fn write_like(disk: &dyn Disk, path: &Path, model: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    if let Ok(model) = fs::metadata(model) {
        // A disk that has no permissions of its own refuses them.
        let _ = file.set_permissions(model.permissions());
    }
    file.write_all(bytes)?;
    disk.sync(&file).or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
}

/// The disk has no such call, as against having lost the data.
fn cannot_sync(error: &io::Error) -> bool {
    // Rust has no kind for ENOTSUP on macOS, or for ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED on Windows.
    let codes: &[i32] = match std::env::consts::OS {
        "macos" => &[45],
        "windows" => &[1, 50],
        _ => &[],
    };
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

fn rename(disk: &dyn Disk, from: &Path, to: &Path) -> io::Result<()> {
    for pause in PAUSES_BETWEEN_RENAMES {
        if disk.rename(from, to).is_ok() {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(pause));
    }
    disk.rename(from, to)
}
