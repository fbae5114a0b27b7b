//! Where saved files live, and who hears when something goes wrong with them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::ProjectDirs;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{file} was damaged. It is kept as {kept_as}, and all that could be read from it is still here.")]
    Damaged { file: String, kept_as: String },
    #[error("{file} comes from a newer version of the game. It is left untouched, and nothing is saved to it.")]
    Newer { file: String },
    #[error("{file} cannot be read: {cause}. It is left untouched, and nothing is saved to it.")]
    Unreadable { file: String, cause: String },
    #[error("Saving failed: {cause}. The next save will try again.")]
    NotSaved { cause: String },
}

#[derive(Clone)]
pub struct Folder {
    path: Option<PathBuf>,
    listener: Arc<dyn Fn(Trouble) + Send + Sync>,
}

impl Folder {
    /// `listener` may be called from any thread.
    pub fn new(path: Option<PathBuf>, listener: impl Fn(Trouble) + Send + Sync + 'static) -> Self {
        Self { path, listener: Arc::new(listener) }
    }

    /// The system's config folder for this game, if it has one.
    pub fn standard_path() -> Option<PathBuf> {
        ProjectDirs::from("", "", "water-jug").map(|folders| folders.config_dir().to_owned())
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(super) fn report(&self, trouble: Trouble) {
        (self.listener)(trouble);
    }
}
