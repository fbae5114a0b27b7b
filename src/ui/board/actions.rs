//! What stands under each jug: its letter and amount, its goal, and its action buttons.

use egui::{Align2, Id, Rect, Ui, vec2};

use super::stage::Columns;
use crate::play::{Command, Play, digit_for};
use crate::rules::{Action, Jug, Puzzle};
use crate::text::say;
use crate::ui::layout::{take_left, take_top};
use crate::ui::theme::{Palette, SMALL, TITLE, strong};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, label};

const GOAL_HEIGHT: f32 = 20.0;

/// Where the focus goes when it has nowhere else to be.
pub fn home(play: &Play) -> Id {
    play.puzzle().actions().next().map_or(Id::NULL, Button::id_of)
}

pub struct Actions {
    rows: f32,
    row_height: f32,
    gap: f32,
    label_height: f32,
    goal_height: f32,
}

impl Actions {
    pub fn measure(puzzle: &Puzzle, board_height: f32) -> Self {
        let rows = puzzle.actions_of(Jug::A).count() as f32;
        let row_height = (board_height * 0.24 / rows).clamp(30.0, 46.0).round();
        Self {
            rows,
            row_height,
            gap: if row_height < 38.0 { 4.0 } else { 7.0 },
            label_height: if board_height < 520.0 { 34.0 } else { 46.0 },
            goal_height: if puzzle.jugs().iter().any(|&jug| puzzle.goal_for(jug).is_some()) {
                GOAL_HEIGHT
            } else {
                0.0
            },
        }
    }

    pub fn height(&self) -> f32 {
        self.label_height + self.goal_height + self.rows * self.row_height + self.gap * 1.5
    }

    /// With `jugs_hidden`, the labels speak for the jugs.
    pub fn show(&self, ui: &Ui, view: &mut View<'_>, rect: Rect, columns: Columns, jugs_hidden: bool) {
        let (play, puzzle) = (view.play, view.play.puzzle());
        let width = columns.width - if columns.width < 150.0 { 5.0 } else { 20.0 };
        let is_roomy = puzzle.actions().all(|action| button(view, action, true).width(ui) <= width);
        for &jug in puzzle.jugs() {
            let mut column =
                Rect::from_x_y_ranges(egui::Rangef::point(columns.centre(jug)).expand(width / 2.0), rect.y_range());
            let label = take_top(&mut column, self.label_height);
            amount(ui, view, jug, label);
            if jugs_hidden {
                label::describe(
                    ui,
                    label,
                    Id::unique(("amount", jug)),
                    &view.words.jug(puzzle, play.game().state(), jug),
                );
            }
            goal(ui, view, jug, take_top(&mut column, self.goal_height).translate(vec2(0.0, -6.0)));
            for action in puzzle.actions_of(jug) {
                let place = take_top(&mut column, self.row_height);
                let response = button(view, action, is_roomy).put(ui, place.with_max_y(place.bottom() - self.gap));
                view.on_click(&response, Command::Act(action));
            }
        }
    }
}

fn button(view: &View<'_>, action: Action, is_roomy: bool) -> Button {
    let (play, words, [first, second]) = (view.play, view.words, action.letters());
    let key = digit_for(play.puzzle(), action).map_or(format!("{first} {second}"), |digit| digit.to_string());
    // The column says whose button it is, so a narrow one can leave its own jug out.
    let label = if is_roomy { words.action_label(action) } else { words.short_action(action) };
    let look = if play.round().hint() == Some(action) { Look::Hinted } else { Look::Plain };
    let refusal = play.game().check(action).err().map(|illegal| words.refusal(play.puzzle(), &illegal.into()));
    Button::new(action, words.action(action)).label(label).key(words, key).look(look).refusal(refusal)
}

fn amount(ui: &Ui, view: &View<'_>, jug: Jug, rect: Rect) {
    let (play, palette, game) = (view.play, Palette::of(ui), view.play.game());
    let (held, capacity) = (game.state()[jug], game.puzzle().capacity(jug));
    let badge = if rect.height() < 40.0 { 22.0 } else { 26.0 };
    let widest = format!(
        "{} / {}",
        game.puzzle().largest_jug(),
        view.words.short_amount(game.puzzle(), game.puzzle().largest_jug())
    );
    let font = label::fitted(ui, &widest, strong(badge - 26.0 + TITLE + 3.0), rect.width() - badge - 14.0);
    let (held, rest) = (held.to_string(), format!(" / {}", view.words.short_amount(game.puzzle(), capacity)));
    let widths = [&held, &rest].map(|part| label::width(ui, part, font.clone()));
    let mut row = Rect::from_center_size(rect.center(), vec2(badge + 7.0 + widths[0] + widths[1], rect.height()));

    let on_target = game.is_won() && game.puzzle().is_on_target(game.state(), jug);
    let ink = if on_target {
        palette.goal
    } else if play.round().in_hand() == Some(jug) {
        palette.accent
    } else {
        palette.ink
    };
    let circle = take_left(&mut row, badge);
    ui.painter().circle_filled(circle.center(), badge / 2.0, ink);
    label::line(ui, circle, Align2::CENTER_CENTER, jug, strong(badge / 2.0 + 1.0), palette.inverse);
    take_left(&mut row, 7.0);
    label::line(ui, take_left(&mut row, widths[0]), Align2::LEFT_CENTER, held, font.clone(), ink);
    label::line(ui, row, Align2::LEFT_CENTER, rest, font, palette.muted);
}

fn goal(ui: &Ui, view: &View<'_>, jug: Jug, rect: Rect) {
    let (palette, game) = (Palette::of(ui), view.play.game());
    let Some(amount) = game.puzzle().goal_for(jug) else { return };
    let met = game.puzzle().is_on_target(game.state(), jug);
    let painted = label::line(
        ui,
        rect,
        Align2::CENTER_CENTER,
        say!(view.words, "goal-of-jug", amount = view.words.short_amount(game.puzzle(), amount)),
        strong(SMALL + 1.0),
        palette.goal,
    );
    if met {
        Icon::Check.paint(ui.painter(), painted.right_center() + vec2(11.0, 0.0), 12.0, palette.goal);
    }
}
