//! Dialogs. One is open at a time, and while it is, game keys are off.

mod editor;
mod help;
mod pack;
mod pack_levels;
mod questions;
mod settings;
mod sheet;
mod why;

use egui::{Id, vec2};

use self::sheet::Sheet;
use super::layout::is_sideways;
use super::picker::Picker;
use super::view::{View, button_id};
use crate::play::{Command, Dialog};

const SLIM: f32 = 440.0;
const BROAD: f32 = 640.0;
const TALLEST_LIST: f32 = 600.0;

/// The control that has the focus when the dialog opens.
pub fn home(dialog: &Dialog) -> Id {
    match dialog {
        Dialog::Editor(_) => editor::home(),
        Dialog::Pack(sheet) if sheet.name.is_empty() && !sheet.is_handing_out => pack::name_id(),
        Dialog::Discard(_) | Dialog::Spoiler(..) | Dialog::RemovePack(_) | Dialog::EraseProgress => {
            questions::cancel_id()
        }
        Dialog::Levels | Dialog::Settings | Dialog::Help(_) | Dialog::Pack(_) => button_id(&Command::Close),
    }
}

pub fn show(view: &mut View<'_>, dialog: &Dialog, picker: &mut Picker) {
    let (width, is_form) = match dialog {
        Dialog::Editor(_) => (BROAD, true),
        Dialog::Help(_) | Dialog::Pack(_) | Dialog::Settings => (BROAD, false),
        Dialog::Levels if is_sideways(view.ctx.content_rect()) => (BROAD, false),
        Dialog::Levels | Dialog::Discard(_) | Dialog::Spoiler(..) | Dialog::RemovePack(_) | Dialog::EraseProgress => {
            (SLIM, false)
        }
    };
    let (id, words) = (Id::unique(("dialog", std::mem::discriminant(dialog))), view.words);
    Sheet { id, title: words.dialog_title(view.play.library(), dialog), width, is_form }.show(
        view,
        |ui, view, height| match dialog {
            Dialog::Levels => {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.min(TALLEST_LIST)));
                picker.show(ui, view, rect, true);
            }
            Dialog::Settings => settings::show(ui, view, height),
            Dialog::Help(page) => help::show(ui, view, *page, height.min(TALLEST_LIST)),
            Dialog::Editor(draft) => editor::show(ui, view, draft, height),
            Dialog::Discard(_) => questions::discard(ui, view),
            Dialog::Pack(sheet) => pack::show(ui, view, sheet, height),
            Dialog::Spoiler(pack, spoiler) => questions::spoiler(ui, view, *pack, *spoiler),
            Dialog::RemovePack(pack) => questions::remove_pack(ui, view, *pack),
            Dialog::EraseProgress => questions::erase(ui, view),
        },
    );
}
