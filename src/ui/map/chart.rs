//! The map itself: reachable states, routes, and the states that a click can move to.

use std::collections::HashSet;

use egui::{CursorIcon, Id, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use super::grid;
use super::projection::Projection;
use super::trail::{self, LineStyle, Trail};
use crate::play::{Play, Route, Turn};
use crate::rules::{State, words};
use crate::ui::request::View;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Icon, patient, text};

/// Large puzzles have far more states than pixels, so what is drawn is worked out once and kept.
#[derive(Default)]
pub struct Chart {
    states: Option<(Projection, States)>,
    /// For a projection, a revision of the game, and whether there were routes.
    trails: Option<((Projection, u64, bool), Trails)>,
}

struct States {
    count: usize,
    dots: Vec<Pos2>,
    goals: Vec<Pos2>,
}

struct Trails {
    played: Trail,
    routes: Vec<Trail>,
}

pub fn paint_state(painter: &Painter, palette: &Palette, at: Pos2, radius: f32) {
    painter.circle_filled(at, radius, palette.muted);
}

pub fn paint_next_state(painter: &Painter, palette: &Palette, at: Pos2, radius: f32) {
    painter.circle_stroke(at, radius, (1.5, palette.accent));
}

pub fn paint_current_state(painter: &Painter, palette: &Palette, at: Pos2, radius: f32) {
    painter.circle(at, radius, palette.ink, (2.0, palette.panel));
    painter.circle_filled(at, radius * 0.35, palette.panel);
}

impl Chart {
    pub fn show(&mut self, ui: &Ui, view: &mut View<'_>, rect: Rect, routes: Option<&[Route]>) {
        let (game, palette, painter) = (view.play.game(), Palette::of(ui), ui.painter());
        let map = Projection::new(game.puzzle(), grid::plot_area(rect, game.puzzle().largest_jug()));
        self.update(view.play, map, routes);
        grid::paint(ui, &map, rect);

        let states = self.states.as_ref().map(|(_, states)| states);
        if let Some(states) = states {
            let radius = (map.steps[0].x * 0.2).clamp(1.6, 3.2);
            states.dots.iter().for_each(|&dot| paint_state(painter, palette, dot, radius));
        }
        let current = map.point(game.state());
        let goals: Vec<_> = states.iter().flat_map(|states| &states.goals).copied().chain(map.goal_point()).collect();
        if let Some((_, trails)) = &self.trails {
            for (number, route) in trails.routes.iter().enumerate().rev() {
                let (style, color) = LineStyle::of_route(number, palette);
                route.paint_lines(painter, color, |_| style);
            }
            trails.played.paint_lines(painter, palette.accent, LineStyle::of);
            let next = game.puzzle().moves(game.state()).map(|(_, state)| map.point(state));
            trails.played.paint_numbers(painter, palette, next.chain([current]).chain(goals.clone()).collect());
        }
        let count = states.map_or("working".into(), |states| words::counted(states.count, "reachable state"));
        text::describe(ui, rect, Id::unique("chart"), &format!("Map: {count}. The move table lists your route."));
        next_states(ui, view, &map);
        for goal in goals {
            Icon::Star.paint(painter, goal, 22.0, palette.panel);
            Icon::Star.paint(painter, goal, 17.0, palette.star);
        }
        paint_current_state(painter, palette, current, if game.is_won() { 5.5 } else { 8.0 });
    }

    fn update(&mut self, play: &Play, map: Projection, routes: Option<&[Route]>) {
        // Asking in every frame keeps the answer at hand for a resize.
        let reachable = play.searches().reachable(map.puzzle);
        if self.states.as_ref().is_none_or(|(drawn_for, _)| *drawn_for != map) {
            self.states = reachable.map(|states| (map, States::thinned(&map, &states)));
        }
        let key = (map, play.revision(), routes.is_some());
        if self.trails.as_ref().is_none_or(|(drawn_for, _)| *drawn_for != key) {
            let drawn = &mut trail::Drawn::new();
            let routes = routes.unwrap_or_default().iter().map(|route| Trail::proposed(&map, route, drawn)).collect();
            self.trails = Some((key, Trails { played: Trail::played(&map, play.game().history().route()), routes }));
        }
    }
}

impl States {
    fn thinned(map: &Projection, states: &[State]) -> Self {
        let thin = |states: &mut dyn Iterator<Item = &State>, cell: f32| {
            let mut taken = HashSet::new();
            states.map(|&state| map.point(state)).filter(|&point| taken.insert(trail::cell(point, cell))).collect()
        };
        let dots = thin(&mut states.iter().step_by(trail::sampling_stride(states.len())), 4.0);
        Self {
            count: states.len(),
            dots,
            goals: thin(&mut states.iter().filter(|&&state| map.puzzle.is_goal(state)), 10.0),
        }
    }
}

fn next_states(ui: &Ui, view: &mut View<'_>, map: &Projection) {
    let game = view.play.game();
    for (action, state) in game.puzzle().moves(game.state()).filter(|_| game.check_unfinished().is_ok()) {
        let rect = Rect::from_center_size(map.point(state), Vec2::splat(24.0));
        let name = format!("On the map: {action}, so that {}", words::amounts(game.puzzle(), state));
        let response = patient(ui.interact(rect, Id::unique(("map", action)), Sense::CLICK))
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        paint_next_state(ui.painter(), Palette::of(ui), rect.center(), if response.hovered() { 10.0 } else { 7.5 });
        view.on_click(&response.on_hover_text(words::label(action)), Turn::Act(action));
    }
}
