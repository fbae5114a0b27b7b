//! Paints the plain shapes of a figure in the colours of the theme.

use egui::emath::TSTransform;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::round;
use crate::figures::{Figure, Ink, Role, Shape, vessels};
use crate::rules::Puzzle;
use crate::ui::layout::take_right;
use crate::ui::theme::{BODY, Palette, TIGHT, regular, strong};

pub fn paint_figure(ui: &Ui, shapes: &[Shape]) {
    paint_placed(ui, shapes, TSTransform::IDENTITY);
}

/// In the middle of `rect`, and smaller if it would not fit.
pub fn paint_in(ui: &Ui, figure: &Figure, rect: Rect) {
    let scale = (rect.size() / figure.size).min_elem().clamp(0.1, 1.0);
    paint_placed(ui, &figure.shapes, TSTransform::new((rect.center() - figure.size * scale / 2.0).to_vec2(), scale));
}

pub fn paint_placed(ui: &Ui, shapes: &[Shape], place: TSTransform) {
    let (painter, palette, scale) = (ui.painter(), Palette::of(ui), place.scaling);
    let color = |ink: Ink| color_of(ink.role, palette).gamma_multiply(ink.opacity);
    let placed = |points: &[Pos2]| points.iter().map(|&point| place * point).collect::<Vec<_>>();
    for shape in shapes {
        match *shape {
            Shape::Line(ref points, stroke) => {
                let (points, pen) = (placed(points), Stroke::new(stroke.width * scale, color(stroke.ink)));
                match stroke.dashes {
                    Some((dash, gap)) => {
                        painter.extend(egui::Shape::dashed_line(&points, pen, dash * scale, gap * scale))
                    }
                    None => _ = painter.line(points, pen),
                }
            }
            Shape::Polygon(ref corners, ink) => fan(painter, placed(corners), color(ink)),
            Shape::Pill(rect, ink) => round::rect(painter, place * rect, scale * rect.height() / 2.0, color(ink)),
            Shape::Disc { centre, radius, ink } => round::dot(painter, place * centre, radius * scale, color(ink)),
            Shape::Ring { centre, radius, stroke } => {
                _ = painter.circle_stroke(place * centre, radius * scale, (stroke.width * scale, color(stroke.ink)))
            }
            Shape::Figures { at, align, ref text, size, is_strong, ink } => {
                // Each size of type takes room in the font atlas.
                let font = if is_strong { strong } else { regular }((size * scale).round().max(1.0));
                painter.text(place * at, align, text, font, color(ink));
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
        Role::Route => palette.route,
        Role::Glass => palette.glass_edge,
        Role::Clay => palette.deep_clay.lerp_to_gamma(palette.clay, 0.5),
        Role::Water => palette.panel.lerp_to_gamma(palette.water, 0.45),
    }
}

/// A line of solid colour with round ends.
pub fn round_line(painter: &Painter, points: Vec<Pos2>, width: f32, color: Color32) {
    for &end in [points.first(), points.last()].into_iter().flatten() {
        round::disc(painter, end, width / 2.0, color);
    }
    painter.line(points, Stroke::new(width, color));
}

/// Takes at most this `share` of `row`, from its right. Numbers that would not fit are left out.
pub fn small_jugs(ui: &Ui, row: &mut Rect, puzzle: &Puzzle, share: f32) {
    let (room, height) = (share * row.width(), 2.0 * BODY);
    let numbered = vessels::row(puzzle, puzzle.start(), height, |vessel| puzzle.capacity(vessel).to_string());
    let figure = match 0.66 * numbered.size.x <= room {
        true => numbered,
        false => vessels::row(puzzle, puzzle.start(), height, |_| String::new()),
    };
    paint_in(ui, &figure, take_right(row, figure.size.x.min(room)).translate(vec2(TIGHT, 0.0)));
}
