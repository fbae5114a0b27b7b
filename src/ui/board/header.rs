//! The level's name and goal, and the counters beside them.

use egui::{Align2, Id, Rect, Ui, vec2};

use super::counters::Counters;
use crate::play::Command;
use crate::text::say;
use crate::ui::layout::{take_left, take_right, take_top};
use crate::ui::theme::{
    BODY, DISPLAY, GAP, ICON, MARGIN, PAD, Palette, RADIUS, SMALL, TIGHT, TITLE, control_height, leading, regular,
    strong,
};
use crate::ui::view::View;
use crate::ui::widgets::label::{self, Block};
use crate::ui::widgets::{Button, Icon, round};

const EYEBROW: f32 = SMALL + 1.0;

/// The header, measured.
pub struct Header {
    /// The text goes below the button and the counters, and not between them.
    is_stacked: bool,
    levels: Option<Button>,
    counters: Counters,
    impossible: Option<Button>,
    task: Block,
    place: Block,
    story: Option<Block>,
    /// What the player has not met before.
    new_rules: Option<Block>,
}

impl Header {
    pub fn measure(ui: &Ui, view: &View<'_>, width: f32, narrow: bool, has_sidebar: bool) -> Self {
        let (palette, counters) = (Palette::of(ui), Counters::measure(ui, view, narrow));
        let button = || view.button(&Command::Levels).icon(Icon::List).without_key();
        let has_room = button().width(ui) + GAP + counters.width() <= width;
        let levels = (!has_sidebar).then(|| if has_room { button() } else { button().picture(Icon::List) });
        let beside = levels.as_ref().map_or(0.0, |button| button.width(ui) + ICON) + counters.width() + GAP;
        let is_stacked = narrow || beside > width / 2.0;
        let room = if is_stacked { width } else { width - beside };

        let (task, place) = view.words.task(view.play.puzzle());
        let font = label::fitted(ui, &task, strong(if narrow { TITLE + 1.0 } else { DISPLAY }), room - 1.0);
        let task = Block::new(ui, task, strong(font.size.max(TITLE - 2.0)), palette.ink, room);
        let impossible = view.play.takes_impossible().then(|| view.button(&Command::Impossible));
        let impossible = if narrow { impossible.map(Button::without_key) } else { impossible };
        let rules = view.words.sentences(view.play.new_rules().iter().map(|&rule| view.words.rule(rule)));
        let beside_rules = impossible.as_ref().map_or(0.0, |button| button.width(ui) + GAP);
        let (size, rule_room) = (if narrow { SMALL } else { BODY }, width - beside_rules - ICON - 3.0 * GAP);
        let new_rules = (!rules.is_empty()).then(|| Block::new(ui, rules, regular(size), palette.ink, rule_room));
        let story = Some(view.play.level().prompt.in_full()).filter(|story| !story.is_empty());
        let story = story.map(|story| {
            Block::new(ui, story.into(), regular(if narrow { EYEBROW } else { BODY + 1.0 }), palette.ink, width)
        });
        Self {
            story,
            new_rules,
            is_stacked,
            levels,
            counters,
            impossible,
            task,
            place: Block::new(ui, place, regular(BODY), palette.muted, room),
        }
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        let text = leading(EYEBROW) + self.task.height() + self.place.height() + GAP;
        let text = text + self.story.as_ref().map_or(0.0, |story| story.height() + TIGHT);
        let text = text + self.last_row(ui).map_or(0.0, |height| height + GAP);
        text + if self.is_stacked { PAD + self.counters.height().max(control_height(ui)) } else { MARGIN }
    }

    /// The height of the row with the answer button and the new rules, if there is one.
    fn last_row(&self, ui: &Ui) -> Option<f32> {
        let button = self.impossible.as_ref().map(|_| control_height(ui));
        button.into_iter().chain(self.new_rules.as_ref().map(|rules| rules.height() + GAP)).reduce(f32::max)
    }

    pub fn show(self, ui: &Ui, view: &mut View<'_>, mut rect: Rect) {
        let (play, words, last_row) = (view.play, view.words, self.last_row(ui));
        take_top(&mut rect, if self.is_stacked { GAP } else { MARGIN });
        let mut row = rect.with_max_y(rect.top() + self.counters.height().max(control_height(ui)));
        if let Some(button) = self.levels {
            let room = take_left(&mut row, button.width(ui));
            view.on_click(
                &button.put(ui, Rect::from_center_size(room.center(), vec2(room.width(), control_height(ui)))),
                Command::Levels,
            );
            take_left(&mut row, ICON);
        }
        let counters = take_right(&mut row, self.counters.width());
        let mut text =
            if self.is_stacked { rect.with_min_y(row.bottom() + PAD - GAP) } else { row.with_max_y(rect.bottom()) };

        label::line(
            ui,
            take_top(&mut text, leading(EYEBROW)),
            Align2::LEFT_TOP,
            words.eyebrow(play),
            strong(EYEBROW),
            Palette::of(ui).accent,
        );
        let goal = self.task.paint(ui, &mut text).union(self.place.paint(ui, &mut text));
        label::describe(
            ui,
            goal,
            Id::unique("goal"),
            &say!(words, "goal-label", goal = words.goal_and_rules(play.puzzle())),
        );
        self.counters.show(ui, counters);
        if let Some(story) = self.story {
            text = rect.with_min_y(text.top() + TIGHT);
            label::readable(ui, story.paint(ui, &mut text), Id::unique("story"), &story.text);
        }
        let top = text.top() + GAP;
        let mut row = rect.with_min_y(top).with_max_y(top + last_row.unwrap_or(0.0));
        if let Some(button) = self.impossible {
            let room = take_left(&mut row, button.width(ui) + GAP);
            let size = vec2(room.width() - GAP, control_height(ui));
            view.on_click(&button.put(ui, Align2::LEFT_CENTER.align_size_within_rect(size, room)), Command::Impossible);
        }
        if let Some(rules) = self.new_rules {
            let size = rules.size() + vec2(ICON + 3.0 * GAP, GAP);
            callout(ui, &rules, Align2::LEFT_CENTER.align_size_within_rect(size, row));
        }
    }
}

fn callout(ui: &Ui, text: &Block, rect: Rect) {
    let (palette, mut inside) = (Palette::of(ui), rect.shrink2(vec2(GAP, TIGHT)));
    round::rect(ui.painter(), rect, RADIUS, palette.goal_wash);
    let mark = take_left(&mut inside, ICON + GAP).left_center() + vec2(GAP, 0.0);
    Icon::Bulb.paint(ui.painter(), mark, BODY, palette.goal);
    label::describe(ui, rect, Id::unique("new rules"), &text.text);
    text.paint(ui, &mut inside);
}
