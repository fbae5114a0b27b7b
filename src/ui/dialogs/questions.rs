//! The two small dialogs: are you sure, and what is this puzzle called.

use egui::{Id, Key, Ui};

use super::sheet::button_row;
use crate::levels::Level;
use crate::play::Command;
use crate::ui::request::{Request, View};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look, field, text};

pub const CANCEL: &str = "Cancel";
pub const NAME: &str = "Name";

fn finish(view: &mut View<'_>, command: Command) {
    view.send(command);
    view.send(Request::CloseDialog);
}

pub struct Confirmation {
    pub title: &'static str,
    pub question: String,
    pub answer: &'static str,
    pub command: Command,
}

impl Confirmation {
    pub fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        crate::ui::speech::announce(&text::paragraph(ui, &self.question, Palette::of(ui).ink), &self.question);
        ui.add_space(6.0);
        let mut row = button_row(ui);
        if Button::new(self.answer).look(Look::Danger).put_right(ui, &mut row).clicked() {
            finish(view, self.command.clone());
        }
        view.on_click(&Button::new(CANCEL).id(Id::unique(CANCEL)).put_right(ui, &mut row), Request::CloseDialog);
    }
}

pub struct OwnPuzzle {
    pub level: Level,
    pub name: String,
}

impl OwnPuzzle {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        text::paragraph(ui, &self.level.puzzle.to_string(), Palette::of(ui).muted);
        let entered = field(ui, NAME, &mut self.name, NAME, ui.available_width()).lost_focus()
            && ui.input(|input| input.key_pressed(Key::Enter));
        ui.add_space(6.0);
        let mut row = button_row(ui);
        if Button::new("Rename").look(Look::Primary).put_right(ui, &mut row).clicked() || entered {
            finish(view, Command::Rename(self.level.clone(), self.name.as_str().into()));
        }
        if Button::new("Remove").tip("Takes it off the list. Your best stays.").put_left(ui, &mut row).clicked() {
            finish(view, Command::RemovePuzzle(self.level.clone()));
        }
    }
}
