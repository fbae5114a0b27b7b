//! Text, painted and spoken.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Galley, Id, Label, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo};

use super::bidi;
use super::control::{focus_ring, in_view_when_focused};
use crate::ui::theme::{BODY, Palette, SMALL, regular, strong};

/// Wraps to `width`, and ends in an ellipsis after `rows` rows.
pub fn wrapped(ui: &Ui, text: impl ToString, font: FontId, color: Color32, width: f32, rows: usize) -> Arc<Galley> {
    let text = text.to_string();
    let layout = |text: String, max_width: f32| {
        let mut job = LayoutJob::simple(text, font.clone(), color, max_width);
        let line_height = (rows > 1).then_some((font.size * 1.36).round());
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
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// `font`, made smaller if `text` would be wider than `room`.
pub fn fitted(ui: &Ui, text: &str, mut font: FontId, room: f32) -> FontId {
    font.size = (font.size * room / width(ui, text, font.clone())).floor().clamp(SMALL - 2.0, font.size);
    font
}

/// Paints one line within `rect`, cut short if it must be.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: impl ToString, font: FontId, color: Color32) -> Rect {
    let galley = wrapped(ui, text, font, color, rect.width() + 1.0, 1);
    let painted = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(painted.min, galley, color);
    painted
}

/// Tells screen readers what has been painted in `rect`.
pub fn describe(ui: &Ui, rect: Rect, id: Id, text: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// The same, for text that Tab stops at, so that a screen reader gets to it.
pub fn readable(ui: &Ui, rect: Rect, id: Id, text: &str) -> Response {
    let response = in_view_when_focused(ui, ui.interact(rect.expand(3.0), id, Sense::focusable_noninteractive()));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    focus_ring(ui, &response);
    response
}

pub fn paragraph(ui: &mut Ui, text: &str, color: Color32) -> Response {
    let galley = wrapped(ui, text, regular(BODY), color, ui.available_width() - 4.0, usize::MAX);
    let (_, rect) = ui.allocate_space(galley.size() + egui::vec2(4.0, 0.0));
    ui.painter().galley(rect.min + egui::vec2(2.0, 0.0), galley, color);
    readable(ui, rect, Id::unique(("paragraph", text)), text)
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).font(regular(SMALL)).color(Palette::of(ui).muted)).wrap())
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).font(strong(BODY + 1.0)));
}
