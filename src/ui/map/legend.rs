//! What the marks on the map mean.

use egui::{Align2, Id, Rect, Ui, Vec2, vec2};

use super::chart::{paint_current_state, paint_next_state, paint_state};
use super::trail::LineStyle;
use crate::play::{Play, Route};
use crate::rules::words;
use crate::ui::layout::{take_bottom, take_left};
use crate::ui::theme::{Palette, SMALL, regular};
use crate::ui::widgets::{Icon, text};

const MOST_MOVES_SPOKEN: usize = 32;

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
            Self::Move(_) => 21.0,
            Self::Route(_) => 38.0,
            Self::None => 0.0,
            _ => 15.0,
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

/// Takes its room from the bottom of `area`.
pub fn show(ui: &Ui, play: &Play, area: &mut Rect, compact: bool) {
    let (size, row_height, gap) = if compact { (SMALL - 1.0, 15.0, 7.0) } else { (SMALL, 19.0, 12.0) };
    let mut corner = Vec2::ZERO;
    let place = |(mark, label): (Mark, String)| {
        let needed = mark.width() + text::width(ui, &label, regular(size));
        if corner.x > 0.0 && (corner.x + needed > area.width() || matches!(mark, Mark::Route(0) | Mark::None)) {
            corner = vec2(0.0, corner.y + row_height);
        }
        let rect = Rect::from_min_size(corner.to_pos2(), vec2(needed, row_height));
        corner.x += needed + gap;
        (mark, label, rect)
    };
    let entries: Vec<_> = entries(play, compact).into_iter().map(place).collect();
    let routes = play.round().routes(play.searches());
    let origin = take_bottom(area, corner.y + row_height).min.to_vec2();
    for (mark, label, place) in entries {
        let mut place = place.translate(origin);
        if let Mark::Route(number) = mark {
            let moves = || {
                routes.iter().flatten().skip(number).take(1).flat_map(Route::steps).map(|step| step.action.to_string())
            };
            let more = if moves().nth(MOST_MOVES_SPOKEN).is_some() { ", and so on" } else { "" };
            let moves: Vec<_> = moves().take(MOST_MOVES_SPOKEN).collect();
            text::readable(
                ui,
                place.shrink(2.0),
                Id::unique(("route", number)),
                &format!("Route: {label}. {}{more}.", moves.join(", ")),
            );
        } else if let Mark::None = mark {
            text::readable(ui, place.shrink(2.0), Id::unique("no route"), &label);
        }
        mark.paint(ui, take_left(&mut place, mark.width()));
        text::line(ui, place, Align2::LEFT_CENTER, label, regular(size), Palette::of(ui).muted);
    }
}

fn entries(play: &Play, compact: bool) -> Vec<(Mark, String)> {
    let mut marks = vec![(Mark::Current, "You"), (Mark::Goal, "Goal"), (Mark::State, "Reachable")];
    marks.extend([(Mark::Next, if compact { "Next" } else { "One move away" }), (Mark::Move(LineStyle::POUR), "Pour")]);
    if play.game().puzzle().has_tap() {
        marks.extend([(Mark::Move(LineStyle::FILL), "Fill"), (Mark::Move(LineStyle::EMPTY), "Empty")]);
    }
    marks.push((Mark::OneWay, "One-way"));
    let mut entries: Vec<_> = marks.into_iter().map(|(mark, label)| (mark, label.to_owned())).collect();
    let route = |(number, route): (usize, &Route)| {
        (Mark::Route(number), format!("{}: {}", words::label(route.first), words::moves(route.moves())))
    };
    match play.round().routes(play.searches()).as_deref() {
        _ if !play.round().shows_routes() => {}
        None => entries.push((Mark::None, "Working out the routes…".into())),
        Some([]) => entries.push((Mark::None, "No route reaches the goal from here.".into())),
        Some(routes) => entries.extend(routes.iter().enumerate().map(route)),
    }
    entries
}
