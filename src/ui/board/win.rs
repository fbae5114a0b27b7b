//! The card that appears above the jugs after a win.

use std::sync::Arc;

use egui::{Align2, Galley, Id, Rect, StrokeKind, Ui, vec2};

use crate::play::{Play, Turn};
use crate::rules::{Win, words};
use crate::ui::controls::Control;
use crate::ui::layout::{region, take_left, take_right, take_top};
use crate::ui::request::View;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, Palette, SMALL, TITLE, regular, strong};
use crate::ui::widgets::{Button, Icon, Look, text};

const WIDEST: f32 = 660.0;
const PADDING: f32 = 12.0;

pub struct WinCard {
    win: Win,
    width: f32,
    paragraphs: Vec<(String, Arc<Galley>)>,
}

impl WinCard {
    pub fn measure(ui: &Ui, play: &Play, room: f32, narrow: bool) -> Option<Self> {
        let (win, palette, width) = (play.win()?, Palette::of(ui), room.min(WIDEST));
        let font = regular(if narrow { SMALL + 1.0 } else { BODY });
        let paragraph = |text: &str, color| {
            (text.to_owned(), text::wrapped(ui, text, font.clone(), color, width - 2.0 * PADDING - 8.0, 6))
        };
        let note = words::clipped(play.level().note.as_str(), 600);
        // In a narrow window the status line, which says the same, is only a glance away.
        let comparison = (!narrow).then(|| paragraph(&play.par().compare(win), palette.ink));
        let note = (!note.is_empty()).then(|| paragraph(&note, palette.muted));
        Some(Self { win, width, paragraphs: comparison.into_iter().chain(note).collect() })
    }

    /// With the gap below it.
    pub fn height(&self) -> f32 {
        2.0 * PADDING
            + CONTROL_HEIGHT
            + self.paragraphs.iter().map(|(_, galley)| galley.size().y + 3.0).sum::<f32>()
            + GAP
            + 4.0
    }

    /// `presence` goes from 0 to 1 as the winning move comes to rest. The buttons work from the start.
    pub fn show(self, ui: &mut Ui, view: &mut View<'_>, stage: Rect, presence: f32) {
        let (play, palette) = (view.play, Palette::of(ui));
        let card = Align2::CENTER_TOP
            .align_size_within_rect(vec2(self.width, self.height() - GAP - 4.0), stage)
            .translate(vec2(0.0, 7.0));
        let ui = &mut region(ui, "Result", card);
        ui.set_opacity(presence);
        ui.painter().add(palette.lift().as_shape(card, 14.0));
        ui.painter().rect(card, 14.0, palette.panel, palette.hairline(), StrokeKind::Inside);

        let mut inside = card.shrink2(vec2(PADDING + 4.0, PADDING));
        let mut row = take_top(&mut inside, CONTROL_HEIGHT);
        let shows_keys = self.width > 520.0;
        let flawless = play.par().is_met_by(self.win.moves) && !self.win.helped;
        let next = Control::NextLevel.button(ui.ctx(), play).look(Look::Primary).shows_key(shows_keys);
        view.on_click(&next.put_right(ui, &mut row), Control::NextLevel);
        if !flawless {
            let again = Button::new("Try again").key(Control::Restart.keys(ui.ctx()).next()).shows_key(shows_keys);
            view.on_click(&again.put_right(ui, &mut row), Turn::Restart);
        }
        let (icon, color) = match (flawless, self.win.helped) {
            (true, _) => (Icon::Star, palette.star),
            (false, true) => (Icon::Bulb, palette.goal),
            (false, false) => (Icon::Check, palette.accent),
        };
        icon.paint(ui.painter(), take_left(&mut row, 24.0).center(), 22.0, color);
        take_left(&mut row, GAP);
        take_right(&mut row, 2.0);
        let title = words::solved(self.win.moves);
        text::line(
            ui,
            row,
            Align2::LEFT_CENTER,
            &title,
            text::fitted(ui, &title, strong(TITLE), row.width()),
            palette.ink,
        );
        for (number, (words, galley)) in self.paragraphs.into_iter().enumerate() {
            take_top(&mut inside, 3.0);
            let rect = take_top(&mut inside, galley.size().y).translate(vec2(0.0, 2.0));
            text::readable(ui, rect, Id::unique(("result", number)), &words);
            ui.painter().galley(rect.min, galley, palette.ink);
        }
    }
}
