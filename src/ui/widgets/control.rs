//! What every control does: take a press and the focus, and show that it has them.

use egui::{Area, Color32, Context, CursorIcon, Id, Order, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo};

use super::press::patient;
use super::round;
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
        round::rect(ui.painter(), response.rect, RADIUS, fill);
    }
    focus_ring(ui, response);
}

/// The background of something that floats above the board.
pub fn paint_card(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().add(palette.lift().as_shape(rect, CARD_RADIUS));
    round::edged(ui.painter(), rect, CARD_RADIUS, palette.panel, palette.hairline());
}

/// Covers the window, so that a click reaches nothing else.
pub fn clicked_anywhere(ctx: &Context, name: &str) -> bool {
    let window = ctx.content_rect();
    let cover = Area::new(Id::unique("cover")).order(Order::Foreground).fixed_pos(window.min).sense(Sense::hover());
    let response = cover.show(ctx, |ui| ui.allocate_rect(window, Sense::CLICK | Sense::DRAG)).inner;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response.clicked() || response.drag_started()
}
