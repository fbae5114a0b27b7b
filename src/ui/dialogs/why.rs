//! Why it works: pictures made from the puzzle in play.

use egui::{Id, Ui, vec2};

use crate::figures::{Figure, number_line, trail};
use crate::play::Command;
use crate::rules::Puzzle;
use crate::solver::{self, Route, Sum};
use crate::text::say;
use crate::ui::layout::columns;
use crate::ui::reason;
use crate::ui::theme::{GAP, Palette, SMALL, leading, regular};
use crate::ui::view::View;
use crate::ui::widgets::{Look, label, paint_in};

const SMALL_MAP: f32 = 150.0;

pub fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (play, words, puzzle) = (view.play, view.words, *view.play.puzzle());
    if play.may_explain() || !play.is_in_doubt(&puzzle) {
        measurable(ui, view, &puzzle);
    }
    if !play.may_explain() {
        section(ui, "ask", say!(words, "why-ask"), say!(words, "why-ask", "text"));
        view.on_click(&view.button(&Command::Explain).look(Look::Primary).show(ui), Command::Explain);
        return;
    }
    match play.searches().verdict(puzzle).as_deref() {
        None => _ = label::caption(ui, say!(words, "verdict-working")),
        Some(Ok(route)) => {
            jumps(ui, view, &puzzle, route);
            ways_round(ui, view, &puzzle);
        }
        Some(Err(impossible)) => {
            section(ui, "impossible", say!(words, "why-impossible"), words.why_not(&puzzle, impossible));
            let (figure, spoken) = reason::picture(view, &impossible.reason, ui.available_width());
            picture(ui, "reason", &figure, &spoken);
        }
    }
}

fn measurable(ui: &mut Ui, view: &View<'_>, puzzle: &Puzzle) {
    let (words, runs) = (view.words, view.play.searches().measurable(*puzzle));
    let text = match (puzzle.grain(), &runs) {
        (_, None) => say!(words, "measurable-working"),
        (1, Some(_)) => say!(words, "why-measurable", "text"),
        (step, Some(_)) => say!(words, "why-measurable", "in-steps", step = step),
    };
    section(ui, "measurable", say!(words, "why-measurable"), text);
    if let Some(runs) = runs {
        let goal = puzzle.ways()[0][0].amount;
        let starred = puzzle.ways()[0][0].vessels.len() == 1 && puzzle.bowls().is_empty();
        let line = number_line::amounts(ui.available_width(), runs.iter().cloned().flatten(), starred.then_some(goal));
        picture(ui, "measurable", &line, &words.measurable(puzzle, &runs));
    }
}

fn jumps(ui: &mut Ui, view: &View<'_>, puzzle: &Puzzle, route: &Route) {
    let Some(sum) = Sum::of(puzzle, &route.actions) else {
        return section(ui, "route", say!(view.words, "why-pours"), say!(view.words, "why-pours", "text"));
    };
    section(ui, "jumps", say!(view.words, "why-jumps"), say!(view.words, "why-jumps", "text"));
    picture(ui, "jumps", &number_line::jumps(ui.available_width(), &sum), &sum.to_string());
}

fn ways_round(ui: &mut Ui, view: &View<'_>, puzzle: &Puzzle) {
    let ways = puzzle.jugs().iter().map(|&jug| Some((jug, solver::way_round(puzzle, jug)?)));
    let (Some(ways), words) = (ways.collect::<Option<Vec<_>>>(), view.words) else { return };
    section(ui, "ways", say!(words, "why-ways"), say!(words, "why-ways", "text"));
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), SMALL_MAP + 2.0 * leading(SMALL)));
    for ((jug, steps), cell) in ways.into_iter().zip(columns(room, 2, GAP)) {
        let caption = match view.play.hides_par(puzzle) {
            true => say!(words, "why-ways", "way", jug = jug.name()),
            false => say!(words, "why-ways", "counted", jug = jug.name(), count = steps.len()),
        };
        let (map, below) = cell.split_top_bottom_at_y(cell.top() + SMALL_MAP);
        paint_in(ui, &trail::plot(puzzle, &steps, map.size()), map);
        label::readable(ui, cell, Id::unique(("way round", jug)), &caption);
        label::line(ui, below, egui::Align2::CENTER_TOP, caption, regular(SMALL), Palette::of(ui).ink);
    }
}

fn section(ui: &mut Ui, id: &str, heading: String, text: String) {
    label::heading(ui, heading);
    label::paragraph(ui, ("why", id), text, Palette::of(ui).ink);
}

fn picture(ui: &mut Ui, id: &str, figure: &Figure, spoken: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), figure.size.y + GAP));
    paint_in(ui, figure, rect);
    label::readable(ui, rect, Id::unique(("picture", id)), spoken);
}
