//! The editor of one puzzle: a new one to play, or a level of a pack.

use egui::{Align2, Id, Key, Ui, vec2};

use super::sheet::{FormLines, button_row, scrolling};
use crate::play::{Assessment, Command, Dialog, Draft, Field, Form, GoalForm, Tone};
use crate::rules::{Jug, Scoring, Supply, Unit};
use crate::solver::Band;
use crate::text::{Words, say};
use crate::ui::layout::{columns, take_left, take_right};
use crate::ui::speech;
use crate::ui::theme::{BODY, GAP, HAIR, ICON, Palette, RADIUS, SMALL, control_height, leading, regular, strong};
use crate::ui::view::{View, tone_mark};
use crate::ui::widgets::label::{self, Block};
use crate::ui::widgets::{Button, Icon, Look, NUMBER_FIELD, TextField, choice, field_id, round};

/// The verdict has at least this many rows, so that the form stands still while it changes.
const VERDICT_ROWS: f32 = 3.0;

pub fn home() -> Id {
    field_id("code")
}

pub fn show(ui: &mut Ui, view: &mut View<'_>, shown: &Draft, height: f32) {
    let (words, mut draft) = (view.words, shown.clone());
    // A text field gives up the focus on Enter, so this is asked before they are drawn.
    let entered = ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(Key::Enter));
    let verdict = Verdict::measure(ui, view, shown);
    let mut commands = Vec::new();
    scrolling(ui, "editor", height - verdict.height() - control_height(ui) - 2.0 * GAP, |ui| {
        ui.spacing_mut().item_spacing.y = GAP - HAIR;
        let lines = FormLines::new(ui, &[say!(words, "start"), say!(words, "bowls-want"), say!(words, "at-random")]);
        let code = TextField { id: home(), name: say!(words, "code"), hint: say!(words, "code", "hint") };
        if lines
            .line(ui, &code.name.clone(), |ui| code.show(ui, words, &mut draft.code, ui.available_width()))
            .changed()
        {
            draft.code_changed();
        }
        if draft.destination.is_some() {
            texts(ui, words, lines, &mut draft);
        }
        let before = draft.form.clone();
        numbers(ui, words, lines, &mut draft.form);
        // A teacher looks for it at once.
        if draft.destination.is_some() {
            unit(ui, words, lines, &mut draft.form);
        }
        let (name, icon) = if draft.shows_rules {
            (say!(words, "fewer-rules"), Icon::Expanded)
        } else {
            (say!(words, "more-rules"), Icon::Collapsed)
        };
        draft.shows_rules ^=
            lines.line(ui, "", |ui| Button::new("more rules", name).icon(icon).look(Look::Link).show(ui)).clicked();
        if draft.shows_rules {
            rules(ui, words, lines, &mut draft.form);
        }
        if draft.shows_rules && draft.destination.is_none() {
            unit(ui, words, lines, &mut draft.form);
        }
        if draft.form != before {
            draft.form_changed();
        }
        commands.extend(surprise(ui, view, lines, &mut draft).then_some(Command::Surprise));
    });
    verdict.show(ui);

    let (mut row, play) = match draft.destination {
        Some(_) => (button_row(ui), view.button_named(&Command::PlayDraft, "save", say!(words, "save"))),
        None => (button_row(ui), view.button(&Command::PlayDraft)),
    };
    let (place, play) = (take_right(&mut row, play.width(ui) + ICON), play.look(Look::Primary));
    if draft.destination.is_none() {
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(row));
        name_field(words).show(ui, words, &mut draft.name, row.width() - GAP);
    } else if let Some(level) = draft.destination.and_then(|to| to.level) {
        let remove = Button::new("remove", say!(words, "remove")).tip(say!(words, "remove", "explained"));
        if remove.put_left(ui, &mut row).clicked() {
            commands.extend([Command::Remove(level), Command::DiscardDraft]);
        }
    }
    commands.extend((play.put(ui, place).clicked() || entered).then_some(Command::PlayDraft));
    if draft != *shown {
        view.send(Command::Edit(Dialog::Editor(Box::new(draft))));
    }
    view.commands.extend(commands);
}

fn name_field(words: &Words) -> TextField {
    TextField { id: field_id("name"), name: say!(words, "name"), hint: say!(words, "name-hint") }
}

fn texts(ui: &mut Ui, words: &Words, lines: FormLines, draft: &mut Draft) {
    lines.line(ui, &say!(words, "name"), |ui| name_field(words).show(ui, words, &mut draft.name, ui.available_width()));
    let fields = [
        ("story", say!(words, "story"), say!(words, "story", "hint"), &mut draft.prompt),
        ("note", say!(words, "note"), say!(words, "note", "hint"), &mut draft.note),
    ];
    for (id, name, hint, text) in fields {
        let field = TextField { id: field_id(id), name: name.clone(), hint };
        lines.line(ui, &name, |ui| field.show_wrapping(ui, words, text, ui.available_width()));
    }
}

fn numbers(ui: &mut Ui, words: &Words, lines: FormLines, form: &mut Form) {
    lines.choice(
        ui,
        words,
        say!(words, "jugs"),
        &mut form.jug_count,
        &[2, 3, 4].map(|count| (count, count.to_string())),
    );
    let width = lines.line(ui, "", |ui| {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), leading(SMALL)));
        for (jug, cell) in form.jugs().zip(columns(row, Jug::ALL.len(), GAP)) {
            label::line(
                ui,
                cell.translate(vec2(GAP, 0.0)),
                Align2::LEFT_BOTTOM,
                jug,
                strong(SMALL),
                Palette::of(ui).muted,
            );
        }
        ((row.width() + GAP) / Jug::ALL.len() as f32 - GAP).floor()
    });
    let (goal, hint) = match form.goal_form {
        GoalForm::EachJug => (say!(words, "goal"), say!(words, "goal", "hint")),
        GoalForm::AnyJug | GoalForm::Total | GoalForm::AnyOrder => (say!(words, "goal"), String::new()),
        GoalForm::Bowls => (say!(words, "bowls-want"), String::new()),
    };
    let rows = [
        (say!(words, "capacity"), String::new(), form.jugs().map(Field::Capacity).collect()),
        (say!(words, "start"), "0".into(), form.jugs().map(Field::Start).collect()),
        (goal, hint, form.goal_fields()),
    ];
    for (name, hint, fields) in rows {
        lines.line(ui, &name, |ui| {
            for field in fields {
                TextField { id: field_id(field), name: words.field(field), hint: hint.clone() }.show(
                    ui,
                    words,
                    form.text(field),
                    width,
                );
                ui.ctx().accesskit_node_builder(field_id(field), |node| node.set_class_name(NUMBER_FIELD));
            }
        });
    }
}

fn rules(ui: &mut Ui, words: &Words, lines: FormLines, form: &mut Form) {
    let goals = [
        (GoalForm::AnyJug, say!(words, "goal-in-any-jug")),
        (GoalForm::EachJug, say!(words, "goal-jug-by-jug")),
        (GoalForm::Total, say!(words, "goal-in-total")),
        (GoalForm::AnyOrder, say!(words, "goal-in-any-order")),
        (GoalForm::Bowls, say!(words, "goal-in-bowls")),
    ];
    let supplies = [
        (Supply::TapAndDrain, say!(words, "supply-both")),
        (Supply::TapOnly, say!(words, "supply-tap")),
        (Supply::DrainOnly, say!(words, "supply-drain")),
        (Supply::Neither, say!(words, "supply-neither")),
    ];
    let scorings = [(Scoring::Moves, say!(words, "scoring-moves")), (Scoring::Water, say!(words, "scoring-water"))];
    lines.choice(ui, words, say!(words, "goal-kind"), &mut form.goal_form, &goals);
    lines.choice(ui, words, say!(words, "supply"), &mut form.terms.supply, &supplies);
    lines.choice(ui, words, say!(words, "scoring"), &mut form.terms.scoring, &scorings);
}

fn unit(ui: &mut Ui, words: &Words, lines: FormLines, form: &mut Form) {
    lines.choice(
        ui,
        words,
        say!(words, "unit-name"),
        &mut form.terms.unit,
        &Unit::ALL.map(|unit| (unit, words.unit(unit))),
    );
}

/// Returns whether a surprise was asked for.
fn surprise(ui: &mut Ui, view: &View<'_>, lines: FormLines, draft: &mut Draft) -> bool {
    let (words, (_, rule)) = (view.words, ui.allocate_space(vec2(ui.available_width(), GAP)));
    ui.painter().hline(rule.x_range(), rule.center().y, Palette::of(ui).hairline());
    let bands = [Band::Easy, Band::Medium, Band::Hard].map(|band| (band, words.band(band)));
    lines.line(ui, &say!(words, "at-random"), |ui| {
        choice(ui, words, &say!(words, "surprise-band"), &mut draft.band, &bands);
        view.button(&Command::Surprise).show(ui).clicked()
    })
}

struct Verdict {
    tone: Tone,
    sentence: Block,
    measurable: Option<Block>,
}

impl Verdict {
    fn measure(ui: &Ui, view: &View<'_>, draft: &Draft) -> Self {
        let (play, words, palette) = (view.play, view.words, Palette::of(ui));
        let (tone, font, ink) = match play.assess(draft) {
            Assessment::Refused(_) | Assessment::Impossible(_) => (Tone::Warning, regular(BODY - 1.0), palette.warning),
            Assessment::Working | Assessment::InDoubt => (Tone::Plain, strong(BODY), palette.ink),
            Assessment::Solvable { .. } => (Tone::Success, strong(BODY), palette.ink),
        };
        let width = ui.available_width() - ICON - 3.0 * GAP;
        let measurable = draft.puzzle().ok().filter(|puzzle| !play.is_in_doubt(puzzle)).map(|puzzle| {
            match play.searches().measurable(puzzle) {
                Some(runs) => words.measurable(&puzzle, &runs),
                None => say!(words, "measurable-working"),
            }
        });
        let measurable = measurable.map(|text| Block::new(ui, text, regular(SMALL), palette.muted, width));
        Self { tone, sentence: Block::new(ui, words.assessment(play, draft), font, ink, width), measurable }
    }

    fn height(&self) -> f32 {
        let text = self.sentence.height() + self.measurable.as_ref().map_or(0.0, Block::height);
        text.max(VERDICT_ROWS * leading(BODY)) + 2.0 * GAP
    }

    fn show(self, ui: &mut Ui) {
        let (palette, (_, rect)) = (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), self.height())));
        round::rect(ui.painter(), rect, RADIUS, palette.board);
        let (mut inside, (icon, color)) = (rect.shrink(GAP), tone_mark(self.tone, palette));
        icon.paint(
            ui.painter(),
            take_left(&mut inside, ICON + GAP).left_top() + vec2(ICON, ICON) / 2.0,
            ICON - 1.0,
            color,
        );
        let response =
            label::describe(ui, self.sentence.paint(ui, &mut inside), Id::unique("verdict"), &self.sentence.text);
        speech::announce(&response, &self.sentence.text);
        if let Some(block) = self.measurable {
            label::readable(ui, block.paint(ui, &mut inside), Id::unique("measurable"), &block.text);
        }
    }
}
