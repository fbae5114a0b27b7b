//! The state of the whole game, and all that views can read of it.

use std::cell::Cell;

use time::Date;

use super::coach::has_map;
use super::dialog::Dialog;
use super::event::{Handout, Refusal};
use super::landmarks::{Milestone, Rule};
use super::par::{Par, Standing};
use super::profile::Profile;
use super::round::Round;
use super::searches::{Searches, Urgency};
use super::settings::Settings;
use super::status::Status;
use super::worker::Worker;
use crate::levels::{Id, Level, Library, Listing, Pack, Removed, Slot};
use crate::rules::{Bests, Game, Puzzle, Win};
use crate::solver::Answer;

/// The names that the game must give, in the player's language.
pub struct Namer {
    /// Of the player's puzzle with this number.
    pub puzzle: Box<dyn Fn(usize) -> String>,
    /// The pack as it is handed out.
    pub pack: Box<dyn Fn(&Listing) -> Pack>,
}

/// A handout that waits for its answers.
pub(super) struct Pending {
    pub listing: Listing,
    pub handout: Handout,
    pub worker: Worker<Vec<Answer>>,
}

pub struct Play {
    pub(super) profile: Profile,
    pub(super) searches: Searches,
    pub(super) status: Status,
    pub(super) slot: Slot,
    /// Of the level in play, if it is a saved one.
    pub(super) level_id: Option<Id>,
    pub(super) round: Round,
    pub(super) win: Option<Win>,
    pub(super) milestone: Option<Milestone>,
    pub(super) new_rules: Vec<Rule>,
    pub(super) dialog: Option<Dialog>,
    pub(super) shows_map: bool,
    pub(super) wants_large_map: bool,
    /// The puzzles and packs that can be brought back, each with the revision at which it went. The last went last.
    pub(super) removed: Vec<(Removed, u64)>,
    /// The level was introduced before the search could say whether it is possible.
    pub(super) awaits_verdict: bool,
    pub(super) revision: u64,
    pub(super) now: f64,
    /// Of the last puzzle that was made at random.
    pub(super) seed: u64,
    pub(super) todays_puzzle: Cell<Option<(Date, Puzzle)>>,
    pub(super) pending: Option<Pending>,
    pub(super) namer: Namer,
}

impl Play {
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game().puzzle()
    }

    pub fn win(&self) -> Option<Win> {
        self.win
    }

    /// Won, or rightly called impossible.
    pub fn is_finished(&self) -> bool {
        self.win.is_some() || self.round.spotted().is_some()
    }

    /// Counts the changes of state and of puzzle, so that views can tell when one has happened.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn shows_map(&self) -> bool {
        self.shows_map
    }

    /// For a projector.
    pub fn has_large_map(&self) -> bool {
        self.shows_map && self.wants_large_map && has_map(self.puzzle())
    }

    /// Whether pictures may give the puzzle away.
    pub fn may_explain(&self) -> bool {
        self.is_finished() || self.round.is_explained() || self.par() == Par::Impossible
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings.current
    }

    pub fn library(&self) -> &Library {
        &self.profile.library
    }

    pub fn bests(&self) -> &Bests {
        &self.profile.bests
    }

    pub fn searches(&self) -> &Searches {
        &self.searches
    }

    pub fn config_folder(&self) -> Option<String> {
        self.profile.host.store().location()
    }

    /// See [`super::Host::address`].
    pub fn address(&self) -> Option<String> {
        self.profile.host.address()
    }

    pub fn is_in_a_browser(&self) -> bool {
        self.address().is_some()
    }

    pub fn languages(&self) -> Vec<String> {
        self.settings().languages(&*self.profile.host)
    }

    pub fn set_namer(&mut self, namer: Namer) {
        self.namer = namer;
    }

    /// The puzzle or pack that can be brought back next.
    pub fn last_removed(&self) -> Option<&Removed> {
        self.removed.last().map(|(removed, _)| removed)
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn level(&self) -> &Level {
        self.library().level(self.slot)
    }

    pub fn listing(&self) -> &Listing {
        &self.library().listings()[self.slot.pack]
    }

    pub fn par(&self) -> Par {
        self.par_of(*self.puzzle(), Urgency::Board)
    }

    pub fn standing(&self, slot: Slot) -> Standing {
        self.standing_of(self.library().level(slot).puzzle)
    }

    /// Whether each level of the pack has earned its star.
    pub fn stars(&self, pack: usize) -> impl ExactSizeIterator<Item = bool> {
        self.library().listings()[pack].pack.levels.iter().map(|level| self.standing_of(level.puzzle).has_star())
    }

    pub fn standing_of(&self, puzzle: Puzzle) -> Standing {
        Standing::new(self.bests().record(&puzzle), || self.par_of(puzzle, Urgency::Picker))
    }

    /// Whether the setting, or any pack that lists the puzzle, keeps its par a secret.
    pub fn hides_par(&self, puzzle: &Puzzle) -> bool {
        self.settings().hide_par || (self.library().hides_par(puzzle) && self.bests().record(puzzle).is_none())
    }

    /// Whether nothing may tell yet if the puzzle can be done.
    pub fn is_in_doubt(&self, puzzle: &Puzzle) -> bool {
        self.library().may_be_impossible(puzzle) && self.bests().record(puzzle).is_none()
    }

    pub fn takes_impossible(&self) -> bool {
        self.library().may_be_impossible(self.puzzle())
    }

    pub(super) fn check_impossible(&self) -> Result<(), Refusal> {
        self.takes_impossible().then_some(()).ok_or(Refusal::NotInDoubt)?;
        Ok(self.game().check_unfinished()?)
    }

    /// Undo takes back the last thing that was done, which may be a removal.
    pub(super) fn undo_brings_back(&self) -> bool {
        self.removed.last().is_some_and(|&(_, revision)| revision == self.revision)
    }

    pub(super) fn check_undo(&self) -> Result<(), Refusal> {
        (self.game().can_undo() || self.undo_brings_back()).then_some(()).ok_or(Refusal::NothingToUndo)
    }

    fn par_of(&self, puzzle: Puzzle, urgency: Urgency) -> Par {
        if self.hides_par(&puzzle) {
            return Par::Hidden;
        }
        self.searches.par(puzzle, urgency).map_or(Par::Working, |par| par.map_or(Par::Impossible, Par::Score))
    }
}
