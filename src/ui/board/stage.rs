//! Where the jugs, the tap and the drain stand when nothing moves.

use egui::{Pos2, Rect, pos2, vec2};

use super::shape::{BELLY, Pose, REACH};
use crate::play::Target;
use crate::rules::{Jug, Puzzle, State};

pub const SHELF_HEIGHT: f32 = 13.0;
/// So that one litre in a large jug can still be seen.
const THINNEST_WATER: f32 = 0.025;

/// One column for each jug and its buttons.
#[derive(Clone, Copy)]
pub struct Columns {
    left: f32,
    pub width: f32,
}

impl Columns {
    pub fn new(puzzle: &Puzzle, stage: Rect) -> Self {
        let count = puzzle.jugs().len() as f32;
        // The tap and the drain get what the buttons can spare.
        let sides = if puzzle.has_tap() { (stage.width() - 150.0 * count).clamp(0.0, 250.0) } else { 0.0 };
        Self::across(stage, puzzle, ((stage.width() - sides) / count).min(250.0).floor())
    }

    fn across(stage: Rect, puzzle: &Puzzle, width: f32) -> Self {
        Self { left: stage.center().x - width * puzzle.jugs().len() as f32 / 2.0, width }
    }

    pub fn centre(self, jug: Jug) -> f32 {
        self.left + self.width * (jug.index() as f32 + 0.5)
    }
}

pub struct Stage {
    pub puzzle: Puzzle,
    pub rect: Rect,
    columns: Columns,
    /// The height of the largest jug, which is the measure of everything else.
    pub tallest: f32,
}

impl Stage {
    /// `taken` is the room at the top that is used by something else.
    pub fn new(puzzle: &Puzzle, rect: Rect, columns: Columns, taken: f32) -> Self {
        let room = rect.height() - SHELF_HEIGHT;
        let below_card = (room - taken - 6.0) / if puzzle.has_tap() { 1.36 } else { 1.0 };
        // Where the buttons take the whole width, the jugs close up to leave room for the tap and the drain.
        let sides = if puzzle.has_tap() { 0.16 * rect.width() } else { 0.0 };
        let columns =
            Columns::across(rect, puzzle, columns.width.min((rect.width() - sides) / puzzle.jugs().len() as f32));
        // Pouring needs headroom.
        let tallest = (room * 0.62).min(below_card).min(columns.width * 0.84 / (BELLY + REACH)).max(30.0);
        Self { puzzle: *puzzle, rect, columns, tallest }
    }

    pub fn floor(&self) -> f32 {
        self.rect.bottom() - SHELF_HEIGHT
    }

    pub fn shelf(&self) -> Rect {
        self.rect.with_min_y(self.floor())
    }

    pub fn resting(&self, jug: Jug, state: State) -> Pose {
        let capacity = self.puzzle.capacity(jug) as f32;
        let size = 0.27 + 0.73 * (capacity / self.puzzle.largest_jug() as f32).powf(0.65);
        let fill = if state[jug] == 0 { 0.0 } else { (state[jug] as f32 / capacity).max(THINNEST_WATER) };
        // Spouts point towards the middle.
        let facing = if 2 * jug.index() + 1 < self.puzzle.jugs().len() { 1.0 } else { -1.0 };
        Pose {
            base: pos2(self.columns.centre(jug), self.floor()),
            height: self.tallest * size,
            tilt: 0.0,
            facing,
            fill,
        }
    }

    /// The foot of the tap's pipe.
    pub fn tap_foot(&self) -> Pos2 {
        pos2(self.rect.right() - 0.13 * self.tallest, self.floor())
    }

    /// Where the water leaves the tap.
    pub fn nozzle(&self) -> Pos2 {
        self.tap_foot() - vec2(0.5, 1.11) * self.tallest
    }

    pub fn drain(&self) -> Rect {
        let width = (0.42 * self.tallest).max(36.0);
        Rect::from_min_size(pos2(self.rect.left() + 0.2 * width, self.floor()), vec2(width, SHELF_HEIGHT))
    }

    /// What can be clicked, or have a jug dropped on it. Later ones lie on top.
    pub fn targets(&self) -> Vec<(Target, Rect)> {
        let tap = Rect::from_two_pos(self.nozzle() - vec2(0.12, 0.28) * self.tallest, self.shelf().right_bottom());
        let drain = self.drain().expand(6.0).with_min_y(self.floor() - 0.45 * self.tallest);
        let fixtures = self.puzzle.has_tap().then_some([(Target::Tap, tap), (Target::Drain, drain)]);
        let jugs = self.puzzle.jugs().iter().map(|&jug| {
            let body = self.resting(jug, State::default()).body();
            (Target::Jug(jug), body.expand2(vec2((0.2 * body.width()).max(22.0 - body.width() / 2.0), 6.0)))
        });
        fixtures.into_iter().flatten().chain(jugs).collect()
    }
}
