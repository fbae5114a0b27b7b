//! Form controls: a row of options, and a switch.

use egui::{Align2, Id, Rect, Role, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::control::{clickable, focus_ring};
use super::{label, round};
use crate::text::{Words, say};
use crate::ui::layout::flow;
use crate::ui::theme::{BODY, HAIR, PAD, Palette, RADIUS, TIGHT, control_height, pressable, regular, strong};

const SWITCH: Vec2 = vec2(42.0, 24.0);

/// Returns whether another option was chosen. Its id comes from the type of `value`.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    words: &Words,
    question: &str,
    value: &mut T,
    options: &[(T, String)],
) -> bool {
    let (palette, before) = (Palette::of(ui), *value);
    let widths = options
        .iter()
        .map(|(_, name)| (label::width(ui, name, strong(BODY)) + 2.0 * PAD).ceil().max(control_height(ui)));
    let (places, size) = flow(widths, ui.max_rect().width() - TIGHT, pressable(ui, 30.0), Vec2::ZERO);
    let (_, track) = ui.allocate_space(size + Vec2::splat(TIGHT));
    round::edged(ui.painter(), track, RADIUS + 1.0, palette.board, palette.hairline());
    for (position, (&(option, ref name), place)) in options.iter().zip(places).enumerate() {
        let id = Id::unique((std::any::type_name::<T>(), position));
        let response = clickable(ui, place.translate(track.min.to_vec2() + Vec2::splat(HAIR)), id);
        let spoken = || say!(words, "option", option = name.as_str(), question = question);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, option == before, spoken()));
        if response.clicked() {
            *value = option;
        }
        let (font, ink) = if option == before { (strong(BODY), palette.inverse) } else { (regular(BODY), palette.ink) };
        if option == before || response.hovered() {
            round::rect(
                ui.painter(),
                response.rect,
                RADIUS - 1.0,
                if option == before { palette.accent } else { palette.selected },
            );
        }
        label::line(ui, response.rect, Align2::CENTER_CENTER, name, font, ink);
        focus_ring(ui, &response);
    }
    *value != before
}

/// Returns whether it was flipped.
pub fn switch(ui: &mut Ui, id: &'static str, name: &str, on: &mut bool) -> bool {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(SWITCH.x + PAD, control_height(ui)));
    let response = clickable(ui, rect, Id::unique(("switch", id)));
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, name));
    let (track, radius) = (Rect::from_center_size(rect.center(), SWITCH), SWITCH.y / 2.0);
    if *on {
        round::rect(ui.painter(), track, radius, palette.accent);
        round::disc(ui.painter(), pos2(track.right() - radius, track.center().y), radius * 0.75, palette.inverse);
    } else {
        round::edged(ui.painter(), track, radius, palette.board, (1.5, palette.muted).into());
        round::disc(ui.painter(), pos2(track.left() + radius, track.center().y), radius * 0.6, palette.muted);
    }
    focus_ring(ui, &response);
    response.clicked()
}
