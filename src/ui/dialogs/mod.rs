//! Dialogs. One is open at a time, and while it is, game keys are off.

mod editor;
mod help;
mod questions;
mod settings;
mod sheet;
mod why;

use egui::{Id, vec2};

use self::questions::Confirmation;
use self::sheet::Sheet;
use super::picker::Picker;
use super::view::{View, button_id};
use crate::play::{Command, Dialog};
use crate::text::say;

const SLIM: f32 = 440.0;
const BROAD: f32 = 640.0;
const TALLEST_LIST: f32 = 600.0;

/// The control that has the focus when the dialog opens.
pub fn home(dialog: &Dialog) -> Id {
    match dialog {
        Dialog::Editor(_) => editor::home(),
        Dialog::OwnPuzzle { .. } => questions::name_id(),
        Dialog::RemovePack(_) | Dialog::EraseProgress => questions::cancel_id(),
        Dialog::Levels | Dialog::Settings | Dialog::Help(_) => button_id(&Command::Close),
    }
}

pub fn show(view: &mut View<'_>, dialog: &Dialog, picker: &mut Picker) {
    let (width, is_form) = match dialog {
        Dialog::Editor(_) => (BROAD, true),
        Dialog::Help(_) => (BROAD, false),
        Dialog::OwnPuzzle { .. } => (SLIM, true),
        Dialog::Levels | Dialog::Settings | Dialog::RemovePack(_) | Dialog::EraseProgress => (SLIM, false),
    };
    let (id, words) = (Id::unique(("dialog", std::mem::discriminant(dialog))), view.words);
    Sheet { id, title: words.dialog_title(dialog), width, is_form }.show(view, |ui, view, height| match dialog {
        Dialog::Levels => {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.min(TALLEST_LIST)));
            picker.show(ui, view, rect, true);
        }
        Dialog::Settings => settings::show(ui, view, height),
        Dialog::Help(page) => help::show(ui, view, *page, height.min(TALLEST_LIST)),
        Dialog::Editor(draft) => editor::show(ui, view, draft, height),
        Dialog::OwnPuzzle { level, name } => questions::own_puzzle(ui, view, level, name),
        Dialog::RemovePack(listing) => {
            let question = say!(words, "remove-pack-question", name = words.pack_name(listing));
            Confirmation { question, answer: say!(words, "remove") }
                .show(ui, view, || Command::RemovePack(listing.clone()));
        }
        Dialog::EraseProgress => {
            let question = say!(words, "erase-question");
            Confirmation { question, answer: say!(words, "erase") }.show(ui, view, || Command::EraseProgress);
        }
    });
}
