//! The mark of how far a level has got.

use egui::{Rect, Ui, vec2};

use crate::play::Standing;
use crate::ui::layout::take_left;
use crate::ui::theme::{BODY, ICON, Palette};
use crate::ui::widgets::Icon;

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
