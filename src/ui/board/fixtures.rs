//! Paints the shelf, the tap and the drain.

use std::f32::consts::PI;

use egui::{Color32, CornerRadius, Painter, Rect, Stroke, Vec2, pos2, vec2};

use super::stage::Stage;
use crate::ui::theme::Palette;
use crate::ui::widgets::{round, round_line};

pub fn paint_shelf(painter: &Painter, palette: &Palette, stage: &Stage) {
    let shelf = Rect::from_x_y_ranges(painter.clip_rect().x_range(), stage.shelf().y_range());
    painter.rect_filled(shelf, 0.0, palette.shelf_edge);
    painter.rect_filled(shelf.with_max_y(shelf.top() + 7.0), 0.0, palette.shelf);
}

pub fn paint_drain(painter: &Painter, palette: &Palette, stage: &Stage, metal: Color32) {
    let drain = stage.drain();
    painter.rect_filled(drain.shrink2(vec2(2.0, 0.0)), CornerRadius { nw: 0, ne: 0, sw: 3, se: 3 }, metal);
    round::rect(
        painter,
        Rect::from_min_size(drain.min - vec2(0.0, 2.0), vec2(drain.width(), 4.0)),
        2.0,
        palette.metal_shine,
    );
    let slots = (drain.width() / 11.0).floor().max(3.0);
    for slot in 0..slots as usize {
        let x = egui::lerp(drain.x_range().shrink(4.0), (slot as f32 + 0.5) / slots);
        painter.rect_filled(
            Rect::from_center_size(pos2(x, drain.center().y + 0.5), vec2(3.0, 7.0)),
            0.0,
            palette.board,
        );
    }
}

/// `open` is how far the lever is pulled, from 0 to 1.
pub fn paint_tap(painter: &Painter, palette: &Palette, stage: &Stage, metal: Color32, open: f32) {
    let (foot, nozzle) = (stage.tap_foot(), stage.nozzle());
    let width = (stage.tallest * 0.068).max(6.0);
    let radius = (nozzle.x - foot.x) / 2.0;
    let centre = pos2(nozzle.x - radius, nozzle.y - width);
    let pipe = |offset: f32| {
        let bend = (0..=20).map(move |step| {
            centre + Vec2::angled(-PI * step as f32 / 20.0) * vec2(-radius - offset, 0.8 * radius + offset)
        });
        std::iter::once(foot - vec2(offset, 0.0)).chain(bend).chain([nozzle + vec2(offset, 0.0)]).collect::<Vec<_>>()
    };
    let valve = foot - vec2(0.0, 0.42 * stage.tallest);
    let lever = Vec2::angled(egui::lerp(-1.05..=0.0, open)) * width * 2.0;
    round_line(painter, vec![valve, valve + lever], width * 0.42, metal);
    round::disc(painter, valve + lever, width * 0.38, palette.deep_water);

    painter.line(pipe(0.0), Stroke::new(width, metal));
    painter.line(pipe(width * 0.17), Stroke::new(width * 0.2, palette.metal_shine));
    let collar =
        |centre, size: Vec2| round::rect(painter, Rect::from_center_size(centre, size * width), width * 0.25, metal);
    collar(nozzle - vec2(0.0, width * 0.35), vec2(1.35, 0.8));
    collar(foot - vec2(0.0, width * 0.3), vec2(2.3, 0.6));
    collar(foot - vec2(0.0, width * 0.9), vec2(1.5, 1.2));
    round::disc(painter, valve, width * 0.85, metal);
    round::disc(painter, valve, width * 0.36, palette.metal_shine);
}
