//! A text field, with the menu that a right click opens.

use std::fmt::Debug;
use std::hash::Hash;

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Id, Response, RichText, TextEdit, Ui, ViewportCommand, vec2};

use super::button::{Button, Look};
use super::control::has_new_focus;
use super::label;
use crate::levels::UserText;
use crate::text::{Words, say};
use crate::ui::theme::{BODY, GAP, TIGHT, control_height, regular};

/// The class of a field for which a phone is to show its number pad.
pub const NUMBER_FIELD: &str = "number";

pub fn field_id(id: impl Hash + Debug) -> Id {
    Id::unique(("field", id))
}

pub struct TextField {
    pub id: Id,
    pub name: String,
    pub hint: String,
}

impl TextField {
    pub fn show(self, ui: &mut Ui, words: &Words, value: &mut String, width: f32) -> Response {
        self.edit(ui, words, value, width, false)
    }

    /// It grows downwards with its text, which is still one line.
    pub fn show_wrapping(self, ui: &mut Ui, words: &Words, value: &mut String, width: f32) -> Response {
        self.edit(ui, words, value, width, true)
    }

    fn edit(self, ui: &mut Ui, words: &Words, value: &mut String, width: f32, wraps: bool) -> Response {
        let Self { id, name, hint } = self;
        let before = TextEdit::load_state(ui.ctx(), id);
        let hint = RichText::new(&hint).font(label::fitted(ui, &hint, regular(BODY), width - 2.0 * GAP - TIGHT));
        let edit = if wraps {
            TextEdit::multiline(value).desired_rows(1).return_key(None)
        } else {
            TextEdit::singleline(value)
        };
        let edit = edit.id(id).hint_text(hint).char_limit(UserText::LONGEST).align(Align2::LEFT_CENTER);
        let response =
            ui.add_sized(vec2(width, control_height(ui)), edit.margin(vec2(GAP, TIGHT))).accessible_name(name);
        let (any_down, secondary_down) = ui.input(|input| (input.pointer.any_down(), input.pointer.secondary_down()));
        // egui moves the cursor on any press, which would leave the menu no selection to work on.
        if let Some(before) = before.filter(|_| secondary_down) {
            before.store(ui.ctx(), id);
        }
        if has_new_focus(&response) {
            response.scroll_to_me(None);
            // Numbers are replaced more often than they are edited.
            if !any_down {
                select_all(ui, id, value);
            }
        }
        response.context_menu(|ui| menu(ui, words, id, value));
        response
    }
}

fn menu(ui: &mut Ui, words: &Words, field: Id, value: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let entries = [
        (say!(words, "cut"), Some(ViewportCommand::RequestCut)),
        (say!(words, "copy"), Some(ViewportCommand::RequestCopy)),
        (say!(words, "paste"), Some(ViewportCommand::RequestPaste)),
        (say!(words, "select-all"), None),
    ];
    let entries =
        entries.map(|(name, request)| (Button::new(("menu", format!("{request:?}")), name).look(Look::Menu), request));
    let width = entries.iter().map(|(button, _)| button.width(ui)).fold(0.0, f32::max);
    for (button, request) in entries {
        let (_, rect) = ui.allocate_space(vec2(width, control_height(ui)));
        if button.put(ui, rect).clicked() {
            ui.memory_mut(|memory| memory.request_focus(field));
            request.map_or_else(|| select_all(ui, field, value), |request| ui.ctx().send_viewport_cmd(request));
            ui.close();
        }
    }
}

fn select_all(ui: &Ui, id: Id, value: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(value.chars().count()))));
    state.store(ui.ctx(), id);
}
