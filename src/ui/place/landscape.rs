//! Paints the sky and the land. Without a graphics card every pixel and every thin triangle counts, so the layers
//! overlap only along their skylines, and are plain rectangles elsewhere.

use std::f32::consts::TAU;

use egui::{Color32, CornerRadius, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::props::{Inks, Prop};
use crate::ui::theme::Palette;
use crate::ui::widgets::round;

const SUNLIGHT: Color32 = Color32::from_rgb(0xFF, 0xFA, 0xE8);
const STARS: usize = 28;
/// Lengths are in heights of the picture, so that a wider one shows more land and does not stretch it.
const STEP: f32 = 0.025;
/// A taller picture has more sky.
const TALLEST_FOR_WIDTH: f32 = 0.62;

pub struct Place {
    /// At the horizon, by day and by night. Higher up it fades into the board, so no text ever lies on a place.
    pub sky: [Color32; 2],
    /// The nearest ground, by day and by night. What is further off is mixed with the sky.
    pub land: [Color32; 2],
    /// From far to near, each with its height as a share of the picture's.
    pub skylines: [(Skyline, f32); 3],
    /// Where the sun or the moon stands, as shares of the width and the height, and its radius.
    pub orb: Option<[f32; 3]>,
    /// Each with its share of the width, and its size as a share of the height.
    pub props: &'static [(Prop, f32, f32)],
}

#[derive(Clone, Copy)]
pub enum Skyline {
    Flat,
    Hills,
    Waves,
    Peaks,
    Roofs,
}

impl Skyline {
    /// How far it rises above its mean at a point. `layer` sets the layers apart.
    fn rise(self, point: usize, layer: usize) -> f32 {
        let step = step_of(point);
        let x = step as f32 * STEP + 1.7 * layer as f32;
        let zigzag = |period: usize| ((step + 19 * layer) % period).abs_diff(period / 2) as f32 / period as f32 - 0.25;
        match self {
            Self::Flat => 0.0,
            Self::Hills => 0.045 * (x * TAU / 1.7).sin() + 0.018 * (x * TAU / 0.83 + 1.0).sin(),
            Self::Waves => 0.009 * (x * TAU / 0.34).sin(),
            Self::Peaks => 0.42 * zigzag(38) + 0.1 * zigzag(14),
            Self::Roofs => {
                let house = (point / 2 + 3 * layer) / 8;
                let from_ridge = (step + 3 * layer).abs_diff(8 * house + 4);
                0.17 * scatter(house + 40 * layer) - 0.06 - 0.017 * from_ridge as f32
            }
        }
    }
}

/// Two points stand at each step, so that a wall can be upright.
fn step_of(point: usize) -> usize {
    point.div_ceil(2)
}

/// Spread evenly from 0 to 1, with no pattern that shows.
pub fn scatter(number: usize) -> f32 {
    ((number * number * 7 + number * 31) % 101) as f32 / 101.0
}

pub fn paint(ui: &Ui, place: &Place, rect: Rect) {
    let is_night = ui.visuals().dark_mode;
    let (sky, land) = (place.sky[usize::from(is_night)], place.land[usize::from(is_night)]);
    let (painter, unit) = (&ui.painter_at(rect), rect.height().min(TALLEST_FOR_WIDTH * rect.width()).max(60.0));
    let at = |across: f32, up: f32| pos2(egui::lerp(rect.x_range(), across), rect.bottom() - up * unit);
    let points = 2 * (rect.width() / (STEP * unit)) as usize + 2;
    let x = |point| rect.left() + step_of(point) as f32 * STEP * unit;
    let level = |y: f32| -> Vec<_> { (0..points).map(|point| pos2(x(point), y)).collect() };

    let mut edges = vec![level(rect.bottom())];
    for (layer, &(skyline, height)) in place.skylines.iter().enumerate().rev() {
        let y = |point| rect.bottom() - (height + skyline.rise(point, layer)) * unit;
        edges.insert(0, edges[0].iter().enumerate().map(|(point, near)| pos2(near.x, y(point).min(near.y))).collect());
    }

    let (board, horizon) = (Palette::of(ui).board, at(0.0, place.skylines[0].1 + 0.2).y.max(rect.top() + 1.0));
    let lowest = |edge: &[Pos2]| edge.iter().map(|point| point.y).fold(horizon, f32::max);
    let across = |y: f32| [pos2(rect.left(), y), pos2(rect.right(), y)];
    band(painter, &across(rect.top()), &across(horizon), [board, sky]);
    band(painter, &across(horizon), &across(lowest(&edges[0])), [sky, sky]);
    let light = if is_night { sky.lerp_to_gamma(Color32::WHITE, 0.6) } else { SUNLIGHT };
    for star in (0..STARS).filter(|_| is_night) {
        let centre = at((star as f32 + scatter(star + 9)) / STARS as f32, 0.5 + 0.46 * scatter(star));
        round::dot(painter, centre, 0.6 + 0.7 * scatter(star + 50), light.gamma_multiply(0.6));
    }
    if let Some([across, up, radius]) = place.orb {
        // The moon is a small thing, and high.
        let (up, radius) = if is_night { (up.max(0.74), radius.min(0.05)) } else { (up, radius) };
        round::disc(painter, at(across, up), radius * unit, light);
    }
    for (pair, nearness) in edges.windows(2).zip([0.36, 0.68, 1.0]) {
        let color = sky.lerp_to_gamma(land, nearness);
        let (outline, foot) = (corners(&pair[0], 0.3 / ui.pixels_per_point()), lowest(&pair[0]));
        // A mesh has no smooth edge of its own.
        let fringe: Vec<_> = outline.iter().map(|&point| point - vec2(0.0, 1.2 / ui.pixels_per_point())).collect();
        band(painter, &fringe, &outline, [Color32::TRANSPARENT, color]);
        band(painter, &outline, &outline.iter().map(|point| pos2(point.x, foot)).collect::<Vec<_>>(), [color, color]);
        band(painter, &across(foot), &across(lowest(&pair[1])), [color, color]);
    }

    let inks = Inks {
        solid: land
            .lerp_to_gamma(if is_night { Color32::WHITE } else { Color32::BLACK }, if is_night { 0.09 } else { 0.14 }),
        pale: sky.lerp_to_gamma(Color32::WHITE, if is_night { 0.07 } else { 0.75 }),
        land,
    };
    for &(prop, across, size) in place.props {
        prop.paint(painter, &inks, at(across, 0.0), size * unit, rect.width());
    }
}

/// Its colours, its sun and one hill, which is all that shows at this size.
pub fn paint_thumbnail(ui: &Ui, place: &Place, rect: Rect) {
    let (painter, is_night) = (ui.painter(), ui.visuals().dark_mode);
    let (sky, land) = (place.sky[usize::from(is_night)], place.land[usize::from(is_night)]);
    // So small a picture needs stronger colours.
    let (sky, land) = match is_night {
        true => (sky.lerp_to_gamma(place.sky[0], 0.14), land.lerp_to_gamma(place.land[0], 0.4)),
        false => (sky, land.lerp_to_gamma(Color32::BLACK, 0.1)),
    };
    round::rect(painter, rect, 4.0, sky);
    if let Some([across, ..]) = place.orb {
        round::disc(painter, rect.lerp_inside([across.clamp(0.22, 0.78), 0.3]), 3.0, SUNLIGHT);
    }
    let outline: &[[f32; 2]] = match place.skylines[0].0 {
        Skyline::Peaks => &[[0.08, 0.75], [0.42, 0.2], [0.8, 0.75]],
        Skyline::Roofs => &[[0.22, 0.75], [0.22, 0.42], [0.4, 0.22], [0.58, 0.42], [0.58, 0.75]],
        Skyline::Hills => &[[0.04, 0.75], [0.24, 0.53], [0.42, 0.46], [0.6, 0.53], [0.86, 0.75]],
        Skyline::Flat | Skyline::Waves => &[[0.0, 0.75], [0.0, 0.52], [1.0, 0.52], [1.0, 0.75]],
    };
    let far = outline.iter().map(|&point| rect.lerp_inside(point)).collect();
    painter.add(Shape::convex_polygon(far, sky.lerp_to_gamma(land, 0.6), Stroke::NONE));
    let near = rect.with_min_y(rect.lerp_inside([0.0, 0.72]).y);
    painter.rect_filled(near, CornerRadius { nw: 0, ne: 0, sw: 4, se: 4 }, land);
}

/// Leaves out the points that lie as good as straight between their neighbours.
fn corners(points: &[Pos2], tolerance: f32) -> Vec<Pos2> {
    let (mut kept, mut from) = (vec![points[0]], 0);
    for to in 2..points.len() {
        let across = (points[to] - points[from]).normalized().rot90();
        if points[from..to].iter().any(|&point| (point - points[from]).dot(across).abs() > tolerance) {
            from = to - 1;
            kept.push(points[from]);
        }
    }
    kept.extend(points.last());
    kept
}

fn band(painter: &Painter, top: &[Pos2], bottom: &[Pos2], colors: [Color32; 2]) {
    let mut mesh = Mesh::default();
    for (&upper, &lower) in top.iter().zip(bottom) {
        mesh.colored_vertex(upper, colors[0]);
        mesh.colored_vertex(lower, colors[1]);
    }
    (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
    painter.add(mesh);
}
