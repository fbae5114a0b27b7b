//! The frame that every dialog has, and the pieces that they share.

use egui::{Align, Align2, Color32, Context, Frame, Id, Key, Layout, Modal, Rect, ScrollArea, Ui, vec2};

use crate::ui::layout::take_right;
use crate::ui::request::{Request, View};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, Palette, TITLE, regular, strong};
use crate::ui::widgets::{Button, Icon, paging, patient, text};

const PADDING: f32 = 18.0;
const WINDOW_MARGIN: f32 = 10.0;

pub fn close_id() -> Id {
    Id::unique("close dialog")
}

pub struct Sheet {
    pub title: &'static str,
    pub width: f32,
    /// A stray click beside a form must not throw away what was typed.
    pub is_form: bool,
}

impl Sheet {
    /// `content` is told how much height it may use.
    pub fn show(self, ctx: &Context, view: &mut View<'_>, content: impl FnOnce(&mut Ui, &mut View<'_>, f32)) {
        let palette = Palette::for_visuals(&ctx.global_style().visuals);
        let room = ctx.content_rect().shrink(WINDOW_MARGIN + PADDING + 1.0).size();
        // Esc closes a menu first.
        let is_escaped = ctx.input(|input| input.key_pressed(Key::Escape)) && !egui::Popup::is_any_open(ctx);
        let id = Id::unique(("dialog", self.title));
        let frame = Frame::new()
            .fill(palette.panel)
            .stroke(palette.hairline())
            .corner_radius(16.0)
            .inner_margin(PADDING)
            .shadow(palette.lift());
        let modal =
            Modal::new(id).area(Modal::default_area(id).accessible_name(self.title).fade_in(false)).frame(frame);
        let shown = modal.backdrop_color(Color32::from_black_alpha(120)).show(ctx, |ui| {
            ui.set_width((self.width - 2.0 * PADDING).min(room.x).max(1.0));
            let mut row = button_row(ui);
            let close =
                Button::picture(Icon::Close, "Close").id(close_id()).put(ui, take_right(&mut row, CONTROL_HEIGHT));
            view.on_click(&close, Request::CloseDialog);
            text::line(ui, row, Align2::LEFT_CENTER, self.title, strong(TITLE), palette.ink);
            content(ui, view, (room.y - CONTROL_HEIGHT - GAP).max(1.0));
        });
        ctx.accesskit_node_builder(shown.response.id, |dialog| dialog.set_modal());
        let beside = ctx.pointer_interact_pos().is_none_or(|pointer| !shown.response.rect.contains(pointer));
        if is_escaped || (patient(shown.backdrop_response).clicked() && beside && !self.is_form) {
            view.send(Request::CloseDialog);
        }
    }
}

pub fn button_row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT)).1
}

/// Scrolls if the content is taller than `height`, by keys too.
pub fn scrolling(
    ui: &mut Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    height: f32,
    content: impl FnOnce(&mut Ui),
) {
    let area =
        ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
    area.content_margin(egui::Margin { left: 2, right: 10, top: 2, bottom: 2 }).show(ui, |ui| {
        content(ui);
        paging::page(ui);
    });
}

/// A line of a form: a name on the left, and controls to the right of it.
pub fn form_row<T>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL_HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            let (_, rect) = ui.allocate_space(vec2(90.0, CONTROL_HEIGHT));
            text::line(ui, rect, Align2::LEFT_CENTER, name, regular(BODY), Palette::of(ui).ink);
            controls(ui)
        },
    );
    row.inner
}
