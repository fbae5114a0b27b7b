//! The status line, and the notices about saved files that stay until they are dismissed or mended.

use super::event::{Event, Tone};
use crate::storage::{Problem, Trouble};

#[derive(Default)]
pub struct Status {
    events: Vec<Event>,
    asides: Vec<Event>,
    serial: u64,
    /// A command is running, and has begun a new line.
    is_writing: bool,
    notices: Vec<Trouble>,
    /// Trouble that persists is told once, not after every move.
    told: Vec<Trouble>,
}

impl Status {
    /// What the latest command that had anything to tell has led to.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Spoken after the events. The eye finds these elsewhere in the window.
    pub fn asides(&self) -> &[Event] {
        &self.asides
    }

    pub fn tone(&self) -> Tone {
        self.events.iter().map(Event::tone).max().unwrap_or_default()
    }

    /// Differs for each announcement, even when the events repeat.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// One failure to save stands for all the files that it has hit.
    pub fn notices(&self) -> impl Iterator<Item = &Trouble> {
        let is_first = |&(position, notice): &(usize, &Trouble)| !repeats(notice, &self.notices[..position]);
        self.notices.iter().enumerate().filter(is_first).map(|(_, notice)| notice)
    }

    pub(super) fn say(&mut self, event: Event) {
        if !std::mem::replace(&mut self.is_writing, true) {
            self.events.clear();
            self.asides.clear();
            self.serial += 1;
        }
        self.events.push(event);
    }

    pub(super) fn say_aside(&mut self, event: Event) {
        self.asides.push(event);
        self.serial += 1;
    }

    /// The next event begins a new line.
    pub(super) fn end_line(&mut self) {
        self.is_writing = false;
    }

    pub(super) fn notify(&mut self, trouble: Trouble) {
        if self.told.contains(&trouble) {
            return;
        }
        if !repeats(&trouble, &self.told) {
            self.say_aside(Event::Trouble(trouble.clone()));
        }
        if !self.notices.contains(&trouble) {
            self.notices.push(trouble.clone());
        }
        self.told.push(trouble);
    }

    /// Takes away the notices that this file cannot be read or written.
    pub(super) fn mended(&mut self, file: &str) {
        let stands = |trouble: &Trouble| trouble.file != file || matches!(trouble.problem, Problem::Damaged { .. });
        self.notices.retain(stands);
        self.told.retain(stands);
    }

    /// Lets old trouble be told again, for a save that the player counts on.
    pub(super) fn forget_told(&mut self) {
        self.told.clear();
    }

    pub(super) fn dismiss_notices(&mut self) {
        self.notices.clear();
    }
}

fn repeats(trouble: &Trouble, earlier: &[Trouble]) -> bool {
    matches!(trouble.problem, Problem::NotSaved(_)) && earlier.iter().any(|other| other.problem == trouble.problem)
}
