//! The list of the coach's routes, of which the map shows one.

use egui::{Align2, Id, Rect, Role, Ui, WidgetInfo, vec2};

use crate::figures::{Shape, marks};
use crate::play::{Branch, Command};
use crate::text::say;
use crate::ui::layout::{take_bottom, take_left, take_right, take_top};
use crate::ui::theme::{BODY, GAP, ICON, MARGIN, Palette, regular, row_height, strong};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, clickable, label, paint_figure, row_background};

/// Takes its room from the bottom of `area`. If `compact`, it has one row, and a press goes on to the next route.
pub fn show(ui: &Ui, view: &mut View<'_>, area: &mut Rect, compact: bool) {
    let (round, words) = (view.play.round(), view.words);
    let Some(chosen) = round.shown_route() else { return };
    let branches = round.branches(view.play.searches());
    let Some(branches) = branches.as_deref().filter(|branches| !branches.is_empty()) else {
        let remark = if branches.is_some() { say!(words, "routes-none") } else { say!(words, "routes-working") };
        let row = take_bottom(area, row_height(ui));
        label::readable(ui, row, Id::unique("no routes"), &remark);
        label::line(ui, row, Align2::LEFT_CENTER, remark, regular(BODY - 1.0), Palette::of(ui).muted);
        return;
    };
    let mut list = take_bottom(area, row_height(ui) * if compact { 1.0 } else { branches.len() as f32 });
    for (number, branch) in branches.iter().enumerate().filter(|&(number, _)| !compact || number == chosen) {
        let mut rect = take_top(&mut list, row_height(ui));
        let response = clickable(ui, rect, Id::unique(("route", (!compact).then_some(number))));
        let spoken = || words.route_in_full(view.play, branch);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, number == chosen, spoken()));
        row_background(ui, &response, number == chosen);
        if compact {
            Icon::Collapsed.paint(ui.painter(), take_right(&mut rect, MARGIN).center(), ICON, Palette::of(ui).accent);
        }
        paint_row(ui, view, rect.shrink2(vec2(GAP, 0.0)), branch, number == chosen);
        view.on_click(&response, Command::ChooseRoute(if compact { (number + 1) % branches.len() } else { number }));
    }
}

fn paint_row(ui: &Ui, view: &View<'_>, mut rect: Rect, branch: &Branch, is_chosen: bool) {
    let mark = take_left(&mut rect, MARGIN + GAP).shrink2(vec2(GAP / 2.0, 0.0)).translate(vec2(-GAP / 2.0, 0.0));
    let line = Shape::Line(vec![mark.left_center(), mark.right_center()], marks::ROUTE);
    paint_figure(ui, &[if is_chosen { line } else { marks::next_state(mark.center(), 4.5) }]);
    let font = if is_chosen { strong } else { regular }(BODY - 1.0);
    label::line(ui, rect, Align2::LEFT_CENTER, view.words.route(view.play, branch), font, Palette::of(ui).ink);
}
