//! A button that shows its key, and keeps the focus and says why when it is unavailable.

use egui::{Align2, Color32, CursorIcon, Id, Rect, Response, Role, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::control::{clickable, focus_ring};
use super::icon::Icon;
use super::text;
use crate::ui::layout::{take_left, take_right};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, Palette, RADIUS, SMALL, regular, strong};

const PADDING: f32 = 11.0;
const ICON_WIDTH: f32 = 16.0;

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
    id: Option<Id>,
    key: Option<String>,
    icon: Option<Icon>,
    look: Look,
    tip: Option<String>,
    refusal: Option<String>,
    shows_key: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        let label = label.into();
        Self {
            name: label.clone(),
            label,
            id: None,
            key: None,
            icon: None,
            look: Look::Plain,
            tip: None,
            refusal: None,
            shows_key: true,
        }
    }

    /// A button with a picture and no words.
    pub fn picture(icon: Icon, name: impl Into<String>) -> Self {
        Self::new(name).label("").icon(icon).look(Look::Link)
    }

    /// Changes what is shown, but not what is spoken.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn key(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }

    pub fn shows_key(self, shows_key: bool) -> Self {
        Self { shows_key, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn tip(self, tip: &str) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    /// Makes it unavailable. It can still be pressed, so that the refusal can be spoken.
    pub fn refusal(self, refusal: Option<impl ToString>) -> Self {
        Self { refusal: refusal.map(|refusal| refusal.to_string()), ..self }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        let label = (!self.label.is_empty()).then(|| text::width(ui, &self.label, strong(BODY)));
        let parts = [self.icon.map(|_| ICON_WIDTH), label, self.shown_key().map(|key| keycap_size(ui, key).x - 3.0)];
        (parts.iter().flatten().map(|width| width + GAP).sum::<f32>() - GAP + 2.0 * PADDING).ceil()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (_, rect) = ui.allocate_space(vec2(self.width(ui), CONTROL_HEIGHT));
        self.put(ui, rect)
    }

    /// Takes its place at the left end of `row`.
    pub fn put_left(self, ui: &Ui, row: &mut Rect) -> Response {
        let rect = take_left(row, self.width(ui));
        take_left(row, GAP - 2.0);
        self.put(ui, rect)
    }

    pub fn put_right(self, ui: &Ui, row: &mut Rect) -> Response {
        let rect = take_right(row, self.width(ui));
        take_right(row, GAP - 2.0);
        self.put(ui, rect)
    }

    pub fn put(self, ui: &Ui, rect: Rect) -> Response {
        let mut response = clickable(ui, rect, self.id.unwrap_or_else(|| Id::unique((ui.layer_id(), &self.name))));
        let name = || self.key.as_ref().map_or(self.name.clone(), |key| format!("{}, key {key}", self.name));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.refusal.is_none(), name()));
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

    fn shown_key(&self) -> Option<&str> {
        self.key.as_deref().filter(|_| self.shows_key)
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (palette, painter) = (Palette::of(ui), ui.painter());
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
            let pressed = rect.translate(vec2(0.0, 1.5));
            painter.rect_filled(pressed, RADIUS, palette.shadow.gamma_multiply(0.6));
            rect = if response.is_pointer_button_down_on() { pressed } else { rect };
        }
        painter.rect(rect, RADIUS, fill, edge, StrokeKind::Inside);

        // The key gives way first where room is short, then the padding.
        let key = self.shown_key().filter(|_| self.width(ui) <= rect.width() + 6.0);
        let mut inside = rect.shrink2(vec2(PADDING.min(rect.width() * 0.2), 0.0));
        if let Some(icon) = self.icon {
            let place = if self.label.is_empty() { rect } else { take_left(&mut inside, ICON_WIDTH) };
            icon.paint(painter, place.center(), ICON_WIDTH, ink);
            take_left(&mut inside, GAP);
        }
        if let Some(key) = key {
            let key_ink = if ink == palette.inverse { ink } else { palette.muted };
            keycap(ui, inside.translate(vec2(3.0, 0.0)), Align2::RIGHT_CENTER, key, key_ink);
        }
        if !self.label.is_empty() {
            let font = if is_flat { regular(BODY) } else { strong(BODY) };
            let align = if key.is_some() || self.icon.is_some() || self.look == Look::Menu {
                Align2::LEFT_CENTER
            } else {
                Align2::CENTER_CENTER
            };
            text::line(ui, inside, align, &self.label, font, ink);
        }
        focus_ring(ui, response);
    }
}

fn keycap_size(ui: &Ui, key: &str) -> Vec2 {
    vec2((text::width(ui, key, regular(SMALL - 1.0)) + 10.0).max(19.0).ceil(), 19.0)
}

/// Paints the picture of a key within `rect`, and returns the room that it took.
pub fn keycap(ui: &Ui, rect: Rect, align: Align2, key: &str, ink: Color32) -> Rect {
    let cap = align.align_size_within_rect(keycap_size(ui, key), rect);
    ui.painter().rect_stroke(cap, 5.0, (1.0, ink.gamma_multiply(0.35)), StrokeKind::Inside);
    text::line(ui, cap, Align2::CENTER_CENTER, key, regular(SMALL - 1.0), ink);
    cap
}
