//! The level picker: a sidebar in a wide window, a dialog in a narrow one.

mod rows;

use egui::{Align2, Key, Rect, ScrollArea, Ui, vec2};
pub use rows::row_id;

use self::rows::Row;
use super::controls::Control;
use super::layout::{region, take_bottom, take_left, take_top};
use super::request::{Request, View};
use super::theme::{LARGE, Palette, strong};
use super::widgets::{Icon, Look, paging, text};
use crate::levels::{Origin, Place};
use crate::play::Play;

const LINKS: [(Control, Icon); 5] = [
    (Control::NewPuzzle, Icon::Plus),
    (Control::OpenFile, Icon::Folder),
    (Control::CopyCode, Icon::Copy),
    (Control::Settings, Icon::Sliders),
    (Control::Help, Icon::Question),
];
const LINK_HEIGHT: f32 = 28.0;
/// Rows this far out of sight still exist, so that Tab can reach them and scroll on.
const OVERSCAN: f32 = 120.0;

#[derive(Default)]
pub struct Picker {
    /// One pack is open at a time.
    expanded: Option<usize>,
    /// The level that was last brought into view.
    revealed: Option<Place>,
}

impl Picker {
    pub fn reveal_current(&mut self) {
        self.revealed = None;
    }

    pub fn show_sidebar(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect) {
        let (ui, palette) = (&mut region(ui, "Level picker", rect), Palette::of(ui));
        ui.painter().rect_filled(rect, 0.0, palette.panel);
        ui.painter().vline(rect.right(), rect.y_range(), palette.hairline());
        let mut title = take_top(&mut rect, 58.0).shrink2(vec2(20.0, 0.0)).translate(vec2(0.0, 4.0));
        Icon::Drop.paint(ui.painter(), take_left(&mut title, 18.0).center(), 20.0, palette.accent);
        take_left(&mut title, 9.0);
        text::line(ui, title, Align2::LEFT_CENTER, super::TITLE, strong(LARGE + 1.0), palette.ink);
        take_bottom(&mut rect, 10.0);
        self.show(ui, view, rect.shrink2(vec2(10.0, 0.0)), false);
    }

    /// With `in_dialog`, choosing anything closes the dialog.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect, in_dialog: bool) {
        let columns = if in_dialog { 2 } else { 1 };
        let mut links = take_bottom(&mut rect, LINKS.len().div_ceil(columns) as f32 * LINK_HEIGHT + 8.0);
        ui.painter().hline(links.x_range().shrink(8.0), take_top(&mut links, 8.0).top(), Palette::of(ui).hairline());
        let size = vec2(links.width() / columns as f32, LINK_HEIGHT);
        // The links come first for Tab, ahead of what may be a thousand levels.
        for (position, (control, icon)) in LINKS.into_iter().enumerate() {
            let place = Rect::from_min_size(
                links.min + size * vec2((position % columns) as f32, (position / columns) as f32),
                size,
            );
            let response =
                control.button(ui.ctx(), view.play).icon(icon).look(Look::Link).shows_key(false).put(ui, place);
            if in_dialog && matches!(control, Control::OpenFile | Control::CopyCode) {
                view.on_click(&response, Request::CloseDialog);
            }
            view.on_click(&response, control);
        }
        self.show_list(&mut region(ui, "Packs", rect), view, in_dialog);
    }

    fn show_list(&mut self, ui: &mut Ui, view: &mut View<'_>, in_dialog: bool) {
        let current = view.play.place();
        let reveal = self.revealed != Some(current) && !ui.is_sizing_pass();
        if self.revealed != Some(current) {
            self.expanded = Some(current.shelf);
        }
        if reveal {
            self.revealed = Some(current);
        }
        let rows = self.rows(view.play);
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_viewport(ui, |ui, visible| {
            let mut list = ui.allocate_space(vec2(ui.available_width(), rows.iter().map(Row::height).sum())).1;
            let near = visible.translate(list.min.to_vec2()).expand(OVERSCAN);
            self.follow_keys(ui, view.play, &rows);
            let focused = ui.memory(|memory| memory.focused());
            for row in rows {
                let rect = take_top(&mut list, row.height());
                let is_current = row == Row::Level(current);
                if reveal && is_current {
                    ui.scroll_to_rect(rect.expand(40.0), None);
                }
                if !(near.intersects(rect) || is_current || focused.is_some_and(|id| row.owns(id))) {
                    continue;
                }
                match (row.show(ui, view, rect.shrink2(vec2(if in_dialog { 8.0 } else { 1.0 }, 1.0))), row) {
                    (true, Row::Pack { shelf, expanded }) => {
                        self.expanded = (!expanded).then_some(shelf);
                        ui.ctx().request_repaint();
                    }
                    (true, _) if in_dialog => view.send(Request::CloseDialog),
                    _ => {}
                }
            }
        });
    }

    /// Up and down lead along the list. Right and left open and close a pack, and never leave the picker.
    fn follow_keys(&mut self, ui: &Ui, play: &Play, rows: &[Row]) {
        let focused = ui.memory(|memory| memory.focused());
        let position = focused.and_then(|id| rows.iter().position(|row| row.owns(id)));
        if let Some(next) = paging::list(ui, position, rows.len(), Row::Level(Place::default()).height()) {
            return paging::focus(ui, rows[next].id());
        }
        let Some(position) = position else { return };
        let (row, right, left) = (rows[position], paging::take(ui, Key::ArrowRight), paging::take(ui, Key::ArrowLeft));
        match row {
            _ if !right && !left => {}
            Row::Pack { expanded: true, .. } if right => paging::focus(ui, rows[position + 1].id()),
            Row::Pack { shelf, expanded } if right || expanded => {
                self.expanded = right.then_some(shelf);
                ui.ctx().request_repaint();
            }
            Row::Level(place) if right && play.library().shelves()[place.shelf].origin == Origin::Own => {
                paging::focus(ui, row.id().with("edit"));
            }
            Row::Level(_) if left && focused != Some(row.id()) => paging::focus(ui, row.id()),
            Row::Level(Place { shelf, .. }) | Row::Tools { shelf } if left => {
                paging::focus(ui, Row::Pack { shelf, expanded: true }.id());
            }
            Row::Pack { .. } | Row::Level(_) | Row::Tools { .. } | Row::BringBack => {}
        }
    }

    fn rows(&self, play: &Play) -> Vec<Row> {
        let mut rows = Vec::new();
        for (shelf, stock) in play.library().shelves().iter().enumerate() {
            let expanded = self.expanded == Some(shelf);
            rows.push(Row::Pack { shelf, expanded });
            if expanded {
                rows.extend((stock.origin != Origin::BuiltIn).then_some(Row::Tools { shelf }));
                rows.extend((0..stock.pack.levels.len()).map(|level| Row::Level(Place { shelf, level })));
            }
        }
        rows.extend(play.last_removed().map(|_| Row::BringBack));
        rows
    }
}
