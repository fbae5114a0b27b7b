//! The action buttons: under each jug, or where they do not all fit, only those of the jug in hand.

use egui::{Align2, Id, Rangef, Rect, Ui, Vec2, vec2};

use super::stage::Columns;
use super::tags::pick_up_id;
use crate::play::{Command, Play, digit_for};
use crate::rules::{Action, Jug};
use crate::text::{Words, say};
use crate::ui::theme::{BODY, GAP, HAIR, MARGIN, Palette, TIGHT, TOUCH, pressable, regular, row_height};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Look, label};

/// So many buttons stand under a jug in a single file.
const SINGLE_FILE: usize = 3;
const MOST_ROWS: usize = 5;
/// On a phone, where bowls take their share of the width.
const MOST_BESIDE_BOWLS: usize = 4;
const NARROWEST_BUTTON: f32 = 40.0;
const COMFORTABLE_BUTTON: f32 = 76.0;
/// The share of the board's height that the buttons would like.
const SHARE: f32 = 0.25;

/// The buttons, measured.
pub struct Actions {
    only_in_hand: bool,
    /// How many of a jug's buttons stand side by side, and in how many rows.
    across: usize,
    rows: usize,
    row_height: f32,
}

impl Actions {
    pub fn measure(ui: &Ui, play: &Play, columns: Columns, board: Vec2, narrow: bool) -> Self {
        let count = play.puzzle().actions_of(Jug::A).count();
        let fit_in = |width: f32| {
            let across = if width >= 3.0 * COMFORTABLE_BUTTON && count > 4 { 3 } else { 2 };
            if count <= SINGLE_FILE || width < 2.0 * (pressable(ui, NARROWEST_BUTTON) + GAP) { 1 } else { across }
        };
        let is_squeezed = narrow && count > MOST_BESIDE_BOWLS && !play.puzzle().bowls().is_empty();
        let only_in_hand =
            is_squeezed || count.div_ceil(fit_in(columns.width)) > if narrow { SINGLE_FILE } else { MOST_ROWS };
        let across = if only_in_hand { count.div_ceil(2) } else { fit_in(columns.width) };
        let rows = count.div_ceil(across);
        let row_height = (board.y * SHARE / rows as f32).clamp(row_height(ui) + TIGHT, TOUCH + TIGHT).round();
        Self { only_in_hand, across, rows, row_height }
    }

    pub fn is_only_in_hand(&self) -> bool {
        self.only_in_hand
    }

    /// Where the focus goes when it has nowhere else to be.
    pub fn home(&self, play: &Play) -> Id {
        if self.only_in_hand {
            pick_up_id(Jug::A)
        } else {
            play.puzzle().actions().next().map_or(Id::NULL, Button::id_of)
        }
    }

    pub fn height(&self) -> f32 {
        self.rows as f32 * self.row_height + GAP
    }

    pub fn show(&self, ui: &Ui, view: &mut View<'_>, rect: Rect, columns: Columns) {
        let inset = if columns.width < 6.0 * MARGIN { GAP - HAIR } else { GAP };
        let places: Vec<_> = match view.play.round().in_hand() {
            _ if !self.only_in_hand => {
                view.play.puzzle().jugs().iter().map(|&jug| (jug, columns.of(jug).shrink(inset))).collect()
            }
            Some(jug) => vec![(jug, rect.x_range())],
            None => Vec::new(),
        };
        let Some(&(_, first)) = places.first() else {
            label::line(
                ui,
                rect,
                Align2::CENTER_CENTER,
                say!(view.words, "choose-a-jug"),
                regular(BODY),
                Palette::of(ui).muted,
            );
            return;
        };
        let faces = self.faces(ui, view, first.span());
        for (jug, range) in places {
            for (number, action) in view.play.puzzle().actions_of(jug).enumerate() {
                let response = button(view, action, faces).put(ui, self.place(number, range, rect.top()));
                view.on_click(&response, Command::Act(action));
            }
        }
    }

    fn place(&self, number: usize, range: Rangef, top: f32) -> Rect {
        let pitch = vec2((range.span() + TIGHT) / self.across as f32, self.row_height);
        let corner =
            egui::pos2(range.min, top) + pitch * vec2((number % self.across) as f32, (number / self.across) as f32);
        Rect::from_min_size(corner, pitch - Vec2::splat(TIGHT))
    }

    /// The fullest labels that all the buttons have room for.
    fn faces(&self, ui: &Ui, view: &View<'_>, width: f32) -> Faces {
        let room = self.place(0, Rangef::new(0.0, width), 0.0).width() + GAP;
        let all: [Faces; 5] = [
            (Words::action_label, true),
            (Words::short_action, true),
            (Words::compact_action, true),
            (Words::compact_action, false),
            (Words::tiny_action, false),
        ];
        let fits = |&faces: &Faces| {
            let slack = if faces.1 { 0.0 } else { GAP };
            view.play
                .puzzle()
                .actions_of(Jug::A)
                .all(|action| plain_button(view, action, faces).width(ui) <= room + slack)
        };
        all.into_iter().skip(if self.across > 1 { 2 } else { 0 }).find(fits).unwrap_or(all[all.len() - 1])
    }
}

/// What gives a button its label, and whether it shows its key.
type Faces = (fn(&Words, Action) -> String, bool);

fn plain_button(view: &View<'_>, action: Action, (label, shows_key): Faces) -> Button {
    let (words, [first, second]) = (view.words, action.letters());
    let key = digit_for(view.play.puzzle(), action).map_or(format!("{first} {second}"), |digit| digit.to_string());
    let button = Button::new(action, words.action(action)).label(label(words, action)).key(words, key);
    if shows_key { button } else { button.without_key() }
}

fn button(view: &View<'_>, action: Action, faces: Faces) -> Button {
    let play = view.play;
    let look = if play.round().hint() == Some(action) { Look::Hinted } else { Look::Plain };
    let refusal = play.game().check(action).err().map(|illegal| view.words.refusal(play.puzzle(), &illegal.into()));
    plain_button(view, action, faces).look(look).refusal(refusal)
}
