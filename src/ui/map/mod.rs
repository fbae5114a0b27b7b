//! The map of the puzzle's states, and the table of moves.

mod chart;
mod legend;
mod move_table;
mod routes;

use egui::{Align2, Rect, Ui, vec2};

use self::chart::Chart;
use self::move_table::MoveTable;
use super::layout::{region, take_left, take_right, take_top};
use super::theme::{CARD_RADIUS, GAP, ICON, LARGE, MARGIN, PAD, Palette, TIGHT, row_height, strong};
use super::view::View;
use super::widgets::{Button, Icon, Look, label, round};
use crate::play::{Command, Play, has_map};
use crate::text::say;

const LOWEST_MAP: f32 = 220.0;
const TALLEST_MAP: f32 = 500.0;
const LOWEST_TABLE: f32 = 112.0;
/// In a narrower card the map and the table take turns.
const SIDE_BY_SIDE: f32 = 440.0;

#[derive(Default)]
pub struct MapPanel {
    chart: Chart,
    table: MoveTable,
    /// Where the two take turns.
    shows_table: bool,
}

impl MapPanel {
    /// The least height that it needs within a board.
    pub fn lowest(play: &Play) -> f32 {
        if has_map(play.puzzle()) { LOWEST_MAP } else { LOWEST_TABLE }
    }

    /// As a panel of its own.
    pub fn show_beside(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
        let (ui, palette) = (&mut region(ui, "map", say!(view.words, "map-panel"), rect), Palette::of(ui));
        ui.painter().rect_filled(rect, 0.0, palette.panel);
        ui.painter().vline(rect.left(), rect.y_range(), palette.hairline());
        let mut rest = rect.shrink2(vec2(MARGIN, 0.0)).with_min_y(rect.top() + MARGIN);
        if has_map(view.play.puzzle()) {
            let share = if view.play.round().shown_route().is_some() { 0.72 } else { 0.6 };
            let is_large = view.play.has_large_map();
            let height = if is_large { rest.height() - PAD } else { (rest.height() * share).min(TALLEST_MAP) };
            let mut map = take_top(&mut rest, height);
            let mut row = take_top(&mut map, row_height(ui));
            title(ui, &mut row, say!(view.words, "map-title"));
            let (name, icon) = match is_large {
                true => (say!(view.words, "small-map"), Icon::Shrink),
                false => (say!(view.words, "large-map"), Icon::Grow),
            };
            let resize = view.button_named(&Command::ToggleLargeMap, "large-map", name).picture(icon).look(Look::Link);
            view.on_click(&resize.put(ui, take_right(&mut row, row_height(ui))), Command::ToggleLargeMap);
            self.show_map(ui, view, row, map, height < TALLEST_MAP * 0.7);
            if is_large {
                return;
            }
            ui.painter().hline(rest.x_range(), take_top(&mut rest, ICON).center().y, palette.hairline());
        }
        self.show_titled_table(ui, view, rest);
    }

    /// As a card within the board.
    pub fn show_inside(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
        let (ui, palette) = (&mut region(ui, "map", say!(view.words, "map-panel"), rect), Palette::of(ui));
        round::edged(ui.painter(), rect, CARD_RADIUS, palette.panel, palette.hairline());
        let mut rest = rect.shrink2(vec2(PAD, TIGHT));
        if has_map(view.play.puzzle()) && rect.width() < SIDE_BY_SIDE {
            let mut row = take_top(&mut rest, row_height(ui));
            self.show_tabs(ui, view, &mut row);
            return if self.shows_table {
                self.show_table(ui, view, row, rest)
            } else {
                self.show_map(ui, view, row, rest, true)
            };
        }
        if has_map(view.play.puzzle()) {
            let width = rest.width() * 0.58;
            let mut map = take_left(&mut rest, width);
            let mut row = take_top(&mut map, row_height(ui));
            title(ui, &mut row, say!(view.words, "map-title"));
            self.show_map(ui, view, row, map, true);
            ui.painter().vline(take_left(&mut rest, PAD).center().x, rest.y_range(), palette.hairline());
        }
        self.show_titled_table(ui, view, rest);
    }

    fn show_tabs(&mut self, ui: &Ui, view: &View<'_>, row: &mut Rect) {
        let tabs = [
            (false, say!(view.words, "map-title", "tab"), say!(view.words, "map-title")),
            (true, say!(view.words, "table-title", "tab"), say!(view.words, "table-title")),
        ];
        for (is_table, name, label) in tabs {
            let look = if is_table == self.shows_table { Look::Selected } else { Look::Link };
            let tab = Button::new(("map tab", is_table), name).label(label).look(look);
            let width = tab.width(ui).min(row.width() / 3.5) - GAP;
            if tab.put(ui, take_left(row, width.max(row_height(ui)))).clicked() {
                self.shows_table = is_table;
                ui.ctx().request_repaint();
            }
        }
    }

    /// `row` is what is left of the row above it.
    fn show_map(&mut self, ui: &Ui, view: &mut View<'_>, mut row: Rect, mut rect: Rect, compact: bool) {
        let why = view.button_named(&Command::WhyItWorks, "why", say!(view.words, "why-it-works"));
        let why = why.picture(Icon::Question).look(Look::Link);
        view.on_click(&why.put(ui, take_left(&mut row, row_height(ui))), Command::WhyItWorks);
        let shows_routes = view.play.round().shown_route().is_some();
        let name = if shows_routes { say!(view.words, "hide-routes") } else { say!(view.words, "show-routes") };
        let toggle = view.button_named(&Command::ToggleRoutes, "routes", name).look(Look::Link);
        view.on_click(&toggle.put_right(ui, &mut row), Command::ToggleRoutes);
        routes::show(ui, view, &mut rect, compact || view.play.has_large_map());
        if !(compact && shows_routes) {
            legend::show(ui, view, &mut rect, compact);
        }
        self.chart.show(ui, view, rect);
    }

    fn show_titled_table(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect) {
        let mut row = take_top(&mut rect, row_height(ui));
        title(ui, &mut row, say!(view.words, "table-title"));
        self.show_table(ui, view, row, rect);
    }

    fn show_table(&mut self, ui: &mut Ui, view: &mut View<'_>, mut row: Rect, rect: Rect) {
        let copy = view.short_button(&Command::CopyMoves).look(Look::Link);
        view.on_click(&copy.put_right(ui, &mut row), Command::CopyMoves);
        self.table.show(ui, view, rect);
    }
}

/// Takes its room from the left of `row`.
fn title(ui: &Ui, row: &mut Rect, title: String) {
    let room = row.with_max_x(row.center().x);
    take_left(
        row,
        label::line(ui, room, Align2::LEFT_CENTER, title, strong(LARGE), Palette::of(ui).ink).width() + TIGHT,
    );
}
