//! Paints the map's ground: the region of possible amounts, its grid, its axes and the lines of the goal.

use egui::{Align2, Rect, Shape, Stroke, Ui, vec2};

use super::projection::Projection;
use crate::rules::{Goal, Jug, Litres};
use crate::ui::theme::{Palette, SMALL, regular};
use crate::ui::widgets::text;

const CLOSEST_LINES: f32 = 11.0;

/// The room that the axes need around the region: left, top, right and bottom.
pub fn plot_area(rect: Rect, largest: Litres) -> Rect {
    let label = 7.0 * largest.to_string().len() as f32;
    Rect::from_min_max(rect.min + vec2(label + 16.0, 28.0), rect.max - vec2(6.0 + label.max(16.0) / 2.0, 42.0))
}

pub fn paint(ui: &Ui, map: &Projection, rect: Rect) {
    let (palette, painter, outline) = (Palette::of(ui), ui.painter(), map.outline());
    let bounds = Rect::from_points(&outline);
    if crate::ui::polygon::area(&outline) > 1.0 {
        painter.add(Shape::convex_polygon(
            outline,
            palette.selected.gamma_multiply(0.6),
            Stroke::new(1.0, palette.muted.gamma_multiply(0.5)),
        ));
    }
    let spacing = |jug| if jug == map.up { -map.steps[1].y } else { map.steps[0].x };
    for &jug in map.puzzle.jugs() {
        for (_, ends) in lines(map, jug, CLOSEST_LINES / spacing(jug)) {
            painter.line_segment(ends, (1.0, palette.muted.gamma_multiply(0.18)));
        }
        let wanted = if let Goal::Any(amount) = map.puzzle.goal() { Some(amount) } else { map.puzzle.goal_for(jug) };
        if let Some(ends) = wanted.filter(|_| map.goal_point().is_none()).and_then(|amount| map.line(jug, amount)) {
            painter.line_segment(ends, (3.0, palette.star.gamma_multiply(0.35)));
        }
    }

    let label = |at, align, text: String| painter.text(at, align, text, regular(SMALL - 1.0), palette.muted);
    let widest = 7.0 * map.puzzle.capacity(map.across).to_string().len() as f32 + 10.0;
    let outward = -map.steps[1].normalized() * 17.0;
    for (amount, [low, _]) in lines(map, map.across, widest / spacing(map.across)) {
        label(low + outward, Align2::CENTER_CENTER, amount.to_string());
    }
    for (amount, [left, _]) in lines(map, map.up, 17.0 / spacing(map.up)) {
        label(left - vec2(12.0, 0.0), Align2::RIGHT_CENTER, amount.to_string());
    }
    let rest = map.rest.map(|jug| format!("; the rest is in {jug}")).unwrap_or_default();
    let below = Rect::from_x_y_ranges(rect.x_range(), bounds.bottom() + 24.0..=bounds.bottom() + 40.0);
    text::line(
        ui,
        below,
        Align2::CENTER_CENTER,
        format!("Litres in {}{rest}", map.across),
        regular(SMALL),
        palette.muted,
    );
    let above = Rect::from_x_y_ranges(
        (bounds.left() - 24.0).max(rect.left())..=rect.right(),
        bounds.top() - 28.0..=bounds.top() - 12.0,
    );
    text::line(ui, above, Align2::LEFT_CENTER, format!("Litres in {}", map.up), regular(SMALL), palette.muted);
}

/// The grid lines of `jug` at round amounts, at least `least` litres apart.
fn lines(map: &Projection, jug: Jug, least: f32) -> impl Iterator<Item = (Litres, [egui::Pos2; 2])> {
    let round_numbers = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = round_numbers.into_iter().find(|&step| step as f32 >= least).unwrap_or(usize::MAX);
    (0..=map.puzzle.capacity(jug)).step_by(step).filter_map(move |amount| Some((amount, map.line(jug, amount)?)))
}
