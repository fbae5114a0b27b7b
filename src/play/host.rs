//! What the game needs of the machine that it runs on.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use time::{Date, OffsetDateTime};

use crate::storage::{Fault, Store};

/// Does a little work, and returns how long to wait before it is called again, or `None` when it is done.
pub type Job = Box<dyn FnMut() -> Option<Duration> + Send>;

/// Called from a job when there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub trait Host: Send + Sync {
    fn store(&self) -> Arc<dyn Store>;

    /// Runs `job` outside any frame, after `delay`.
    fn later(&self, delay: Duration, job: Job);

    /// Since 1970.
    fn milliseconds(&self) -> u64;

    /// In the player's time zone.
    fn today(&self) -> Date {
        OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()).date()
    }

    /// The tags of those that the player reads, the favourite first.
    fn languages(&self) -> Vec<String>;

    /// In a browser, the address of the page.
    fn address(&self) -> Option<String> {
        None
    }

    /// Reads a file that the player has chosen.
    fn read_file(&self, path: &Path, megabytes: usize) -> Result<Vec<u8>, Fault>;

    fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault>;

    /// The same for every path that leads to one file, if that can be told.
    fn full_name(&self, path: &Path) -> Option<String>;
}
