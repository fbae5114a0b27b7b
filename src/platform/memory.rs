//! A machine with no disk, no threads and a clock that is moved by hand. Tests and benchmarks play on it.

use std::any::Any;
use std::collections::HashMap;
use std::io::{Error, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::play::{Host, Job};
use crate::storage::{Fault, Stamp, Store};

/// Its clones are the same machine.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Machine>>);

#[derive(Default)]
struct Machine {
    files: HashMap<String, (Stamp, Vec<u8>)>,
    now: Duration,
    address: Option<String>,
    /// Each with the time at which it is due.
    jobs: Vec<(Duration, Job)>,
}

impl Memory {
    pub fn in_a_browser(address: &str) -> Self {
        Self(Arc::new(Machine { address: Some(address.into()), ..Machine::default() }.into()))
    }

    /// Moves the clock on, and calls each job that is then due once.
    pub fn pass(&self, time: Duration) {
        let mut machine = self.machine();
        machine.now += time;
        let now = machine.now;
        let due: Vec<_> = machine.jobs.extract_if(.., |(due, _)| *due <= now).collect();
        drop(machine);
        for (_, mut job) in due {
            if let Some(delay) = job() {
                self.later(delay, job);
            }
        }
    }

    fn machine(&self) -> MutexGuard<'_, Machine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Memory {
    fn location(&self) -> Option<String> {
        None
    }

    fn stamp(&self, name: &str) -> Option<Stamp> {
        Some(self.machine().files.get(name)?.0)
    }

    fn read(&self, name: &str, _megabytes: usize) -> Result<Option<Vec<u8>>, Fault> {
        Ok(self.machine().files.get(name).map(|(_, bytes)| bytes.clone()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        let stamp = self.stamp(name).map_or(0, |stamp| stamp + 1);
        self.machine().files.insert(name.into(), (stamp, bytes.into()));
        Ok(())
    }

    fn lock(&self, _name: &str) -> Result<Box<dyn Any>, Fault> {
        Ok(Box::new(()))
    }
}

impl Host for Memory {
    fn store(&self) -> Arc<dyn Store> {
        Arc::new(self.clone())
    }

    fn later(&self, delay: Duration, job: Job) {
        let mut machine = self.machine();
        let due = machine.now + delay;
        machine.jobs.push((due, job));
    }

    fn milliseconds(&self) -> u64 {
        self.machine().now.as_millis() as u64
    }

    fn today(&self) -> time::Date {
        (time::OffsetDateTime::UNIX_EPOCH + self.machine().now).date()
    }

    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    fn address(&self) -> Option<String> {
        self.machine().address.clone()
    }

    fn read_file(&self, path: &Path, megabytes: usize) -> Result<Vec<u8>, Fault> {
        self.read(&path.to_string_lossy(), megabytes)?
            .ok_or(Fault::System(Error::from(ErrorKind::NotFound).to_string()))
    }

    fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        self.write(&path.to_string_lossy(), bytes)
    }

    fn full_name(&self, path: &Path) -> Option<String> {
        Some(path.display().to_string())
    }
}
