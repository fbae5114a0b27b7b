//! The move table.

use egui::{Align2, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::play::Turn;
use crate::rules::{Action, Game, State, Step, words};
use crate::ui::layout::{region, take_left, take_right, take_top};
use crate::ui::request::View;
use crate::ui::theme::{BODY, Palette, SMALL, regular, strong};
use crate::ui::widgets::{Icon, paging, patient, row_background, text};

const ROW_HEIGHT: f32 = 27.0;
/// A narrower table marks one-way moves without the word.
const ROOMY: f32 = 300.0;

/// Row 0 is the start, which no step leads to.
fn row(game: &Game, number: usize) -> (Option<Step>, State) {
    let step = number.checked_sub(1).map(|position| game.history().steps()[position]);
    (step, step.map_or(game.puzzle().start(), |step| step.after))
}

fn name(step: Option<Step>) -> String {
    step.map_or("Start".into(), |step| step.action.to_string())
}

/// The moves so far as tab-separated text, which a spreadsheet takes as a table.
pub fn moves_as_text(game: &Game) -> String {
    let jugs = game.puzzle().jugs();
    let letters: String = jugs.iter().map(|jug| format!("{jug}\t")).collect();
    let rows = (0..=game.moves()).map(|number| {
        let (step, state) = row(game, number);
        let amounts: String = jugs.iter().map(|&jug| format!("{}\t", state[jug])).collect();
        let one_way = if step.is_some_and(|step| step.is_one_way(game.puzzle())) { "one-way" } else { "" };
        format!("{number}\t{}\t{amounts}{one_way}\n", name(step))
    });
    std::iter::once(format!("Move\tAction\t{letters}Note\n")).chain(rows).collect()
}

#[derive(Default)]
pub struct Table {
    /// The revision of the game whose current row was last brought into view.
    followed: Option<u64>,
    focused: Option<usize>,
}

struct Widths {
    size: f32,
    number: f32,
    amount: f32,
}

impl Table {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect) {
        let game = view.play.game();
        let rows = game.history().steps().len() + 1;
        let (size, padding) = if rect.width() > ROOMY { (BODY, 20.0) } else { (SMALL, 9.0) };
        let digits = |number: usize| number.to_string().len() as f32 * size * 0.64;
        let widths = Widths {
            size,
            number: digits(rows) + padding * 0.7,
            amount: digits(game.puzzle().largest_jug() as usize) + padding,
        };

        let mut header = take_top(&mut rect, 22.0).shrink2(vec2(7.0, 0.0));
        for jug in game.puzzle().jugs().iter().rev() {
            text::line(
                ui,
                take_right(&mut header, widths.amount),
                Align2::RIGHT_CENTER,
                jug,
                strong(SMALL),
                Palette::of(ui).muted,
            );
        }
        let ui = &mut region(ui, "Move table", rect);
        ui.spacing_mut().item_spacing.y = 0.0;
        let follow = self.followed.replace(view.play.revision()) != Some(view.play.revision());
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_viewport(ui, |ui, visible| {
            let (_, list) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * ROW_HEIGHT));
            let place = |number: usize| {
                list.with_max_y(list.top() + ROW_HEIGHT).translate(vec2(0.0, number as f32 * ROW_HEIGHT))
            };
            let has_focus = |&number: &usize| number < rows && ui.memory(|memory| memory.has_focus(row_id(number)));
            let shown = (visible.top() / ROW_HEIGHT) as usize..rows.min((visible.bottom() / ROW_HEIGHT) as usize + 1);
            self.focused = self.focused.into_iter().chain(shown.clone()).find(has_focus);
            if let Some(next) = paging::list(ui, self.focused, rows, ROW_HEIGHT) {
                paging::focus(ui, row_id(next));
                ui.scroll_to_rect(place(next), None);
                self.focused = Some(next);
            } else if follow {
                ui.scroll_to_rect(place(game.moves()).expand(2.0), None);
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
    let (step, state) = row(game, number);
    let one_way = step.is_some_and(|step| step.is_one_way(game.puzzle()));
    // The table does not scroll with the focus, so that Tab gets out of a long one.
    let response = patient(ui.interact(rect, row_id(number), Sense::click()));
    response.widget_info(|| {
        let mark = if one_way { ", one-way" } else { "" };
        WidgetInfo::labeled(
            Role::Button,
            true,
            format!("Move {number}, {}{mark}. {}", name(step), words::amounts(game.puzzle(), state)),
        )
    });
    row_background(ui, &response, number == game.moves());
    view.on_click(&response, Turn::GoTo(number));

    let played = number <= game.moves();
    let ink = if played { palette.ink } else { palette.muted };
    let mut inside = rect.shrink2(vec2(6.0, 0.0));
    text::line(
        ui,
        take_left(&mut inside, widths.number),
        Align2::LEFT_CENTER,
        number,
        regular(widths.size),
        palette.muted,
    );
    for &jug in game.puzzle().jugs().iter().rev() {
        let font = if played { strong(widths.size) } else { regular(widths.size) };
        text::line(ui, take_right(&mut inside, widths.amount), Align2::RIGHT_CENTER, state[jug], font, ink);
    }
    let label = match step.map(|step| step.action) {
        Some(pour @ Action::Pour(..)) if inside.width() < 7.0 * widths.size => words::short_label(pour),
        action => action.map_or_else(|| name(None), words::label),
    };
    let painted = text::line(ui, inside, Align2::LEFT_CENTER, label, regular(widths.size), ink);
    if one_way {
        Icon::Diamond.paint(ui.painter(), painted.right_center() + vec2(9.0, 0.0), 9.0, palette.warning);
        let room = inside.with_min_x(painted.right() + 18.0);
        if room.width() > 52.0 {
            text::line(ui, room, Align2::LEFT_CENTER, "one-way", regular(SMALL), palette.warning);
        }
    }
}
