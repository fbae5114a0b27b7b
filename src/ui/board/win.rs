//! The card that appears above the jugs after a win, or a right answer of "impossible".

use egui::{Align2, Id, Rect, StrokeKind, Ui, vec2};

use crate::play::Command;
use crate::text::say;
use crate::ui::layout::{region, take_bottom, take_left, take_top};
use crate::ui::theme::{
    BODY, CARD_RADIUS, CONTROL_HEIGHT, GAP, ICON, PAD, Palette, SMALL, TIGHT, TITLE, regular, strong,
};
use crate::ui::view::View;
use crate::ui::widgets::label::{self, Block};
use crate::ui::widgets::{Icon, Look};

const WIDEST: f32 = 660.0;

pub struct WinCard {
    title: String,
    is_flawless: bool,
    width: f32,
    /// The buttons have a row of their own.
    is_stacked: bool,
    paragraphs: Vec<Block>,
}

impl WinCard {
    pub fn measure(ui: &Ui, view: &View<'_>, room: f32, narrow: bool) -> Option<Self> {
        let (play, words) = (view.play, view.words);
        let (palette, width) = (Palette::of(ui), room.min(WIDEST));
        let (title, at_par) = match (play.win(), play.round().spotted()) {
            (Some(win), _) => (say!(words, "solved", "title", count = win.moves), play.par().is_met_by(win.score)),
            (None, Some(_)) => (say!(words, "spotted", "title"), true),
            (None, None) => return None,
        };
        let font = regular(if narrow { SMALL + 1.0 } else { BODY });
        let paragraph = |text, color| Block::new(ui, text, font.clone(), color, width - 2.0 * PAD);
        let note = words.note(play.library(), play.slot());
        // In a narrow window the status line, which says the same, is only a glance away.
        let comparison = play
            .win()
            .filter(|_| !narrow)
            .map(|win| paragraph(words.comparison(play.puzzle(), win, play.par()), palette.ink));
        let note = (!note.is_empty()).then(|| paragraph(note, palette.muted));
        let is_flawless = at_par && !play.game().is_helped();
        Some(Self {
            title,
            is_flawless,
            width,
            is_stacked: narrow,
            paragraphs: comparison.into_iter().chain(note).collect(),
        })
    }

    /// With the gap below it.
    pub fn height(&self) -> f32 {
        let rows = if self.is_stacked { 2.0 * CONTROL_HEIGHT + TIGHT } else { CONTROL_HEIGHT };
        3.0 * PAD + rows + self.paragraphs.iter().map(|block| block.height() + TIGHT).sum::<f32>()
    }

    /// `presence` goes from 0 to 1 as the winning move comes to rest. The buttons work from the start.
    pub fn show(self, ui: &mut Ui, view: &mut View<'_>, stage: Rect, presence: f32) {
        let (play, palette) = (view.play, Palette::of(ui));
        let card = Align2::CENTER_TOP
            .align_size_within_rect(vec2(self.width, self.height() - PAD), stage)
            .translate(vec2(0.0, GAP));
        let (title, flawless) = (self.title, self.is_flawless);
        // A screen reader breaks off the status line when the focus comes here, and reads this name in its place.
        let ui = &mut region(ui, "result", title.clone(), card);
        ui.set_opacity(presence);
        ui.painter().add(palette.lift().as_shape(card, CARD_RADIUS));
        ui.painter().rect(card, CARD_RADIUS, palette.panel, palette.hairline(), StrokeKind::Inside);

        let mut inside = card.shrink(PAD);
        let mut row = take_top(&mut inside, CONTROL_HEIGHT);
        let mut own_row = self.is_stacked.then(|| take_bottom(&mut inside, CONTROL_HEIGHT));
        let buttons = own_row.as_mut().unwrap_or(&mut row);
        let next = view.button(&Command::NextLevel).look(Look::Primary);
        let again = view.button_named(&Command::Restart, "again", say!(view.words, "try-again"));
        for (button, command) in
            [(next, Command::NextLevel)].into_iter().chain((!flawless).then_some((again, Command::Restart)))
        {
            view.on_click(&if self.is_stacked { button.without_key() } else { button }.put_right(ui, buttons), command);
        }
        if Command::CopyResult.check(play).is_ok() {
            let copy = view.button(&Command::CopyResult).picture(Icon::Copy);
            view.on_click(&copy.put_right(ui, &mut row), Command::CopyResult);
        }
        let (icon, color) = match (flawless, play.game().is_helped()) {
            (true, _) => (Icon::Star, palette.star),
            (false, true) => (Icon::Bulb, palette.goal),
            (false, false) => (Icon::Check, palette.accent),
        };
        icon.paint(ui.painter(), take_left(&mut row, ICON + GAP).center(), ICON + GAP, color);
        take_left(&mut row, GAP);
        label::line(ui, row, Align2::LEFT_CENTER, title, strong(TITLE), palette.ink);
        for (number, block) in self.paragraphs.iter().enumerate() {
            take_top(&mut inside, TIGHT);
            label::readable(ui, block.paint(ui, &mut inside), Id::unique(("result", number)), &block.text);
        }
    }
}
