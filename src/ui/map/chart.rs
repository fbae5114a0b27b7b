//! The map itself: its figures, the names of its axes, and the states that a click can move to.

use egui::{Align2, CursorIcon, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::figures::{Projection, Shape, grid, marks, trail};
use crate::play::{Command, Play};
use crate::text::say;
use crate::ui::theme::{MARGIN, Palette, SMALL, leading, regular};
use crate::ui::view::View;
use crate::ui::widgets::{label, paint_figure, patient};

const TARGET_SIZE: f32 = 24.0;

/// Large puzzles have far more states than pixels, so the figures are worked out once and kept.
#[derive(Default)]
pub struct Chart {
    /// For a projection, and whether its states were known.
    ground: Option<((Projection, bool), Ground)>,
    /// For that ground, a revision of the game, and whether there were routes.
    trails: Option<((u64, bool), Vec<Shape>)>,
}

struct Ground {
    shapes: Vec<Shape>,
    goals: Vec<Pos2>,
}

impl Chart {
    pub fn show(&mut self, ui: &Ui, view: &mut View<'_>, rect: Rect) {
        let (play, game) = (view.play, view.play.game());
        let map = grid::fit(game.puzzle(), rect.shrink2(vec2(0.0, leading(SMALL))));
        let states = self.update(play, map);
        let (Some((_, ground)), Some((_, trails))) = (&self.ground, &self.trails) else { return };
        paint_figure(ui, &ground.shapes);
        paint_figure(ui, trails);
        name_axes(ui, view, &map, rect);
        let spoken = match states {
            Some(count) => say!(view.words, "map-states", count = count),
            None if play.is_in_doubt(game.puzzle()) => say!(view.words, "map-in-doubt"),
            None => say!(view.words, "map-working"),
        };
        label::describe(ui, rect, Id::unique("chart"), &spoken);
        next_states(ui, view, &map);
        ground.goals.iter().for_each(|&goal| paint_figure(ui, &marks::goal(goal, 8.5)));
        paint_figure(ui, &marks::current_state(map.point(game.state()), if game.is_won() { 4.0 } else { 7.0 }));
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
        let key = (play.revision(), branches.is_some());
        if self.trails.as_ref().is_none_or(|(drawn_for, _)| *drawn_for != key) {
            let near = game.puzzle().moves(game.state()).map(|(_, state)| state).chain([game.state()]);
            let taken = near.map(|state| map.point(state)).chain(goals.iter().copied()).collect();
            let proposed =
                trail::proposed(&map, branches.iter().flatten().map(|branch| (branch.steps(), branch.moves())));
            self.trails = Some((key, [proposed, trail::played(&map, game.history().played(), taken)].concat()));
        }
        reachable.map(|found| found.count)
    }
}

fn name_axes(ui: &Ui, view: &View<'_>, map: &Projection, rect: Rect) {
    let (bounds, (below, above)) = (Rect::from_points(&map.outline()), grid::OVERHANG);
    let name = |rect, align, text: String| label::line(ui, rect, align, text, regular(SMALL), Palette::of(ui).muted);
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

fn next_states(ui: &Ui, view: &mut View<'_>, map: &Projection) {
    let (game, words) = (view.play.game(), view.words);
    for (action, state) in game.puzzle().moves(game.state()).filter(|_| game.check_unfinished().is_ok()) {
        let rect = Rect::from_center_size(map.point(state), Vec2::splat(TARGET_SIZE));
        let name =
            || say!(words, "map-move", action = words.action(action), amounts = words.state(game.puzzle(), state));
        let response = patient(ui.interact(rect, Id::unique(("map", action)), Sense::CLICK))
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        paint_figure(ui, &[marks::next_state(rect.center(), if response.hovered() { 10.0 } else { 7.5 })]);
        view.on_click(&response.on_hover_text(words.action_label(action)), Command::Act(action));
    }
}
