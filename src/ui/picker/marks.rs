//! The small pictures in the picker's rows.

use egui::{Rect, Ui, vec2};

use crate::figures::vessels;
use crate::play::Standing;
use crate::rules::Puzzle;
use crate::ui::layout::{take_left, take_right};
use crate::ui::theme::{BODY, ICON, Palette, ROW_HEIGHT, TIGHT};
use crate::ui::widgets::{Icon, paint_in};

/// Takes at most this `share` of `row`, from its right. Numbers that would not fit are left out.
pub fn small_jugs(ui: &Ui, row: &mut Rect, puzzle: &Puzzle, share: f32) {
    let (room, height) = (share * row.width(), ROW_HEIGHT);
    let numbered = vessels::row(puzzle, puzzle.start(), height, |vessel| puzzle.capacity(vessel).to_string());
    let figure = match 0.66 * numbered.size.x <= room {
        true => numbered,
        false => vessels::row(puzzle, puzzle.start(), height, |_| String::new()),
    };
    paint_in(ui, &figure, take_right(row, figure.size.x.min(room)).translate(vec2(TIGHT, 0.0)));
}

/// Takes its room from the left of `line`.
pub fn standing(ui: &Ui, line: &mut Rect, standing: Standing) {
    let palette = Palette::of(ui);
    let (icon, color) = match standing {
        Standing::Unsolved => return,
        Standing::Helped => (Icon::Bulb, palette.goal),
        Standing::Solved { .. } => (Icon::Check, palette.accent),
        Standing::AtPar { .. } | Standing::Spotted => (Icon::Star, palette.star),
    };
    icon.paint(
        ui.painter(),
        take_left(line, ICON + 1.0).left_center() + vec2(BODY / 2.0 - 1.0, 0.0),
        BODY - 1.0,
        color,
    );
}
