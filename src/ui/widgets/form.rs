//! Form controls: a row of options, and a switch.

use egui::{Align2, Id, Rect, Role, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::control::{clickable, focus_ring};
use super::text;
use crate::ui::layout::take_left;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, Palette, RADIUS, regular, strong};

/// Returns whether another option was chosen.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, &str)]) -> bool {
    let palette = Palette::of(ui);
    let widths: Vec<_> =
        options.iter().map(|(_, label)| (text::width(ui, label, strong(BODY)) + 22.0).ceil().max(38.0)).collect();
    let (_, track) = ui.allocate_space(vec2(widths.iter().sum::<f32>() + 4.0, CONTROL_HEIGHT));
    ui.painter().rect(track, RADIUS + 1.0, palette.board, palette.hairline(), StrokeKind::Inside);
    let (mut row, before) = (track.shrink(2.0), *value);
    for (&(option, label), width) in options.iter().zip(widths) {
        let response = clickable(ui, take_left(&mut row, width), Id::unique((name, label)));
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, option == before, format!("{label}, {name}"))
        });
        if response.clicked() {
            *value = option;
        }
        let (font, ink) = if option == before { (strong(BODY), palette.inverse) } else { (regular(BODY), palette.ink) };
        if option == before || response.hovered() {
            ui.painter().rect_filled(
                response.rect,
                RADIUS - 1.0,
                if option == before { palette.accent } else { palette.selected },
            );
        }
        text::line(ui, response.rect, Align2::CENTER_CENTER, label, font, ink);
        focus_ring(ui, &response);
    }
    *value != before
}

/// Returns whether it was flipped.
pub fn switch(ui: &mut Ui, name: &str, on: &mut bool) -> bool {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(52.0, CONTROL_HEIGHT));
    let response = clickable(ui, rect, Id::unique(("switch", name)));
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, name));
    let track = Rect::from_center_size(rect.center(), vec2(42.0, 24.0));
    if *on {
        ui.painter().rect_filled(track, 12.0, palette.accent);
        ui.painter().circle_filled(pos2(track.right() - 12.0, track.center().y), 9.0, palette.inverse);
    } else {
        ui.painter().rect(track, 12.0, palette.board, (1.5, palette.muted), StrokeKind::Inside);
        ui.painter().circle_filled(pos2(track.left() + 12.0, track.center().y), 7.0, palette.muted);
    }
    focus_ring(ui, &response);
    response.clicked()
}
