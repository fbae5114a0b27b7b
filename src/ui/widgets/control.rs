//! What every control does: take a press and the focus, and show that it has them.

use std::f32::consts::FRAC_PI_2;

use egui::emath::GuiRounding;
use egui::epaint::PathStroke;
use egui::{
    Area, Color32, Context, CursorIcon, Id, Order, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo,
};

use super::press::patient;
use crate::ui::theme::{CARD_RADIUS, Palette, RADIUS};

/// Makes `rect` something to click or tab to, and scrolls to it when it gets the focus.
pub fn clickable(ui: &Ui, rect: Rect, id: Id) -> Response {
    in_view_when_focused(ui, patient(ui.interact(rect, id, Sense::click())).on_hover_cursor(CursorIcon::PointingHand))
}

pub fn in_view_when_focused(ui: &Ui, response: Response) -> Response {
    if has_new_focus(&response) {
        ui.scroll_to_rect(response.rect.expand(6.0), None);
    }
    response
}

/// Unlike egui's `gained_focus`, this also sees focus that was given after the control had been drawn.
pub fn has_new_focus(response: &Response) -> bool {
    let key = Id::unique("focus that has been seen");
    response.has_focus()
        && response.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, Id::NULL), response.id))
            != response.id
}

/// To be painted last.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, RADIUS, (2.0, Palette::of(ui).ink), StrokeKind::Middle);
    }
}

/// The background of a row in a list.
pub fn row_background(ui: &Ui, response: &Response, selected: bool) {
    let palette = Palette::of(ui);
    let fill = match (selected, response.hovered()) {
        (true, _) => palette.selected,
        (false, true) => palette.line.gamma_multiply(0.4),
        (false, false) => Color32::TRANSPARENT,
    };
    if fill != Color32::TRANSPARENT {
        ui.painter().rect_filled(response.rect, RADIUS, fill);
    }
    focus_ring(ui, response);
}

/// The background of something that floats above the board.
pub fn paint_card(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().add(palette.lift().as_shape(rect, CARD_RADIUS));
    ui.painter().rect(rect, CARD_RADIUS, palette.panel, palette.hairline(), StrokeKind::Inside);
}

/// Covers the window, so that a click reaches nothing else.
pub fn clicked_anywhere(ctx: &Context, name: &str) -> bool {
    let window = ctx.content_rect();
    let cover = Area::new(Id::unique("cover")).order(Order::Foreground).fixed_pos(window.min).sense(Sense::hover());
    let response = cover.show(ctx, |ui| ui.allocate_rect(window, Sense::CLICK | Sense::DRAG)).inner;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response.clicked() || response.drag_started()
}

/// A rounded rectangle with its edge inside it. It takes half the triangles of egui's, and without a graphics card
/// the triangles of the buttons are much of what a frame costs.
pub fn paint_rounded(ui: &Ui, rect: Rect, radius: f32, fill: Color32, edge: Stroke) {
    let (rect, radius) = (rect.round_to_pixels(ui.pixels_per_point()), radius.min(rect.size().min_elem() / 2.0));
    let (inner, steps) = (rect.shrink(radius), (radius * ui.pixels_per_point()).sqrt().round().max(1.0));
    let centres = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let corner = |(quarter, centre): (usize, Pos2)| {
        let angle = move |step: usize| FRAC_PI_2 * (quarter as f32 + step as f32 / steps);
        (0..=steps as usize).map(move |step| centre + Vec2::angled(angle(step)) * radius)
    };
    let outline = centres.into_iter().enumerate().flat_map(corner).collect();
    ui.painter().add(Shape::convex_polygon(outline, fill, PathStroke::from(edge).inside()));
}
