//! Every colour, space and type size, named by its use.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke, TextStyle, Ui, Visuals, vec2,
};

use crate::play::{Settings, Theme};

// Spaces, from the least to the most.
pub const HAIR: f32 = 2.0;
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const PAD: f32 = 12.0;
pub const MARGIN: f32 = 20.0;

pub const RADIUS: f32 = 9.0;
pub const CARD_RADIUS: f32 = 14.0;
pub const ICON: f32 = 16.0;
const ROW: f32 = 28.0;
const CONTROL: f32 = 34.0;
/// What a thumb needs.
pub const TOUCH: f32 = 44.0;

/// `height`, or where the game is played by touch at least what a thumb needs.
pub fn pressable(ui: &Ui, height: f32) -> f32 {
    height.max(ui.spacing().interact_size.y)
}

pub fn is_for_thumbs(ui: &Ui) -> bool {
    pressable(ui, 0.0) == TOUCH
}

pub fn control_height(ui: &Ui) -> f32 {
    pressable(ui, CONTROL)
}

pub fn row_height(ui: &Ui) -> f32 {
    pressable(ui, ROW)
}

pub fn size_controls(ctx: &Context, is_for_thumbs: bool) {
    let least = if is_for_thumbs { TOUCH } else { 0.0 };
    if ctx.global_style().spacing.interact_size.y != least {
        ctx.all_styles_mut(|style| style.spacing.interact_size.y = least);
    }
}

/// No text is made smaller than this to fit.
pub const TINY: f32 = 9.0;
pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const LARGE: f32 = 16.0;
pub const TITLE: f32 = 19.0;
pub const DISPLAY: f32 = 27.0;

/// The height of a row of wrapped text.
pub fn leading(size: f32) -> f32 {
    (size * 1.36).round()
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub struct Palette {
    // Surfaces
    pub board: Color32,
    pub panel: Color32,
    pub button: Color32,
    pub button_hovered: Color32,
    pub unavailable: Color32,
    pub selected: Color32,
    pub goal_wash: Color32,
    pub line: Color32,
    pub shadow: Color32,
    // Text. Each is readable on every surface above.
    pub ink: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub goal: Color32,
    pub warning: Color32,
    /// Text on a fill of `ink`, `accent`, `goal` or `warning`.
    pub inverse: Color32,
    // The scene
    pub star: Color32,
    pub glass: Color32,
    pub glass_edge: Color32,
    pub shine: Color32,
    pub water: Color32,
    pub deep_water: Color32,
    pub foam: Color32,
    pub clay: Color32,
    pub deep_clay: Color32,
    pub glaze: Color32,
    pub metal: Color32,
    pub metal_shine: Color32,
    pub shelf: Color32,
    pub shelf_edge: Color32,
    pub route: Color32,
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    board: rgb(0xF5F2EA),
    panel: rgb(0xFFFFFF),
    button: rgb(0xFFFFFF),
    button_hovered: rgb(0xEAF3FC),
    unavailable: rgb(0xECE8DE),
    selected: rgb(0xE2EFFC),
    goal_wash: rgb(0xFDF1D3),
    line: rgb(0xDDD9CE),
    shadow: Color32::from_rgba_premultiplied(8, 6, 2, 30),
    ink: rgb(0x1A2433),
    muted: rgb(0x586475),
    accent: rgb(0x0F62B8),
    goal: rgb(0x875700),
    warning: rgb(0xAE3A1C),
    inverse: rgb(0xFFFFFF),
    star: rgb(0xE09B12),
    glass: rgb(0xFAFDFF),
    glass_edge: rgb(0x6F89A6),
    shine: Color32::from_rgba_premultiplied(120, 120, 120, 120),
    water: rgb(0x58BAF5),
    deep_water: rgb(0x1772CE),
    foam: rgb(0xC4E8FD),
    clay: rgb(0xE39565),
    deep_clay: rgb(0xB85F37),
    glaze: rgb(0xFBEBD7),
    metal: rgb(0x74869C),
    metal_shine: rgb(0xBCC8D6),
    shelf: rgb(0xDFC7A0),
    shelf_edge: rgb(0xC6A97B),
    route: rgb(0x1B9466),
};

const DARK: Palette = Palette {
    board: rgb(0x121922),
    panel: rgb(0x1B2430),
    button: rgb(0x283546),
    button_hovered: rgb(0x2F4158),
    unavailable: rgb(0x18202A),
    selected: rgb(0x213A57),
    goal_wash: rgb(0x392F1A),
    line: rgb(0x334152),
    shadow: Color32::from_rgba_premultiplied(0, 0, 0, 80),
    ink: rgb(0xEDF2F8),
    muted: rgb(0xA3B1C3),
    accent: rgb(0x72BDFF),
    goal: rgb(0xF6C155),
    warning: rgb(0xFF9F85),
    inverse: rgb(0x0E1620),
    star: rgb(0xF6C155),
    glass: rgb(0x202D3C),
    glass_edge: rgb(0x9DB4CE),
    shine: Color32::from_rgba_premultiplied(70, 70, 70, 70),
    water: rgb(0x55B8F7),
    deep_water: rgb(0x1A6CC6),
    foam: rgb(0xC4E8FD),
    clay: rgb(0xD4875A),
    deep_clay: rgb(0x9E4F2D),
    glaze: rgb(0xF0DCC3),
    metal: rgb(0x7D90A7),
    metal_shine: rgb(0xC3D0DE),
    shelf: rgb(0x5A4937),
    shelf_edge: rgb(0x3E3226),
    route: rgb(0x5BD6A4),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        Self::for_visuals(ui.visuals())
    }

    pub fn for_visuals(visuals: &Visuals) -> &'static Self {
        if visuals.dark_mode { &DARK } else { &LIGHT }
    }

    /// Of the picture of a key. It lies on a [`wash`] of itself, so it is a little stronger than `muted`.
    pub fn key_ink(&self) -> Color32 {
        self.muted.lerp_to_gamma(self.ink, 0.4)
    }

    pub fn hairline(&self) -> Stroke {
        Stroke::new(1.0, self.line)
    }

    /// Under something that floats above the board.
    pub fn lift(&self) -> Shadow {
        Shadow { offset: [0, 4], blur: 18, spread: 0, color: self.shadow }
    }
}

pub fn follow(ctx: &Context, settings: &Settings) {
    // On Linux the window cannot tell the system's theme, and left to itself it takes a dark title bar.
    let asked = egui::Theme::from_dark_mode(settings.system_is_dark).into();
    ctx.set_theme(match settings.theme {
        Theme::System if ctx.os() == egui::os::OperatingSystem::Nix => asked,
        Theme::System => egui::ThemePreference::System,
        Theme::Light => egui::ThemePreference::Light,
        Theme::Dark => egui::ThemePreference::Dark,
    });
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    let faces: [(_, &[u8], _); 2] = [
        (
            "regular",
            include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            vec![FontFamily::Proportional, FontFamily::Monospace],
        ),
        ("strong", include_bytes!("../../assets/fonts/Inter-SemiBold.otf"), vec![strong(BODY).family]),
    ];
    for (name, bytes, families) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.extend(families.into_iter().map(|family| (family, vec![name.into()])));
    }
    ctx.set_fonts(fonts);
    ctx.tessellation_options_mut(|options| options.bezier_tolerance = 0.15);
    ctx.all_styles_mut(|style| {
        let palette = Palette::for_visuals(&style.visuals);
        style.text_styles.insert(TextStyle::Body, regular(BODY));
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.tooltip_width = 300.0;
        style.spacing.menu_margin = 8.into();
        style.spacing.scroll.dormant_handle_opacity = 0.35;
        style.spacing.scroll.floating_width = 4.0;
        let visuals = &mut style.visuals;
        // A blinking cursor would draw frames at rest.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke.color = palette.accent;
        visuals.override_text_color = Some(palette.ink);
        visuals.weak_text_color = Some(palette.muted);
        visuals.text_edit_bg_color = Some(palette.board);
        visuals.selection.bg_fill = palette.accent.gamma_multiply(0.3);
        visuals.selection.stroke = Stroke::new(2.0, palette.ink);
        (visuals.window_fill, visuals.panel_fill) = (palette.panel, palette.panel);
        (visuals.window_stroke, visuals.popup_shadow) = (palette.hairline(), palette.lift());
        for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            (widget.bg_stroke, widget.corner_radius, widget.expansion) = (palette.hairline(), RADIUS.into(), 0.0);
            widget.fg_stroke.color = palette.muted;
        }
    });
}

pub fn wash(ink: Color32) -> Color32 {
    ink.gamma_multiply(0.09)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_is_readable_on_every_surface_in_both_themes() {
        for p in [LIGHT, DARK] {
            for text in [p.ink, p.muted, p.accent, p.goal, p.warning] {
                for surface in
                    [p.board, p.panel, p.button, p.button_hovered, p.unavailable, p.selected, p.goal_wash, p.inverse]
                {
                    assert!(contrast(text, surface) >= 4.5, "{text:?} on {surface:?}: {}", contrast(text, surface));
                    assert!(contrast(p.key_ink(), surface.blend(wash(p.key_ink()))) >= 4.5, "a key on {surface:?}");
                }
            }
        }
    }
}
