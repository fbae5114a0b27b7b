//! How the window is divided.

use egui::Rect;

const SIDEBAR_WIDTH: f32 = 260.0;
const MAP_WIDTH: f32 = 380.0;
/// A board that is narrower than this has no room for a sidebar.
const ROOMY_BOARD: f32 = 700.0;
pub const NARROWEST_BOARD: f32 = 480.0;

pub struct Layout {
    pub sidebar: Option<Rect>,
    /// The board, the map and the bar below them.
    pub main: Rect,
    /// Where the map is open but has no room here, the board takes it in.
    pub map_width: Option<f32>,
}

impl Layout {
    pub fn new(window: Rect, map_open: bool) -> Self {
        let map_width = (map_open && window.width() >= NARROWEST_BOARD + MAP_WIDTH).then_some(MAP_WIDTH);
        if window.width() - map_width.unwrap_or(0.0) < ROOMY_BOARD + SIDEBAR_WIDTH {
            return Self { sidebar: None, main: window, map_width };
        }
        let (sidebar, main) = window.split_left_right_at_x(window.left() + SIDEBAR_WIDTH);
        Self { sidebar: Some(sidebar), main, map_width }
    }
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
pub fn region(ui: &mut egui::Ui, name: &'static str, rect: Rect) -> egui::Ui {
    ui.new_child(
        egui::UiBuilder::new()
            .id_salt(name)
            .max_rect(rect)
            .accessibility_role(egui::Role::Group)
            .accessibility_label(name),
    )
}
