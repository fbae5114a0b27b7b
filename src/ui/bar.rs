//! The bar under the board: notices, the status line and the commands.

use egui::{Align2, Id, Rect, Ui, vec2};

use super::layout::{is_narrow, margin, region, share, take_bottom, take_left, take_right, take_top};
use super::speech;
use super::theme::{BODY, GAP, HAIR, ICON, PAD, Palette, SMALL, TIGHT, TOUCH, control_height, leading, regular};
use super::view::{View, tone_mark};
use super::widgets::label::{self, Block};
use super::widgets::{Button, Icon, Look};
use crate::play::{Command, Tone};
use crate::text::say;

/// The first of these stand on the left, and the rest on the right.
const COMMANDS: [(Command, Icon); 6] = [
    (Command::Undo, Icon::Undo),
    (Command::Redo, Icon::Redo),
    (Command::Restart, Icon::Restart),
    (Command::Hint, Icon::Bulb),
    (Command::ShowSolution, Icon::Play),
    (Command::ToggleMap, Icon::Map),
];
const ON_THE_LEFT: usize = 3;
const MARK_WIDTH: f32 = ICON + GAP + HAIR;

/// The first of these that fits is used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    WithKeys,
    Plain,
    Stacked,
}

/// The bar, measured.
pub struct Bar {
    rect: Rect,
    status: Block,
    notices: Option<Block>,
    style: Style,
}

impl Bar {
    /// Takes its room from the bottom of `area`.
    pub fn measure(ui: &Ui, view: &View<'_>, area: &mut Rect) -> Self {
        let (palette, status, words) = (Palette::of(ui), view.play.status(), view.words);
        let (room, narrow) = (area.width() - 2.0 * margin(area.width()), is_narrow(area.width()));
        let size = if narrow { BODY - 1.0 } else { BODY };
        let ink = if status.tone() == Tone::Warning { palette.warning } else { palette.ink };
        let line = Block::new(ui, words.status(view.play), regular(size), ink, room - MARK_WIDTH);
        let notices =
            Some(words.sentences(status.notices().map(|notice| words.trouble(notice)))).filter(|text| !text.is_empty());
        let notices = notices.map(|text| {
            Block::new(ui, text, regular(SMALL + 1.0), palette.ink, room - MARK_WIDTH - control_height(ui))
        });
        let fits = |&style: &Style| buttons(view, style).map(|(button, _)| button.width(ui) + GAP).sum::<f32>() <= room;
        let style = [Style::WithKeys, Style::Plain].into_iter().find(fits).unwrap_or(Style::Stacked);

        // A narrow bar keeps two rows for the status, so that the board does not move as sentences come and go.
        let status_height = line.height().max(leading(size) * if narrow { 2.0 } else { 1.0 });
        let notices_height = notices.as_ref().map_or(0.0, |block| block.height() + 2.0 * GAP);
        let height = notices_height + status_height + style.height(ui) + 2.0 * GAP + PAD;
        Self { rect: take_bottom(area, height), status: line, notices, style }
    }

    pub fn show(self, ui: &mut Ui, view: &mut View<'_>) {
        let (ui, palette) = (&region(ui, "bar", say!(view.words, "bar"), self.rect), Palette::of(ui));
        ui.painter().hline(self.rect.x_range(), self.rect.top(), palette.hairline());
        let (mut rest, margin) = (self.rect, vec2(margin(self.rect.width()), 0.0));
        if let Some(notices) = &self.notices {
            let banner = take_top(&mut rest, notices.height() + 2.0 * GAP);
            ui.painter().rect_filled(banner, 0.0, palette.goal_wash);
            let mut banner = banner.shrink2(margin);
            let dismiss = Rect::from_center_size(
                take_right(&mut banner, control_height(ui)).center(),
                egui::Vec2::splat(control_height(ui)),
            );
            label::describe(ui, banner, Id::unique("notices"), &notices.text);
            marked_text(ui, banner, notices, Tone::Warning);
            let button = view.button(&Command::Dismiss).picture(Icon::Close).look(Look::Link);
            view.on_click(&button.put(ui, dismiss), Command::Dismiss);
        }
        let mut rest = rest.shrink2(margin + vec2(0.0, GAP + HAIR));
        let row = take_bottom(&mut rest, self.style.height(ui));
        take_bottom(&mut rest, GAP);
        if let Some(spoken) = speech::status(view) {
            speech::announce(&label::describe(ui, rest, Id::unique("status"), &spoken), &spoken);
        }
        marked_text(ui, rest, &self.status, view.play.status().tone());
        show_commands(ui, view, row, self.style);
    }
}

impl Style {
    fn height(self, ui: &Ui) -> f32 {
        if self == Self::Stacked { TOUCH } else { control_height(ui) }
    }
}

fn marked_text(ui: &Ui, mut rect: Rect, block: &Block, tone: Tone) {
    let (icon, color) = tone_mark(tone, Palette::of(ui));
    icon.paint(ui.painter(), take_left(&mut rect, MARK_WIDTH).center() - vec2(TIGHT, 0.0), ICON - 1.0, color);
    block.paint(ui, &mut Align2::LEFT_CENTER.align_size_within_rect(block.size(), rect).translate(vec2(0.0, 1.0)));
}

fn buttons(view: &View<'_>, style: Style) -> impl Iterator<Item = (Button, Command)> {
    COMMANDS.into_iter().map(move |(command, icon)| {
        let is_short = style == Style::Stacked || command == Command::ToggleMap;
        let button = if is_short { view.short_button(&command) } else { view.button(&command) };
        let button = match style {
            Style::WithKeys => button,
            Style::Plain => button.without_key(),
            Style::Stacked => button.stacked(icon),
        };
        let is_on = command == Command::ToggleMap && view.play.shows_map();
        (if is_on { button.look(Look::Selected) } else { button }, command)
    })
}

fn show_commands(ui: &Ui, view: &mut View<'_>, mut row: Rect, style: Style) {
    let buttons: Vec<_> = buttons(view, style).collect();
    if style == Style::Stacked {
        let names = COMMANDS
            .map(|(command, _)| command.entry().map(|entry| view.words.short_command(entry)).unwrap_or_default());
        let needs = names.map(|name| label::width(ui, &name, regular(SMALL)));
        for (place, (button, command)) in share(row, needs).zip(buttons) {
            view.on_click(&button.put(ui, place), command);
        }
        return;
    }
    let on_the_right: f32 = buttons[ON_THE_LEFT..].iter().map(|(button, _)| button.width(ui) + GAP - HAIR).sum();
    let mut right = take_right(&mut row, on_the_right - GAP + HAIR).expand2(vec2(0.5, 0.0));
    for (position, (button, command)) in buttons.into_iter().enumerate() {
        view.on_click(&button.put_left(ui, if position < ON_THE_LEFT { &mut row } else { &mut right }), command);
    }
    let caption = say!(view.words, "help-costs");
    take_right(&mut row, PAD);
    if view.help_costs() && label::width(ui, &caption, regular(SMALL)) <= row.width() {
        label::line(ui, row, Align2::RIGHT_CENTER, caption, regular(SMALL), Palette::of(ui).muted);
    }
}
