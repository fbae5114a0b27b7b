//! A button that shows its key, and keeps the focus and says why when it is unavailable.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align2, Color32, CursorIcon, Id, Rect, Response, Role, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::control::{clickable, focus_ring};
use super::icon::Icon;
use super::{label, round};
use crate::text::{Words, say};
use crate::ui::layout::{take_left, take_right, take_top};
use crate::ui::theme::{
    BODY, GAP, HAIR, ICON, PAD, Palette, RADIUS, SMALL, TIGHT, control_height, is_for_thumbs, regular, strong, wash,
};

const KEYCAP: f32 = 19.0;
/// How far it sinks under a press.
const TRAVEL: f32 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    Primary,
    Danger,
    /// Switched on.
    Selected,
    /// The coach points at it.
    Hinted,
    /// No frame until it is hovered.
    Link,
    /// An entry of a menu.
    Menu,
}

pub struct Button {
    label: String,
    name: String,
    id: Id,
    key: Option<String>,
    icon: Option<Icon>,
    look: Look,
    tip: Option<String>,
    refusal: Option<String>,
    is_stacked: bool,
}

impl Button {
    pub fn new(id: impl Hash + Debug, label: String) -> Self {
        Self {
            name: label.clone(),
            label,
            id: Self::id_of(id),
            key: None,
            icon: None,
            look: Look::Plain,
            tip: None,
            refusal: None,
            is_stacked: false,
        }
    }

    /// The id of the button that is made with this.
    pub fn id_of(id: impl Hash + Debug) -> Id {
        Id::unique(("button", id))
    }

    /// Shows a picture and no words.
    pub fn picture(self, icon: Icon) -> Self {
        self.label("").icon(icon).without_key()
    }

    /// Changes what is shown, but not what is spoken.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn key(self, words: &Words, key: String) -> Self {
        Self { name: say!(words, "with-key", name = self.name, key = key.as_str()), key: Some(key), ..self }
    }

    /// The key is still spoken.
    pub fn without_key(self) -> Self {
        Self { key: None, ..self }
    }

    /// With its picture above its label, for a row of buttons on a narrow screen.
    pub fn stacked(self, icon: Icon) -> Self {
        Self { is_stacked: true, ..self.icon(icon).without_key() }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// Makes it unavailable. It can still be pressed, so that the refusal can be spoken.
    pub fn refusal(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        let label = (!self.label.is_empty()).then(|| label::width(ui, &self.label, strong(BODY)));
        let parts = [self.icon.map(|_| ICON), label, self.shown_key(ui).map(|key| keycap_size(ui, key).x - TIGHT)];
        (parts.iter().flatten().map(|width| width + GAP).sum::<f32>() - GAP + 2.0 * PAD).ceil().max(control_height(ui))
    }

    /// In a row that wraps.
    pub fn show(self, ui: &mut Ui) -> Response {
        let (_, rect) = ui.allocate_space(vec2(self.width(ui).min(ui.max_rect().width()), control_height(ui)));
        self.put(ui, rect)
    }

    /// Takes its place at the left end of `row`.
    pub fn put_left(self, ui: &Ui, row: &mut Rect) -> Response {
        let rect = take_left(row, self.width(ui).min(row.width()));
        take_left(row, GAP - HAIR);
        self.put(ui, rect)
    }

    pub fn put_right(self, ui: &Ui, row: &mut Rect) -> Response {
        let rect = take_right(row, self.width(ui).min(row.width()));
        take_right(row, GAP - HAIR);
        self.put(ui, rect)
    }

    pub fn put(self, ui: &Ui, rect: Rect) -> Response {
        let mut response = clickable(ui, rect, self.id);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.refusal.is_none(), &self.name));
        if let Some(tip) = self.refusal.as_ref().or(self.tip.as_ref()).or(self.label.is_empty().then_some(&self.name)) {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(tip.as_str()));
            response = response.on_hover_text(tip);
        }
        if self.refusal.is_some() {
            response = response.on_hover_cursor(CursorIcon::Default);
        }
        self.paint(ui, &response);
        response
    }

    fn shown_key(&self, ui: &Ui) -> Option<&str> {
        self.key.as_deref().filter(|_| !is_for_thumbs(ui))
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let palette = Palette::of(ui);
        let hovered = response.hovered();
        let solid = |color: Color32| {
            (if hovered { color.lerp_to_gamma(palette.ink, 0.15) } else { color }, Stroke::NONE, palette.inverse)
        };
        let (fill, edge, ink) = match self.look {
            Look::Menu => (if hovered { palette.selected } else { Color32::TRANSPARENT }, Stroke::NONE, palette.ink),
            Look::Link if hovered && self.refusal.is_none() => (palette.selected, Stroke::NONE, palette.accent),
            Look::Link => (
                Color32::TRANSPARENT,
                Stroke::NONE,
                if self.refusal.is_some() { palette.muted } else { palette.accent },
            ),
            _ if self.refusal.is_some() => (palette.unavailable, Stroke::NONE, palette.muted),
            Look::Primary => solid(palette.accent),
            Look::Danger => solid(palette.warning),
            Look::Selected => (palette.selected, Stroke::new(1.0, palette.accent), palette.accent),
            Look::Hinted => (palette.goal_wash, Stroke::new(2.5, palette.star), palette.ink),
            Look::Plain if hovered => (palette.button_hovered, Stroke::new(1.0, palette.accent), palette.ink),
            Look::Plain => (palette.button, palette.hairline(), palette.ink),
        };
        let (mut rect, is_flat) =
            (response.rect, self.refusal.is_some() || matches!(self.look, Look::Link | Look::Menu));
        if !is_flat {
            let pressed = rect.translate(vec2(0.0, TRAVEL));
            let below = pressed.with_min_y(pressed.bottom() - 2.0 * RADIUS);
            round::rect(ui.painter(), below, RADIUS, palette.shadow.gamma_multiply(0.6));
            rect = if response.is_pointer_button_down_on() { pressed } else { rect };
        }
        if fill != Color32::TRANSPARENT {
            round::edged(ui.painter(), rect, RADIUS, fill, edge);
        }

        self.paint_face(ui, rect, ink, if is_flat { regular } else { strong });
        focus_ring(ui, response);
    }

    fn paint_face(&self, ui: &Ui, rect: Rect, ink: Color32, font: fn(f32) -> egui::FontId) {
        if let Some(icon) = self.icon.filter(|_| self.is_stacked) {
            let mut inside = rect.shrink2(vec2(HAIR, TIGHT));
            icon.paint(ui.painter(), take_top(&mut inside, ICON + TIGHT).center(), ICON, ink);
            label::line(ui, inside, Align2::CENTER_CENTER, &self.label, font(SMALL - 1.0), ink);
            return;
        }
        // Where room is short, the padding gives way first, then the key.
        let lack = self.width(ui) - rect.width();
        let key = self.shown_key(ui).filter(|_| lack <= GAP);
        let lack =
            if key.is_some() { lack } else { label::width(ui, &self.label, font(BODY)) + 2.0 * PAD - rect.width() };
        let mut inside = rect.shrink2(vec2((PAD - lack / 2.0).clamp(HAIR, PAD), 0.0));
        if let Some(icon) = self.icon {
            let place = if self.label.is_empty() { rect } else { take_left(&mut inside, ICON) };
            icon.paint(ui.painter(), place.center(), ICON, ink);
            take_left(&mut inside, GAP);
        }
        if let Some(key) = key {
            let key_ink = if ink == Palette::of(ui).inverse { ink } else { Palette::of(ui).key_ink() };
            keycap(ui, inside.translate(vec2(TIGHT, 0.0)), Align2::RIGHT_CENTER, key, key_ink);
        }
        if !self.label.is_empty() {
            let is_led = key.is_some() || self.icon.is_some() || self.look == Look::Menu;
            label::line(
                ui,
                inside,
                if is_led { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER },
                &self.label,
                font(BODY),
                ink,
            );
        }
    }
}

pub fn keycap_size(ui: &Ui, key: &str) -> Vec2 {
    vec2((label::width(ui, key, regular(SMALL - 1.0)) + GAP + HAIR).max(KEYCAP).ceil(), KEYCAP)
}

/// Paints the picture of a key within `rect`, and returns the room that it took.
pub fn keycap(ui: &Ui, rect: Rect, align: Align2, key: &str, ink: Color32) -> Rect {
    let cap = align.align_size_within_rect(keycap_size(ui, key), rect);
    round::rect(ui.painter(), cap, 5.0, wash(ink));
    label::line(ui, cap, Align2::CENTER_CENTER, key, regular(SMALL - 1.0), ink);
    cap
}
