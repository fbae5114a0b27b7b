//! A route on the map, thinned out to what pixels can show.

use std::collections::HashSet;

use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::projection::Projection;
use crate::rules::{Action, Step};
use crate::ui::theme::{Palette, strong};
use crate::ui::widgets::Icon;

/// Moves whose ends fall in the same squares of this size are drawn once.
const CELL: f32 = 9.0;
/// With more legs than this, arrows and numbers are kept for the latest.
const MOST_MARKED: usize = 24;

#[derive(Clone, Copy)]
pub struct LineStyle {
    width: f32,
    /// The lengths of a dash and a gap.
    dashes: Option<(f32, f32)>,
}

impl LineStyle {
    pub const POUR: Self = Self { width: 2.2, dashes: None };
    pub const FILL: Self = Self { width: 2.2, dashes: Some((7.0, 4.0)) };
    pub const EMPTY: Self = Self { width: 2.4, dashes: Some((2.0, 3.0)) };

    fn of(action: Action) -> Self {
        match action {
            Action::Pour(..) => Self::POUR,
            Action::Fill(_) => Self::FILL,
            Action::Empty(_) => Self::EMPTY,
        }
    }

    /// The look of the coach's route with this number. No two of the six that there can be have the same pattern.
    pub fn of_route(number: usize, palette: &Palette) -> (Self, Color32) {
        const STYLES: [(f32, Option<(f32, f32)>); 6] = [
            (4.5, None),
            (3.5, Some((14.0, 5.0))),
            (5.0, Some((2.0, 3.0))),
            (1.2, None),
            (1.5, Some((14.0, 5.0))),
            (3.5, Some((4.0, 9.0))),
        ];
        let (width, dashes) = STYLES[number % STYLES.len()];
        (Self { width, dashes }, palette.routes[number % palette.routes.len()])
    }

    pub fn paint(self, painter: &Painter, ends: [Pos2; 2], color: Color32) {
        let stroke = Stroke::new(self.width, color);
        match self.dashes {
            Some((dash, gap)) => painter.extend(Shape::dashed_line(&ends, stroke, dash, gap)),
            None => _ = painter.line_segment(ends, stroke),
        }
    }
}

struct Leg {
    ends: [Pos2; 2],
    number: usize,
    step: Step,
}

/// The latest move first.
#[derive(Default)]
pub struct Trail(Vec<Leg>);

pub fn cell(point: Pos2, size: f32) -> [i16; 2] {
    [(point.x / size) as i16, (point.y / size) as i16]
}

impl Trail {
    /// Each move is drawn `offset` to its own right, so that a move and its reverse do not hide each other.
    pub fn new(map: &Projection, steps: &[Step], offset: f32) -> Self {
        let mut drawn = HashSet::new();
        let legs = steps.iter().enumerate().rev().filter_map(|(position, &step)| {
            let ends = [step.before, step.after].map(|state| map.point(state));
            drawn.insert(ends.map(|end| cell(end, CELL))).then(|| {
                let aside = (ends[0] - ends[1]).normalized().rot90() * offset;
                Leg { ends: ends.map(|end| end + aside), number: position + 1, step }
            })
        });
        Self(legs.collect())
    }

    pub fn paint_as_route(&self, painter: &Painter, (style, color): (LineStyle, Color32)) {
        let style = if self.is_crowded() { LineStyle { width: style.width.min(1.2), ..style } } else { style };
        for leg in &self.0 {
            style.paint(painter, leg.ends, color.gamma_multiply(0.75));
            if !self.is_crowded() {
                arrowhead(painter, leg.ends, 0.62, color);
            }
        }
    }

    pub fn paint_as_played(&self, painter: &Painter, palette: &Palette) {
        for (age, leg) in self.0.iter().enumerate().rev() {
            let style = LineStyle::of(leg.step.action);
            if self.is_crowded() && age >= 4 {
                LineStyle { width: 1.0, ..style }.paint(painter, leg.ends, palette.accent.gamma_multiply(0.45));
            } else {
                style.paint(painter, leg.ends, palette.accent);
                arrowhead(painter, leg.ends, 0.76, palette.accent);
            }
        }
        let mut taken: Vec<Pos2> = Vec::new();
        for leg in self.0.iter().take(if self.is_crowded() { 4 } else { MOST_MARKED }) {
            let places = [0.42, 0.26, 0.56].map(|along| leg.ends[0].lerp(leg.ends[1], along));
            let room = 10.0 + 4.5 * leg.number.to_string().len().max(2) as f32;
            if let Some(place) =
                places.into_iter().find(|place| taken.iter().all(|other| other.distance(*place) > room))
            {
                move_number(painter, palette, place, leg.number, leg.step.one_way);
                taken.push(place);
            }
        }
    }

    fn is_crowded(&self) -> bool {
        self.0.len() > MOST_MARKED
    }
}

fn arrowhead(painter: &Painter, [from, to]: [Pos2; 2], along: f32, color: Color32) {
    if from.distance(to) > 24.0 {
        let (middle, ahead) = (from.lerp(to, along), (to - from).normalized() * 5.0);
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
