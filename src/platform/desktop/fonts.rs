//! The system's fonts, for what the game's own font lacks. Han characters take the forms of the game's language.

use std::sync::{Arc, OnceLock};

use egui::Context;
use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui_system_font_provider::SystemFontProvider;

use super::han::HanFont;
use crate::text::Words;

pub struct Fonts {
    language: String,
    han: OnceLock<Option<HanFont>>,
    /// It lists the system's fonts as it is made, which most launches can do without.
    others: OnceLock<SystemFontProvider>,
}

impl Fonts {
    /// The search for the language's font starts at once, while the window opens.
    pub fn new(words: &Words) -> Arc<Self> {
        let fonts = Arc::new(Self { language: words.language(), han: OnceLock::new(), others: OnceLock::new() });
        if HanFont::is_needed_for(&fonts.language) {
            let fonts = fonts.clone();
            std::thread::spawn(move || _ = fonts.han());
        }
        fonts
    }

    pub fn install(self: &Arc<Self>, ctx: &Context) {
        ctx.set_font_providers(vec![self.clone()]);
    }

    pub fn follow(self: &mut Arc<Self>, ctx: &Context, words: &Words) {
        if words.language() != self.language {
            *self = Self::new(words);
            self.install(ctx);
            ctx.request_repaint();
        }
    }

    fn han(&self) -> Option<&HanFont> {
        self.han.get_or_init(|| HanFont::is_needed_for(&self.language).then(|| HanFont::find(&self.language))?).as_ref()
    }
}

impl FontProvider for Fonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let others = || self.others.get_or_init(|| SystemFontProvider::new().with_locale(Some(&self.language)));
        self.han().and_then(|han| han.font_for(request)).or_else(|| others().font_for(request))
    }
}
