//! Settings.

use egui::{Align2, Id, Ui, vec2};

use super::Dialog;
use super::sheet::{form_row, scrolling};
use crate::play::{Command, Setting, Theme};
use crate::ui::controls::Control;
use crate::ui::request::View;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, Palette, strong};
use crate::ui::widgets::{Button, Icon, choice, switch, text};

pub fn show(ui: &mut Ui, view: &mut View<'_>, height: f32) {
    let mut settings = view.play.settings().clone();
    scrolling(ui, "settings", height, |ui| {
        let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
        if form_row(ui, "Theme", |ui| choice(ui, "theme", &mut settings.theme, &themes)) {
            view.send(Command::Set(Setting::Theme(settings.theme)));
        }
        form_row(ui, "Zoom", |ui| zoom(ui, view));
        if form_row(ui, "Animation", |ui| switch(ui, "Animation", &mut settings.animation)) {
            view.send(Command::Set(Setting::Animation(settings.animation)));
        }
        if form_row(ui, "Hide par", |ui| switch(ui, "Hide par", &mut settings.hide_par)) {
            view.send(Command::Set(Setting::HidePar(settings.hide_par)));
        }
        if form_row(ui, "Progress", |ui| Button::new("Erase progress").show(ui)).clicked() {
            view.send(Dialog::erase_progress());
        }
        ui.add_space(4.0);
        let saved = view.play.config_folder().map(|folder| format!(" Progress is saved in {folder}"));
        text::caption(ui, format!("Version {}.{}", env!("CARGO_PKG_VERSION"), saved.unwrap_or_default()));
    });
}

fn zoom(ui: &mut Ui, view: &mut View<'_>) {
    let percent = format!("{}%", view.play.settings().zoom);
    let mut step = |ui: &mut Ui, control: Control, icon| {
        view.on_click(&control.button(ui.ctx(), view.play).label("").icon(icon).shows_key(false).show(ui), control);
    };
    step(ui, Control::ZoomOut, Icon::Minus);
    let (_, rect) = ui.allocate_space(vec2(50.0, CONTROL_HEIGHT));
    text::describe(ui, rect, Id::unique("zoom"), &format!("Zoom: {percent}"));
    text::line(ui, rect, Align2::CENTER_CENTER, percent, strong(BODY), Palette::of(ui).ink);
    step(ui, Control::ZoomIn, Icon::Plus);
}
