//! Settings.

use egui::{Align2, Id, Ui, vec2};

use super::sheet::{FormLines, News, scrolling};
use crate::play::{Command, Dialog, Setting, Theme};
use crate::text::{Words, say};
use crate::ui::language::can_draw;
use crate::ui::theme::{BODY, GAP, Palette, control_height, strong};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, label, switch};

pub fn show(ui: &mut Ui, view: &mut View<'_>, height: f32) {
    let (words, mut settings) = (view.words, view.play.settings().clone());
    let names = [
        say!(words, "language"),
        say!(words, "theme"),
        say!(words, "zoom"),
        say!(words, "animation"),
        say!(words, "hide-par"),
        say!(words, "progress"),
    ];
    let [language, theme, zoom_name, animation, hide_par, progress] = &names;
    let news = News::measure(ui, view);
    scrolling(ui, "settings", height - news.height(), |ui| {
        let form = FormLines::new(ui, &names);
        languages(ui, view, form, language.clone());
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
        form.line(ui, progress, |ui| {
            for command in [Command::SaveProgress, Command::ChooseProgress] {
                view.on_click(&view.button(&command).show(ui), command);
            }
            view.on_click(
                &Button::new("erase", say!(words, "erase-progress")).show(ui),
                Command::Show(Dialog::EraseProgress),
            );
        });
        let saved = match view.play.is_in_a_browser() {
            true => Some(say!(words, "saved-in-browser")),
            false => view.play.config_folder().map(|folder| say!(words, "saved-in", folder = folder)),
        };
        label::caption(ui, words.sentences([Some(say!(words, "version", version = env!("CARGO_PKG_VERSION"))), saved]));
    });
    news.show(ui);
}

fn zoom(ui: &mut Ui, view: &mut View<'_>, name: &str) {
    let percent = format!("{}%", view.play.settings().zoom);
    let spoken = say!(view.words, "counter", name = name, value = percent.as_str());
    view.on_click(&view.button(&Command::ZoomOut).picture(Icon::Minus).show(ui), Command::ZoomOut);
    let (_, rect) = ui.allocate_space(vec2(label::width(ui, "000%", strong(BODY)) + GAP, control_height(ui)));
    label::describe(ui, rect, Id::unique("zoom"), &spoken);
    label::line(ui, rect, Align2::CENTER_CENTER, percent, strong(BODY), Palette::of(ui).ink);
    view.on_click(&view.button(&Command::ZoomIn).picture(Icon::Plus).show(ui), Command::ZoomIn);
}

fn languages(ui: &mut Ui, view: &mut View<'_>, form: FormLines, question: String) {
    let (words, names) = (view.words, Words::language_names());
    let named = names.iter().map(|name| {
        let is_legible = view.play.is_in_a_browser() || can_draw(ui.ctx(), &name.own);
        (Some(name.tag.as_str()), if is_legible { &name.own } else { &name.english }.clone())
    });
    let options: Vec<_> = [(None, say!(words, "language-system"))].into_iter().chain(named).collect();
    let mut chosen = view.play.settings().language.as_deref();
    if form.choice(ui, words, question, &mut chosen, &options) {
        view.send(Command::Set(Setting::Language(chosen.map(Into::into))));
    }
}
