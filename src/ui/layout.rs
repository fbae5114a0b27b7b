//! How the window is divided.

use egui::{Rect, Vec2, vec2};

use super::theme::{MARGIN, PAD, TIGHT, TOUCH};
use crate::play::Play;

const SIDEBAR_WIDTH: f32 = 276.0;
const MAP_WIDTH: f32 = 380.0;
/// A board that is narrower than this has no room for a sidebar.
const ROOMY_BOARD: f32 = 684.0;
/// A board that is narrower than this has no room for the map beside it.
const BOARD_BESIDE_MAP: f32 = 480.0;
/// Below this width things stack and margins tighten.
const NARROW: f32 = 640.0;
/// Such as a phone that is held sideways.
const LOW_WINDOW: f32 = 480.0;
const SIDE_WIDTH: f32 = 312.0;
pub const NARROWEST_BOARD: f32 = 360.0;

pub struct Layout {
    pub sidebar: Option<Rect>,
    /// The board, the map and the bar below them.
    pub main: Rect,
    /// In a low window, the buttons and the bar stand here and not below.
    pub side: Option<Rect>,
    /// Where the map is open but has no room here, the board takes it in.
    pub map_width: Option<f32>,
}

impl Layout {
    pub fn new(window: Rect, play: &Play) -> Self {
        if is_sideways(window) {
            let (main, side) = window.split_left_right_at_x(window.right() - SIDE_WIDTH);
            return Self { sidebar: None, main, side: Some(side), map_width: None };
        }
        let width = if play.has_large_map() { window.width() - NARROWEST_BOARD } else { MAP_WIDTH };
        let map_width = (play.shows_map() && window.width() >= BOARD_BESIDE_MAP + MAP_WIDTH).then_some(width);
        if window.width() - map_width.unwrap_or(0.0) < ROOMY_BOARD + SIDEBAR_WIDTH {
            return Self { sidebar: None, main: window, side: None, map_width };
        }
        let (sidebar, main) = window.split_left_right_at_x(window.left() + SIDEBAR_WIDTH);
        Self { sidebar: Some(sidebar), main, side: None, map_width }
    }
}

pub fn is_sideways(window: Rect) -> bool {
    window.height() < LOW_WINDOW && window.width() >= 1.8 * SIDE_WIDTH
}

pub fn is_narrow(width: f32) -> bool {
    width < NARROW
}

/// The margin at each side of something this wide.
pub fn margin(width: f32) -> f32 {
    if is_narrow(width) { PAD } else { MARGIN + PAD / 2.0 }
}

/// Sets things of these widths in rows, as words are set. Returns their places, from the origin, and the size of all.
pub fn flow(widths: impl IntoIterator<Item = f32>, room: f32, height: f32, gap: Vec2) -> (Vec<Rect>, Vec2) {
    let (mut corner, mut size) = (Vec2::ZERO, Vec2::ZERO);
    let place = |width: f32| {
        if corner.x > 0.0 && corner.x + width > room {
            corner = vec2(0.0, corner.y + height + gap.y);
        }
        let rect = Rect::from_min_size(corner.to_pos2(), vec2(width.min(room), height));
        (corner.x, size) = (rect.right() + gap.x, size.max(rect.max.to_vec2()));
        rect
    };
    (widths.into_iter().map(place).collect(), size)
}

/// `count` equal parts of `rect`, side by side.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / count as f32;
    (0..count).map(move |column| rect.with_max_x(rect.left() + pitch - gap).translate(vec2(pitch * column as f32, 0.0)))
}

/// Gives each the width of a thumb, and shares out the rest of `row` by what each `needs` beyond that.
pub fn share<const N: usize>(mut row: Rect, needs: [f32; N]) -> impl Iterator<Item = Rect> {
    let extras = needs.map(|need| (need - TOUCH).max(0.0) + TIGHT);
    let scale = (row.width() + TIGHT - (TOUCH + TIGHT) * N as f32) / extras.iter().sum::<f32>();
    extras.into_iter().map(move |extra| {
        let place = take_left(&mut row, TOUCH + TIGHT + extra * scale);
        place.with_max_x(place.right() - TIGHT)
    })
}

/// Cuts a strip off the top of `rect`.
pub fn take_top(rect: &mut Rect, height: f32) -> Rect {
    let (strip, rest) = rect.split_top_bottom_at_y(rect.top() + height);
    *rect = rest;
    strip
}

pub fn take_bottom(rect: &mut Rect, height: f32) -> Rect {
    let (rest, strip) = rect.split_top_bottom_at_y(rect.bottom() - height);
    *rect = rest;
    strip
}

pub fn take_left(rect: &mut Rect, width: f32) -> Rect {
    let (strip, rest) = rect.split_left_right_at_x(rect.left() + width);
    *rect = rest;
    strip
}

pub fn take_right(rect: &mut Rect, width: f32) -> Rect {
    let (rest, strip) = rect.split_left_right_at_x(rect.right() - width);
    *rect = rest;
    strip
}

/// A part of `ui` that is laid out on its own, and is a named group to a screen reader.
pub fn region(ui: &mut egui::Ui, id: &'static str, name: String, rect: Rect) -> egui::Ui {
    ui.new_child(
        egui::UiBuilder::new()
            .id_salt(id)
            .max_rect(rect)
            .accessibility_role(egui::Role::Group)
            .accessibility_label(name),
    )
}
