//! Paints the plain shapes of a figure in the colours of the theme.

use egui::{Color32, Mesh, Painter, Pos2, Stroke, Ui, Vec2};

use crate::figures::{Ink, Role, Shape};
use crate::ui::theme::{Palette, regular, strong};

pub fn paint_figure(ui: &Ui, shapes: &[Shape]) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let color = |ink: Ink| color_of(ink.role, palette).gamma_multiply(ink.opacity);
    for shape in shapes {
        match *shape {
            Shape::Line(ref points, stroke) => {
                let pen = Stroke::new(stroke.width, color(stroke.ink));
                match stroke.dashes {
                    Some((dash, gap)) => painter.extend(egui::Shape::dashed_line(points, pen, dash, gap)),
                    None => _ = painter.line(points.clone(), pen),
                }
            }
            Shape::Polygon(ref corners, ink) => fan(painter, corners.clone(), color(ink)),
            Shape::Pill(rect, ink) => _ = painter.rect_filled(rect, rect.height() / 2.0, color(ink)),
            Shape::Disc { centre, radius, ink } => _ = painter.circle_filled(centre, radius, color(ink)),
            Shape::Ring { centre, radius, stroke } => {
                _ = painter.circle_stroke(centre, radius, (stroke.width, color(stroke.ink)))
            }
            Shape::Figures { at, align, ref text, size, is_strong, ink } => {
                painter.text(at, align, text, if is_strong { strong(size) } else { regular(size) }, color(ink));
            }
        }
    }
}

/// Fills a shape that can all be seen from its middle. The outline smooths its edges.
pub fn fan(painter: &Painter, corners: Vec<Pos2>, color: Color32) {
    let (mut mesh, count) = (Mesh::default(), corners.len() as u32);
    let middle = corners.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2()) / count as f32;
    mesh.colored_vertex(middle.to_pos2(), color);
    for (index, &corner) in (0..).zip(&corners) {
        mesh.colored_vertex(corner, color);
        mesh.add_triangle(0, 1 + index, 1 + (index + 1) % count);
    }
    painter.add(mesh);
    painter.add(egui::Shape::closed_line(corners, (1.0, color)));
}

fn color_of(role: Role, palette: &Palette) -> Color32 {
    match role {
        Role::Paper => palette.panel,
        Role::Ground => palette.panel.lerp_to_gamma(palette.selected, 0.6),
        Role::Strong => palette.ink,
        Role::Faint => palette.muted,
        Role::Accent => palette.accent,
        Role::Goal => palette.star,
        Role::OneWay => palette.warning,
        Role::Route(number) => palette.routes[number % palette.routes.len()],
    }
}
