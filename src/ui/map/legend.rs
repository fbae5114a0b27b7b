//! What the marks on the map mean.

use egui::{Align2, Id, Rect, Ui, Vec2, vec2};

use super::chart::{paint_current_state, paint_next_state, paint_state};
use super::trail::LineStyle;
use crate::play::Route;
use crate::rules::words;
use crate::ui::layout::take_left;
use crate::ui::theme::{Palette, SMALL, regular};
use crate::ui::widgets::{Icon, text};

#[derive(Clone, Copy)]
enum Mark {
    Current,
    Next,
    State,
    Goal,
    OneWay,
    Move(LineStyle),
    Route(usize),
    None,
}

impl Mark {
    fn width(self) -> f32 {
        match self {
            Self::Move(_) => 23.0,
            Self::Route(_) => 38.0,
            Self::None => 0.0,
            _ => 16.0,
        }
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        let (palette, painter) = (Palette::of(ui), ui.painter());
        let ends = [rect.left_center(), rect.right_center() - vec2(5.0, 0.0)];
        let at = ends[0].lerp(ends[1], 0.5);
        match self {
            Self::Current => paint_current_state(painter, palette, at, 5.5),
            Self::Next => paint_next_state(painter, palette, at, 4.5),
            Self::State => paint_state(painter, palette, at, 3.0),
            Self::Goal => Icon::Star.paint(painter, at, 12.0, palette.star),
            Self::OneWay => Icon::Diamond.paint(painter, at, 11.0, palette.warning),
            Self::Move(style) => style.paint(painter, ends, palette.accent),
            Self::Route(number) => {
                let (style, color) = LineStyle::of_route(number, palette);
                style.paint(painter, ends, color);
            }
            Self::None => {}
        }
    }
}

pub struct Legend {
    /// Each with its place, measured from the legend's corner.
    entries: Vec<(Mark, String, Rect)>,
    size: f32,
}

impl Legend {
    pub fn new(ui: &Ui, has_tap: bool, shows_routes: bool, routes: Option<&[Route]>, width: f32) -> Self {
        let roomy = width > 300.0;
        let mut marks = vec![(Mark::Current, "You"), (Mark::Goal, "Goal"), (Mark::State, "Reachable")];
        marks.extend([
            (Mark::Next, if roomy { "One move away" } else { "Next" }),
            (Mark::Move(LineStyle::POUR), "Pour"),
        ]);
        marks.extend(
            has_tap
                .then_some([(Mark::Move(LineStyle::FILL), "Fill"), (Mark::Move(LineStyle::EMPTY), "Empty")])
                .into_iter()
                .flatten(),
        );
        marks.push((Mark::OneWay, "One-way"));
        // A small map cannot spare the room for both.
        marks.retain(|_| roomy || !shows_routes);
        let mut marks: Vec<_> = marks.into_iter().map(|(mark, label)| (mark, label.to_owned())).collect();
        match routes {
            None if shows_routes => marks.push((Mark::None, "Working out the routes…".into())),
            Some([]) => marks.push((Mark::None, "No route reaches the goal from here.".into())),
            _ => marks.extend(routes.unwrap_or_default().iter().enumerate().map(|(number, route)| {
                (Mark::Route(number), format!("{}: {}", words::label(route.first), words::moves(route.moves())))
            })),
        }

        let (size, row_height) = if roomy { (SMALL, 19.0) } else { (SMALL - 1.0, 15.0) };
        let mut corner = Vec2::ZERO;
        let place = |(mark, label): (Mark, String)| {
            let needed = mark.width() + text::width(ui, &label, regular(size));
            if corner.x > 0.0 && (corner.x + needed > width || matches!(mark, Mark::Route(0) | Mark::None)) {
                corner = vec2(0.0, corner.y + row_height);
            }
            let rect = Rect::from_min_size(corner.to_pos2(), vec2(needed, row_height));
            corner.x += needed + size;
            (mark, label, rect)
        };
        Self { entries: marks.into_iter().map(place).collect(), size }
    }

    pub fn height(&self) -> f32 {
        self.entries.last().map_or(0.0, |(_, _, rect)| rect.bottom())
    }

    pub fn show(self, ui: &Ui, rect: Rect) {
        for (mark, label, place) in self.entries {
            let mut place = place.translate(rect.min.to_vec2());
            if let Mark::Route(_) | Mark::None = mark {
                text::describe(ui, place, Id::unique(("legend", &label)), &format!("Route: {label}"));
            }
            mark.paint(ui, take_left(&mut place, mark.width()));
            text::line(ui, place, Align2::LEFT_CENTER, label, regular(self.size), Palette::of(ui).muted);
        }
    }
}
