//! Progress as one file, to carry from machine to machine. Loading it only adds.

use std::path::Path;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::event::{Errand, Event, Refusal};
use super::file_kind::FileKind;
use super::session::Play;
use crate::levels::file::Cause;
use crate::levels::{Id, Origin, Pack};
use crate::rules::{Puzzle, Record};
use crate::solver::Band;
use crate::storage::{self, Fault};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Progress {
    progress_version: u64,
    bests: IndexMap<Puzzle, Record>,
    endless: IndexMap<Puzzle, Band>,
    my_puzzles: Pack,
    own_packs: Vec<Pack>,
    /// Without the paths of their files, which mean nothing elsewhere.
    opened_packs: Vec<Pack>,
}

#[derive(Deserialize)]
struct Header {
    progress_version: u64,
}

impl Play {
    pub(super) fn save_progress(&mut self) -> Result<Option<Errand>, Refusal> {
        self.refresh();
        let packs = |is_own: bool| {
            let listings = self.library().listings().iter().filter(|listing| listing.id != Id::MY_PUZZLES);
            let saved = listings.filter(|listing| listing.is_saved());
            saved
                .filter(|listing| (listing.origin == Origin::Own) == is_own)
                .map(|listing| listing.pack.clone())
                .collect()
        };
        let progress = Progress {
            progress_version: VERSION,
            bests: self.bests().all(),
            endless: self.profile.endless.all(),
            my_puzzles: self.library().listing(Id::MY_PUZZLES).map(|mine| mine.pack.clone()).unwrap_or_default(),
            own_packs: packs(true),
            opened_packs: packs(false),
        };
        let text = ron::ser::to_string_pretty(&progress, ron::ser::PrettyConfig::new().depth_limit(4));
        let text = text.map_err(|error| Refusal::ProgressNotSaved(Fault::System(error.to_string())))?;
        let megabytes = FileKind::Progress.limit_in_megabytes();
        if text.len() > megabytes * storage::MEGABYTE {
            return Err(Refusal::ProgressNotSaved(Fault::TooLarge { megabytes }));
        }
        Ok(Some(Errand::SaveProgress(text)))
    }

    pub(super) fn load_progress(&mut self, path: &Path) -> Result<(), Refusal> {
        let bytes =
            self.profile.host.read_file(path, FileKind::Progress.limit_in_megabytes()).map_err(Cause::Unreadable);
        let progress = bytes.and_then(|bytes| parse(&bytes)).map_err(|cause| Refusal::File(cause.at(path)))?;
        self.refresh();
        let bests = self.profile.bests.merge(progress.bests);
        self.profile.endless.merge(progress.endless);
        let levels = self.profile.library.merge(progress.my_puzzles, progress.own_packs, progress.opened_packs);
        self.status.say(Event::LoadedProgress { bests, levels });
        self.relocate();
        Ok(())
    }
}

fn parse(bytes: &[u8]) -> Result<Progress, Cause> {
    let text = storage::text_of(bytes).ok_or(Cause::NotProgress)?;
    match ron::from_str::<Header>(text).map(|header| header.progress_version) {
        Ok(VERSION) => ron::from_str(text).map_err(|_| Cause::NotProgress),
        Ok(VERSION..) => Err(Cause::Newer),
        Ok(_) | Err(_) => Err(Cause::NotProgress),
    }
}
