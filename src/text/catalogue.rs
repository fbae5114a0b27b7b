//! The catalogue of one language, and the pieces that sentences take as arguments.

use std::borrow::Cow;
use std::sync::Arc;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;
use rust_embed::RustEmbed;

#[derive(RustEmbed)]
#[folder = "languages"]
pub(super) struct Languages;

/// `say!(words, "filled", jug = "A")`. The id and its arguments are checked as the game is compiled.
macro_rules! say {
    ($words:expr, $($message:tt)+) => {
        i18n_embed_fl::fl!($words.loader(), $($message)+)
    };
}
pub(crate) use say;

#[derive(Clone)]
pub struct Words(Arc<FluentLanguageLoader>);

impl Words {
    pub fn english() -> Self {
        Self::load(fluent_language_loader!().fallback_language().clone())
            .expect("the compiler has read the English catalogue")
    }

    /// A message that the language lacks comes in English.
    pub(super) fn load(language: LanguageIdentifier) -> Option<Self> {
        let loader: FluentLanguageLoader = fluent_language_loader!();
        loader.load_languages(&Languages, &[language]).ok()?;
        // The marks around arguments would reach terminals and spreadsheets.
        loader.set_use_isolating(false);
        Some(Self(Arc::new(loader)))
    }

    /// English with all of its text put through `transform`, to try the layout with.
    pub fn pseudo(transform: fn(&str) -> Cow<'_, str>) -> Self {
        let words = Self::english();
        words.0.with_bundles_mut(|bundle| bundle.set_transform(Some(transform)));
        words
    }

    /// Its tag, such as `en`.
    pub fn language(&self) -> String {
        self.0.current_language().to_string()
    }

    pub(crate) fn loader(&self) -> &FluentLanguageLoader {
        &self.0
    }

    /// A message without arguments whose id is known only as the game runs.
    pub(crate) fn get(&self, id: &str) -> String {
        self.0.get(id)
    }

    pub(crate) fn attribute(&self, id: &str, attribute: &str) -> Option<String> {
        self.0.has_attr(id, attribute).then(|| self.0.get_attr(id, attribute))
    }

    pub fn moves(&self, count: usize) -> String {
        say!(self, "moves", count = count)
    }

    /// `A, B, C`
    pub fn list<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        let items = items.into_iter().map(|item| item.to_string());
        items.reduce(|first, next| say!(self, "list", first = first, next = next)).unwrap_or_default()
    }

    /// `A, B and C`
    pub fn all<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        self.list_ending(items, |most, last| say!(self, "list-and", most = most, last = last))
    }

    /// `A, B or C`
    pub fn any<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        self.list_ending(items, |most, last| say!(self, "list-or", most = most, last = last))
    }

    /// One after the other. `None` and empty ones are left out.
    pub fn sentences<T: Into<Option<String>>>(&self, sentences: impl IntoIterator<Item = T>) -> String {
        let sentences = sentences.into_iter().filter_map(Into::into).filter(|sentence| !sentence.is_empty());
        sentences.reduce(|first, next| say!(self, "sentences", first = first, next = next)).unwrap_or_default()
    }

    fn list_ending<T: ToString>(
        &self,
        items: impl IntoIterator<Item = T>,
        end: impl Fn(String, String) -> String,
    ) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { end(self.list(items), last) }
    }
}
