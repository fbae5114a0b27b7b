//! Text, painted and spoken.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Galley, Id, Label, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo};

use super::bidi;
use super::control::{focus_ring, in_view_when_focused};
use crate::ui::layout::take_top;
use crate::ui::theme::{BODY, HAIR, Palette, SMALL, TIGHT, TINY, leading, regular, strong};

const MOST_ROWS: usize = 40;
/// A longer text is someone's own, and reads better cut than tiny.
const LONGEST_SHRUNK: usize = 48;

/// Wraps to `width`, and ends in an ellipsis after `rows` rows.
pub fn wrapped(ui: &Ui, text: impl ToString, font: FontId, color: Color32, width: f32, rows: usize) -> Arc<Galley> {
    let text = text.to_string();
    let layout = |text: String, max_width: f32| {
        let mut job = LayoutJob::simple(text, font.clone(), color, max_width);
        let line_height = (rows > 1).then_some(leading(font.size));
        job.sections.iter_mut().for_each(|section| section.format.line_height = line_height);
        job.wrap = TextWrapping { max_width, max_rows: rows, break_anywhere: rows == 1, ..Default::default() };
        ui.painter().layout_job(job)
    };
    if !bidi::is_needed(&text) {
        return layout(text, width.max(1.0));
    }
    let fits = |row: &str| layout(row.to_owned(), f32::INFINITY).size().x <= width;
    layout(bidi::rows(&text, rows, fits).join("\n"), f32::INFINITY)
}

pub fn width(ui: &Ui, text: &str, font: FontId) -> f32 {
    unbroken(ui, text, font).size().x
}

/// In no colour, so that measuring a text and painting it share one layout.
fn unbroken(ui: &Ui, text: &str, font: FontId) -> Arc<Galley> {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER)
}

/// `font`, made smaller if `text` would be wider than `room`.
pub fn fitted(ui: &Ui, text: &str, mut font: FontId, room: f32) -> FontId {
    font.size = (font.size * room / width(ui, text, font.clone())).floor().clamp(TINY.min(font.size), font.size);
    font
}

/// Paints a short text within `rect`. To fit, it gets a little smaller, then takes two rows, and only then is cut.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: impl ToString, font: FontId, color: Color32) -> Rect {
    let (text, room) = (text.to_string(), rect.width() + 1.0);
    let whole = (!bidi::is_needed(&text)).then(|| unbroken(ui, &text, font.clone()));
    let whole = whole.filter(|galley| galley.size().x <= room);
    let mut galley = whole.unwrap_or_else(|| wrapped(ui, &text, font.clone(), color, room, 1));
    if galley.elided {
        let sizes =
            |least: f32| (0..).map(|less| font.size - less as f32).take_while(move |&size| size >= least.max(TINY));
        let in_one_row = sizes(font.size * 0.8).map(|size| (size, 1));
        let in_two_rows = sizes(TINY).filter(|&size| 2.0 * leading(size) <= rect.height()).map(|size| (size, 2));
        let tries = in_one_row
            .chain(in_two_rows)
            .chain(sizes(TINY).filter(|_| text.len() < LONGEST_SHRUNK).map(|size| (size, 1)));
        let longest_word = text.split(' ').max_by_key(|word| word.chars().count()).unwrap_or_default();
        let mut tries = tries.map(|(size, rows)| (FontId { size, ..font.clone() }, rows)).filter_map(|(font, rows)| {
            (width(ui, longest_word, font.clone()) <= room).then(|| wrapped(ui, &text, font, color, room, rows))
        });
        galley = tries.find(|galley| !galley.elided).unwrap_or(galley);
    }
    let painted = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(painted.min, galley, color);
    painted
}

/// Text that has been wrapped to its room, with the words that a screen reader is to get for it.
pub struct Block {
    pub text: String,
    galley: Arc<Galley>,
}

impl Block {
    pub fn new(ui: &Ui, text: String, font: FontId, color: Color32, width: f32) -> Self {
        Self { galley: wrapped(ui, &text, font, color, width, MOST_ROWS), text }
    }

    pub fn size(&self) -> egui::Vec2 {
        self.galley.size()
    }

    pub fn height(&self) -> f32 {
        self.size().y
    }

    /// Takes its room from the top of `area`, and returns that room.
    pub fn paint(&self, ui: &Ui, area: &mut Rect) -> Rect {
        let rect = take_top(area, self.height());
        ui.painter().galley(rect.min, self.galley.clone(), Color32::PLACEHOLDER);
        rect
    }
}

/// Tells screen readers what has been painted in `rect`.
pub fn describe(ui: &Ui, rect: Rect, id: Id, text: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// The same, for text that Tab stops at, so that a screen reader gets to it.
pub fn readable(ui: &Ui, rect: Rect, id: Id, text: &str) -> Response {
    let response = in_view_when_focused(
        ui,
        ui.interact(rect.expand2(egui::vec2(HAIR, 0.0)), id, Sense::focusable_noninteractive()),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    focus_ring(ui, &response);
    response
}

pub fn paragraph(ui: &mut Ui, id: impl std::hash::Hash + std::fmt::Debug, text: String, color: Color32) -> Response {
    let block = Block::new(ui, text, regular(BODY), color, ui.available_width() - 2.0 * HAIR);
    let mut room = ui.allocate_space(egui::vec2(ui.available_width(), block.height())).1.shrink2(egui::vec2(HAIR, 0.0));
    readable(ui, block.paint(ui, &mut room), Id::unique(("paragraph", id)), &block.text)
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).font(regular(SMALL)).color(Palette::of(ui).muted)).wrap())
}

pub fn heading(ui: &mut Ui, text: String) {
    ui.add_space(TIGHT + HAIR);
    ui.add(Label::new(RichText::new(text).font(strong(BODY + 1.0))).wrap());
}
