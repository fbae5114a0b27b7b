//! Paints one jug.

use egui::epaint::{CubicBezierShape, PathStroke};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, lerp, pos2, remap_clamp, vec2};

use super::ladder::Ladder;
use super::shape::{BELLY, Pose};
use crate::figures::polygon;
use crate::ui::theme::Palette;
use crate::ui::widgets::{round, round_line};

/// A soft patch on the shelf, which fades as the jug rises.
pub fn paint_shadow(painter: &Painter, palette: &Palette, pose: Pose, floor: f32) {
    let nearness = remap_clamp(floor - pose.base.y, 0.0..=pose.height * 0.6, 1.0..=0.0);
    let radius = vec2(pose.height * BELLY * lerp(0.6..=1.0, nearness), 2.6);
    round::ellipse(painter, pos2(pose.base.x, floor + 2.6), radius, palette.shadow.gamma_multiply(1.5 * nearness));
}

/// `edge` is the colour of its outline.
pub fn paint(painter: &Painter, palette: &Palette, pose: Pose, edge: Color32) {
    let line = (pose.height * 0.012).clamp(1.5, 3.0);
    let thickness = pose.height * 0.058;
    for (width, color) in [(thickness + 2.0 * line, edge), (thickness, palette.glass)] {
        painter.add(CubicBezierShape::from_points_stroke(
            pose.handle(),
            false,
            Color32::TRANSPARENT,
            Stroke::new(width, color),
        ));
    }
    // The wall, the air and the water each get their pixels once, which counts without a graphics card.
    let (outline, inside) = (pose.glass().outline(), pose.inside());
    let wall = Ladder(outline.iter().zip(inside.outline()).map(|(&outer, inner)| [outer, inner]).collect());
    let level = (pose.fill > 0.0).then(|| pose.water_level());
    let air = palette.glass.lerp_to_gamma(palette.water, 0.09);
    painter.add(wall.mesh(|_| palette.glass));
    painter.add(inside.part(|point| level.map_or(1.0, |level| level - point.y), |_| air));
    if let Some(level) = level {
        paint_water(painter, palette, pose, &inside, level);
    }
    paint_shine(painter, palette, pose);

    let rim = [outline[0], outline[outline.len() - 1]];
    painter.line(outline, Stroke::new(line, edge));
    round_line(painter, rim.to_vec(), line * 1.5, edge);
}

fn paint_water(painter: &Painter, palette: &Palette, pose: Pose, inside: &Ladder, level: f32) {
    let (shallow, deep, depth) = (palette.water, palette.deep_water, pose.height * 0.85);
    let color_at = move |point: Pos2| shallow.lerp_to_gamma(deep, ((point.y - level) / depth).clamp(0.0, 1.0));
    painter.add(inside.part(|point| point.y - level, color_at));
    let mut outline = polygon::clip(&inside.outline(), |point| point.y - level);
    outline.dedup_by(|a, b| a.distance(*b) < 0.5);

    let on_surface: Vec<_> = outline.iter().copied().filter(|point| point.y < level + 0.5).collect();
    let (surface, bottom) = (Rect::from_points(&on_surface), Rect::from_points(&outline).bottom());
    painter.add(Shape::closed_line(outline, PathStroke::new_uv(1.0, move |_, point| color_at(point))));
    if surface.width() > 0.0 {
        let band = (pose.height * 0.018).clamp(1.5, 4.0).min((bottom - level) * 0.4);
        painter.hline(surface.x_range(), level + band / 2.0 - 0.5, (band, palette.foam));
    }
}

fn paint_shine(painter: &Painter, palette: &Palette, pose: Pose) {
    let streak = |from: f32, to: f32, steps: u8| {
        let point = |step| {
            let up = lerp(from..=to, f32::from(step) / f32::from(steps));
            pose.point(-0.232 - 0.03 * (4.9 * (up - 0.2)).cos(), up)
        };
        (0..=steps).map(point).collect()
    };
    let width = pose.height * 0.032;
    painter.line(streak(0.2, 0.62, 6), Stroke::new(width, palette.shine));
    painter.line(streak(0.66, 0.72, 1), Stroke::new(width, palette.shine));
}
