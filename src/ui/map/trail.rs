//! A route on the map, thinned out to what pixels can show.

use std::collections::HashSet;

use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::projection::Projection;
use crate::play::Route;
use crate::rules::{Action, Step};
use crate::ui::theme::{Palette, strong};
use crate::ui::widgets::Icon;

/// Of a longer route, only a few moves are drawn in full.
const MOST_IN_FULL: usize = 32;
const PROMINENT_IN_A_CROWD: usize = 4;
/// The other moves leave a trace, with one line for all whose ends fall in the same squares of this size.
const TRACE_CELL: f32 = 18.0;

#[derive(Clone, Copy)]
pub struct LineStyle {
    width: f32,
    /// The lengths of a dash and a gap.
    dashes: Option<(f32, f32)>,
    opacity: f32,
}

impl LineStyle {
    pub const POUR: Self = Self { width: 2.2, dashes: None, opacity: 1.0 };
    pub const FILL: Self = Self { dashes: Some((7.0, 4.0)), ..Self::POUR };
    pub const EMPTY: Self = Self { dashes: Some((2.0, 3.0)), ..Self::POUR };

    pub fn of(action: Action) -> Self {
        match action {
            Action::Pour(..) => Self::POUR,
            Action::Fill(_) => Self::FILL,
            Action::Empty(_) => Self::EMPTY,
        }
    }

    /// The look of the coach's route with this number: a broad band, so that it is not read as a kind of move.
    /// No two of the six that there can be have the same pattern.
    pub fn of_route(number: usize, palette: &Palette) -> (Self, Color32) {
        const PATTERNS: [Option<(f32, f32)>; 6] =
            [None, Some((13.0, 3.0)), Some((2.0, 2.0)), Some((6.0, 6.0)), Some((2.0, 7.0)), Some((13.0, 12.0))];
        (
            Self { width: 6.0, dashes: PATTERNS[number % PATTERNS.len()], opacity: 0.45 },
            palette.routes[number % palette.routes.len()],
        )
    }

    pub fn paint(self, painter: &Painter, ends: [Pos2; 2], color: Color32) {
        let stroke = Stroke::new(self.width, color.gamma_multiply(self.opacity));
        match self.dashes {
            Some((dash, gap)) => painter.extend(Shape::dashed_line(&ends, stroke, dash, gap)),
            None => _ = painter.line_segment(ends, stroke),
        }
    }
}

struct Leg {
    ends: [Pos2; 2],
    number: usize,
    action: Action,
    one_way: bool,
    /// Drawn in full, and not just as a trace.
    prominent: bool,
}

/// The legs that matter most come first: the latest of a route played, the earliest of a route proposed.
pub struct Trail {
    legs: Vec<Leg>,
}

/// The legs that are on the map already, by the cells of their ends.
pub type Drawn = HashSet<[[i16; 2]; 2]>;

pub fn cell(point: Pos2, size: f32) -> [i16; 2] {
    [(point.x / size) as i16, (point.y / size) as i16]
}

/// A few thousand samples fill the map as well as all would. It is odd because routes repeat every two or four moves.
pub fn sampling_stride(count: usize) -> usize {
    (count / 4000) | 1
}

impl Trail {
    pub fn played(map: &Projection, steps: &[Step]) -> Self {
        Self::new(map, steps.iter().copied().enumerate().rev(), steps.len(), 1.5, &mut Drawn::new())
    }

    /// Where it joins a route that is `drawn` already, it is left out.
    pub fn proposed(map: &Projection, route: &Route, drawn: &mut Drawn) -> Self {
        Self::new(map, route.steps().enumerate(), route.moves(), 3.0, drawn)
    }

    /// Each move is drawn `offset` to its own right, so that a move and its reverse do not hide each other.
    fn new(
        map: &Projection,
        steps: impl Iterator<Item = (usize, Step)>,
        moves: usize,
        offset: f32,
        drawn: &mut Drawn,
    ) -> Self {
        let prominent = if moves <= MOST_IN_FULL { moves } else { PROMINENT_IN_A_CROWD };
        let stride = sampling_stride(moves);
        let sample = steps.enumerate().filter(|(rank, _)| *rank < prominent || rank % stride == 0);
        let legs = sample.filter_map(|(rank, (position, step))| {
            let ends = [step.before, step.after].map(|state| map.point(state));
            let cell_size = if rank < prominent { 1.0 } else { TRACE_CELL };
            drawn.insert(ends.map(|end| cell(end, cell_size))).then(|| {
                let aside = (ends[0] - ends[1]).normalized().rot90() * offset;
                Leg {
                    ends: ends.map(|end| end + aside),
                    number: position + 1,
                    action: step.action,
                    one_way: step.is_one_way(&map.puzzle),
                    prominent: rank < prominent,
                }
            })
        });
        Self { legs: legs.collect() }
    }

    pub fn paint_lines(&self, painter: &Painter, color: Color32, style_of: impl Fn(Action) -> LineStyle) {
        for leg in self.legs.iter().rev() {
            if leg.prominent {
                style_of(leg.action).paint(painter, leg.ends, color);
                arrowhead(painter, leg.ends, color);
            } else {
                painter.line_segment(leg.ends, (1.0, color.gamma_multiply(0.28)));
            }
        }
    }

    /// Numbers keep away from each other, and from the places that are `taken`.
    pub fn paint_numbers(&self, painter: &Painter, palette: &Palette, mut taken: Vec<Pos2>) {
        for leg in self.legs.iter().take_while(|leg| leg.prominent) {
            let places = [0.45, 0.28, 0.6, 0.16].map(|along| leg.ends[0].lerp(leg.ends[1], along));
            let room = 10.0 + 4.5 * leg.number.to_string().len().max(2) as f32;
            if let Some(place) =
                places.into_iter().find(|place| taken.iter().all(|other| other.distance(*place) > room))
            {
                move_number(painter, palette, place, leg.number, leg.one_way);
                taken.push(place);
            }
        }
    }
}

fn arrowhead(painter: &Painter, [from, to]: [Pos2; 2], color: Color32) {
    if from.distance(to) > 24.0 {
        let (middle, ahead) = (from.lerp(to, 0.76), (to - from).normalized() * 5.0);
        let corners = vec![middle + ahead, middle - ahead - ahead.rot90(), middle - ahead + ahead.rot90()];
        painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }
}

/// In a diamond if the move is one-way.
fn move_number(painter: &Painter, palette: &Palette, place: Pos2, number: usize, one_way: bool) {
    let galley = painter.layout_no_wrap(number.to_string(), strong(10.0), palette.inverse);
    let size = vec2((galley.size().x + 6.0).max(16.0), 16.0);
    if one_way {
        Icon::Diamond.paint(painter, place, size.x + 7.0, palette.warning);
    } else {
        painter.rect_filled(Align2::CENTER_CENTER.anchor_size(place, size), 8.0, palette.accent);
    }
    painter.galley(place - galley.size() / 2.0, galley, palette.inverse);
}
