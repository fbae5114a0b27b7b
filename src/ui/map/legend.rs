//! What the marks on the map mean.

use egui::emath::TSTransform;
use egui::{Align2, Rect, Ui, vec2};

use super::chart;
use crate::figures::{Shape, Stroke, marks};
use crate::rules::{Action, Jug};
use crate::text::say;
use crate::ui::layout::{flow, take_bottom, take_left};
use crate::ui::theme::{GAP, ICON, MARGIN, PAD, Palette, SMALL, TIGHT, leading, regular};
use crate::ui::view::View;
use crate::ui::widgets::{label, paint_placed};

#[derive(Clone, Copy)]
enum Mark {
    Current,
    Next,
    State,
    Goal,
    OneWay,
    Line(Stroke),
}

impl Mark {
    fn width(self) -> f32 {
        match self {
            Self::Line(_) => MARGIN,
            Self::Current | Self::Next | Self::State | Self::Goal | Self::OneWay => ICON,
        }
    }

    fn shapes(self, rect: Rect) -> Vec<Shape> {
        let ends = [rect.left_center(), rect.right_center() - vec2(TIGHT, 0.0)];
        let at = ends[0].lerp(ends[1], 0.5);
        match self {
            Self::Current => marks::current_state(at, 4.5).into(),
            Self::Next => vec![marks::next_state(at, 4.5)],
            Self::State => vec![marks::state(at, 3.0)],
            Self::Goal => marks::goal(at, 6.0).into(),
            Self::OneWay => vec![marks::one_way(at, 5.0)],
            Self::Line(stroke) => vec![Shape::Line(ends.into(), stroke)],
        }
    }
}

/// Takes its room from the bottom of `area`. It grows with the map, though less, so as to leave the map its room.
pub fn show(ui: &Ui, view: &View<'_>, area: &mut Rect, compact: bool) {
    let (size, gap) = if compact { (SMALL - 1.0, vec2(GAP, 0.0)) } else { (SMALL, vec2(PAD, TIGHT)) };
    let (scale, entries) = (chart::scale(*area).midpoint(1.0), marks(view, compact));
    let font = regular((size * scale).round());
    let widths = entries.iter().map(|(mark, name)| scale * mark.width() + label::width(ui, name, font.clone()).ceil());
    let (places, all) = flow(widths, area.width(), leading(font.size), scale * gap);
    let origin = take_bottom(area, all.y + gap.y).min.to_vec2();
    for ((mark, name), place) in entries.into_iter().zip(places) {
        let (mut place, grown) = (place.translate(origin), TSTransform::from_scaling(scale));
        paint_placed(ui, &mark.shapes(grown.inverse() * take_left(&mut place, scale * mark.width())), grown);
        label::line(ui, place, Align2::LEFT_CENTER, name, font.clone(), Palette::of(ui).muted);
    }
}

fn marks(view: &View<'_>, compact: bool) -> Vec<(Mark, String)> {
    let words = view.words;
    let mut marks = vec![
        (Mark::Current, say!(words, "legend-you")),
        (Mark::Goal, say!(words, "legend-goal")),
        (Mark::State, say!(words, "legend-reachable")),
        (Mark::Next, if compact { say!(words, "legend-next", "short") } else { say!(words, "legend-next") }),
        (Mark::Line(marks::POUR), say!(words, "pour-here")),
    ];
    marks.retain(|(mark, _)| !(matches!(mark, Mark::State) && view.play.is_in_doubt(view.play.puzzle())));
    let others = view.play.puzzle().actions_of(Jug::A).filter(|action| !matches!(action, Action::Pour(..)));
    marks.extend(others.map(|action| (Mark::Line(marks::stroke_of(action)), words.tiny_action(action))));
    marks.push((Mark::OneWay, say!(words, "legend-one-way")));
    marks
}
