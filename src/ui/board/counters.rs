//! Moves, Best and Par, and the mark of a helped attempt.

use egui::{Align2, Id, Rect, Ui};

use crate::play::Par;
use crate::rules::Scoring;
use crate::text::say;
use crate::ui::layout::{take_left, take_top};
use crate::ui::theme::{DISPLAY, GAP, MARGIN, Palette, SMALL, TITLE, leading, regular, strong};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, label};

struct Counter {
    id: &'static str,
    name: String,
    /// `None` is the bulb of a helped attempt.
    shown: Option<String>,
    spoken: String,
    tip: Option<String>,
}

pub struct Counters {
    /// Each with its width.
    counters: Vec<(Counter, f32)>,
    size: f32,
}

impl Counters {
    pub fn measure(ui: &Ui, view: &View<'_>, narrow: bool) -> Self {
        let (play, words) = (view.play, view.words);
        let counter = |id, name: String, shown: String, value: String| Counter {
            id,
            spoken: say!(words, "counter", name = name.as_str(), value = value),
            name,
            shown: Some(shown),
            tip: None,
        };
        let number = |id, name, number: u64| counter(id, name, number.to_string(), number.to_string());
        let best = match play.bests().best(play.puzzle()) {
            Some(best) => number("best", say!(words, "counter-best"), best),
            None => counter("best", say!(words, "counter-best"), "–".into(), say!(words, "counter-none")),
        };
        let counts_water = play.puzzle().scoring() == Scoring::Water;
        let shown = match play.par() {
            Par::Score(par) => par.to_string(),
            Par::Hidden => "?".into(),
            Par::Working => "…".into(),
            Par::Impossible => "–".into(),
        };
        let par = counter("par", say!(words, "counter-par"), shown, words.par(play.par()));
        let par = Counter {
            tip: Some(if counts_water {
                say!(words, "counter-par", "water")
            } else {
                say!(words, "counter-par", "explained")
            }),
            ..par
        };
        let helped = play.game().is_helped().then(|| {
            let spoken = say!(words, "helped", "explained");
            Counter { id: "helped", name: say!(words, "helped"), shown: None, tip: Some(spoken.clone()), spoken }
        });

        let (size, gap) = if narrow { (TITLE, GAP) } else { (DISPLAY - 2.0, MARGIN) };
        let with_width = |counter: Counter| {
            // By the number of digits, so that the row stands still while it counts.
            let digits = "0".repeat(counter.shown.as_ref().map_or(0, |shown| shown.chars().count()).max(2));
            let width = label::width(ui, &digits, strong(size)).max(label::width(ui, &counter.name, regular(SMALL)));
            (counter, width.ceil() + gap)
        };
        let moves = number("moves", say!(words, "counter-moves"), play.game().moves() as u64);
        let moved = counts_water.then(|| number("moved", say!(words, "counter-moved"), play.game().score()));
        Self {
            counters: helped.into_iter().chain([moves]).chain(moved).chain([best, par]).map(with_width).collect(),
            size,
        }
    }

    pub fn width(&self) -> f32 {
        self.counters.iter().map(|(_, width)| width).sum()
    }

    pub fn height(&self) -> f32 {
        leading(SMALL) + leading(self.size)
    }

    pub fn show(self, ui: &Ui, mut row: Rect) {
        let palette = Palette::of(ui);
        for (Counter { id, name, shown, spoken, tip }, width) in self.counters {
            let mut cell = take_left(&mut row, width);
            let response = label::describe(ui, cell, Id::unique(("counter", id)), &spoken);
            if let Some(tip) = tip {
                response.on_hover_text(tip);
            }
            let ink = if shown.is_some() { palette.muted } else { palette.goal };
            label::line(ui, take_top(&mut cell, leading(SMALL)), Align2::CENTER_CENTER, name, regular(SMALL), ink);
            match shown {
                Some(shown) => _ = label::line(ui, cell, Align2::CENTER_CENTER, shown, strong(self.size), palette.ink),
                None => Icon::Bulb.paint(ui.painter(), cell.center(), self.size, ink),
            }
        }
    }
}
