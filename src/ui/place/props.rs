//! What stands in a place, or hangs over it.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::ui::widgets::{round, round_line};

pub struct Inks {
    pub solid: Color32,
    pub pale: Color32,
    pub land: Color32,
}

#[derive(Clone, Copy)]
pub enum Prop {
    Cloud,
    Rain,
    Bunting,
    Cypress,
    Tree,
    Pine,
    Cactus,
    Barrels,
    Boat,
    Mill,
}

impl Prop {
    /// It reaches `height` above `foot`, in a picture that is `width` wide.
    pub fn paint(self, painter: &Painter, inks: &Inks, foot: Pos2, height: f32, width: f32) {
        let at = |right: f32, up: f32| foot + vec2(right, -up) * height;
        let points = |corners: &[(f32, f32)]| corners.iter().map(|&(right, up)| at(right, up)).collect::<Vec<_>>();
        let polygon = |corners: &[_], ink| _ = painter.add(Shape::convex_polygon(points(corners), ink, Stroke::NONE));
        let line = |corners: &[_], thickness: f32, ink| round_line(painter, points(corners), thickness * height, ink);
        let disc = |right, up, radius: f32, ink| round::disc(painter, at(right, up), radius * height, ink);
        match self {
            Self::Cloud => {
                round::rect(painter, Rect::from_two_pos(at(-0.17, 0.93), at(0.17, 1.0)), height, inks.pale);
                disc(-0.04, 1.005, 0.065, inks.pale);
                disc(0.055, 0.99, 0.048, inks.pale);
            }
            Self::Rain => {
                Self::Cloud.paint(painter, inks, foot, height, width);
                for (right, up) in [(-0.09, 0.89), (-0.01, 0.85), (0.08, 0.89)] {
                    line(&[(right, up), (right - 0.015, up - 0.05)], 0.009, inks.pale);
                }
            }
            Self::Bunting => {
                let reach = 0.25 * width / height;
                let hanging = |flag: i32| (reach * flag as f32 / 6.0, 0.9 + 0.1 * (flag as f32 / 6.0).powi(2));
                painter.line(points(&(-6..=6).map(hanging).collect::<Vec<_>>()), (1.0, inks.solid));
                for flag in -6..6 {
                    let (from, to) = (hanging(flag), hanging(flag + 1));
                    let tip = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0 - 0.75 * (to.0 - from.0).min(0.1));
                    polygon(&[from, to, tip], if flag % 2 == 0 { inks.solid } else { inks.pale }.gamma_multiply(0.7));
                }
            }
            Self::Cypress => {
                line(&[(0.0, 0.1), (0.0, 0.3)], 0.035, inks.solid);
                round::ellipse(painter, at(0.0, 0.59), vec2(0.11, 0.41) * height, inks.solid);
            }
            Self::Tree => {
                line(&[(0.0, 0.1), (0.0, 0.6)], 0.06, inks.solid);
                for (right, up, radius) in [(0.0, 0.75, 0.25), (-0.17, 0.58, 0.18), (0.17, 0.58, 0.18)] {
                    disc(right, up, radius, inks.solid);
                }
                [(-0.14, 0.6), (0.04, 0.8), (0.16, 0.57)].into_iter().for_each(|(x, y)| disc(x, y, 0.03, inks.land));
            }
            Self::Pine => {
                line(&[(0.0, 0.06), (0.0, 0.3)], 0.05, inks.solid);
                for (low, high, reach) in [(0.18, 0.62, 0.22), (0.42, 0.82, 0.17), (0.66, 1.0, 0.12)] {
                    polygon(&[(-reach, low), (0.0, high), (reach, low)], inks.solid);
                }
            }
            Self::Cactus => {
                line(&[(0.0, 0.18), (0.0, 0.92)], 0.15, inks.solid);
                for (right, low, high) in [(-0.2, 0.46, 0.7), (0.2, 0.58, 0.8)] {
                    line(&[(0.0, low), (right, low)], 0.1, inks.solid);
                    line(&[(right, low), (right, high)], 0.1, inks.solid);
                }
            }
            Self::Barrels => {
                for (right, up) in [(-0.26, 0.3), (0.26, 0.3), (0.0, 0.75)] {
                    disc(right, up, 0.25, inks.solid);
                    painter.circle_stroke(at(right, up), 0.19 * height, (0.02 * height, inks.land));
                    disc(right, up - 0.08, 0.03, inks.land);
                }
            }
            Self::Boat => {
                polygon(&[(-0.34, 0.86), (0.34, 0.86), (0.22, 0.72), (-0.24, 0.72)], inks.solid);
                polygon(&[(0.02, 0.91), (0.02, 1.6), (0.32, 0.91)], inks.pale);
                polygon(&[(-0.28, 0.91), (-0.03, 1.45), (-0.03, 0.91)], inks.pale);
            }
            Self::Mill => {
                polygon(&[(-0.15, 0.08), (-0.08, 0.68), (0.0, 0.76), (0.08, 0.68), (0.15, 0.08)], inks.solid);
                for sail in 0..4 {
                    let along = Vec2::angled(0.6 + FRAC_PI_2 * sail as f32);
                    let corner = |out: f32, aside: f32| along * out + along.rot90() * aside + vec2(0.0, 0.66);
                    let corners = [corner(0.0, 0.0), corner(0.4, 0.0), corner(0.4, 0.09), corner(0.1, 0.07)];
                    polygon(&corners.map(|corner| (corner.x, corner.y)), inks.solid);
                }
                disc(0.0, 0.66, 0.025, inks.land);
            }
        }
    }
}
