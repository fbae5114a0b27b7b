//! Small pictures, painted as shapes so that they are sharp at any zoom.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Star,
    Check,
    Bulb,
    Warning,
    Drop,
    Diamond,
    Collapsed,
    Expanded,
    Close,
    Plus,
    Minus,
    Pencil,
    Folder,
    Copy,
    Sliders,
    Question,
    List,
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, color: Color32) {
        // Each is drawn on a grid from -8 to 8.
        let unit = size / 16.0;
        let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * unit;
        let stroke = Stroke::new(1.6 * unit, color);
        let points = |points: &[(f32, f32)]| points.iter().map(at).collect::<Vec<_>>();
        let path = |corners: &[(f32, f32)]| _ = painter.line(points(corners), stroke);
        let ring = |corners: &[(f32, f32)]| _ = painter.add(Shape::closed_line(points(corners), stroke));
        let dot = |x, y, radius: f32| _ = painter.circle_filled(at(&(x, y)), radius * unit, color);
        let arc = |(x, y): (f32, f32), radius: f32, from: f32, to: f32| -> Vec<_> {
            let angles = (0..=14).map(|step| egui::lerp(from..=to, step as f32 / 14.0) * TAU);
            angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect()
        };
        match self {
            Self::Star => star(painter, centre + vec2(0.0, 0.6 * unit), 8.4 * unit, color),
            Self::Check => _ = painter.line(points(&[(-6.0, 0.5), (-2.0, 4.5), (6.0, -4.5)]), (2.3 * unit, color)),
            Self::Bulb => {
                ring(&[arc((0.0, -2.5), 5.0, 0.37, 1.13), vec![(2.2, 4.0), (-2.2, 4.0)]].concat());
                path(&[(-2.2, 7.0), (2.2, 7.0)]);
            }
            Self::Warning => {
                painter.circle_stroke(centre, 7.0 * unit, stroke);
                path(&[(0.0, -4.0), (0.0, 1.2)]);
                dot(0.0, 3.6, 1.1);
            }
            Self::Drop => {
                _ = painter.add(Shape::convex_polygon(
                    points(&[arc((0.0, 2.2), 5.4, -0.09, 0.59), vec![(0.0, -8.0)]].concat()),
                    color,
                    Stroke::NONE,
                ))
            }
            Self::Diamond => {
                _ = painter.add(Shape::convex_polygon(
                    points(&[(0.0, -8.0), (8.0, 0.0), (0.0, 8.0), (-8.0, 0.0)]),
                    color,
                    Stroke::NONE,
                ))
            }
            Self::Collapsed => path(&[(-2.0, -4.5), (2.5, 0.0), (-2.0, 4.5)]),
            Self::Expanded => path(&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)]),
            Self::Close => [5.0, -5.0].into_iter().for_each(|y| path(&[(-5.0, y), (5.0, -y)])),
            Self::Plus => [(6.0, 0.0), (0.0, 6.0)].into_iter().for_each(|(x, y)| path(&[(-x, -y), (x, y)])),
            Self::Minus => path(&[(-6.0, 0.0), (6.0, 0.0)]),
            Self::Pencil => ring(&[(-6.0, 6.0), (-5.2, 2.0), (3.0, -6.2), (6.2, -3.0), (-2.0, 5.2)]),
            Self::Folder => ring(&[(-7.0, -5.5), (-2.0, -5.5), (0.0, -3.0), (7.0, -3.0), (7.0, 5.5), (-7.0, 5.5)]),
            Self::Copy => {
                ring(&[(-2.5, -3.0), (6.0, -3.0), (6.0, 7.0), (-2.5, 7.0)]);
                path(&[(-6.0, 4.0), (-6.0, -6.5), (3.0, -6.5)]);
            }
            Self::Sliders => [(-3.0, -3.5), (3.0, 3.5)].into_iter().for_each(|(x, y)| {
                path(&[(-7.0, y), (7.0, y)]);
                dot(x, y, 2.6);
            }),
            Self::Question => {
                path(&[arc((0.0, -3.0), 3.8, 0.5, 1.15), vec![(0.0, 1.6), (0.0, 3.4)]].concat());
                dot(0.0, 6.4, 1.2);
            }
            Self::List => [-5.0, 0.0, 5.0].into_iter().for_each(|y| path(&[(-7.0, y), (7.0, y)])),
        }
    }
}

fn star(painter: &Painter, centre: Pos2, radius: f32, color: Color32) {
    let corner = |index: u32| {
        centre + Vec2::angled(index as f32 * TAU / 10.0 - FRAC_PI_2) * radius * [0.9, 0.42][index as usize % 2]
    };
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, color);
    for index in 0..10 {
        mesh.colored_vertex(corner(index), color);
        mesh.add_triangle(0, 1 + index, 1 + (index + 1) % 10);
    }
    painter.add(mesh);
    painter.add(Shape::closed_line((0..10).map(corner).collect(), (1.2, color)));
}
