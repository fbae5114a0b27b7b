//! A text field, with the menu that a right click opens.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Id, Margin, Response, TextEdit, Ui, ViewportCommand, vec2};

use super::button::{Button, Look};
use super::control::has_new_focus;
use crate::ui::theme::CONTROL_HEIGHT;

const MENU_WIDTH: f32 = 150.0;

/// Its id is `Id::unique(name)`.
pub fn field(ui: &mut Ui, name: &str, value: &mut String, hint: &str, width: f32) -> Response {
    let (id, before) = (Id::unique(name), TextEdit::load_state(ui.ctx(), Id::unique(name)));
    let edit = TextEdit::singleline(value).id(id).hint_text(hint).char_limit(1024).align(Align2::LEFT_CENTER);
    let response =
        ui.add_sized(vec2(width, CONTROL_HEIGHT), edit.margin(Margin::symmetric(10, 4))).accessible_name(name);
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
    response.context_menu(|ui| menu(ui, id, value));
    response
}

fn menu(ui: &mut Ui, field: Id, value: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let entries = [
        ("Cut", Some(ViewportCommand::RequestCut)),
        ("Copy", Some(ViewportCommand::RequestCopy)),
        ("Paste", Some(ViewportCommand::RequestPaste)),
        ("Select all", None),
    ];
    for (label, request) in entries {
        let (_, rect) = ui.allocate_space(vec2(MENU_WIDTH, CONTROL_HEIGHT));
        if Button::new(label).look(Look::Menu).put(ui, rect).clicked() {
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
