//! Paints falling water, and the splash where it lands.

use egui::{Painter, Shape, Stroke, lerp, pos2, remap_clamp, vec2};

use super::ladder::Ladder;
use super::motion::{FALL, Stream};
use crate::ui::theme::Palette;
use crate::ui::widgets::round;

pub fn paint(painter: &Painter, palette: &Palette, stream: &Stream) {
    let head = remap_clamp(stream.progress, 0.0..=FALL, 0.0..=1.0);
    let tail = remap_clamp(stream.progress, 1.0 - FALL..=1.0, 0.0..=1.0);
    let strength = head.min(1.0 - tail);
    let width = (stream.width * lerp(0.5..=1.0, strength)).max(2.0);
    // A parabola: steady sideways, ever faster downwards.
    let span = stream.to - stream.from;
    let point = |t: f32| stream.from + vec2(span.x * t, span.y * (0.25 * t + 0.75 * t * t));
    let rung = |step| {
        let t = lerp(tail..=head, step as f32 / 14.0);
        let across = (point(t + 0.01) - point(t)).normalized().rot90() * width * lerp(0.56..=0.4, t);
        [point(t) - across, point(t) + across]
    };
    let ribbon = Ladder((0..=14).map(rung).collect());
    painter.add(ribbon.mesh(|_| palette.water));
    painter.add(Shape::closed_line(ribbon.outline(), (1.0, palette.water)));
    let glint = ribbon.0[2..12].iter().map(|[left, right]| left.lerp(*right, 0.3)).collect();
    painter.line(glint, Stroke::new(width * 0.16, palette.foam.gamma_multiply(0.8)));
    if head == 1.0 {
        paint_splash(painter, palette, stream, width * strength);
    }
}

fn paint_splash(painter: &Painter, palette: &Palette, stream: &Stream, size: f32) {
    for (number, aim) in [-1.9, 1.2, -0.9, 2.1, -1.4, 1.6].into_iter().enumerate() {
        let age = (stream.progress * 2.2 + number as f32 * 0.37).fract();
        let drop = stream.to + vec2(aim * age * 1.3, -age * (1.0 - age) * (9.0 - 2.0 * f32::abs(aim))) * size;
        round::disc(painter, drop, size * 0.2 * (1.0 - 0.5 * age), palette.water);
    }
    for (across, radius) in [(-0.75, 0.3), (0.8, 0.27), (-0.25, 0.42), (0.3, 0.38)] {
        round::disc(painter, pos2(stream.to.x + across * size, stream.to.y), radius * size, palette.foam);
    }
}
