//! Small pictures, painted as shapes so that they are sharp at any zoom.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::figure::fan;
use super::round;
use crate::figures::marks;
use crate::ui::theme::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Star,
    Check,
    Bulb,
    Warning,
    Drop,
    Collapsed,
    Expanded,
    Up,
    Page,
    Close,
    Plus,
    Minus,
    Pencil,
    Folder,
    Copy,
    Sliders,
    Question,
    List,
    Undo,
    Redo,
    Restart,
    Play,
    Map,
    Grow,
    Shrink,
}

/// A star or a dot for each level, in the middle of `rect`.
pub fn paint_stars(ui: &Ui, rect: Rect, stars: impl ExactSizeIterator<Item = bool>) {
    let (palette, count) = (Palette::of(ui), stars.len() as f32);
    let size = rect.height().min(rect.width() / count);
    for (position, is_earned) in stars.enumerate() {
        let centre = rect.center() + vec2(size * (position as f32 + 0.5 - count / 2.0), 0.0);
        match is_earned {
            true => Icon::Star.paint(ui.painter(), centre, size, palette.star),
            false => round::dot(ui.painter(), centre, size / 6.0, palette.muted.gamma_multiply(0.4)),
        }
    }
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
        let dot = |x, y, radius: f32| round::disc(painter, at(&(x, y)), radius * unit, color);
        let arc = |(x, y): (f32, f32), radius: f32, from: f32, to: f32| -> Vec<_> {
            let steps = (16.0 * (to - from)).ceil();
            let angles = (0..=steps as usize).map(|step| egui::lerp(from..=to, step as f32 / steps) * TAU);
            angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect()
        };
        match self {
            Self::Star => fan(painter, marks::star(centre + vec2(0.0, 0.6 * unit), 7.8 * unit), color),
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
            Self::Collapsed => path(&[(-2.0, -4.5), (2.5, 0.0), (-2.0, 4.5)]),
            Self::Expanded => path(&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)]),
            Self::Up => path(&[(-4.5, 2.0), (0.0, -2.5), (4.5, 2.0)]),
            Self::Page => {
                ring(&[(-5.5, -7.0), (5.5, -7.0), (5.5, 7.0), (-5.5, 7.0)]);
                [-3.0, 0.0, 3.0].into_iter().for_each(|y| path(&[(-2.8, y), (2.8, y)]));
            }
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
            Self::Undo | Self::Redo => {
                let facing = |points: &[(f32, f32)]| -> Vec<_> {
                    points.iter().map(|&(x, y)| (if self == Self::Undo { x } else { -x }, y)).collect()
                };
                path(&facing(&[vec![(-6.5, -3.0)], arc((2.0, 1.5), 4.5, -0.25, 0.25), vec![(-3.0, 6.0)]].concat()));
                path(&facing(&[(-3.0, -6.5), (-6.5, -3.0), (-3.0, 0.5)]));
            }
            Self::Restart => {
                path(&arc((0.0, 0.5), 6.0, -0.42, 0.42));
                path(&[(-6.2, -7.0), (-5.6, -2.2), (-0.8, -2.6)]);
            }
            Self::Play => ring(&[(-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0)]),
            Self::Map => {
                path(&[(-6.0, 5.0), (-2.0, -5.0), (2.0, 3.0), (6.0, -4.0)]);
                [(-6.0, 5.0), (6.0, -4.0)].into_iter().for_each(|(x, y)| dot(x, y, 2.0));
            }
            Self::Grow | Self::Shrink => [1.0, -1.0].into_iter().for_each(|way: f32| {
                let (tip, tail) = if self == Self::Grow { (6.0 * way, way) } else { (1.5 * way, 6.5 * way) };
                path(&[(tail, -tip), (tip, -tip), (tip, -tail)]);
                path(&[(tip, -tip), (tail, -tail)]);
            }),
            Self::List => [-5.0, 0.0, 5.0].into_iter().for_each(|y| path(&[(-7.0, y), (7.0, y)])),
        }
    }
}
