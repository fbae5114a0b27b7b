//! The map itself: its figures, the names of its axes, and the states that a click can move to.

use egui::emath::TSTransform;
use egui::{Align2, CursorIcon, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::figures::{Projection, Shape, grid, marks, trail};
use crate::play::{Command, Play};
use crate::text::say;
use crate::ui::theme::{MARGIN, Palette, SMALL, leading, pressable, regular};
use crate::ui::view::View;
use crate::ui::widgets::{label, paint_placed, patient};

const TARGET_SIZE: f32 = 24.0;
/// On a larger map the numbers and the marks grow too, so that they can be read from the back of a room.
const LIFE_SIZE: Vec2 = vec2(340.0, 250.0);

/// Large puzzles have far more states than pixels, so the figures are worked out once and kept.
#[derive(Default)]
pub struct Chart {
    /// For a projection, and whether its states were known.
    ground: Option<((Projection, bool), Ground)>,
    /// For that ground.
    trails: Option<(Moment, Vec<Shape>)>,
}

/// A revision of the game, and the route that is shown.
type Moment = (u64, Option<usize>);

struct Ground {
    shapes: Vec<Shape>,
    goals: Vec<Pos2>,
}

impl Chart {
    pub fn show(&mut self, ui: &Ui, view: &mut View<'_>, rect: Rect) {
        let (play, game) = (view.play, view.play.game());
        let place = TSTransform::from_scaling(scale(rect));
        let paint = |shapes: &[Shape]| paint_placed(ui, shapes, place);
        let map = grid::fit(game.puzzle(), (place.inverse() * rect).shrink2(vec2(0.0, leading(SMALL))));
        let states = self.update(play, map);
        let (Some((_, ground)), Some((_, trails))) = (&self.ground, &self.trails) else { return };
        paint(&ground.shapes);
        paint(trails);
        name_axes(ui, view, &map, rect, place);
        let spoken = match states {
            Some(count) => say!(view.words, "map-states", count = count),
            None if play.is_in_doubt(game.puzzle()) => say!(view.words, "map-in-doubt"),
            None => say!(view.words, "map-working"),
        };
        label::describe(ui, rect, Id::unique("chart"), &spoken);
        next_states(ui, view, &map, place);
        ground.goals.iter().for_each(|&goal| paint(&marks::goal(goal, 8.5)));
        paint(&marks::current_state(map.point(game.state()), if game.is_won() { 4.0 } else { 7.0 }));
    }

    /// Returns the number of reachable states, once it is known.
    fn update(&mut self, play: &Play, map: Projection) -> Option<usize> {
        // Asking in every frame keeps the answers at hand for a resize.
        let reachable = (!play.is_in_doubt(&map.puzzle)).then(|| play.searches().reachable(map.puzzle)).flatten();
        let branches = play.round().branches(play.searches());
        let key = (map, reachable.is_some());
        let ground = self.ground.take().filter(|(drawn_for, _)| *drawn_for == key).unwrap_or_else(|| {
            self.trails = None;
            let (states, goals) =
                reachable.as_ref().map_or((&[][..], &[][..]), |found| (&found.states[..], &found.goals[..]));
            let shapes = [grid::ground(&map), marks::states(&map, states)].concat();
            (key, Ground { shapes, goals: marks::goal_points(&map, goals) })
        });
        let (game, goals) = (play.game(), &self.ground.insert(ground).1.goals);
        let route = branches.as_ref().and(play.round().shown_route());
        let key = (play.revision(), route);
        if self.trails.as_ref().is_none_or(|(drawn_for, _)| *drawn_for != key) {
            let near = game.puzzle().moves(game.state()).map(|(_, state)| state).chain([game.state()]);
            let taken = near.map(|state| map.point(state)).chain(goals.iter().copied()).collect();
            let branch = branches.as_ref().and_then(|branches| branches.get(route?));
            let proposed =
                branch.map(|branch| trail::proposed(&map, branch.steps(), branch.moves())).unwrap_or_default();
            self.trails = Some((key, [proposed, trail::played(&map, game.history().played(), taken)].concat()));
        }
        reachable.map(|found| found.count)
    }
}

/// How many times their usual size the marks of a map in `rect` are.
pub fn scale(rect: Rect) -> f32 {
    ((rect.size() / LIFE_SIZE).min_elem() * 4.0).floor().max(4.0) / 4.0
}

fn name_axes(ui: &Ui, view: &View<'_>, map: &Projection, rect: Rect, place: TSTransform) {
    let (rect, font) = (place.inverse() * rect, regular(SMALL * place.scaling));
    let (bounds, (below, above)) = (Rect::from_points(&map.outline()), grid::OVERHANG);
    let name = |rect: Rect, align, text: String| {
        label::line(ui, place * rect, align, text, font.clone(), Palette::of(ui).muted)
    };
    let across = view.words.axis(&map.puzzle, map.across, map.rest);
    name(
        rect.with_min_y(bounds.bottom() + below).with_max_y(bounds.bottom() + below + leading(SMALL)),
        Align2::CENTER_CENTER,
        across,
    );
    let top = rect.with_min_y(bounds.top() - above - leading(SMALL)).with_max_y(bounds.top() - above);
    let left = (bounds.left() - MARGIN).clamp(rect.left(), rect.lerp_inside([0.4, 0.0]).x);
    name(top.with_min_x(left), Align2::LEFT_CENTER, view.words.axis(&map.puzzle, map.up, None));
}

fn next_states(ui: &Ui, view: &mut View<'_>, map: &Projection, place: TSTransform) {
    let (game, words) = (view.play.game(), view.words);
    for (action, state) in game.puzzle().moves(game.state()).filter(|_| game.check_unfinished().is_ok()) {
        let rect = place * Rect::from_center_size(map.point(state), Vec2::splat(pressable(ui, TARGET_SIZE)));
        let name =
            || say!(words, "map-move", action = words.action(action), amounts = words.state(game.puzzle(), state));
        let response = patient(ui.interact(rect, Id::unique(("map", action)), Sense::CLICK))
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        paint_placed(ui, &[marks::next_state(map.point(state), if response.hovered() { 10.0 } else { 7.5 })], place);
        view.on_click(&response.on_hover_text(words.action_label(action)), Command::Act(action));
    }
}
