//! Going from level to level, and staying on the right one while other windows change things.

use super::attempts::Elsewhere;
use super::event::{Event, Refusal};
use super::landmarks::Milestone;
use super::par::Par;
use super::round::Round;
use super::session::Play;
use super::settings::Setting;
use crate::levels::{Made, Origin, Slot};
use crate::rules::Puzzle;
use crate::solver::Band;

impl Play {
    pub(super) fn open(&mut self, slot: Slot) {
        self.take_up_attempt();
        let same_round = self.library().level(slot).puzzle == *self.puzzle() && !self.is_finished();
        self.go_to_slot(slot);
        if !same_round {
            self.start_round(self.level().puzzle);
        }
        let (pack, made, puzzle) = (self.listing().pack.name.clone(), self.listing().made(), *self.puzzle());
        self.profile.settings.set(Setting::LastMade(made.map(|made| (made, puzzle))));
        if made.is_none() {
            self.profile.settings.set(Setting::LastLevel { pack, puzzle });
        }
        self.introduce();
    }

    /// The levels and the days both lead on to Endless.
    pub(super) fn open_next(&mut self) {
        let next_day = self.day().and_then(|date| date.next_day()).filter(|&date| date <= self.today());
        let next_level = self.library().after(self.slot).filter(|_| self.milestone() != Some(Milestone::Game));
        match (next_level, next_day) {
            (Some(slot), _) => self.open(slot),
            (None, Some(date)) => self.open_day(date),
            (None, None) => self.open_endless(self.listing().made().map_or(Band::Medium, Made::band)),
        }
    }

    pub(super) fn open_previous(&mut self) -> Result<(), Refusal> {
        let slot = match self.listing().made() {
            Some(Made::Day(_)) => return self.open_earlier_day(),
            Some(Made::Endless(_)) => self.library().slots().next_back(),
            None => self.library().before(self.slot),
        };
        self.open(slot.ok_or(Refusal::FirstLevel)?);
        Ok(())
    }

    pub(super) fn start_round(&mut self, puzzle: Puzzle) {
        self.round = Round::new(self.profile.attempts.resume(puzzle));
        self.win = None;
        self.revision += 1;
        self.find_new_rules();
    }

    pub(super) fn introduce(&mut self) {
        self.status.say(Event::Introduced);
        self.awaits_verdict = self.par() == Par::Working;
        if let Err(illegal) = self.game().check_unfinished() {
            self.status.say(Event::Refused(illegal.into()));
        } else if self.par() == Par::Impossible {
            self.status.say(Event::Impossible(None));
        } else if self.with_round(Round::is_dead_end) {
            self.status.say(Event::DeadEnd);
        }
        self.status.say_aside(Event::Prompt);
        self.status.say_aside(Event::Goal);
        self.new_rules.iter().for_each(|&rule| self.status.say_aside(Event::NewRule(rule)));
        self.say_amounts();
        self.status.say_aside(self.bearings());
    }

    pub(super) fn refresh(&mut self) {
        self.profile.bests.refresh();
        self.profile.library.refresh();
        self.profile.endless.refresh();
        self.relocate();
        self.follow_other_windows();
    }

    pub(super) fn follow_other_windows(&mut self) {
        if let Some(event) = self.take_up_attempt() {
            self.status.say(event);
            self.say_amounts();
        }
    }

    /// Finds the puzzle in play again after the library has changed. If it has gone, opens a neighbour.
    pub(super) fn relocate(&mut self) {
        if let Some((made, puzzle)) = self.settings().last_made {
            self.slot = self.profile.library.take_in(made, puzzle);
            return;
        }
        if let Some(slot) = self.level_id.and_then(|id| self.library().slot_of(id)) {
            return if self.library().level(slot).puzzle == *self.puzzle() {
                self.go_to_slot(slot)
            } else {
                self.open(slot)
            };
        }
        let (library, old) = (self.library(), self.slot);
        let last_pack = self.settings().last_level.as_ref().map(|(pack, _)| pack);
        let distance = |slot: &Slot| (Some(&library.listings()[slot.pack].pack.name) != last_pack, *slot != old);
        if let Some(slot) = library.find(*self.puzzle()).min_by_key(distance) {
            return self.go_to_slot(slot);
        }
        let own = library.listings().get(old.pack).is_some_and(|listing| listing.origin == Origin::Own);
        let neighbour = library.slots().rfind(|slot| own && slot.pack == old.pack && slot.level <= old.level);
        self.open(neighbour.unwrap_or_default());
    }

    fn go_to_slot(&mut self, slot: Slot) {
        self.slot = slot;
        self.level_id = self.listing().level_ids.get(slot.level).copied();
    }

    /// Takes up what another window has made of the attempt in play, so that the next move does not overwrite it.
    fn take_up_attempt(&mut self) -> Option<Event> {
        let puzzle = *self.puzzle();
        let news = self.profile.attempts.refresh(&puzzle)?;
        self.profile.bests.refresh();
        let event = match news {
            Elsewhere::Changed => Event::TookUpAttempt,
            // A win removes the attempt too, but leaves a record.
            Elsewhere::Removed if self.bests().record(&puzzle).is_some() => return None,
            Elsewhere::Removed => Event::AttemptErasedElsewhere,
        };
        self.start_round(puzzle);
        Some(event)
    }
}
