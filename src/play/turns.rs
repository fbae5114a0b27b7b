//! What follows from a turn: the attempt is kept, a win is entered, a dead end is told.

use super::event::{Event, Refusal};
use super::par::Par;
use super::round::{Reply, Round, Setup, Turn};
use super::session::Play;
use crate::levels::Made;
use crate::rules::Scoring;

impl Play {
    pub(super) fn take_turn(&mut self, turn: impl FnOnce(&mut Round, Setup<'_>) -> Turn) -> Result<(), Refusal> {
        self.round.pause();
        let reply = self.with_round(turn)?;
        self.conclude(reply);
        Ok(())
    }

    /// Goes on with whatever was waiting for the clock or for a search. Returns whether anything has happened.
    pub(super) fn tick(&mut self) -> bool {
        let serial = self.status.serial();
        if let Some(reply) = self.with_round(Round::tick) {
            self.conclude(reply);
        }
        if self.awaits_verdict && self.par() != Par::Working {
            self.awaits_verdict = false;
            if self.par() == Par::Impossible && self.status.serial() == serial {
                self.status.say(Event::Impossible(None));
            }
        }
        self.status.serial() != serial
    }

    pub(super) fn say_how_things_stand(&mut self) {
        self.round.pause();
        self.status.say(Event::Goal);
        self.status.say(Event::Amounts(self.game().state()));
        self.status.say(self.bearings());
    }

    pub(super) fn say_amounts(&mut self) {
        self.status.say_aside(Event::Amounts(self.game().state()));
    }

    pub(super) fn bearings(&self) -> Event {
        let water = (self.puzzle().scoring() == Scoring::Water).then(|| self.game().score());
        Event::Bearings { moves: self.game().moves(), water, par: self.par() }
    }

    pub(super) fn with_round<T>(&mut self, work: impl FnOnce(&mut Round, Setup<'_>) -> T) -> T {
        let (animation, hides_par) = (self.settings().animation, self.hides_par(self.puzzle()));
        let is_in_doubt = self.is_in_doubt(self.puzzle());
        work(&mut self.round, Setup { searches: &self.searches, now: self.now, animation, hides_par, is_in_doubt })
    }

    fn note_milestone(&mut self, is_first_solve: bool) {
        self.milestone = self.reached_milestone().filter(|_| is_first_solve);
        self.milestone.into_iter().for_each(|milestone| self.status.say_aside(Event::Reached(milestone)));
    }

    fn conclude(&mut self, reply: Reply) {
        if !matches!(reply, Reply::Said(_)) {
            self.profile.attempts.keep(self.round.game(), self.profile.host.milliseconds());
        }
        let is_unsolved = self.bests().record(self.puzzle()).is_none();
        let event = match reply {
            Reply::Said(event @ (Event::DeadEnd | Event::WentTo { .. })) => {
                self.status.say(event);
                return self.say_amounts();
            }
            Reply::Said(event) | Reply::Helped(event) => return self.status.say(event),
            Reply::Spotted(reason) => {
                self.profile.bests.enter_spotted(self.round.game());
                self.status.say(Event::Spotted);
                self.status.say_aside(Event::WhyNot(reason));
                return self.note_milestone(is_unsolved);
            }
            Reply::Moved(event) => event,
        };
        self.revision += 1;
        self.win = self.profile.bests.enter(self.round.game());
        if let Some(win) = self.win {
            if let Some(Made::Endless(band)) = self.listing().made() {
                self.profile.endless.merge([(*self.round.game().puzzle(), band)].into());
            }
            self.status.forget_told();
            self.status.say(Event::Won(win));
            self.status.say_aside(Event::Compared(win, self.par()));
            self.note_milestone(is_unsolved);
        } else {
            self.status.say(event);
            if self.with_round(Round::is_dead_end) {
                self.status.say(Event::DeadEnd);
            }
        }
        self.say_amounts();
    }
}
