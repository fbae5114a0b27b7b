//! The move table.

use egui::{Align2, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::figures::marks;
use crate::play::Command;
use crate::text::say;
use crate::ui::layout::{region, take_left, take_right, take_top};
use crate::ui::theme::{BODY, GAP, HAIR, ICON, MARGIN, Palette, SMALL, TIGHT, leading, pressable, regular, strong};
use crate::ui::view::View;
use crate::ui::widgets::{label, paging, paint_figure, patient, row_background};

/// A narrower table has smaller type.
const ROOMY: f32 = 300.0;

#[derive(Default)]
pub struct MoveTable {
    /// The revision of the game whose current row was last brought into view.
    followed: Option<u64>,
    focused: Option<usize>,
}

struct Widths {
    size: f32,
    number: f32,
    amount: f32,
    /// The actions go by their short names.
    is_tight: bool,
}

impl MoveTable {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect) {
        let (game, puzzle) = (view.play.game(), view.play.puzzle());
        let pitch = pressable(ui, 26.0) + HAIR;
        let rows = game.history().steps().len() + 1;
        let (size, padding) =
            if rect.width() > ROOMY && puzzle.vessels().count() <= 4 { (BODY, MARGIN) } else { (SMALL, GAP) };
        let digits = |number: usize| label::width(ui, &"0".repeat(number.to_string().len()), strong(size));
        let (number, amount) = (digits(rows) + padding * 0.7, digits(puzzle.largest_amount() as usize) + padding);
        let room = rect.width() - number - amount * puzzle.vessels().count() as f32 - 2.0 * ICON;
        let is_tight =
            puzzle.actions().any(|action| label::width(ui, &view.words.action_label(action), regular(size)) > room);
        let widths = Widths { size, number, amount, is_tight };

        let mut header = take_top(&mut rect, leading(SMALL) + TIGHT).shrink2(vec2(GAP - 1.0, 0.0));
        for vessel in puzzle.vessels().rev() {
            label::line(
                ui,
                take_right(&mut header, amount),
                Align2::RIGHT_CENTER,
                vessel.name(),
                strong(SMALL),
                Palette::of(ui).muted,
            );
        }
        let ui = &mut region(ui, "move table", say!(view.words, "move-table"), rect);
        ui.spacing_mut().item_spacing.y = 0.0;
        let follow = self.followed.replace(view.play.revision()) != Some(view.play.revision());
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_viewport(ui, |ui, visible| {
            let (_, list) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * pitch));
            let place = |number: usize| list.with_max_y(list.top() + pitch).translate(vec2(0.0, number as f32 * pitch));
            let has_focus = |&number: &usize| number < rows && ui.memory(|memory| memory.has_focus(row_id(number)));
            let shown = (visible.top() / pitch) as usize..rows.min((visible.bottom() / pitch) as usize + 1);
            self.focused = self.focused.into_iter().chain(shown.clone()).find(has_focus);
            if let Some(next) = paging::list(ui, self.focused, rows, pitch) {
                paging::focus(ui, row_id(next));
                ui.scroll_to_rect(place(next), None);
                self.focused = Some(next);
            } else if follow {
                ui.scroll_to_rect(place(game.moves()).expand(HAIR), None);
            }
            for number in self.focused.filter(|number| !shown.contains(number)).into_iter().chain(shown) {
                show_row(ui, view, place(number).shrink(1.0), number, &widths);
            }
        });
    }
}

fn row_id(number: usize) -> Id {
    Id::unique(("move", number))
}

fn show_row(ui: &Ui, view: &mut View<'_>, rect: Rect, number: usize, widths: &Widths) {
    let (game, palette) = (view.play.game(), Palette::of(ui));
    let (step, state) = game.after(number);
    let one_way = step.is_some_and(|step| step.is_one_way(game.puzzle()));
    // The table does not scroll with the focus, so that Tab gets out of a long one.
    let response = patient(ui.interact(rect, row_id(number), Sense::click()));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, view.words.move_row(game, number)));
    row_background(ui, &response, number == game.moves());
    view.on_click(&response, Command::GoTo(number));

    let played = number <= game.moves();
    let ink = if played { palette.ink } else { palette.muted };
    let mut inside = rect.shrink2(vec2(GAP - HAIR, 0.0));
    label::line(
        ui,
        take_left(&mut inside, widths.number),
        Align2::LEFT_CENTER,
        number,
        regular(widths.size),
        palette.muted,
    );
    for vessel in game.puzzle().vessels().rev() {
        let font = if played { strong(widths.size) } else { regular(widths.size) };
        label::line(ui, take_right(&mut inside, widths.amount), Align2::RIGHT_CENTER, state[vessel], font, ink);
    }
    let name = match step {
        Some(step) if widths.is_tight => view.words.short_action(step.action),
        Some(step) => view.words.action_label(step.action),
        None => say!(view.words, "table-start"),
    };
    let room = if one_way { inside.with_max_x(inside.right() - ICON) } else { inside };
    let painted = label::line(ui, room, Align2::LEFT_CENTER, name, regular(widths.size), ink);
    if one_way {
        paint_figure(ui, &[marks::one_way(painted.right_center() + vec2(GAP + 1.0, 0.0), TIGHT)]);
        let (room, word) = (inside.with_min_x(painted.right() + ICON + HAIR), say!(view.words, "table-one-way"));
        if room.width() > label::width(ui, &word, regular(SMALL)) {
            label::line(ui, room, Align2::LEFT_CENTER, word, regular(SMALL), palette.warning);
        }
    }
}
