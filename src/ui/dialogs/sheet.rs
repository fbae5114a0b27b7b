//! The frame that every dialog has, and the pieces that they share.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Align2, Color32, Frame, Id, Key, Layout, Modal, Rect, ScrollArea, Ui, vec2};

use crate::play::{Command, Event, Tone};
use crate::text::Words;
use crate::ui::layout::{is_narrow, take_right};
use crate::ui::theme::{
    BODY, CARD_RADIUS, GAP, HAIR, MARGIN, PAD, Palette, TITLE, control_height, leading, regular, strong,
};
use crate::ui::view::View;
use crate::ui::widgets::label::Block;
use crate::ui::widgets::{Icon, Look, choice, label, paging, patient};

pub struct Sheet {
    pub id: Id,
    pub title: String,
    pub width: f32,
    /// A stray click beside a form must not throw away what was typed.
    pub is_form: bool,
}

impl Sheet {
    /// `content` is told how much height it may use.
    pub fn show(self, view: &mut View<'_>, content: impl FnOnce(&mut Ui, &mut View<'_>, f32)) {
        let (ctx, id) = (view.ctx, self.id);
        let palette = Palette::for_visuals(&ctx.global_style().visuals);
        let padding = if is_narrow(ctx.content_rect().width()) { PAD } else { MARGIN };
        let room = ctx.content_rect().shrink(GAP + padding).size();
        // Esc closes a menu first.
        let is_escaped = ctx.input(|input| input.key_pressed(Key::Escape)) && !egui::Popup::is_any_open(ctx);
        let frame = Frame::new().fill(palette.panel).stroke(palette.hairline()).shadow(palette.lift());
        let area = Modal::default_area(id).accessible_name(&self.title).fade_in(false);
        let modal = Modal::new(id).area(area).frame(frame.corner_radius(CARD_RADIUS).inner_margin(padding));
        let shown = modal.backdrop_color(Color32::from_black_alpha(120)).show(ctx, |ui| {
            ui.set_width((self.width - 2.0 * padding).min(room.x).max(1.0));
            let mut row = button_row(ui);
            let close = view.button(&Command::Close).picture(Icon::Close).look(Look::Link);
            view.on_click(&close.put(ui, take_right(&mut row, control_height(ui))), Command::Close);
            label::line(ui, row, Align2::LEFT_CENTER, &self.title, strong(TITLE), palette.ink);
            content(ui, view, (room.y - control_height(ui) - GAP).max(1.0));
        });
        ctx.accesskit_node_builder(shown.response.id, |dialog| dialog.set_modal());
        let beside = ctx.pointer_interact_pos().is_none_or(|pointer| !shown.response.rect.contains(pointer));
        if is_escaped || (patient(shown.backdrop_response).clicked() && beside && !self.is_form) {
            view.send(Command::Close);
        }
    }
}

/// The first sentence of the status line, which a dialog may cover.
pub struct News(Block);

impl News {
    pub fn measure(ui: &Ui, view: &View<'_>) -> Self {
        let (status, palette) = (view.play.status(), Palette::of(ui));
        let event = status.events().first().filter(|event| !matches!(event, Event::DialogShown(_)));
        let text = event.map(|event| view.words.event(view.play, event)).unwrap_or_default();
        let ink = if status.tone() == Tone::Warning { palette.warning } else { palette.accent };
        Self(Block::new(ui, text, regular(BODY - 1.0), ink, ui.available_width()))
    }

    /// With the gap above it.
    pub fn height(&self) -> f32 {
        self.0.height().max(leading(BODY - 1.0)) + GAP
    }

    pub fn show(self, ui: &mut Ui) {
        let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), self.height() - GAP));
        self.0.paint(ui, &mut room);
    }
}

pub fn button_row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), control_height(ui))).1
}

/// Scrolls if the content is taller than `height`, by keys too.
pub fn scrolling(ui: &mut Ui, id: impl Hash + Debug, height: f32, content: impl FnOnce(&mut Ui)) {
    let area =
        ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
    area.content_margin(egui::Margin { right: GAP as i8, ..HAIR.into() }).show(ui, |ui| {
        content(ui);
        paging::page(ui);
    });
}

/// Lines with a name on the left, and controls that wrap to the right of it.
#[derive(Clone, Copy)]
pub struct FormLines {
    name_width: f32,
}

impl FormLines {
    pub fn new<'a>(ui: &Ui, names: impl IntoIterator<Item = &'a String>) -> Self {
        let widest = names.into_iter().map(|name| label::width(ui, name, regular(BODY))).fold(0.0, f32::max);
        Self { name_width: (widest + GAP).min(ui.available_width() * 0.26).ceil() }
    }

    /// Returns whether another option was chosen.
    pub fn choice<T: Copy + PartialEq>(
        self,
        ui: &mut Ui,
        words: &Words,
        name: String,
        value: &mut T,
        options: &[(T, String)],
    ) -> bool {
        self.line(ui, &name, |ui| choice(ui, words, &name, value, options))
    }

    pub fn line<T>(self, ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
        let line = ui.horizontal_top(|ui| {
            let height = if name.is_empty() { 0.0 } else { control_height(ui) };
            let (_, rect) = ui.allocate_space(vec2(self.name_width, height));
            label::line(ui, rect, Align2::LEFT_CENTER, name, regular(BODY), Palette::of(ui).ink);
            let wrapping = Layout::left_to_right(Align::Min).with_main_wrap(true);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), wrapping, controls).inner
        });
        line.inner
    }
}
