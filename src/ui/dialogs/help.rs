//! How to play, the keys, and why it works.

use egui::{Align2, Id, Ui, vec2};

use super::sheet::scrolling;
use super::why;
use crate::play::{Command, Dialog, Page, TABLE};
use crate::text::{Words, say};
use crate::ui::layout::take_right;
use crate::ui::shortcuts;
use crate::ui::theme::{BODY, GAP, HAIR, Palette, TIGHT, regular};
use crate::ui::view::View;
use crate::ui::widgets::label::{self, Block};
use crate::ui::widgets::{choice, keycap, keycap_size, paging};

const RULES: [&str; 6] = ["help-rules", "help-example", "help-pointer", "help-par", "help-bowls", "help-least-water"];
const WHY: [&str; 3] = ["why-backwards", "why-edge", "why-one-way"];

/// The keys that are not in the command table, because they take the board or the clipboard into account.
const OTHER_KEYS: [(&str, &[&str]); 7] = [
    ("key-digits", &["1", "2", "3", "4", "5", "6"]),
    ("key-pick-up", &["A", "B", "C", "D"]),
    ("key-pour", &["A", "B", "C", "D"]),
    ("key-serve", &["1", "2", "3", "4"]),
    ("key-fill-or-empty", &["F", "E"]),
    ("key-put-down", &["Esc"]),
    ("paste-code", &["Ctrl+V"]),
];

pub fn show(ui: &mut Ui, view: &mut View<'_>, mut page: Page, height: f32) {
    let (words, top) = (view.words, ui.cursor().top());
    let pages = [(Page::Rules, say!(words, "rules-and-keys")), (Page::Why, say!(words, "why-it-works"))];
    if choice(ui, words, &say!(words, "help-page"), &mut page, &pages) {
        view.send(Command::Edit(Dialog::Help(page)));
    }
    scrolling(ui, page, height - (ui.cursor().top() - top), |ui| {
        ui.spacing_mut().item_spacing.y = TIGHT;
        if page == Page::Why {
            why::show(ui, view);
        }
        for &id in if page == Page::Rules { &RULES[..] } else { &WHY } {
            label::heading(ui, words.get(id));
            label::paragraph(ui, id, words.attribute(id, "text").unwrap_or_default(), Palette::of(ui).ink);
        }
        if page == Page::Rules {
            label::heading(ui, say!(words, "help-keys"));
            for (id, keys) in OTHER_KEYS {
                key_row(ui, words, id, words.get(id), keys);
            }
            for (entry, keys) in
                TABLE.iter().map(|entry| (entry, shortcuts::of(entry, view.play))).filter(|(_, keys)| !keys.is_empty())
            {
                key_row(ui, words, entry.id, words.help_line(entry), &keys);
            }
        }
        paging::reading(ui);
    });
}

fn key_row(ui: &mut Ui, words: &Words, id: &str, does: String, keys: &[&str]) {
    let palette = Palette::of(ui);
    let keys: Vec<_> = keys.iter().map(|keys| shortcuts::written(ui.ctx(), words, keys)).collect();
    let caps: f32 = keys.iter().map(|key| keycap_size(ui, key).x + TIGHT).sum();
    let block = Block::new(ui, does, regular(BODY), palette.ink, ui.available_width() - caps - GAP);
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), block.height() + TIGHT));
    let spoken = say!(words, "key-line", keys = words.list(&keys), does = block.text.as_str());
    label::readable(ui, row.shrink2(vec2(HAIR, 0.0)), Id::unique(("key", id)), &spoken);
    ui.painter().hline(row.x_range(), row.top() - HAIR, (1.0, palette.line.gamma_multiply(0.5)));
    for key in keys.iter().rev() {
        let cap = keycap(ui, row, Align2::RIGHT_CENTER, key, palette.ink);
        take_right(&mut row, cap.width() + TIGHT);
    }
    block.paint(ui, &mut row.shrink(HAIR));
}
