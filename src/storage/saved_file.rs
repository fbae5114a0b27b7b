//! One file in the store: reading it, and replacing it without losing what it holds.

use std::marker::PhantomData;
use std::sync::Arc;

use super::format::{self, Content, Entries, Format};
use super::report::{Problem, Report, Trouble};
use super::store::{Fault, MEGABYTE, Stamp, Store};

const LIMIT_IN_MEGABYTES: usize = 64;

pub enum Found<F: Format> {
    Whole(Entries<F>),
    Missing,
    Damaged { salvaged: Entries<F>, bytes: Vec<u8> },
}

/// The file's stamps on either side of a write.
pub struct Written {
    pub before: Option<Stamp>,
    pub after: Option<Stamp>,
}

pub struct SavedFile<F> {
    store: Arc<dyn Store>,
    listener: Arc<dyn Fn(Report) + Send + Sync>,
    format: PhantomData<fn() -> F>,
}

impl<F: Format> SavedFile<F> {
    pub fn new(store: Arc<dyn Store>, listener: Arc<dyn Fn(Report) + Send + Sync>) -> Self {
        Self { store, listener, format: PhantomData }
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.store.stamp(F::FILE)
    }

    /// `None` says that the last problem has passed.
    pub fn report(&self, problem: Option<Problem>) {
        let file = F::FILE;
        (self.listener)(problem.map_or(Report::Mended { file }, |problem| Report::Trouble(Trouble { file, problem })));
    }

    /// Takes no lock, because a writer replaces the file in one step.
    pub fn read(&self) -> Result<Found<F>, Problem> {
        let Some(bytes) = self.store.read(F::FILE, LIMIT_IN_MEGABYTES).map_err(Problem::Unreadable)? else {
            return Ok(Found::Missing);
        };
        match format::parse::<F>(&bytes) {
            Content::Sound(entries) => Ok(Found::Whole(entries)),
            Content::Damaged(salvaged) => Ok(Found::Damaged { salvaged, bytes }),
            Content::Newer => Err(Problem::Newer),
        }
    }

    /// Locks, rereads, changes and writes, so that what another window has saved meanwhile stays.
    /// What is `remembered` makes up for a file that is missing or damaged.
    pub fn update(
        &self,
        remembered: impl FnOnce() -> Entries<F>,
        change: impl FnOnce(&mut Entries<F>),
    ) -> Result<Written, Problem> {
        let _held = self.store.lock(F::FILE).map_err(Problem::NotSaved)?;
        let before = self.stamp();
        let mut entries = match self.read()? {
            Found::Whole(entries) => entries,
            Found::Missing => remembered(),
            Found::Damaged { salvaged, bytes } => {
                let kept_as = self.keep_copy(&bytes).map_err(Problem::NotSaved)?;
                self.report(Some(Problem::Damaged { kept_as }));
                format::merged::<F>(remembered().into_iter().chain(salvaged))
            }
        };
        change(&mut entries);
        self.write(&entries).map_err(Problem::NotSaved)?;
        Ok(Written { before, after: self.stamp() })
    }

    fn write(&self, entries: &Entries<F>) -> Result<(), Fault> {
        let text = format::print::<F>(entries).map_err(|error| Fault::System(error.to_string()))?;
        if text.len() > LIMIT_IN_MEGABYTES * MEGABYTE {
            return Err(Fault::TooLarge { megabytes: LIMIT_IN_MEGABYTES });
        }
        self.store.write(F::FILE, text.as_bytes())
    }

    /// Copies the file to a name that is not taken, unless an earlier try has done so, and returns that name.
    fn keep_copy(&self, bytes: &[u8]) -> Result<String, Fault> {
        let mut number = 1;
        loop {
            let name = F::FILE.replace(".ron", &format!(".damaged-{number}.ron"));
            match self.store.read(&name, LIMIT_IN_MEGABYTES)? {
                None => return self.store.write(&name, bytes).map(|()| name),
                Some(kept) if kept == bytes => return Ok(name),
                Some(_) => number += 1,
            }
        }
    }
}
