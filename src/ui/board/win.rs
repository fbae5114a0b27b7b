//! The card that takes the place of the action buttons after a win, or a right answer of "impossible".

use egui::{Align2, Color32, Id, Rect, Ui, Vec2, vec2};

use crate::play::{Command, Milestone};
use crate::text::say;
use crate::ui::layout::{region, take_left, take_right, take_top};
use crate::ui::theme::{
    BODY, GAP, HAIR, ICON, LARGE, PAD, Palette, SMALL, TIGHT, TITLE, control_height, leading, regular, strong,
};
use crate::ui::view::View;
use crate::ui::widgets::label::{self, Block};
use crate::ui::widgets::{Button, Icon, Look, paint_card, round};

/// The room that the board keeps for it, where it can.
pub const USUAL_HEIGHT: f32 = 132.0;
const WIDEST: f32 = 760.0;
const BADGE: f32 = 64.0;

/// The card, measured.
pub struct WinCard {
    title: String,
    badge: (Icon, Color32),
    width: f32,
    /// The badge and the buttons share the title's row, and do not stand beside all of the text.
    is_narrow: bool,
    buttons: Vec<(Button, Command)>,
    buttons_width: f32,
    button_height: f32,
    paragraphs: Vec<Block>,
}

impl WinCard {
    pub fn measure(ui: &Ui, view: &View<'_>, room: f32, is_narrow: bool) -> Option<Self> {
        let (play, words, palette) = (view.play, view.words, Palette::of(ui));
        let (title, detail, at_par) = match (play.win(), play.round().spotted()) {
            (Some(win), _) => (
                say!(words, "solved", "title", count = win.moves),
                words.comparison(play.puzzle(), win, play.par()),
                play.par().is_met_by(win.score),
            ),
            (None, Some(reason)) => (say!(words, "spotted", "title"), words.why_not(play.puzzle(), reason), true),
            (None, None) => return None,
        };
        let badge = match (at_par, play.game().is_helped()) {
            (_, true) => (Icon::Bulb, palette.goal),
            (true, false) => (Icon::Star, palette.star),
            (false, false) => (Icon::Check, palette.accent),
        };
        let buttons = buttons(view, badge.0 != Icon::Star, is_narrow);
        let buttons_width = buttons.iter().map(|(button, _)| button.width(ui)).fold(0.0, f32::max);
        let width = room.min(WIDEST);
        let (size, around) =
            if is_narrow { (SMALL + 1.0, 2.0 * PAD) } else { (BODY, BADGE + buttons_width + 4.0 * ICON) };
        let texts = [(detail, palette.ink), (words.note(play.library(), play.slot()), palette.muted)];
        let paragraphs = texts.into_iter().filter(|(text, _)| !text.is_empty());
        let paragraphs = paragraphs.map(|(text, ink)| Block::new(ui, text, regular(size), ink, width - around));
        Some(Self {
            title,
            badge,
            width,
            is_narrow,
            buttons,
            buttons_width,
            button_height: control_height(ui),
            paragraphs: paragraphs.collect(),
        })
    }

    /// With the gap below it.
    pub fn height(&self) -> f32 {
        let buttons = if self.is_narrow { 0.0 } else { self.buttons_height() };
        self.text_height().max(buttons) + 2.0 * self.padding().y + GAP
    }

    /// `presence` goes from 0 to 1 as the winning move comes to rest. The buttons work from the start.
    pub fn show(self, ui: &mut Ui, view: &mut View<'_>, room: Rect, presence: f32) {
        let palette = Palette::of(ui);
        let card = Align2::CENTER_TOP.align_size_within_rect(vec2(self.width, room.height() - GAP), room);
        // A screen reader breaks off the status line when the focus comes here, and reads this name in its place.
        let ui = &mut region(ui, "result", self.title.clone(), card);
        ui.set_opacity(presence);
        paint_card(ui, card);

        let mut inside = card.shrink2(self.padding());
        let centred = |rect: Rect, height: f32| Rect::from_center_size(rect.center(), vec2(rect.width(), height));
        let mut beside = None;
        if !self.is_narrow {
            let badge = take_left(&mut inside, BADGE).center();
            round::disc(ui.painter(), badge, BADGE / 2.0, self.badge.1.gamma_multiply(0.16));
            self.badge.0.paint(ui.painter(), badge, 0.58 * BADGE, self.badge.1);
            beside = Some(centred(take_right(&mut inside, self.buttons_width), self.buttons_height()));
            inside = inside.shrink2(vec2(ICON, 0.0));
        }
        let mut text = centred(inside, self.text_height());
        let mut row = take_top(&mut text, self.title_height());
        for (button, command) in self.buttons {
            let response = match &mut beside {
                Some(column) => button.put(ui, take_top(column, self.button_height + GAP).shrink2(vec2(0.0, TIGHT))),
                None => button.put_right(ui, &mut row),
            };
            view.on_click(&response, command);
        }
        if self.is_narrow {
            self.badge.0.paint(ui.painter(), take_left(&mut row, TITLE).center(), TITLE + HAIR, self.badge.1);
            take_left(&mut row, GAP);
        }
        let size = if self.is_narrow { LARGE } else { TITLE };
        label::line(ui, row, Align2::LEFT_CENTER, self.title, strong(size), palette.ink);
        for (number, block) in self.paragraphs.iter().enumerate() {
            take_top(&mut text, HAIR);
            label::readable(ui, block.paint(ui, &mut text), Id::unique(("result", number)), &block.text);
        }
    }

    fn padding(&self) -> Vec2 {
        if self.is_narrow { vec2(PAD, GAP - HAIR) } else { vec2(ICON, GAP) }
    }

    fn title_height(&self) -> f32 {
        if self.is_narrow { self.button_height } else { leading(TITLE) }
    }

    fn text_height(&self) -> f32 {
        self.title_height() + self.paragraphs.iter().map(|block| block.height() + HAIR).sum::<f32>()
    }

    fn buttons_height(&self) -> f32 {
        self.buttons.len() as f32 * (self.button_height + GAP)
    }
}

fn buttons(view: &View<'_>, can_do_better: bool, is_narrow: bool) -> Vec<(Button, Command)> {
    let next = match view.play.milestone() {
        Some(Milestone::Game) => {
            view.button_named(&Command::NextLevel, "next-level", say!(view.words, "on-to-endless"))
        }
        Some(Milestone::Pack) | None => view.button(&Command::NextLevel),
    };
    let mut buttons = vec![(if is_narrow { next.without_key() } else { next }.look(Look::Primary), Command::NextLevel)];
    if Command::CopyResult.check(view.play).is_ok() {
        let copy = view.button(&Command::CopyResult);
        buttons.push((if is_narrow { copy.picture(Icon::Copy) } else { copy }, Command::CopyResult));
    } else if can_do_better && !is_narrow {
        buttons.push((view.button_named(&Command::Restart, "again", say!(view.words, "try-again")), Command::Restart));
    }
    buttons
}
