//! The goal, and the counters beside it.

use egui::{Align2, Id, Rect, Ui, vec2};

use crate::play::{Par, Play};
use crate::rules::{Goal, words};
use crate::ui::controls::Control;
use crate::ui::layout::{take_left, take_right, take_top};
use crate::ui::request::View;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, DISPLAY, LARGE, Palette, RADIUS, SMALL, TITLE, regular, strong};
use crate::ui::widgets::{Icon, text};

pub fn height(narrow: bool) -> f32 {
    if narrow { 90.0 } else { 104.0 }
}

pub fn show(ui: &Ui, view: &mut View<'_>, mut rect: Rect, narrow: bool, has_sidebar: bool) {
    let (play, palette) = (view.play, Palette::of(ui));
    take_top(&mut rect, if narrow { 8.0 } else { 20.0 });
    let mut row = take_top(&mut rect, if narrow { 46.0 } else { 54.0 });
    if !has_sidebar {
        let button = Control::Levels.button(ui.ctx(), play).icon(Icon::List).shows_key(false);
        let room = take_left(&mut row, button.width(ui));
        view.on_click(
            &button.put(ui, Rect::from_center_size(room.center(), vec2(room.width(), CONTROL_HEIGHT))),
            Control::Levels,
        );
        take_left(&mut row, if narrow { 12.0 } else { 18.0 });
    }
    let counters = Counters::new(ui, play, narrow);
    let counters_rect = take_right(&mut row, counters.width());
    take_right(&mut row, 8.0);

    let level = format!("{} {} · {}", play.pack().name.short(), play.place().level + 1, play.level().name.short());
    if !narrow {
        let eyebrow = take_top(&mut row, 18.0);
        text::line(ui, eyebrow, Align2::LEFT_TOP, level, strong(SMALL + 1.0), palette.accent);
    } else if !play.game().is_helped() {
        text::line(ui, row, Align2::LEFT_CENTER, play.level().name.short(), strong(SMALL + 1.0), palette.accent);
    }
    goal(ui, play, if narrow { rect.translate(vec2(0.0, 5.0)) } else { row }, narrow);
    counters.show(ui, counters_rect);
    if play.game().is_helped() {
        let beside = Align2::RIGHT_CENTER.align_size_within_rect(vec2(112.0, 38.0), row);
        let below = Rect::from_min_size(
            counters_rect.left_bottom() + vec2(counters_rect.width() - 176.0, 4.0),
            vec2(176.0, 22.0),
        );
        helped_mark(ui, if narrow { beside } else { below });
    }
}

fn goal(ui: &Ui, play: &Play, rect: Rect, narrow: bool) {
    let (puzzle, palette) = (play.game().puzzle(), Palette::of(ui));
    let (amounts, place) = words::goal_parts(puzzle);
    let verb = if matches!(puzzle.goal(), Goal::Any(_)) { "Measure exactly" } else { "Measure" };
    let tap = if puzzle.has_tap() { "" } else { ", with no tap" };
    let (task, place) = (format!("{verb} {amounts}"), place + tap);
    let place_font = regular(if narrow { BODY } else { LARGE });
    let task_font = text::fitted(ui, &task, strong(if narrow { TITLE } else { DISPLAY }), rect.width());
    let size = task_font.size;
    let painted =
        text::line(ui, rect, if narrow { Align2::LEFT_TOP } else { Align2::LEFT_CENTER }, task, task_font, palette.ink);

    // The place follows on the same baseline if it fits, and otherwise goes below.
    let beside =
        rect.with_min_x(painted.right() + size * 0.32).with_max_y(painted.bottom() - (size - place_font.size) * 0.22);
    if text::width(ui, &place, place_font.clone()) <= beside.width() {
        text::line(ui, beside, Align2::LEFT_BOTTOM, place, place_font, palette.muted);
    } else {
        let below = Rect::from_min_size(painted.left_bottom(), vec2(rect.width(), 20.0));
        text::line(ui, below, Align2::LEFT_TOP, place, regular(BODY), palette.muted);
    }
    text::describe(ui, rect, Id::unique("goal"), &format!("Goal: {}{tap}", words::goal(puzzle)));
}

fn helped_mark(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, RADIUS, palette.goal_wash);
    let (first, second) = match rect.shrink2(vec2(10.0, 3.0)) {
        inside if rect.height() > 30.0 => inside.split_top_bottom_at_fraction(0.5),
        inside => inside.split_left_right_at_fraction(0.36),
    };
    text::line(ui, first, Align2::CENTER_CENTER, "Helped", strong(SMALL), palette.goal);
    text::line(ui, second, Align2::CENTER_CENTER, "Restart clears it", regular(SMALL), palette.goal);
    text::describe(ui, rect, Id::unique("helped"), "Helped: this attempt sets no best. Restart clears it.");
}

struct Counter {
    name: &'static str,
    shown: String,
    spoken: String,
    width: f32,
}

struct Counters {
    counters: [Counter; 3],
    size: f32,
}

impl Counters {
    fn new(ui: &Ui, play: &Play, narrow: bool) -> Self {
        let (size, least_width) = if narrow { (TITLE, 46.0) } else { (DISPLAY - 2.0, 58.0) };
        let counter = |name, value: Result<usize, (&str, &str)>| {
            let (shown, spoken) =
                value.map_or_else(|(shown, spoken)| (shown.into(), spoken.into()), |n| (n.to_string(), n.to_string()));
            // By the number of digits, so that the row stands still while it counts.
            let width = text::width(ui, &"0".repeat(shown.chars().count()), strong(size)) + 14.0;
            Counter { name, shown, spoken, width: width.max(least_width) }
        };
        let par = match play.par() {
            Par::Moves(par) => Ok(par),
            Par::Hidden => Err(("?", "hidden")),
            Par::Working => Err(("…", "working")),
            Par::Impossible => Err(("–", "none")),
        };
        let best = play.bests().best(play.game().puzzle()).ok_or(("–", "none"));
        Self { counters: [counter("Moves", Ok(play.game().moves())), counter("Best", best), counter("Par", par)], size }
    }

    fn width(&self) -> f32 {
        self.counters.iter().map(|counter| counter.width).sum()
    }

    fn show(self, ui: &Ui, mut row: Rect) {
        let palette = Palette::of(ui);
        for Counter { name, shown, spoken, width } in self.counters {
            let mut cell = take_left(&mut row, width);
            let sentence = format!("{name}: {spoken}");
            let response = text::describe(ui, cell, Id::unique(("counter", name)), &sentence);
            if name == "Par" {
                response.on_hover_text(format!("{sentence}. Par is the fewest moves possible."));
            }
            text::line(ui, take_top(&mut cell, 18.0), Align2::CENTER_CENTER, name, regular(SMALL), palette.muted);
            text::line(ui, cell, Align2::CENTER_CENTER, shown, strong(self.size), palette.ink);
        }
    }
}
