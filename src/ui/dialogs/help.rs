//! How to play, the keys, and why it works.

use egui::{Align2, Id, Ui, vec2};

use super::sheet::scrolling;
use crate::ui::controls::TABLE;
use crate::ui::layout::take_right;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, Palette, regular};
use crate::ui::widgets::{choice, keycap, paging, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Rules,
    Why,
}

const RULES: [(&str, &str); 4] = [
    (
        "The rules",
        "The jugs have no marks. You can fill a jug to the brim, empty it, or pour it into another until it is empty \
         or the other is full. Each of these is one move, and nothing stops halfway. Some puzzles have no tap and no \
         drain, so you can only pour.",
    ),
    (
        "An example",
        "To measure 2 litres with a jug A of 3 litres and a jug B of 5: fill B, then pour B into A. A takes 3 litres, \
         which leaves exactly 2 in B.",
    ),
    (
        "Mouse and touch",
        "Use the buttons. Or click a jug and then another jug, the tap or the drain. Or drag it there.",
    ),
    (
        "Par and help",
        "Par is the fewest moves possible, and matching it earns a star. Undo is free. Hint, Show solution and Show \
         routes mark the attempt as helped: it still counts as solved, but sets no best.",
    ),
];

const WHY: [(&str, &str); 5] = [
    (
        "The common divisor",
        "Start with empty jugs of 6 and 16 litres. Both numbers are even, and moves only add and subtract them, so \
         every amount is even. In general, every amount is a multiple of the capacities' greatest common divisor. \
         Bézout's identity says that the divisor itself is some fills of one jug less some of the other: 3 × 6 − 16 = \
         2. So every multiple that fits in a jug can be measured.",
    ),
    (
        "Every move ends on the edge",
        "Each point of the map is one way for the water to stand. A move stops only when a jug is empty or full, and \
         those points are the map's edge. Jugs of 5 and 3 litres have 24 points, but only the 16 on the edge can be \
         reached.",
    ),
    (
        "Reversible and one-way moves",
        "Fill an empty jug, and emptying it takes you back. Fill or empty a jug that is partly full, and its amount \
         is forgotten: no single move returns. A pour that mixes two such amounts is one-way too. Only a one-way move \
         can lead to a dead end, for instance by pouring away starting water that the jugs could never measure again.",
    ),
    (
        "Working backwards",
        "Ask what the last move must be. To leave 4 litres in a jug of 5, pour off exactly 1. That takes a jug of 3 \
         which already holds 2. And 2 is what stays behind when you fill the 3 from the 5.",
    ),
    (
        "Two ways round, one cycle",
        "With two empty jugs you can keep filling A and pouring it into B, or keep filling B and pouring it into A. \
         Each is the other run backwards, so together they make one cycle, and the shortest way to an amount is the \
         shorter way round it. If the capacities share no divisor, the cycle passes through every total up to their \
         sum, apart from the sum itself, which is just both jugs full.",
    ),
];

const JUG_KEYS: [(&str, &[&str]); 5] = [
    ("The action on that button", &["1", "2", "3", "4", "5", "6"]),
    ("Pick up a jug", &["A", "B", "C", "D"]),
    ("… then pour it into another", &["A", "B", "C", "D"]),
    ("… or fill it, or empty it", &["F", "E"]),
    ("… or put it down", &["Esc"]),
];

impl Page {
    pub fn show(&mut self, ui: &mut Ui, height: f32) {
        if choice(ui, "page", self, &[(Self::Rules, "Rules and keys"), (Self::Why, "Why it works")]) {
            ui.ctx().request_repaint();
        }
        scrolling(ui, *self, (height - CONTROL_HEIGHT - GAP).min(560.0), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (heading, paragraph) in if *self == Self::Rules { &RULES[..] } else { &WHY } {
                text::heading(ui, heading);
                text::paragraph(ui, paragraph, Palette::of(ui).ink);
            }
            if *self == Self::Rules {
                text::heading(ui, "Keys");
                JUG_KEYS
                    .iter()
                    .for_each(|(label, keys)| key_row(ui, label, keys.iter().map(ToString::to_string).collect()));
                TABLE.iter().for_each(|entry| key_row(ui, entry.label, entry.control.keys(ui.ctx()).collect()));
            }
            paging::reading(ui);
        });
    }
}

fn key_row(ui: &mut Ui, label: &str, keys: Vec<String>) {
    let palette = Palette::of(ui);
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    text::readable(ui, row, Id::unique(("key", label)), &format!("{}: {label}", keys.join(", ")));
    ui.painter().hline(row.x_range(), row.top() - 2.0, (1.0, palette.line.gamma_multiply(0.5)));
    for key in keys.iter().rev() {
        let cap = keycap(ui, row, Align2::RIGHT_CENTER, key, palette.ink);
        take_right(&mut row, cap.width() + 4.0);
    }
    text::line(ui, row, Align2::LEFT_CENTER, label, regular(BODY), palette.ink);
}
