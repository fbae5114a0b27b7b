//! The system's fonts, for what the game's own font lacks. Han characters take the forms of the game's language.

use std::sync::Arc;

use egui::Context;
use egui_system_font_provider::SystemFontProvider;

use crate::text::Words;

#[derive(Clone)]
pub struct Fonts {
    language: String,
    provider: Arc<SystemFontProvider>,
}

impl Fonts {
    /// The provider lists the system's fonts on a thread of its own, while the window opens.
    pub fn warming_up(words: &Words) -> Self {
        let language = words.language();
        Self { provider: Arc::new(SystemFontProvider::new().with_locale(Some(&language))), language }
    }

    pub fn install(&self, ctx: &Context) {
        ctx.set_font_providers(vec![self.provider.clone()]);
    }

    pub fn follow(&mut self, ctx: &Context, words: &Words) {
        if words.language() != self.language {
            *self = Self::warming_up(words);
            self.install(ctx);
            ctx.request_repaint();
        }
    }
}
