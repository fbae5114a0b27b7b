//! Saves outside the frames: soon after a change, and again and again while that fails.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::host::Host;
use crate::storage::Storage;

/// Long enough to gather a burst of moves into one write, and well under the second that a crash may cost.
const DELAY: Duration = Duration::from_millis(500);
const RETRY_DELAY: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Autosave {
    storage: Storage,
    host: Arc<dyn Host>,
    is_due: Arc<AtomicBool>,
    is_retrying: Arc<AtomicBool>,
}

impl Autosave {
    pub fn new(storage: Storage, host: Arc<dyn Host>) -> Self {
        Self { storage, host, is_due: Arc::default(), is_retrying: Arc::default() }
    }

    pub fn save_soon(&self) {
        self.once(DELAY, |autosave| &autosave.is_due);
    }

    pub fn save_now(&self) {
        if self.storage.save() {
            self.once(RETRY_DELAY, |autosave| &autosave.is_retrying);
        }
    }

    /// Saves after `delay`, unless `flag` says that such a save is on its way.
    fn once(&self, delay: Duration, flag: fn(&Self) -> &AtomicBool) {
        if !flag(self).swap(true, Ordering::SeqCst) {
            let autosave = self.clone();
            let job = move || {
                flag(&autosave).store(false, Ordering::SeqCst);
                autosave.save_now();
                None
            };
            self.host.later(delay, Box::new(job));
        }
    }
}
