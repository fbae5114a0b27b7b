//! The two small dialogs: are you sure, and what is this puzzle called.

use egui::{Id, Key, Ui};

use super::sheet::button_row;
use crate::levels::Level;
use crate::play::{Command, Dialog};
use crate::text::say;
use crate::ui::speech;
use crate::ui::theme::{Palette, TIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Look, TextField, field_id, label};

pub fn cancel_id() -> Id {
    Button::id_of("cancel")
}

pub fn name_id() -> Id {
    field_id("new name")
}

fn finish(view: &mut View<'_>, command: Command) {
    view.send(command);
    view.send(Command::Close);
}

pub struct Confirmation {
    pub question: String,
    pub answer: String,
}

impl Confirmation {
    pub fn show(self, ui: &mut Ui, view: &mut View<'_>, command: impl FnOnce() -> Command) {
        speech::announce(&label::paragraph(ui, "question", self.question.clone(), Palette::of(ui).ink), &self.question);
        ui.add_space(TIGHT);
        let mut row = button_row(ui);
        if Button::new("confirm", self.answer).look(Look::Danger).put_right(ui, &mut row).clicked() {
            finish(view, command());
        }
        view.on_click(&Button::new("cancel", say!(view.words, "cancel")).put_right(ui, &mut row), Command::Close);
    }
}

pub fn own_puzzle(ui: &mut Ui, view: &mut View<'_>, level: &Level, name: &str) {
    let (words, mut name) = (view.words, name.to_owned());
    label::paragraph(ui, "code", level.puzzle.to_string(), Palette::of(ui).muted);
    let field = TextField { id: name_id(), name: say!(words, "name"), hint: say!(words, "name") };
    let response = field.show(ui, words, &mut name, ui.available_width());
    if response.changed() {
        view.send(Command::Edit(Dialog::OwnPuzzle { level: level.clone(), name: name.clone() }));
    }
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    ui.add_space(TIGHT);
    let mut row = button_row(ui);
    if Button::new("rename", say!(words, "rename")).look(Look::Primary).put_right(ui, &mut row).clicked() || entered {
        finish(view, Command::Rename(level.clone(), name.into()));
    }
    let remove = Button::new("remove", say!(words, "remove")).tip(say!(words, "remove", "explained"));
    if remove.put_left(ui, &mut row).clicked() {
        finish(view, Command::RemovePuzzle(level.clone()));
    }
}
