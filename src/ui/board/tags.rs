//! The tag under each jug and bowl: its letter or digit, what it holds, and what is asked of it.

use egui::{Align2, Color32, Id, Rect, Role, Ui, WidgetInfo, vec2};

use super::stage::Columns;
use crate::play::{Command, Target};
use crate::rules::{Amount, Jug, Vessel};
use crate::text::say;
use crate::ui::layout::{take_left, take_top};
use crate::ui::theme::{
    BODY, GAP, HAIR, PAD, Palette, RADIUS, SMALL, TIGHT, TINY, TITLE, leading, pressable, regular, strong,
};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, clickable, label, round, row_background};

const NOTE_SIZE: f32 = SMALL + 1.0;

/// From the most room to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    WithUnit,
    Bare,
    /// The badge stands above the numbers.
    Stacked,
    /// And each number has a row.
    Tall,
}

/// The tags, measured. All have the same style.
pub struct Tags {
    style: Style,
    size: f32,
    has_notes: bool,
    /// The least height.
    least: f32,
}

/// How the tags are to behave beyond being seen.
#[derive(Clone, Copy)]
pub struct Duties {
    /// The jugs are not on show.
    pub speak_for_the_jugs: bool,
    pub pick_up: bool,
}

pub fn pick_up_id(jug: Jug) -> Id {
    Id::unique(("pick up", jug))
}

impl Tags {
    pub fn measure(ui: &Ui, view: &View<'_>, columns: Columns, is_low: bool, are_buttons: bool) -> Self {
        let least = if are_buttons { pressable(ui, 0.0) + TIGHT } else { 0.0 };
        let puzzle = view.play.puzzle();
        let largest = if is_low { TITLE - 1.0 } else { TITLE + 3.0 };
        let sizes = |style, most: f32, least: f32| {
            (0..)
                .map(move |less| most - 2.0 * less as f32)
                .take_while(move |&size| size >= least)
                .map(move |size| (style, size))
        };
        let styles = sizes(Style::WithUnit, largest, BODY).chain(sizes(Style::Bare, BODY + 2.0, BODY)).chain(sizes(
            Style::Stacked,
            BODY + 1.0,
            TINY + 2.0,
        ));
        let has_notes = puzzle.vessels().any(|vessel| note(ui, view, vessel, columns).is_some());
        let fits = |tags: &Self| {
            puzzle.vessels().all(|vessel| {
                tags.width(ui, view, vessel, puzzle.capacity(vessel)) <= columns.of(vessel).span() - TIGHT
            })
        };
        styles.map(|(style, size)| Self { style, size, has_notes, least }).find(fits).unwrap_or(Self {
            style: Style::Tall,
            size: SMALL,
            has_notes,
            least,
        })
    }

    pub fn height(&self) -> f32 {
        let rows = match self.style {
            Style::WithUnit | Style::Bare => self.size * 0.6,
            Style::Stacked => leading(self.size) + GAP,
            Style::Tall => 2.0 * leading(self.size) + GAP,
        };
        self.least.max(self.badge() + rows + TIGHT + if self.has_notes { leading(NOTE_SIZE) } else { 0.0 })
    }

    pub fn show(&self, ui: &Ui, view: &mut View<'_>, rect: Rect, columns: Columns, duties: Duties) {
        let (play, game, palette) = (view.play, view.play.game(), Palette::of(ui));
        let winners = if game.is_won() { game.puzzle().winners(game.state()) } else { Vec::new() };
        for vessel in game.puzzle().vessels() {
            let mut cell = Rect::from_x_y_ranges(columns.of(vessel), rect.y_range()).shrink2(vec2(0.0, HAIR));
            let is_in_hand = play.round().in_hand().map(Vessel::Jug) == Some(vessel);
            if duties.speak_for_the_jugs {
                label::describe(
                    ui,
                    cell,
                    Id::unique(("tag", vessel)),
                    &view.words.vessel(game.puzzle(), game.state(), vessel),
                );
            }
            if let (Vessel::Jug(jug), true) = (vessel, duties.pick_up) {
                pick_up_button(ui, view, jug, cell);
            }
            let ink = match vessel {
                _ if winners.contains(&vessel) => palette.goal,
                _ if is_in_hand => palette.accent,
                Vessel::Jug(_) => palette.ink,
                Vessel::Bowl(_) => palette.goal,
            };
            let height = cell.height() - if self.has_notes { leading(NOTE_SIZE) } else { 0.0 };
            self.paint(ui, view, vessel, take_top(&mut cell, height), ink);
            if let Some(note) = note(ui, view, vessel, columns) {
                note.paint(ui, cell.translate(vec2(0.0, -HAIR)));
            }
        }
    }

    fn badge(&self) -> f32 {
        self.size + TIGHT
    }

    /// What it holds, and the rest.
    fn parts(&self, view: &View<'_>, vessel: Vessel, held: Amount) -> [String; 2] {
        let (puzzle, capacity) = (view.play.puzzle(), view.play.puzzle().capacity(vessel));
        let rest = match self.style {
            Style::WithUnit => format!(" / {}", view.words.short_amount(puzzle, capacity)),
            Style::Bare => format!(" / {capacity}"),
            Style::Stacked | Style::Tall => format!("/{capacity}"),
        };
        [held.to_string(), rest]
    }

    fn width(&self, ui: &Ui, view: &View<'_>, vessel: Vessel, held: Amount) -> f32 {
        let numbers: f32 =
            self.parts(view, vessel, held).iter().map(|part| label::width(ui, part, strong(self.size))).sum();
        numbers + if matches!(self.style, Style::WithUnit | Style::Bare) { self.badge() + GAP } else { 0.0 }
    }

    fn paint(&self, ui: &Ui, view: &View<'_>, vessel: Vessel, mut cell: Rect, ink: Color32) {
        let (palette, held, font) = (Palette::of(ui), view.play.game().state()[vessel], strong(self.size));
        let (width, [held, rest]) = (self.width(ui, view, vessel, held), self.parts(view, vessel, held));
        let centred = |row: Rect| Rect::from_center_size(row.center(), vec2(width.min(row.width()), row.height()));
        let badge = if matches!(self.style, Style::WithUnit | Style::Bare) {
            cell = centred(cell);
            take_left(&mut cell, self.badge() + GAP).translate(vec2(-TIGHT, 0.0))
        } else {
            take_top(&mut cell, self.badge() + GAP)
        };
        round::disc(ui.painter(), badge.center(), self.badge() / 2.0, ink);
        label::line(ui, badge, Align2::CENTER_CENTER, vessel.name(), strong(self.badge() / 2.0 + 1.0), palette.inverse);
        let (first, second) = if self.style == Style::Tall {
            cell.split_top_bottom_at_fraction(0.5)
        } else {
            centred(cell).split_left_right_at_x(centred(cell).left() + label::width(ui, &held, font.clone()))
        };
        label::line(ui, first, Align2::CENTER_CENTER, held, font.clone(), ink);
        label::line(ui, second, Align2::CENTER_CENTER, rest, font, palette.muted);
    }
}

fn pick_up_button(ui: &Ui, view: &mut View<'_>, jug: Jug, cell: Rect) {
    let (round, response) = (view.play.round(), clickable(ui, cell, pick_up_id(jug)));
    let name = || say!(view.words, "with-key", name = say!(view.words, "pick-up", jug = jug.name()), key = jug.name());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if round.hint().is_some_and(|hint| hint.jug() == jug) {
        round::edged(ui.painter(), cell, RADIUS, Palette::of(ui).goal_wash, (2.0, Palette::of(ui).star).into());
    }
    row_background(ui, &response, round.in_hand() == Some(jug));
    // A tag chooses whose buttons are on show, and never pours.
    if response.clicked() && round.in_hand().is_some_and(|held| held != jug) {
        view.send(Command::PutDown);
    }
    view.on_click(&response, Command::Touch(Target::Jug(jug)));
}

struct Note {
    text: String,
    is_goal: bool,
    is_met: bool,
}

/// A bowl's note only repeats its numbers, so it is left out where it would not fit.
fn note(ui: &Ui, view: &View<'_>, vessel: Vessel, columns: Columns) -> Option<Note> {
    let (puzzle, held, words) = (view.play.puzzle(), view.play.game().state()[vessel], view.words);
    let wanted = puzzle.goal_for(vessel)?;
    let text = match vessel {
        Vessel::Jug(_) => say!(words, "goal-of-jug", amount = words.short_amount(puzzle, wanted)),
        Vessel::Bowl(_)
            if label::width(ui, &say!(words, "wants-more", count = wanted), regular(NOTE_SIZE))
                > columns.of(vessel).span() - GAP =>
        {
            return None;
        }
        Vessel::Bowl(_) if held == wanted => say!(words, "bowl-served"),
        Vessel::Bowl(_) if held == 0 => say!(words, "wants", count = wanted),
        Vessel::Bowl(_) => {
            let count = wanted - held;
            say!(words, "wants-more", count = count)
        }
    };
    Some(Note { text, is_goal: matches!(vessel, Vessel::Jug(_)), is_met: held == wanted })
}

impl Note {
    fn paint(self, ui: &Ui, rect: Rect) {
        let palette = Palette::of(ui);
        let (font, ink) = if self.is_goal || self.is_met {
            (strong(NOTE_SIZE), palette.goal)
        } else {
            (regular(NOTE_SIZE), palette.muted)
        };
        let room = if self.is_met { rect.with_max_x(rect.right() - PAD - HAIR) } else { rect };
        let painted = label::line(ui, room, Align2::CENTER_CENTER, self.text, font, ink);
        if self.is_met {
            Icon::Check.paint(ui.painter(), painted.right_center() + vec2(GAP + 1.0, 0.0), PAD, palette.goal);
        }
    }
}
