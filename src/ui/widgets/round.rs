//! Rounded rectangles, discs and ellipses. They take half the triangles of egui's, and no long thin ones. Without a
//! graphics card, that is much of what a frame costs.

use std::f32::consts::FRAC_PI_2;

use egui::emath::{GuiRounding, Rot2};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2};

/// In pixels. egui's ready pictures of discs take two triangles, but larger ones come out lumpy unless filtered.
const LARGEST_DOT: f32 = 2.5;

pub fn rect(painter: &Painter, rect: Rect, radius: f32, fill: Color32) {
    edged(painter, rect, radius, fill, Stroke::NONE);
}

/// The edge lies inside it.
pub fn edged(painter: &Painter, rect: Rect, radius: f32, fill: Color32, edge: Stroke) {
    let (rect, width) = (rect.round_to_pixels(painter.pixels_per_point()), edge.width * painter.pixels_per_point());
    let mut rings = vec![(0.5, edge.color), (width - 0.5, edge.color), (width + 0.5, fill)];
    rings.dedup();
    let radius = Vec2::splat(radius.min(rect.size().min_elem() / 2.0));
    paint(painter, rect, radius, if edge.is_empty() { &rings[rings.len() - 1..] } else { &rings });
}

/// A disc of which there may be many. A tiny one moves to the middle of a pixel, so that all look alike.
pub fn dot(painter: &Painter, centre: Pos2, radius: f32, fill: Color32) {
    match radius * painter.pixels_per_point() <= LARGEST_DOT {
        true => _ = painter.circle_filled(centre.round_to_pixel_center(painter.pixels_per_point()), radius, fill),
        false => disc(painter, centre, radius, fill),
    }
}

pub fn disc(painter: &Painter, centre: Pos2, radius: f32, fill: Color32) {
    ellipse(painter, centre, Vec2::splat(radius), fill);
}

pub fn ellipse(painter: &Painter, centre: Pos2, radius: Vec2, fill: Color32) {
    paint(painter, Rect::from_center_size(centre, 2.0 * radius), radius, &[(0.5, fill)]);
}

/// Each of the `rings` is so many pixels inside the outline, and has a colour. The last one is filled.
fn paint(painter: &Painter, rect: Rect, radius: Vec2, rings: &[(f32, Color32)]) {
    if !rect.is_positive() {
        return;
    }
    let pixel = 1.0 / painter.pixels_per_point();
    let (outline, mut mesh) = (outline(rect, radius, pixel), Mesh::default());
    mesh.reserve_vertices(outline.len() * (rings.len() + 1));
    mesh.reserve_triangles(outline.len() * (2 * rings.len() + 1));
    for &(depth, color) in [(-0.5, Color32::TRANSPARENT)].iter().chain(rings) {
        outline.iter().for_each(|&(point, outward)| mesh.colored_vertex(point - outward * depth * pixel, color));
    }
    let count = outline.len() as u32;
    let innermost = count * rings.len() as u32;
    for first in (0..innermost).step_by(outline.len()) {
        for corner in first..first + count {
            let next = if corner + 1 == first + count { first } else { corner + 1 };
            mesh.add_triangle(corner, next, corner + count);
            mesh.add_triangle(next, next + count, corner + count);
        }
    }
    // From left to right, by turns along the top and the bottom.
    let zigzag = |step: u32| innermost + if step.is_multiple_of(2) { step / 2 } else { count - 1 - step / 2 };
    (2..count).for_each(|step| mesh.add_triangle(zigzag(step - 2), zigzag(step - 1), zigzag(step)));
    painter.add(mesh);
}

/// Clockwise from the left, each point with the direction that leads out.
fn outline(rect: Rect, radius: Vec2, pixel: f32) -> Vec<(Pos2, Vec2)> {
    // This keeps it within a third of a pixel of the true curve.
    let steps = ((radius.x * radius.y).sqrt() / pixel).sqrt().round().max(2.0);
    let (inner, turn) = (rect.shrink2(radius), Rot2::from_angle(FRAC_PI_2 / steps));
    let centres = [inner.left_top(), inner.right_top(), inner.right_bottom(), inner.left_bottom()];
    let mut points = Vec::with_capacity(4 * (steps as usize + 1));
    for (centre, mut along) in centres.into_iter().zip([Vec2::LEFT, Vec2::UP, Vec2::RIGHT, Vec2::DOWN]) {
        for _ in 0..=steps as usize {
            points.push((centre + along * radius, (along * radius.yx()).normalized()));
            along = turn * along;
        }
    }
    points.dedup_by(|point, before| point.0.distance_sq(before.0) < 0.01 * pixel * pixel);
    points
}
