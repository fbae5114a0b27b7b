//! Settings.

use egui::{Align2, Id, Ui, vec2};

use super::sheet::{FormLines, scrolling};
use crate::play::{Command, Dialog, Setting, Theme};
use crate::text::say;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, Palette, strong};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, label, switch};

pub fn show(ui: &mut Ui, view: &mut View<'_>, height: f32) {
    let (words, mut settings) = (view.words, view.play.settings().clone());
    let names = [
        say!(words, "theme"),
        say!(words, "zoom"),
        say!(words, "animation"),
        say!(words, "hide-par"),
        say!(words, "progress"),
    ];
    let [theme, zoom_name, animation, hide_par, progress] = &names;
    scrolling(ui, "settings", height, |ui| {
        let form = FormLines::new(ui, &names);
        let themes = [
            (Theme::System, say!(words, "theme-system")),
            (Theme::Light, say!(words, "theme-light")),
            (Theme::Dark, say!(words, "theme-dark")),
        ];
        if form.choice(ui, words, theme.clone(), &mut settings.theme, &themes) {
            view.send(Command::Set(Setting::Theme(settings.theme)));
        }
        form.line(ui, zoom_name, |ui| zoom(ui, view, zoom_name));
        if form.line(ui, animation, |ui| switch(ui, "animation", animation, &mut settings.animation)) {
            view.send(Command::Set(Setting::Animation(settings.animation)));
        }
        if form.line(ui, hide_par, |ui| switch(ui, "hide par", hide_par, &mut settings.hide_par)) {
            view.send(Command::Set(Setting::HidePar(settings.hide_par)));
        }
        let erase = form.line(ui, progress, |ui| Button::new("erase", say!(words, "erase-progress")).show(ui));
        view.on_click(&erase, Command::Show(Dialog::EraseProgress));
        let saved = view.play.config_folder().map(|folder| say!(words, "saved-in", folder = folder));
        label::caption(ui, words.sentences([Some(say!(words, "version", version = env!("CARGO_PKG_VERSION"))), saved]));
    });
}

fn zoom(ui: &mut Ui, view: &mut View<'_>, name: &str) {
    let percent = format!("{}%", view.play.settings().zoom);
    let spoken = say!(view.words, "counter", name = name, value = percent.as_str());
    view.on_click(&view.button(&Command::ZoomOut).picture(Icon::Minus).show(ui), Command::ZoomOut);
    let (_, rect) = ui.allocate_space(vec2(label::width(ui, "000%", strong(BODY)) + GAP, CONTROL_HEIGHT));
    label::describe(ui, rect, Id::unique("zoom"), &spoken);
    label::line(ui, rect, Align2::CENTER_CENTER, percent, strong(BODY), Palette::of(ui).ink);
    view.on_click(&view.button(&Command::ZoomIn).picture(Icon::Plus).show(ui), Command::ZoomIn);
}
