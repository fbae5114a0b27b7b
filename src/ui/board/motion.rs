//! A move as a picture: a pure function of the step and the time. Undo runs the time backwards.

use egui::emath::easing::{cubic_in_out, quadratic_out};
use egui::{Pos2, Rect, lerp, pos2, remap_clamp, vec2};

use super::bowl::Dish;
use super::shape::Pose;
use super::stage::Stage;
use crate::rules::{Action, Bowl, Jug, State, Step};

/// The share of a move spent on the way there, and again on the way back.
const TRAVEL: f32 = 0.28;

/// The share of the flow that the first and the last of the water take to fall.
pub const FALL: f32 = 0.14;

pub type Poses = [Pose; 4];

/// All that moves, at one moment.
pub struct Picture {
    pub jugs: Poses,
    pub bowls: [Dish; 4],
    pub stream: Option<Stream>,
}

pub struct Stream {
    pub from: Pos2,
    pub to: Pos2,
    pub width: f32,
    /// From 0 to 1 while the water runs.
    pub progress: f32,
}

pub fn at_rest(stage: &Stage, state: State) -> Picture {
    Picture {
        jugs: Jug::ALL.map(|jug| stage.resting(jug, state)),
        bowls: Bowl::ALL.map(|bowl| stage.dish(bowl, state)),
        stream: None,
    }
}

/// `t` runs from 0 to 1.
pub fn during(stage: &Stage, step: Step, t: f32) -> Picture {
    let progress = remap_clamp(t, TRAVEL - 0.03..=1.03 - TRAVEL, 0.0..=1.0);
    let (Picture { jugs: before, mut bowls, .. }, Picture { jugs: after, bowls: served, .. }) =
        (at_rest(stage, step.before), at_rest(stage, step.after));
    for (dish, served) in bowls.iter_mut().zip(served) {
        dish.fill = remap_clamp(progress, FALL..=1.0, dish.fill..=served.fill);
    }
    let mut poses = Jug::ALL.map(|jug| {
        // Water leaves before it arrives.
        let span = if step.after[jug] < step.before[jug] { 0.0..=1.0 - FALL } else { FALL..=1.0 };
        before[jug.index()].towards(after[jug.index()], remap_clamp(progress, span, 0.0..=1.0))
    });
    let resting = poses[step.action.jug().index()];

    let (working, to) = match step.action {
        Action::Fill(_) => {
            let lift = (stage.tallest - resting.height) * 0.5;
            let held = Pose { base: pos2(stage.nozzle().x, stage.floor() - lift), facing: -1.0, ..resting };
            (held, pos2(stage.nozzle().x, held.water_level()))
        }
        Action::Empty(_) => {
            let hole = stage.drain().center_top();
            (
                tipped(resting, 1.0, hole + vec2(-0.1, -0.5) * resting.height)
                    .clear_of(stage.shelf().translate(vec2(0.0, -6.0))),
                hole,
            )
        }
        Action::Pour(_, into) => {
            let target = poses[into.index()];
            let facing = (target.base.x - resting.base.x).signum();
            let above = target.point(-facing * 0.17, 1.0) - vec2(0.0, 0.1 * resting.height + 4.0);
            let rim = Rect::from_two_pos(target.point(-0.42, 1.02), target.point(0.42, 0.0));
            (
                tipped(resting, facing, above).clear_of(rim),
                pos2(target.base.x + facing * 0.02 * target.height, target.water_level()),
            )
        }
        Action::Serve(_, into) => {
            let dish = bowls[into.index()];
            let above = dish.body().center_top() - vec2(0.45 * dish.radius, 0.22 * resting.height + 4.0);
            (tipped(resting, 1.0, above).clear_of(dish.body()), dish.surface())
        }
    };
    let away = (t.min(1.0 - t) / TRAVEL).min(1.0);
    // Under the tap a jug must stay low, and elsewhere it stays above whatever it has come to.
    let care = (8.0 * away).min(if let Action::Fill(_) = step.action { 8.0 * (1.0 - away) } else { 1.0 }).min(1.0);
    poses[step.action.jug().index()] = over_the_others(stage, step.action.jug(), carried(resting, working, away), care);
    let working = over_the_others(stage, step.action.jug(), working, 1.0);

    let (from, size) = match step.action {
        Action::Fill(_) => (stage.nozzle(), 0.8 * stage.tallest),
        Action::Empty(_) => (working.lip(), resting.height),
        Action::Pour(_, into) => (working.lip(), resting.height.min(1.4 * poses[into.index()].height)),
        Action::Serve(_, into) => (working.lip(), resting.height.min(3.0 * bowls[into.index()].radius)),
    };
    let stream = (progress > 0.0 && progress < 1.0).then_some(Stream { from, to, width: 0.062 * size, progress });
    Picture { jugs: poses, bowls, stream }
}

/// Lifted clear of the shelf, and with a `care` of 1 clear of the other jugs and the bowls too.
pub fn over_the_others(stage: &Stage, jug: Jug, pose: Pose, care: f32) -> Pose {
    let others = stage.puzzle.vessels().filter(|&vessel| vessel != jug.into());
    let clear = others.fold(pose, |pose, vessel| pose.clear_of(stage.body(vessel)));
    pose.towards(clear, care).clear_of(stage.shelf())
}

/// Tipped until its water runs, with the lip at `lip`.
fn tipped(pose: Pose, facing: f32, lip: Pos2) -> Pose {
    let turned = Pose { facing, ..pose };
    let tipped = Pose { tilt: turned.pouring_tilt(), ..turned };
    tipped.moved(lip - tipped.lip())
}

/// It rises first and tips last, so that it neither hits a neighbour nor spills on the way.
fn carried(resting: Pose, working: Pose, away: f32) -> Pose {
    let [from, to] = [resting, working].map(|pose| pose.point(0.0, 0.5));
    let hop = 0.25 * resting.height * away * (1.0 - away);
    let middle = pos2(lerp(from.x..=to.x, cubic_in_out(away)), lerp(from.y..=to.y, quadratic_out(away)) - hop);
    let pose = Pose { tilt: working.tilt * away.powi(2), ..resting.towards(working, cubic_in_out(away)) };
    pose.moved(middle - pose.point(0.0, 0.5))
}
