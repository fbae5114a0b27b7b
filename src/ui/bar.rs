//! The bar under the board: notices, the status line and the commands.

use egui::{Align2, Color32, Id, Rect, Ui, pos2, vec2};

use super::controls::Control;
use super::layout::{region, take_bottom, take_left, take_right, take_top};
use super::request::View;
use super::speech;
use super::theme::{BODY, CONTROL_HEIGHT, GAP, Palette, SMALL, regular};
use super::widgets::{Button, Icon, Look, text};
use crate::play::{Command, Play, Status, Tone};

const PADDING: f32 = 10.0;
const CAPTION_HEIGHT: f32 = 13.0;
const ICON_ROOM: f32 = 26.0;
/// Narrower bars keep two lines for the status, so that the board does not move as sentences come and go.
const ONE_LINE_WIDTH: f32 = 700.0;

/// The bar, measured.
pub struct Bar {
    rect: Rect,
    status: std::sync::Arc<egui::Galley>,
    notices: Option<std::sync::Arc<egui::Galley>>,
}

pub fn tone_mark(tone: Tone, palette: &Palette) -> (Icon, Color32) {
    match tone {
        Tone::Plain => (Icon::Drop, palette.accent),
        Tone::Warning => (Icon::Warning, palette.warning),
        Tone::Help => (Icon::Bulb, palette.goal),
        Tone::Success => (Icon::Check, palette.accent),
    }
}

impl Bar {
    /// Takes its room from the bottom of `area`.
    pub fn measure(ui: &Ui, play: &Play, area: &mut Rect) -> Self {
        let (palette, sentence) = (Palette::of(ui), play.status().sentence());
        let width = area.width() - 2.0 * margin(*area) - ICON_ROOM;
        let ink = if sentence.tone == Tone::Warning { palette.warning } else { palette.ink };
        let status = text::wrapped(ui, &sentence.text, regular(BODY), ink, width, 5);
        let notices: indexmap::IndexSet<_> = play.status().notices().iter().map(ToString::to_string).collect();
        let notices = Vec::from_iter(notices);
        let notices = (!notices.is_empty())
            .then(|| text::wrapped(ui, notices.join(" "), regular(SMALL + 1.0), palette.ink, width - 40.0, 5));
        let status_height = status.size().y.max(if area.width() < ONE_LINE_WIDTH { 38.0 } else { 22.0 });
        let notices_height = notices.as_ref().map_or(0.0, |galley| galley.size().y + 2.0 * PADDING);
        let height = notices_height + status_height + CONTROL_HEIGHT + caption_height(*area) + 2.0 * PADDING + 6.0;
        Self { rect: take_bottom(area, height), status, notices }
    }

    pub fn show(self, ui: &mut Ui, view: &mut View<'_>, map_open: bool) {
        let (ui, palette) = (&region(ui, "Status and commands", self.rect), Palette::of(ui));
        ui.painter().rect_filled(self.rect, 0.0, palette.panel);
        ui.painter().hline(self.rect.x_range(), self.rect.top(), palette.hairline());
        let (mut rest, margin) = (self.rect, margin(self.rect));
        if let Some(galley) = self.notices {
            let banner = take_top(&mut rest, galley.size().y + 2.0 * PADDING);
            ui.painter().rect_filled(banner, 0.0, palette.goal_wash);
            let mut banner = banner.shrink2(vec2(margin, 0.0));
            let dismiss = Rect::from_center_size(take_right(&mut banner, 30.0).center(), vec2(30.0, 30.0));
            text::describe(ui, banner, Id::unique("notices"), galley.text());
            marked_text(ui, banner, galley, Tone::Warning);
            view.on_click(&Button::picture(Icon::Close, "Dismiss").put(ui, dismiss), Command::DismissNotices);
        }
        let mut rest = rest.shrink2(vec2(margin, PADDING));
        take_bottom(&mut rest, caption_height(self.rect));
        let buttons = take_bottom(&mut rest, CONTROL_HEIGHT);
        take_bottom(&mut rest, 6.0);
        let status = view.play.status();
        let spoken = announcement(ui, status);
        speech::announce(&text::describe(ui, rest, Id::unique("status"), &spoken), &spoken);
        marked_text(ui, rest, self.status, status.sentence().tone);
        commands(ui, view, buttons, map_open, caption_height(self.rect) > 0.0);
    }
}

/// Where there is no room beside the help buttons to say what they cost, that goes below them.
fn caption_height(bar: Rect) -> f32 {
    if bar.width() < 570.0 { CAPTION_HEIGHT } else { 0.0 }
}

fn margin(bar: Rect) -> f32 {
    if bar.width() < ONE_LINE_WIDTH { 12.0 } else { 24.0 }
}

/// Screen readers stay silent when a text is unchanged, so a repeat gains or loses a space at its end.
fn announcement(ui: &Ui, status: &Status) -> String {
    ui.data_mut(|data| {
        let (serial, text) = data.get_temp_mut_or_default::<(u64, String)>(Id::unique("last announcement"));
        if std::mem::replace(serial, status.serial()) != status.serial() {
            *text = format!("{}{}", status.spoken(), if text == status.spoken() { " " } else { "" });
        }
        text.clone()
    })
}

fn marked_text(ui: &Ui, mut rect: Rect, galley: std::sync::Arc<egui::Galley>, tone: Tone) {
    let (icon, color) = tone_mark(tone, Palette::of(ui));
    icon.paint(ui.painter(), take_left(&mut rect, ICON_ROOM).center() - vec2(4.0, 0.0), 15.0, color);
    ui.painter().galley(pos2(rect.left(), rect.center().y - galley.size().y / 2.0 + 1.0), galley, color);
}

fn commands(ui: &Ui, view: &mut View<'_>, mut row: Rect, map_open: bool, is_cramped: bool) {
    const HISTORY: [Control; 3] = [Control::Undo, Control::Redo, Control::Restart];
    const HELP: [Control; 3] = [Control::Hint, Control::ShowSolution, Control::Map];
    let (play, shows_keys) = (view.play, row.width() >= 740.0);
    let button = |control: Control| match control.button(ui.ctx(), play).shows_key(shows_keys) {
        button if control == Control::Map => {
            button.label("Map").look(if map_open { Look::Selected } else { Look::Plain })
        }
        button => button,
    };
    for control in HISTORY {
        view.on_click(&button(control).put_left(ui, &mut row), control);
    }
    let help = HELP.map(button);
    let help_area =
        take_right(&mut row, help.iter().map(|button| button.width(ui) + GAP - 2.0).sum::<f32>() - GAP + 2.0);
    let mut right = help_area;
    for (control, button) in HELP.into_iter().zip(help) {
        view.on_click(&button.put_left(ui, &mut right), control);
    }
    let (place, align) = if is_cramped {
        (
            Rect::from_min_size(help_area.left_bottom(), vec2(help_area.width(), CAPTION_HEIGHT + 4.0)),
            Align2::LEFT_BOTTOM,
        )
    } else {
        (row.translate(vec2(-GAP - 2.0, 0.0)), Align2::RIGHT_CENTER)
    };
    if play.game().check_unfinished().is_ok() {
        text::line(ui, place, align, "Help sets no best", regular(SMALL), Palette::of(ui).muted);
    }
}
