//! Words in the scene: where the jug in hand can go, and for a newcomer, that a jug can be taken to the tap.

use egui::{Align2, Id, Pos2, Rect, Ui, pos2, vec2};

use super::stage::Stage;
use crate::figures::{Role, Shape, Stroke, marks};
use crate::play::Target;
use crate::rules::{Action, Jug};
use crate::text::say;
use crate::ui::theme::{GAP, HAIR, MARGIN, PAD, Palette, SMALL, leading, strong};
use crate::ui::view::View;
use crate::ui::widgets::{label, paint_figure, round};

pub fn label_targets(ui: &Ui, view: &View<'_>, stage: &Stage, held: Jug) {
    let (play, words) = (view.play, view.words);
    for (target, rect) in stage.targets() {
        let (label, anchor) = match target {
            _ if play.game().check(target.action(held)).is_err() => continue,
            Target::Jug(_) | Target::Bowl(_) => (say!(words, "pour-here"), rect.center_top() - vec2(0.0, 10.0)),
            Target::Tap => (
                say!(words, "fill", "short"),
                stage.nozzle().lerp(stage.tap_foot(), 0.5).min(pos2(f32::MAX, rect.top() - 10.0)),
            ),
            Target::Drain => (say!(words, "empty", "short"), stage.drain().center_top() - vec2(0.0, 20.0)),
        };
        pill(ui, stage, anchor, &label);
    }
}

pub fn first_move(ui: &Ui, view: &View<'_>, stage: &Stage) {
    if view.play.game().check(Action::Fill(Jug::A)).is_err() {
        return;
    }
    let from = stage.body(Jug::A.into()).center_top() - vec2(0.0, GAP);
    let to = stage.nozzle() + vec2(0.1 * stage.tallest + GAP, GAP);
    let point = |along: f32| from.lerp(pos2(from.x, to.y), along).lerp(pos2(from.x, to.y).lerp(to, along), along);
    let path = (0..=16).map(|step| point(step as f32 / 16.0)).collect();
    let stroke = Stroke { dashes: Some((6.0, 5.0)), ..Stroke::new(2.5, Role::Accent.solid()) };
    paint_figure(ui, &[Shape::Line(path, stroke), marks::arrowhead(to, to - point(0.9), Role::Accent)]);
    let text = say!(view.words, "first-move");
    let half = label::width(ui, &text, strong(SMALL)) / 2.0;
    let rect = pill(ui, stage, pos2(from.x.max(to.x + half + PAD), to.y - MARGIN), &text);
    label::describe(ui, rect, Id::unique("first move"), &text);
}

/// On the shelf, where the tags are not under it.
pub fn letters(ui: &Ui, stage: &Stage) {
    for vessel in stage.puzzle.vessels() {
        let centre = pos2(stage.body(vessel).center().x, stage.shelf().center().y - HAIR);
        let badge = Shape::Disc { centre, radius: GAP + 1.0, ink: Role::Strong.solid() };
        paint_figure(ui, &[badge, Shape::strong(centre, vessel.name(), SMALL - 1.0, Role::Paper)]);
    }
}

fn pill(ui: &Ui, stage: &Stage, centre: Pos2, text: &str) -> Rect {
    let (palette, room) = (Palette::of(ui), stage.rect.expand2(vec2(GAP, 0.0)));
    let size = vec2((label::width(ui, text, strong(SMALL)) + MARGIN).min(room.width()), leading(SMALL) + GAP - HAIR);
    let centre = centre.min(pos2(room.right() - size.x / 2.0, f32::MAX)).max(room.min + vec2(size.x / 2.0, 0.0));
    let pill = Rect::from_center_size(centre, size);
    round::edged(ui.painter(), pill.expand(HAIR), size.y, palette.accent, (HAIR, palette.board).into());
    label::line(ui, pill, Align2::CENTER_CENTER, text, strong(SMALL), palette.inverse);
    pill
}
