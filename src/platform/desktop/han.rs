//! The system's font for Chinese or for Japanese. The two write the same characters differently, and a general lookup
//! goes by the language of the system, not by that of the game.

use egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily};
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, Language, QueryFont, QueryStatus, Script,
    SourceCache,
};

pub struct HanFont {
    family: String,
    regular: QueryFont,
    bold: QueryFont,
}

impl HanFont {
    pub fn is_needed_for(language: &str) -> bool {
        matches!(language, "zh" | "ja")
    }

    /// It lists the system's fonts, which takes a while.
    pub fn find(language: &str) -> Option<Self> {
        let (mut fonts, mut files) = (Collection::new(CollectionOptions::default()), SourceCache::default());
        let key = FallbackKey::new(Script::from_bytes(*b"Hani"), Some(&Language::parse(language).ok()?));
        // This comes before any query, which would settle the font for Chinese without regard to the language.
        let family = fonts.fallback_families(key).next()?;
        let [regular, bold] = [FontWeight::NORMAL, FontWeight::BOLD].map(|weight| {
            let (mut query, mut found) = (fonts.query(&mut files), None);
            query.set_families([family]);
            query.set_attributes(Attributes { weight, ..Attributes::default() });
            query.matches_with(|font| {
                found = Some(font.clone());
                QueryStatus::Stop
            });
            found
        });
        Some(Self { family: fonts.family_name(family)?.into(), regular: regular?, bold: bold? })
    }

    pub fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let is_strong = matches!(request.family, FontFamily::Name(_));
        let (font, weight) = if is_strong { (&self.bold, "bold") } else { (&self.regular, "regular") };
        font.charmap()?.map(request.cluster.chars().next()?).filter(|&glyph| glyph != 0)?;
        Some(FontInsert {
            name: format!("{} {weight}", self.family),
            data: FontData::from_blob(font.blob.clone().into_raw_parts().0, font.index),
            families: vec![InsertFontFamily { family: request.family.clone(), priority: FontPriority::Lowest }],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs the Noto Sans CJK fonts"]
    fn each_language_gets_its_own_forms() {
        for (language, name) in [("zh", "Noto Sans CJK SC regular"), ("ja", "Noto Sans CJK JP regular")] {
            let font = HanFont::find(language).unwrap();
            let for_text = |cluster| font.font_for(&FallbackRequest { cluster, family: &FontFamily::Proportional });
            assert_eq!(for_text("直").unwrap().name, name);
            assert!(for_text("א").is_none());
        }
    }
}
