//! Where each state lies on the map.
//!
//! Two jugs give the two coordinates. With three jugs and no tap the third holds the rest of the water, and
//! slanting the grid makes its lines meet the other two at equal angles: the barycentric lattice.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::polygon;
use crate::rules::{Amount, Demand, Jug, Puzzle, State, Vessel};

/// A flatter map is stretched, because nothing could be told apart on it.
const FLATTEST: f32 = 0.38;

#[derive(Clone, Copy, PartialEq)]
pub struct Projection {
    pub puzzle: Puzzle,
    pub across: Jug,
    pub up: Jug,
    /// The jug that holds the rest, on a lattice.
    pub rest: Option<Jug>,
    origin: Pos2,
    /// Where one more litre leads on the screen, in `across` and in `up`.
    pub steps: [Vec2; 2],
}

impl Projection {
    pub fn new(puzzle: &Puzzle, rect: Rect) -> Self {
        let mut by_size = puzzle.jugs().to_vec();
        by_size.sort_by_key(|&jug| (puzzle.capacity(jug), std::cmp::Reverse(jug.index())));
        let rest = by_size.get(2).copied();
        let up_step = if rest.is_some() { vec2(0.5, -(0.75f32.sqrt())) } else { vec2(0.0, -1.0) };
        let mut map = Self {
            puzzle: *puzzle,
            up: by_size[0],
            across: by_size[1],
            rest,
            origin: Pos2::ZERO,
            steps: [Vec2::X, up_step],
        };

        let bounds = Rect::from_points(&map.outline());
        let size = bounds.size().max(Vec2::splat(1.0));
        let stretch = vec2(1.0, (FLATTEST * size.x / size.y).max(1.0));
        let scale = stretch * (rect.size().max(Vec2::splat(1.0)) / (size * stretch)).min_elem();
        map.steps = map.steps.map(|step| step * scale);
        map.origin = rect.center() - bounds.center().to_vec2() * scale;
        map
    }

    pub fn point(&self, state: State) -> Pos2 {
        self.at(pos2(state[self.across] as f32, state[self.up] as f32))
    }

    /// The screen position of `litres`, whose x is the amount in `across` and whose y the amount in `up`.
    pub fn at(&self, litres: Pos2) -> Pos2 {
        self.origin + self.steps[0] * litres.x + self.steps[1] * litres.y
    }

    /// The corners of the region of possible amounts.
    pub fn outline(&self) -> Vec<Pos2> {
        self.region().into_iter().map(|litres| self.at(litres)).collect()
    }

    /// The two ends of the line along which `jug` holds `amount`, the lower or else the left one first.
    pub fn line(&self, jug: Jug, amount: Amount) -> Option<[Pos2; 2]> {
        self.meeting(&[Demand { vessels: vec![jug.into()], amount }])
    }

    /// For each way to meet the goal that lies on the map, its two ends. They are the same if it is one point.
    pub fn goal_lines(&self) -> impl Iterator<Item = [Pos2; 2]> {
        self.puzzle.ways().into_iter().filter_map(|way| self.meeting(&way))
    }

    fn meeting(&self, demands: &[Demand]) -> Option<[Pos2; 2]> {
        let mut region = self.region();
        for demand in demands {
            // The corners are whole numbers, so a margin far below one litre keeps the edges and nothing more.
            let excess =
                |at| demand.vessels.iter().map(|&vessel| self.amount(vessel, at)).sum::<f32>() - demand.amount as f32;
            region = polygon::clip(&polygon::clip(&region, |at| excess(at) + 0.13), |at| 0.13 - excess(at));
        }
        let ends = region.into_iter().map(|litres| pos2(litres.x.round(), litres.y.round()));
        let order = |a: &Pos2, b: &Pos2| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x));
        Some([ends.clone().min_by(order)?, ends.max_by(order)?].map(|litres| self.at(litres)))
    }

    fn amount(&self, vessel: Vessel, litres: Pos2) -> f32 {
        match vessel {
            _ if vessel == self.across.into() => litres.x,
            _ if vessel == self.up.into() => litres.y,
            _ => self.puzzle.start().in_jugs() as f32 - litres.x - litres.y,
        }
    }

    fn region(&self) -> Vec<Pos2> {
        let [width, height] = [self.across, self.up].map(|jug| self.puzzle.capacity(jug) as f32);
        let corners = vec![pos2(0.0, 0.0), pos2(0.0, height), pos2(width, height), pos2(width, 0.0)];
        let Some(rest) = self.rest else { return corners };
        let enough = polygon::clip(&corners, |litres| self.amount(rest.into(), litres));
        polygon::clip(&enough, |litres| self.puzzle.capacity(rest) as f32 - self.amount(rest.into(), litres))
    }
}
