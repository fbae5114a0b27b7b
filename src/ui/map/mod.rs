//! The map of the puzzle's states, and the table of moves.

mod chart;
mod legend;
mod move_table;

use egui::{Align2, Rect, Ui, vec2};

use self::chart::Chart;
use self::move_table::MoveTable;
use super::layout::{region, take_left, take_top};
use super::theme::{CARD_RADIUS, GAP, ICON, LARGE, MARGIN, PAD, Palette, ROW_HEIGHT, TIGHT, strong};
use super::view::View;
use super::widgets::{Icon, Look, label};
use crate::play::{Command, Play, has_map};
use crate::text::say;

const LOWEST_MAP: f32 = 230.0;
const TALLEST_MAP: f32 = 460.0;
const LOWEST_TABLE: f32 = 4.0 * ROW_HEIGHT;
/// In a narrower panel the table goes below the map.
const SIDE_BY_SIDE: f32 = 440.0;

#[derive(Default)]
pub struct MapPanel {
    chart: Chart,
    table: MoveTable,
}

impl MapPanel {
    /// The least height that it needs within a board.
    pub fn lowest(play: &Play, width: f32) -> f32 {
        match (has_map(play.puzzle()), width < SIDE_BY_SIDE) {
            (false, _) => LOWEST_TABLE,
            (true, false) => LOWEST_MAP,
            (true, true) => LOWEST_MAP + LOWEST_TABLE,
        }
    }

    /// As a panel of its own.
    pub fn show_beside(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
        let (ui, palette) = (&mut region(ui, "map", say!(view.words, "map-panel"), rect), Palette::of(ui));
        ui.painter().rect_filled(rect, 0.0, palette.panel);
        ui.painter().vline(rect.left(), rect.y_range(), palette.hairline());
        self.show_content(ui, view, rect.shrink2(vec2(MARGIN, 0.0)).with_min_y(rect.top() + MARGIN), false);
    }

    /// As a card within the board.
    pub fn show_inside(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
        let (ui, palette) = (&mut region(ui, "map", say!(view.words, "map-panel"), rect), Palette::of(ui));
        ui.painter().rect(rect, CARD_RADIUS, palette.panel, palette.hairline(), egui::StrokeKind::Inside);
        self.show_content(ui, view, rect.shrink2(vec2(PAD, TIGHT)), true);
    }

    fn show_content(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rest: Rect, compact: bool) {
        let hairline = Palette::of(ui).hairline();
        if has_map(view.play.puzzle()) && rest.width() + 2.0 * PAD < SIDE_BY_SIDE {
            let height = (rest.height() * 0.66).min(TALLEST_MAP);
            let mut map = take_top(&mut rest, height);
            legend::show(ui, view, &mut map, compact);
            self.show_map(ui, view, map);
            ui.painter().hline(
                rest.x_range(),
                take_top(&mut rest, if compact { GAP } else { ICON }).center().y,
                hairline,
            );
        } else if has_map(view.play.puzzle()) {
            legend::show(ui, view, &mut rest, compact);
            let width = rest.width() * 0.55;
            self.show_map(ui, view, take_left(&mut rest, width));
            ui.painter().vline(take_left(&mut rest, PAD).center().x, rest.y_range(), hairline);
        }
        let mut row = take_top(&mut rest, ROW_HEIGHT);
        view.on_click(
            &view.short_button(&Command::CopyMoves).look(Look::Link).put_right(ui, &mut row),
            Command::CopyMoves,
        );
        title(ui, row, say!(view.words, "table-title"));
        self.table.show(ui, view, rest);
    }

    fn show_map(&mut self, ui: &Ui, view: &mut View<'_>, mut rect: Rect) {
        let mut row = take_top(&mut rect, ROW_HEIGHT);
        let painted = title(ui, row, say!(view.words, "map-title"));
        take_left(&mut row, painted.width() + TIGHT);
        let why = view.button_named(&Command::WhyItWorks, "why", say!(view.words, "why-it-works"));
        view.on_click(
            &why.picture(Icon::Question).look(Look::Link).put(ui, take_left(&mut row, ROW_HEIGHT)),
            Command::WhyItWorks,
        );
        let name = if view.play.round().shows_routes() {
            say!(view.words, "hide-routes")
        } else {
            say!(view.words, "show-routes")
        };
        let toggle = view.button_named(&Command::ToggleRoutes, "routes", name).look(Look::Link);
        view.on_click(&toggle.put_right(ui, &mut row), Command::ToggleRoutes);
        self.chart.show(ui, view, rect);
    }
}

fn title(ui: &Ui, row: Rect, title: String) -> Rect {
    label::line(ui, row, Align2::LEFT_CENTER, title, strong(LARGE), Palette::of(ui).ink)
}
