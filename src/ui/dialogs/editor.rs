//! New puzzle.

use egui::{Align2, Id, Key, Rect, Ui, vec2};

use super::sheet::{button_row, form_row, scrolling};
use crate::play::{Command, Draft, GoalKind, JugFields, Tone};
use crate::rules::Jug;
use crate::solver::{self, Kind, Length};
use crate::ui::bar::tone_mark;
use crate::ui::layout::{take_left, take_top};
use crate::ui::request::{Request, View};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, Palette, RADIUS, SMALL, regular, strong};
use crate::ui::widgets::{Button, Look, choice, field, switch, text};

pub const CODE: &str = "Code";
/// Fixed, so that the form stands still while the verdict changes.
const VERDICT_HEIGHT: f32 = 84.0;

pub struct Editor {
    draft: Draft,
    name: String,
    kind: Kind,
    length: Length,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self { draft, name: String::new(), kind: Kind::TwoJugs, length: Length::Medium }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, height: f32) {
        // A text field gives up the focus on Enter, so this is asked before they are drawn.
        let entered = ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(Key::Enter));
        scrolling(ui, "editor", height - VERDICT_HEIGHT - CONTROL_HEIGHT - 2.0 * GAP, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if form_row(ui, CODE, |ui| field(ui, CODE, &mut self.draft.code, "such as 3,5 to 4", ui.available_width()))
                .changed()
            {
                self.draft.code_changed();
            }
            if self.form(ui) {
                self.draft.form_changed();
            }
            self.surprise(ui);
        });
        self.verdict(ui, view);

        let (mut row, puzzle) = (button_row(ui), self.draft.playable());
        let play = Button::new("Play")
            .look(Look::Primary)
            .refusal(puzzle.is_none().then_some("This puzzle cannot be played yet."));
        let name = take_left(&mut row, ui.available_width() - 84.0);
        field(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(name)),
            "Name",
            &mut self.name,
            "Name (optional)",
            name.width() - GAP,
        );
        if play.put(ui, row).clicked() || entered {
            let Some(puzzle) = puzzle else { return view.send(Request::Say(self.draft.verdict(view.play))) };
            view.send(Command::PlayPuzzle(puzzle, self.name.as_str().into()));
            view.send(Request::CloseDialog);
        }
    }

    /// Returns whether anything was changed.
    fn form(&mut self, ui: &mut Ui) -> bool {
        let draft = &mut self.draft;
        let mut changed = form_row(ui, "Jugs", |ui| {
            let count_changed = choice(ui, "jugs", &mut draft.jug_count, &[(2, "2"), (3, "3"), (4, "4")]);
            ui.add_space(GAP);
            ui.label("Tap and drain");
            count_changed | switch(ui, "Tap and drain", &mut draft.tap)
        });
        let width = ((ui.available_width() - 90.0) / 4.0 - GAP).floor();
        let (_, mut letters) = ui.allocate_space(vec2(ui.available_width(), 14.0));
        take_left(&mut letters, 90.0 + GAP);
        for jug in &Jug::ALL[..draft.jug_count] {
            let cell = take_left(&mut letters, width + GAP).translate(vec2(10.0, 2.0));
            text::line(ui, cell, Align2::LEFT_CENTER, jug, strong(SMALL), Palette::of(ui).muted);
        }
        let mut per_jug = |ui: &mut Ui, label: &str, name: &str, hint, value: fn(&mut JugFields) -> &mut String| {
            form_row(ui, label, |ui| {
                let jugs = Jug::ALL.iter().zip(&mut draft.jugs[..draft.jug_count]);
                jugs.fold(false, |changed, (jug, fields)| {
                    changed | field(ui, &format!("{name} of jug {jug}"), value(fields), hint, width).changed()
                })
            })
        };
        changed |= per_jug(ui, "Capacity", "Capacity", "", |fields| &mut fields.capacity);
        changed |= per_jug(ui, "Starts with", "Start", "empty", |fields| &mut fields.start);
        changed |= match draft.goal_kind {
            GoalKind::EachJug => per_jug(ui, "Goal", "Goal", "any", |fields| &mut fields.goal),
            GoalKind::AnyJug => {
                form_row(ui, "Goal", |ui| field(ui, "Goal amount", &mut draft.goal, "", width).changed())
            }
        };
        let kinds = [(GoalKind::AnyJug, "In any jug"), (GoalKind::EachJug, "Jug by jug")];
        changed | form_row(ui, "", |ui| choice(ui, "goal", &mut draft.goal_kind, &kinds))
    }

    fn surprise(&mut self, ui: &mut Ui) {
        let (_, rule) = ui.allocate_space(vec2(ui.available_width(), 7.0));
        ui.painter().hline(rule.x_range(), rule.center().y, Palette::of(ui).hairline());
        let kinds = [(Kind::TwoJugs, "Two jugs"), (Kind::HeadStart, "Head start"), (Kind::FairShares, "Fair shares")];
        let lengths = [(Length::Short, "Short"), (Length::Medium, "Medium"), (Length::Long, "Long")];
        form_row(ui, "At random", |ui| choice(ui, "kind of surprise", &mut self.kind, &kinds));
        let asked = form_row(ui, "", |ui| {
            choice(ui, "length of surprise", &mut self.length, &lengths);
            Button::new("Surprise me").show(ui).clicked()
        });
        if let Some(puzzle) =
            asked.then(|| solver::surprise(self.kind, self.length, &mut fastrand::Rng::new())).flatten()
        {
            self.draft = Draft::new(puzzle);
            ui.ctx().request_repaint();
        }
    }

    fn verdict(&self, ui: &mut Ui, view: &View<'_>) {
        let (palette, verdict) = (Palette::of(ui), self.draft.verdict(view.play));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), VERDICT_HEIGHT));
        ui.painter().rect_filled(rect, RADIUS, palette.board);
        let mut inside: Rect = rect.shrink2(vec2(12.0, 9.0));
        let (icon, color) = tone_mark(verdict.tone, palette);
        icon.paint(ui.painter(), take_left(&mut inside, 26.0).left_top() + vec2(8.0, 8.0), 15.0, color);

        let (font, ink) = if verdict.tone == Tone::Warning {
            (regular(BODY - 1.0), palette.warning)
        } else {
            (strong(BODY), palette.ink)
        };
        let galley = text::wrapped(ui, &verdict.text, font, ink, inside.width(), 4);
        let place = take_top(&mut inside, galley.size().y + 2.0);
        crate::ui::speech::announce(&text::describe(ui, place, Id::unique("verdict"), &verdict.text), &verdict.text);
        ui.painter().galley(place.min, galley, ink);
        if let Some(amounts) = self.draft.measurable(view.play) {
            let rows = (inside.height() / 15.0).max(1.0) as usize;
            text::readable(ui, inside, Id::unique("measurable"), &amounts);
            ui.painter().galley(
                inside.min,
                text::wrapped(ui, amounts, regular(SMALL), palette.muted, inside.width(), rows),
                ink,
            );
        }
    }
}
