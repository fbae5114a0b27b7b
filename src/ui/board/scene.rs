//! The jugs in motion, and playing them by mouse or touch. The picture follows the game and never holds it up.

use egui::emath::easing::quadratic_out;
use egui::{
    Context, CursorIcon, Event, Id, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, remap_clamp, vec2,
};

use super::motion::{self, Picture, Poses};
use super::stage::Stage;
use super::{bowl, cues, fixtures, jug, stream};
use crate::play::{Change, Command, Play, Target};
use crate::rules::{Action, Jug};
use crate::text::say;
use crate::ui::theme::{Palette, TOUCH};
use crate::ui::view::View;
use crate::ui::widgets::Icon;

const MOVE_SECONDS: f32 = 0.48;
/// When one motion cuts into another, the jugs take this long to join the new one.
const BLEND_SECONDS: f32 = 0.12;
/// A jug stays put under a press that has moved less than this.
const STEADY: f32 = 6.0;

/// A press on the scene that has not ended yet.
#[derive(Clone, Copy)]
struct Grip {
    /// `None` beside everything.
    on: Option<Target>,
    from: Pos2,
    /// It has left what it began on, so it is no click even if it comes back.
    has_left: bool,
}

#[derive(Default)]
pub struct Scene {
    revision: u64,
    changed_at: f64,
    /// How far the latest change has been shown, from 0 to 1.
    shown: f32,
    in_hand: Option<Jug>,
    grip: Option<Grip>,
    dragged: Option<(Jug, Vec2)>,
    last_drawn: Option<Poses>,
    blend: Option<(Poses, f64)>,
}

impl Scene {
    /// Notes what has happened in the game. Returns how far the picture has come to rest, from 0 to 1.
    pub fn catch_up(&mut self, ctx: &Context, play: &Play) -> f32 {
        let (now, round) = (ctx.time(), play.round());
        let changed = std::mem::replace(&mut self.revision, play.revision()) != play.revision();
        if changed {
            (self.changed_at, self.grip) = (now, None);
        }
        if changed | (std::mem::replace(&mut self.in_hand, round.in_hand()) != round.in_hand()) {
            let new_puzzle = changed && round.change() == Change::Opened;
            self.blend = self.last_drawn.filter(|_| !new_puzzle).map(|poses| (poses, now));
        }
        let is_move = matches!(round.change(), Change::Forward(_) | Change::Backward(_));
        let animated = play.settings().animation;
        self.shown = if animated && is_move { ((now - self.changed_at) as f32 / MOVE_SECONDS).min(1.0) } else { 1.0 };
        self.blend = self.blend.filter(|&(_, since)| animated && ((now - since) as f32) < BLEND_SECONDS);
        if self.shown < 1.0 || self.blend.is_some() {
            ctx.request_repaint();
        }
        quadratic_out(remap_clamp(self.shown, 0.74..=1.0, 0.0..=1.0))
    }

    pub fn show(&mut self, ui: &Ui, view: &mut View<'_>, stage: &Stage) {
        let hovered = self.interact(ui, view, stage);
        let (play, palette, painter) = (view.play, Palette::of(ui), ui.painter());
        let (Picture { jugs: poses, bowls, stream }, action) = self.picture(ui.ctx(), play, stage);
        let held = self.dragged.map(|(jug, _)| jug).or(self.in_hand);
        let lit = |target, plain| {
            if hovered == Some(target) || held.map(Target::Jug) == Some(target) { palette.accent } else { plain }
        };

        fixtures::paint_shelf(painter, palette, stage);
        if stage.puzzle.supply().has_drain() {
            fixtures::paint_drain(painter, palette, stage, lit(Target::Drain, palette.metal));
        }
        if stage.puzzle.supply().has_tap() {
            let running = stream.as_ref().filter(|_| matches!(action, Some(Action::Fill(_))));
            let open = running.map_or(0.0, |stream| (6.0 * stream.progress.min(1.0 - stream.progress)).min(1.0));
            fixtures::paint_tap(painter, palette, stage, lit(Target::Tap, palette.metal), open);
        }
        for (&bowl, dish) in stage.puzzle.bowls().iter().zip(bowls) {
            let edge = (hovered == Some(Target::Bowl(bowl)))
                .then_some(palette.accent)
                .or((dish.fill == 1.0).then_some(palette.star));
            bowl::paint(painter, palette, dish, edge);
        }
        let has_won = self.shown == 1.0 && play.game().is_won();
        let winners = if has_won { stage.puzzle.winners(play.game().state()) } else { Vec::new() };
        let mut back_to_front = stage.puzzle.jugs().to_vec();
        back_to_front.sort_by_key(|&jug| Some(jug) == held.or(action.map(Action::jug)));
        for jug in back_to_front {
            let pose = poses[jug.index()];
            let won = winners.contains(&jug.into());
            jug::paint_shadow(painter, palette, pose, stage.floor());
            jug::paint(
                painter,
                palette,
                pose,
                if won { palette.star } else { lit(Target::Jug(jug), palette.glass_edge) },
            );
            if won {
                let radius = (0.11 * pose.height).max(9.0);
                painter.circle(pose.point(0.0, 0.42), radius, palette.panel, (radius * 0.14, palette.star));
                Icon::Check.paint(painter, pose.point(0.0, 0.42), radius * 1.15, palette.goal);
            }
        }
        if let Some(stream) = &stream {
            stream::paint(painter, palette, stream);
        }
        if let Some(held) = held {
            cues::label_targets(ui, view, stage, held);
        } else if play.is_newcomer() {
            cues::first_move(ui, view, stage);
        }
    }

    /// Returns the target under the pointer, if touching it would do something.
    fn interact(&mut self, ui: &Ui, view: &mut View<'_>, stage: &Stage) -> Option<Target> {
        let (play, targets) = (view.play, stage.targets());
        let held = self.dragged.map(|(jug, _)| jug).or(self.in_hand);
        let under_pointer =
            targets.iter().rfind(|(_, rect)| ui.rect_contains_pointer(*rect)).map(|&(target, _)| target);
        let (pressed, released, is_down, pointer) = ui.input(|input| {
            let pointer = &input.pointer;
            (pointer.primary_pressed(), pointer.primary_released(), pointer.primary_down(), pointer.interact_pos())
        });
        for &(target, rect) in &targets {
            let response = sense(ui, view, target, rect);
            // The pointer's clicks are told from its grip, so this one is a screen reader's.
            if response.clicked() && !released {
                view.send(Command::Touch(target));
            }
        }
        if let Some(from) = pointer.filter(|_| pressed && ui.rect_contains_pointer(stage.rect)) {
            self.grip = Some(Grip { on: under_pointer, from, has_left: false });
        }
        // The raw events, because a jug in hand uses the key up.
        let escapes = |event: &Event| matches!(event, Event::Key { key: Key::Escape, pressed: true, .. });
        let is_cancelled = ui.input(|input| input.raw.events.iter().any(escapes));
        let grip = self.grip.take().filter(|_| !is_cancelled);
        let grip = grip.map(|grip| Grip { has_left: grip.has_left || grip.on != under_pointer, ..grip });
        if let Some(turn) = grip.filter(|_| released).and_then(|grip| self.let_go(grip, under_pointer)) {
            view.send(turn);
        }
        self.grip = grip.filter(|_| is_down);
        self.carry(ui, play, pointer);
        under_pointer.filter(|&target| match held {
            Some(jug) => play.game().check(target.action(jug)).is_ok(),
            None => matches!(target, Target::Jug(_)) && play.game().check_unfinished().is_ok(),
        })
    }

    fn let_go(&self, grip: Grip, over: Option<Target>) -> Option<Command> {
        match (grip.on, over) {
            (Some(target), _) if !grip.has_left => Some(Command::Touch(target)),
            (None, _) if !grip.has_left => self.in_hand.map(|_| Command::PutDown),
            (Some(Target::Jug(jug)), Some(target)) if over != grip.on => Some(Command::Act(target.action(jug))),
            (Some(Target::Tap), Some(Target::Jug(jug))) => Some(Command::Act(Action::Fill(jug))),
            _ => None,
        }
    }

    /// A jug that is gripped follows the pointer, and glides back when it is let go.
    fn carry(&mut self, ui: &Ui, play: &Play, pointer: Option<Pos2>) {
        let was_carried = self.dragged.is_some();
        self.dragged = match (self.grip, pointer) {
            (Some(Grip { on: Some(Target::Jug(jug)), from, .. }), Some(pointer))
                if play.game().check_unfinished().is_ok() =>
            {
                Some((jug, pointer - from)).filter(|(_, offset)| was_carried || offset.length() > STEADY)
            }
            _ => None,
        };
        if self.dragged.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if was_carried {
            self.blend = self.last_drawn.map(|poses| (poses, ui.ctx().time()));
            ui.ctx().request_repaint();
        }
    }

    fn picture(&mut self, ctx: &Context, play: &Play, stage: &Stage) -> (Picture, Option<Action>) {
        let moving = match play.round().change() {
            Change::Forward(step) if self.shown < 1.0 => Some((step, self.shown)),
            Change::Backward(step) if self.shown < 1.0 => Some((step, 1.0 - self.shown)),
            _ => None,
        };
        let at_rest = || motion::at_rest(stage, play.game().state());
        let Picture { jugs: mut poses, bowls, stream } =
            moving.map_or_else(at_rest, |(step, t)| motion::during(stage, step, t));
        if let Some((jug, offset)) = self.dragged.or(self.in_hand.map(|jug| (jug, vec2(0.0, -0.08 * stage.tallest)))) {
            poses[jug.index()] = motion::over_the_others(
                stage,
                jug,
                poses[jug.index()].moved(offset),
                (offset.x.abs() / TOUCH).min(1.0),
            );
        }
        if let Some((from, since)) = self.blend {
            let joined = quadratic_out(((ctx.time() - since) as f32 / BLEND_SECONDS).min(1.0));
            poses = std::array::from_fn(|jug| from[jug].towards(poses[jug], joined));
        }
        self.last_drawn = Some(poses);
        (Picture { jugs: poses, bowls, stream }, moving.map(|(step, _)| step.action))
    }
}

/// These take no focus, because the buttons and the letter keys do the same.
fn sense(ui: &Ui, view: &View<'_>, target: Target, rect: Rect) -> Response {
    let sense = if target == Target::Drain { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(rect, Id::unique(("target", target)), sense).on_hover_cursor(CursorIcon::PointingHand);
    let vessel = |vessel| view.words.vessel(view.play.puzzle(), view.play.game().state(), vessel);
    let name = || match target {
        Target::Jug(jug) => vessel(jug.into()),
        Target::Bowl(bowl) => vessel(bowl.into()),
        Target::Tap => say!(view.words, "tap"),
        Target::Drain => say!(view.words, "drain"),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    response
}
