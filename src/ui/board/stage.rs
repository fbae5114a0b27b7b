//! Where the tap, the jugs, the bowls and the drain stand when nothing moves.

use egui::{Pos2, Rangef, Rect, pos2, vec2};

use super::bowl::Dish;
use super::shape::{BELLY, Pose, REACH};
use crate::play::Target;
use crate::rules::{Bowl, Jug, Puzzle, State, Vessel};
use crate::ui::theme::{GAP, TOUCH};

pub const SHELF_HEIGHT: f32 = 16.0;
/// So that one litre in a large jug can still be seen.
const THINNEST_WATER: f32 = 0.025;
// The room that each needs, in columns of a jug.
const BOWL_SHARE: f32 = 0.62;
const TAP_SHARE: f32 = 0.66;
const DRAIN_SHARE: f32 = 0.4;
const WIDEST_COLUMN: f32 = 240.0;
/// The tap and the drain get no room from a column of buttons that is narrower than this.
const ROOMY_COLUMN: f32 = 150.0;

/// One column for each jug or bowl and what stands under it.
#[derive(Clone, Copy)]
pub struct Columns {
    left: f32,
    jugs: f32,
    pub width: f32,
}

impl Columns {
    pub fn new(puzzle: &Puzzle, room: Rangef) -> Self {
        let spare = room.span() / ROOMY_COLUMN - Self::count(puzzle);
        Self::with_sides(puzzle, room, (spare / (TAP_SHARE + DRAIN_SHARE)).clamp(0.0, 1.0))
    }

    /// `sides` is how much of their room the tap and the drain get, from 0 to 1.
    fn with_sides(puzzle: &Puzzle, room: Rangef, sides: f32) -> Self {
        let before = if puzzle.supply().has_tap() { TAP_SHARE * sides } else { 0.0 };
        let all = before + Self::count(puzzle) + if puzzle.supply().has_drain() { DRAIN_SHARE * sides } else { 0.0 };
        let width = (room.span() / all).min(WIDEST_COLUMN).floor();
        Self { left: room.center() + width * (before - all / 2.0), jugs: puzzle.jugs().len() as f32, width }
    }

    fn count(puzzle: &Puzzle) -> f32 {
        puzzle.jugs().len() as f32 + BOWL_SHARE * puzzle.bowls().len() as f32
    }

    pub fn of(self, vessel: impl Into<Vessel>) -> Rangef {
        let (start, share) = match vessel.into() {
            Vessel::Jug(jug) => (jug.index() as f32, 1.0),
            Vessel::Bowl(bowl) => (self.jugs + BOWL_SHARE * bowl.index() as f32, BOWL_SHARE),
        };
        Rangef::new(self.left + start * self.width, self.left + (start + share) * self.width)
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
    pub fn new(puzzle: &Puzzle, rect: Rect, columns: Columns) -> Self {
        let room = rect.height() - SHELF_HEIGHT;
        // Where the buttons take the whole width, the jugs close up to leave room for the tap and the drain.
        let closed_up = Columns::with_sides(puzzle, rect.x_range(), 0.72);
        let columns = if closed_up.width < columns.width { closed_up } else { columns };
        // Pouring needs headroom.
        let tallest = (room * 0.6).min(columns.width * 0.92 / (BELLY + REACH)).max(30.0);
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
        let height = self.tallest * (0.27 + 0.73 * (capacity / self.puzzle.largest_jug() as f32).powf(0.65));
        let fill = if state[jug] == 0 { 0.0 } else { (state[jug] as f32 / capacity).max(THINNEST_WATER) };
        // The handle reaches further than the spout.
        let base = pos2(self.columns.of(jug).center() + 0.05 * height, self.floor());
        Pose { base, height, tilt: 0.0, facing: 1.0, fill }
    }

    pub fn dish(&self, bowl: Bowl, state: State) -> Dish {
        let (column, wants) = (self.columns.of(bowl), self.puzzle.capacity(bowl).max(1) as f32);
        let most = self.puzzle.bowls().iter().map(|&other| self.puzzle.capacity(other)).fold(1, u32::max) as f32;
        let radius = (column.span() * 0.45).min(self.tallest * 0.34) * (0.62 + 0.38 * (wants / most).sqrt());
        Dish { base: pos2(column.center(), self.floor()), radius, fill: state[bowl] as f32 / wants }
    }

    /// The room that it takes as it stands.
    pub fn body(&self, vessel: Vessel) -> Rect {
        match vessel {
            Vessel::Jug(jug) => self.resting(jug, State::default()).body(),
            Vessel::Bowl(bowl) => self.dish(bowl, State::default()).body(),
        }
    }

    /// The foot of the tap's pipe.
    pub fn tap_foot(&self) -> Pos2 {
        let beside_the_jugs = self.columns.left - 0.85 * self.tallest;
        pos2(beside_the_jugs.max(self.rect.left() + 0.1 * self.tallest), self.floor())
    }

    /// Where the water leaves the tap.
    pub fn nozzle(&self) -> Pos2 {
        self.tap_foot() + vec2(0.44, -1.11) * self.tallest
    }

    pub fn drain(&self) -> Rect {
        let width = (0.32 * self.tallest).max(22.0);
        let last = self.puzzle.vessels().next_back().map_or(0.0, |vessel| self.columns.of(vessel).max);
        Rect::from_min_size(
            pos2((last + 0.5 * width).min(self.rect.right() - width), self.floor()),
            vec2(width, SHELF_HEIGHT),
        )
    }

    /// What can be clicked, or have a jug dropped on it. Later ones lie on top.
    pub fn targets(&self) -> Vec<(Target, Rect)> {
        let tap = Rect::from_two_pos(
            self.nozzle() + vec2(0.14, -0.28) * self.tallest,
            self.tap_foot() - vec2(0.12 * self.tallest, 0.0),
        );
        let drain = self.drain().expand(GAP).with_min_y(self.floor() - (0.45 * self.tallest).max(TOUCH / 2.0));
        let fixtures = [
            (self.puzzle.supply().has_tap(), Target::Tap, tap),
            (self.puzzle.supply().has_drain(), Target::Drain, drain),
        ];
        let vessels = self.puzzle.vessels().map(|vessel| {
            let body = self.body(vessel);
            let wide = body.x_range().expand((0.2 * body.width()).max((TOUCH - body.width()) / 2.0));
            let high = body.top().min(self.floor() - TOUCH) - GAP..=self.floor() + GAP;
            (Target::from(vessel), Rect::from_x_y_ranges(wide.intersection(self.columns.of(vessel)), high))
        });
        fixtures
            .into_iter()
            .filter(|&(is_there, ..)| is_there)
            .map(|(_, target, rect)| (target, rect))
            .chain(vessels)
            .collect()
    }
}
