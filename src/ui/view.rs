//! What every view is given: the game to read, the words to say it in, and somewhere to leave commands.

use egui::{Color32, Context, Id, Response};

use super::shortcuts;
use super::theme::Palette;
use super::widgets::{Button, Icon};
use crate::play::{Command, Entry, Habit, Play, Tone};
use crate::text::{Words, say};

pub struct View<'a> {
    pub ctx: &'a Context,
    pub play: &'a Play,
    pub words: &'a Words,
    pub commands: Vec<Command>,
}

impl View<'_> {
    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn on_click(&mut self, response: &Response, command: Command) {
        if response.clicked() {
            self.send(command);
        }
    }

    /// The button of a command in the table, with its label, key and availability from there.
    pub fn button(&self, command: &Command) -> Button {
        let name = command.entry().map(|entry| self.words.command(entry));
        self.button_named(command, id_of(command), name.unwrap_or_default())
    }

    /// The same, with the short form of its label.
    pub fn short_button(&self, command: &Command) -> Button {
        self.button(command).label(command.entry().map(|entry| self.words.short_command(entry)).unwrap_or_default())
    }

    /// A second button for a command, or one whose name changes.
    pub fn button_named(&self, command: &Command, id: &'static str, name: String) -> Button {
        let refusal = command.check(self.play).err().map(|refusal| self.words.refusal(self.play.puzzle(), &refusal));
        let mut button = Button::new(id, name).refusal(refusal);
        if let Some(keys) = command.entry().and_then(|entry| shortcuts::of(entry, self.play).first().copied()) {
            button = button.key(self.words, shortcuts::written(self.ctx, self.words, keys));
        }
        if command.has(Habit::Helps) && self.help_costs() {
            button = button.tip(say!(self.words, "help-costs", "long"));
        }
        button
    }

    /// Whether help would now cost the player a best.
    pub fn help_costs(&self) -> bool {
        self.play.game().check_unfinished().is_ok() && !self.play.is_finished() && !self.play.game().is_helped()
    }
}

/// The id of [`View::button`].
pub fn button_id(command: &Command) -> Id {
    Button::id_of(id_of(command))
}

fn id_of(command: &Command) -> &'static str {
    command.entry().map_or("", |entry: &Entry| entry.id)
}

pub fn tone_mark(tone: Tone, palette: &Palette) -> (Icon, Color32) {
    match tone {
        Tone::Plain => (Icon::Drop, palette.accent),
        Tone::Warning => (Icon::Warning, palette.warning),
        Tone::Help => (Icon::Bulb, palette.goal),
        Tone::Success => (Icon::Check, palette.accent),
    }
}
