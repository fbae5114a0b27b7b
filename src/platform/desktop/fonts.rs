//! The system's fonts, for what the game's own font lacks. Han characters take the forms of the game's language.

use std::sync::{Arc, OnceLock};

use egui::Context;
use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui_system_font_provider::SystemFontProvider;

use crate::text::Words;

/// The game's own font ends with Cyrillic.
const FIRST_FOREIGN_LETTER: char = '\u{530}';

pub struct Fonts {
    language: String,
    /// It lists the system's fonts as it is made, which most launches can do without.
    provider: OnceLock<SystemFontProvider>,
}

impl Fonts {
    /// For a language that needs them, the listing starts at once, while the window opens.
    pub fn new(words: &Words) -> Arc<Self> {
        let fonts = Self { language: words.language(), provider: OnceLock::new() };
        if words.language_name().own.chars().any(|letter| letter >= FIRST_FOREIGN_LETTER) {
            fonts.provider();
        }
        Arc::new(fonts)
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

    fn provider(&self) -> &SystemFontProvider {
        self.provider.get_or_init(|| SystemFontProvider::new().with_locale(Some(&self.language)))
    }
}

impl FontProvider for Fonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.provider().font_for(request)
    }
}
