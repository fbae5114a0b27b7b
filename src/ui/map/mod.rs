//! The map of the puzzle's states, and the table of moves.

mod chart;
mod grid;
mod legend;
mod projection;
mod table;
mod trail;

use egui::{Align2, Id, Rect, Ui, vec2};
pub use table::moves_as_text;

use self::chart::Chart;
use self::table::Table;
use super::controls::HELP_COSTS_THE_BEST;
use super::dialogs::Dialog;
use super::layout::{region, take_left, take_top};
use super::request::{Request, View};
use super::theme::{LARGE, Palette, SMALL, regular, strong};
use super::widgets::{Button, Icon, Look, text};
use crate::play::{Turn, has_map};

const TITLE_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub struct MapPanel {
    chart: Chart,
    table: Table,
}

impl MapPanel {
    /// As a panel of its own, with the map above the table.
    pub fn show_beside(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
        let (ui, palette) = (&mut region(ui, "Map panel", rect), Palette::of(ui));
        ui.painter().rect_filled(rect, 0.0, palette.panel);
        ui.painter().vline(rect.left(), rect.y_range(), palette.hairline());
        let mut rest = rect.shrink2(vec2(18.0, 0.0));
        take_top(&mut rest, 18.0);
        if has_map(view.play.game().puzzle()) {
            let height = (rest.height() * 0.64).min(460.0);
            let mut map = take_top(&mut rest, height);
            legend::show(ui, view.play, &mut map, false);
            self.show_map(ui, view, map);
            ui.painter().hline(rest.x_range(), take_top(&mut rest, 16.0).center().y, palette.hairline());
        }
        self.show_table(ui, view, rest);
    }

    /// Within the board, with the map beside the table.
    pub fn show_inside(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
        let (ui, palette) = (&mut region(ui, "Map panel", rect), Palette::of(ui));
        ui.painter().rect(rect, 12.0, palette.panel, palette.hairline(), egui::StrokeKind::Inside);
        let mut rest = rect.shrink2(vec2(10.0, 5.0));
        if has_map(view.play.game().puzzle()) {
            legend::show(ui, view.play, &mut rest, true);
            let long_numbers = view.play.game().puzzle().largest_jug() >= 100;
            let width = rest.width() * if long_numbers { 0.52 } else { 0.6 };
            self.show_map(ui, view, take_left(&mut rest, width));
            ui.painter().vline(take_left(&mut rest, 12.0).center().x, rest.y_range(), palette.hairline());
        }
        self.show_table(ui, view, rest);
    }

    fn show_map(&mut self, ui: &Ui, view: &mut View<'_>, mut rect: Rect) {
        let (play, round) = (view.play, view.play.round());
        let mut row = title(ui, take_top(&mut rect, TITLE_HEIGHT), "Map");
        let why = Button::picture(Icon::Question, "Why it works").put(ui, take_left(&mut row, TITLE_HEIGHT));
        view.on_click(&why, Dialog::why_it_works());
        let costs_the_best = !play.game().is_won() && !play.game().is_helped();
        let toggle = Button::new(if round.shows_routes() { "Hide routes" } else { "Show routes" })
            .id(Id::unique("routes"))
            .look(Look::Link);
        view.on_click(
            &if costs_the_best { toggle.tip(HELP_COSTS_THE_BEST) } else { toggle }.put_right(ui, &mut row),
            Turn::ToggleRoutes,
        );
        if costs_the_best && row.width() > 76.0 {
            text::line(
                ui,
                row.translate(vec2(6.0, 0.0)),
                Align2::RIGHT_CENTER,
                "Sets no best",
                regular(SMALL),
                Palette::of(ui).muted,
            );
        }
        self.chart.show(ui, view, rect, round.routes(play.searches()).as_deref());
    }

    fn show_table(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect) {
        let mut row = title(ui, take_top(&mut rect, TITLE_HEIGHT), "Moves");
        let copy = Button::new("Copy the move table").label("Copy").look(Look::Link);
        view.on_click(&copy.put_right(ui, &mut row), Request::CopyMoves);
        self.table.show(ui, view, rect);
    }
}

/// Returns the rest of the row.
fn title(ui: &Ui, row: Rect, title: &str) -> Rect {
    let painted = text::line(ui, row, Align2::LEFT_CENTER, title, strong(LARGE), Palette::of(ui).ink);
    row.with_min_x(painted.right() + 4.0)
}
