//! The browser as the game's host: its local storage, timers and clock.

use std::any::Any;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use web_sys::Storage;

use super::{dom, files};
use crate::play::{Host, Job};
use crate::storage::{Fault, Stamp, Store};

/// A job gives the page back after this many milliseconds.
const LONGEST_TURN: f64 = 8.0;

pub struct Browser;

impl Host for Browser {
    fn store(&self) -> Arc<dyn Store> {
        Arc::new(Self)
    }

    fn later(&self, delay: Duration, mut job: Job) {
        dom::after(delay.as_millis() as i32, move || {
            let until = js_sys::Date::now() + LONGEST_TURN;
            while let Some(delay) = job() {
                if !delay.is_zero() || js_sys::Date::now() > until {
                    return Self.later(delay, job);
                }
            }
        });
    }

    fn milliseconds(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn languages(&self) -> Vec<String> {
        dom::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
    }

    fn address(&self) -> Option<String> {
        let location = dom::window().location();
        Some(location.origin().ok()? + &location.pathname().ok()?)
    }

    fn read_file(&self, _path: &Path, _megabytes: usize) -> Result<Vec<u8>, Fault> {
        files::take_chosen()
    }

    fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        files::download(&path.to_string_lossy(), bytes).map_err(|error| Fault::System(dom::message(&error)))
    }

    /// A page is told only a file's name, which another file may have too.
    fn full_name(&self, _path: &Path) -> Option<String> {
        None
    }
}

impl Store for Browser {
    fn location(&self) -> Option<String> {
        None
    }

    fn stamp(&self, name: &str) -> Option<Stamp> {
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(item(name)?))
    }

    fn read(&self, name: &str, _megabytes: usize) -> Result<Option<Vec<u8>>, Fault> {
        Ok(item(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        storage()
            .ok_or(Fault::Forbidden)?
            .set_item(&key(name), &String::from_utf8_lossy(bytes))
            .map_err(|_| Fault::Full)
    }

    /// There is no lock to be had without waiting. A save reads and writes in one turn, which is as near as it gets.
    fn lock(&self, _name: &str) -> Result<Box<dyn Any>, Fault> {
        Ok(Box::new(()))
    }
}

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok().flatten()
}

fn item(name: &str) -> Option<String> {
    storage()?.get_item(&key(name)).ok().flatten()
}

/// Other pages of the site share the storage.
fn key(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_PKG_NAME"))
}
