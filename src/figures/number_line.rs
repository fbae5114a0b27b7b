//! Number lines: the amounts that can be measured, and fills and empties as jumps.

use emath::{Pos2, Rangef, pos2, remap, vec2};

use super::marks;
use super::shape::{Figure, Role, Shape, Stroke, width_of};
use crate::rules::Amount;
use crate::solver::Sum;

const TYPE_SIZE: f32 = 12.0;
/// From the line to the middle of its numbers.
const BELOW: f32 = 18.0;
const CLOSEST_DOTS: f32 = 14.0;
const CLOSEST_TICKS: f32 = 7.0;
const ARC: f32 = 26.0;
/// More equal jumps than this are drawn as one.
const MOST_JUMPS: u64 = 6;

struct Line {
    span: Rangef,
    room: Rangef,
    y: f32,
}

impl Line {
    fn new(low: u64, high: u64, width: f32, y: f32) -> Self {
        let margin = (width_of(high, TYPE_SIZE) / 2.0).max(12.0);
        Self { span: Rangef::new(low as f32, high.max(low + 1) as f32), room: Rangef::new(margin, width - margin), y }
    }

    fn at(&self, amount: u64) -> Pos2 {
        pos2(remap(amount as f32, self.span, self.room), self.y)
    }

    fn axis(&self) -> Vec<Shape> {
        let stroke = Stroke::new(1.0, Role::Faint.at(0.6));
        let ticks = (self.span.min as u64..=self.span.max as u64)
            .take_while(|_| self.room.span() >= CLOSEST_TICKS * self.span.span())
            .map(|amount| Shape::Line([-3.0, 3.0].map(|down| self.at(amount) + vec2(0.0, down)).into(), stroke));
        let ends = [self.room.min - 8.0, self.room.max + 8.0].map(|x| pos2(x, self.y));
        ticks.chain([Shape::Line(ends.into(), stroke)]).collect()
    }

    /// The first come first, and one that finds no room is left out.
    fn numbers(&self, amounts: impl Iterator<Item = (u64, Role)>) -> Vec<Shape> {
        let mut taken: Vec<Rangef> = Vec::new();
        let has_room = |&(amount, _): &(u64, Role)| {
            let place = Rangef::point(self.at(amount).x).expand(width_of(amount, TYPE_SIZE) / 2.0 + 2.0);
            let is_free = taken.iter().all(|other| !other.intersects(place));
            taken.extend(is_free.then_some(place));
            is_free
        };
        let number = |(amount, role)| Shape::strong(self.at(amount) + vec2(0.0, BELOW), amount, TYPE_SIZE, role);
        amounts.filter(has_room).map(number).collect()
    }
}

/// A dot on each of the `measurable` amounts, which come in order, and a `star` on the goal. Of many, those around the
/// goal are shown.
pub fn amounts(
    width: f32,
    measurable: impl DoubleEndedIterator<Item = Amount> + Clone,
    star: Option<Amount>,
) -> Figure {
    let goal = star.unwrap_or(0);
    let most = (width / CLOSEST_DOTS) as usize;
    let below = measurable.clone().rev().filter(|&amount| amount < goal).take(most);
    let mut dots: Vec<_> = below.chain(measurable.filter(|&amount| amount >= goal).take(most)).collect();
    dots.sort_by_key(|amount| amount.abs_diff(goal));
    dots.truncate(most);
    dots.sort_unstable();
    let [low, high] = [Amount::min, Amount::max].map(|further| dots.iter().copied().fold(goal, further));
    let line = Line::new(low.into(), high.into(), width, 14.0);

    let mut shapes = line.axis();
    let dot = |&amount: &Amount| Shape::Disc { centre: line.at(amount.into()), radius: 4.5, ink: Role::Accent.solid() };
    shapes.extend(dots.iter().map(dot));
    if let Some(at) = star.map(|goal| line.at(goal.into())) {
        shapes.extend(if dots.contains(&goal) { marks::goal(at, 9.0).into() } else { marks::missed_goal(at, 9.0) });
    }
    let numbers = dots.iter().map(|&amount| (amount.into(), Role::Faint));
    shapes.extend(line.numbers(star.map(|goal| (goal.into(), Role::Strong)).into_iter().chain(numbers)));
    Figure { shapes, size: vec2(width, line.y + BELOW + TYPE_SIZE) }
}

/// Out above the line for the water that is added, and back below it for what is taken away.
pub fn jumps(width: f32, sum: &Sum) -> Figure {
    let furthest = sum.start + sum.added.iter().map(|term| term.total()).sum::<u64>();
    let line = Line::new(0, furthest, width, ARC + BELOW);
    let (mut shapes, mut stops) = (line.axis(), vec![sum.start]);
    for (terms, side, sign, role) in [(&sum.added, -1.0, '+', Role::Accent), (&sum.taken, 1.0, '−', Role::OneWay)] {
        for term in terms {
            let (count, length, label) = match term.times {
                times @ ..=MOST_JUMPS => (times, term.amount.into(), format!("{sign}{}", term.amount)),
                _ => (1, term.total(), format!("{sign}{term}")),
            };
            for _ in 0..count {
                let from = stops[stops.len() - 1];
                let to = if sign == '+' { from + length } else { from - length };
                shapes.extend(arc(line.at(from), line.at(to), side, &label, role));
                stops.push(to);
            }
        }
    }
    shapes.extend(stops.iter().map(|&stop| marks::state(line.at(stop), 2.5)));
    shapes.extend(marks::goal(line.at(sum.result), 9.0));
    shapes.extend(line.numbers([(sum.result, Role::Strong), (0, Role::Faint), (furthest, Role::Faint)].into_iter()));
    let equation = Shape::strong(pos2(width / 2.0, line.y + ARC + 2.0 * BELOW), sum, 16.0, Role::Strong);
    shapes.push(equation.within(width));
    Figure { shapes, size: vec2(width, line.y + ARC + 2.0 * BELOW + TYPE_SIZE) }
}

fn arc(from: Pos2, to: Pos2, side: f32, label: &str, role: Role) -> Vec<Shape> {
    let rise = vec2(0.0, side * ARC.min(0.6 * from.distance(to)));
    let point = |along: f32| from.lerp(to, along) + rise * 4.0 * along * (1.0 - along);
    let curve = (0..=16).map(|step| point(step as f32 / 16.0)).collect();
    let mut shapes = vec![Shape::Line(curve, Stroke::new(2.0, role.solid()))];
    if from.distance(to) > width_of(label, TYPE_SIZE) {
        shapes.push(marks::arrowhead(point(0.5), to - from, role));
        shapes.push(Shape::strong(point(0.5) + vec2(0.0, side * TYPE_SIZE), label, TYPE_SIZE, role));
    }
    shapes
}
