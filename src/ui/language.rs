//! Keeps the window in the language that the player or the system has chosen.

use egui::Context;

use super::theme::{BODY, regular};
use crate::play::{Command, Play, Refusal};
use crate::text::Words;

/// Whether the system has a font for this text.
pub fn can_draw(ctx: &Context, text: &str) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&regular(BODY), text))
}

#[derive(Default)]
pub struct Language {
    /// The setting that was last acted on.
    followed: Option<Option<String>>,
}

impl Language {
    /// To be called in a frame, before anything is drawn. A browser draws whatever glyph the game lacks.
    pub fn follow(&mut self, ctx: &Context, play: &mut Play, words: &mut Words) {
        let setting = play.settings().language.clone();
        let is_first = self.followed.is_none();
        if self.followed.replace(setting.clone()) == Some(setting) {
            return;
        } else if !is_first {
            *words = Words::preferring(play.languages());
        }
        let name = words.language_name();
        if !play.is_in_a_browser() && !can_draw(ctx, &name.own) {
            *words = Words::english();
            play.run(Command::Refuse(Refusal::NoFont(name.english)));
        }
        play.set_namer(words.namer());
    }
}
