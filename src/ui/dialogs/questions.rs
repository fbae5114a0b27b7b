//! Are you sure?

use egui::{Id, Ui};

use super::sheet::button_row;
use crate::levels;
use crate::play::{Command, Handout, PackEdit, Spoiler};
use crate::text::say;
use crate::ui::speech;
use crate::ui::theme::{Palette, TIGHT};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Look, label};

pub fn cancel_id() -> Id {
    Button::id_of("cancel")
}

pub fn erase(ui: &mut Ui, view: &mut View<'_>) {
    if confirm(ui, view, say!(view.words, "erase-question"), say!(view.words, "erase"), Look::Danger) {
        view.commands.extend([Command::EraseProgress, Command::Close]);
    }
}

pub fn discard(ui: &mut Ui, view: &mut View<'_>) {
    if confirm(ui, view, say!(view.words, "discard-question"), say!(view.words, "discard"), Look::Danger) {
        view.send(Command::DiscardDraft);
    }
}

pub fn remove_pack(ui: &mut Ui, view: &mut View<'_>, pack: levels::Id) {
    let name = view.play.library().listing(pack).map(|listing| view.words.pack_name(listing)).unwrap_or_default();
    if confirm(
        ui,
        view,
        say!(view.words, "remove-pack-question", name = name),
        say!(view.words, "remove"),
        Look::Danger,
    ) {
        view.commands.extend([Command::Remove(pack), Command::Close]);
    }
}

pub fn spoiler(ui: &mut Ui, view: &mut View<'_>, pack: levels::Id, spoiler: Spoiler) {
    let (Some(listing), words) = (view.play.library().listing(pack), view.words) else {
        return view.send(Command::Close);
    };
    let question = match spoiler {
        Spoiler::AddFromBoard => say!(words, "spoiler-add"),
        Spoiler::Copy => say!(words, "spoiler-copy"),
        Spoiler::Worksheet => say!(words, "spoiler-worksheet"),
    };
    if confirm(ui, view, question, say!(words, "go-on"), Look::Primary) {
        view.send(Command::Close);
        view.send(match spoiler {
            Spoiler::AddFromBoard => Command::EditPack(pack, PackEdit::AddFromBoard),
            Spoiler::Copy => Command::AddPack(words.copy_of(listing)),
            Spoiler::Worksheet => Command::HandOut(pack, Handout::Worksheet),
        });
    }
}

/// Returns whether the player has said yes.
fn confirm(ui: &mut Ui, view: &mut View<'_>, question: String, yes: String, look: Look) -> bool {
    speech::announce(&label::paragraph(ui, "question", question.clone(), Palette::of(ui).ink), &question);
    ui.add_space(TIGHT);
    let mut row = button_row(ui);
    let response = Button::new("confirm", yes).look(look).put_right(ui, &mut row);
    view.on_click(&Button::new("cancel", say!(view.words, "cancel")).put_right(ui, &mut row), Command::Close);
    response.clicked()
}
