//! The level picker: a sidebar in a wide window, a dialog in a narrow one.

mod fresh;
mod marks;
mod rows;

use egui::{Align2, Id, Key, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use self::rows::Row;
use super::layout::{is_sideways, region, share, take_bottom, take_left, take_right, take_top};
use super::theme::{BODY, GAP, ICON, LARGE, PAD, Palette, TOUCH, control_height, row_height, strong};
use super::view::{View, button_id};
use super::widgets::{Button, Icon, Look, label, paging};
use crate::levels::{self, Origin, Slot};
use crate::play::{Command, Dialog, Play};
use crate::text::say;

const LINKS: [(Command, Icon); 6] = [
    (Command::NewPuzzle, Icon::Plus),
    (Command::NewPack, Icon::Page),
    (Command::ChooseFile, Icon::Folder),
    (Command::CopyCode, Icon::Copy),
    (Command::Settings, Icon::Sliders),
    (Command::Help, Icon::Question),
];
/// Rows this far out of sight still exist, so that Tab can reach them and scroll on.
const OVERSCAN: f32 = 120.0;

#[derive(Default)]
pub struct Picker {
    /// One pack is open at a time.
    expanded: Option<usize>,
    /// The level that was last brought into view.
    revealed: Option<Slot>,
    /// The pack whose dialog was last open, and which was brought into view for that.
    revealed_pack: Option<levels::Id>,
}

/// Where the focus goes when the picker is asked for.
pub fn home(play: &Play) -> Id {
    if play.listing().made().is_some() { button_id(&Command::Today) } else { Row::Level(play.slot()).id() }
}

/// Takes its room from the right of `row`.
fn star_total(ui: &Ui, view: &View<'_>, row: &mut Rect) {
    let (palette, (earned, _)) = (Palette::of(ui), view.play.star_count());
    let number = label::line(ui, *row, Align2::RIGHT_CENTER, earned, strong(BODY), palette.ink);
    let room = take_right(row, number.width() + ICON + GAP);
    Icon::Star.paint(ui.painter(), room.left_center() + vec2(PAD - 1.0, 0.0), ICON, palette.star);
    label::describe(ui, room, Id::unique("stars"), &view.words.star_count(view.play));
}

impl Picker {
    pub fn reveal_current(&mut self) {
        self.revealed = None;
    }

    pub fn show_sidebar(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect) {
        let (ui, palette) = (&mut region(ui, "picker", say!(view.words, "picker"), rect), Palette::of(ui));
        ui.painter().vline(rect.right(), rect.y_range(), palette.hairline());
        take_top(&mut rect, GAP);
        let mut title = take_top(&mut rect, TOUCH).shrink2(vec2(ICON, 0.0));
        star_total(ui, view, &mut title);
        label::line(ui, title, Align2::LEFT_CENTER, say!(view.words, "title"), strong(LARGE + 1.0), palette.ink);
        take_bottom(&mut rect, GAP);
        self.show(ui, view, rect.shrink2(vec2(GAP, 0.0)), false);
    }

    /// With `in_dialog`, choosing anything closes the dialog.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, mut rect: Rect, in_dialog: bool) {
        if in_dialog {
            // In the row of the dialog's title.
            let above = Vec2::splat(control_height(ui) + GAP);
            star_total(ui, view, &mut rect.with_max_y(rect.top() + control_height(ui)).translate(-above));
        }
        if in_dialog && is_sideways(ui.ctx().content_rect()) {
            let half = rect.width() / 2.0;
            let left = take_left(&mut rect, half);
            ScrollArea::vertical().id_salt("beside the list").show(
                &mut ui.new_child(UiBuilder::new().max_rect(left)),
                |ui| {
                    let (_, mut room) = ui.allocate_space(vec2(half, left.height().max(6.2 * control_height(ui))));
                    Self::show_around_list(ui, view, &mut room, in_dialog);
                },
            );
        } else {
            Self::show_around_list(ui, view, &mut rect, in_dialog);
        }
        self.show_list(&mut region(ui, "packs", say!(view.words, "packs"), rect), view, in_dialog);
    }

    /// Takes the room for the fresh puzzles from the top of `rect`, and for the links from its bottom.
    fn show_around_list(ui: &Ui, view: &mut View<'_>, rect: &mut Rect, in_dialog: bool) {
        if let Some(command) = fresh::show(ui, view, rect) {
            view.commands.extend(in_dialog.then_some(Command::Close));
            view.send(command);
        }
        let buttons = |has_icons: bool| {
            LINKS.map(|(command, icon)| {
                let button = view.short_button(&command).look(Look::Link).without_key();
                (if has_icons { button.icon(icon) } else { button }, command)
            })
        };
        let widths = |buttons: &[(Button, Command)]| {
            [0, 1].map(|column| {
                buttons.iter().skip(column).step_by(2).map(|(button, _)| button.width(ui)).fold(0.0, f32::max)
            })
        };
        let buttons = buttons(widths(&buttons(true)).iter().sum::<f32>() <= rect.width());
        let mut links = take_bottom(rect, (LINKS.len() / 2) as f32 * row_height(ui) + GAP);
        ui.painter().hline(links.x_range().shrink(GAP), take_top(&mut links, GAP).top(), Palette::of(ui).hairline());
        let widths = widths(&buttons);
        let places = std::iter::repeat_with(|| share(take_top(&mut links, row_height(ui)), widths)).flatten();
        // The links come first for Tab, ahead of what may be a thousand levels.
        for ((button, command), place) in buttons.into_iter().zip(places) {
            let response = button.put(ui, place);
            if in_dialog && matches!(command, Command::ChooseFile | Command::CopyCode) {
                view.on_click(&response, Command::Close);
            }
            view.on_click(&response, command);
        }
    }

    fn show_list(&mut self, ui: &mut Ui, view: &mut View<'_>, in_dialog: bool) {
        let current = view.play.slot();
        let reveal = self.revealed != Some(current) && !ui.is_sizing_pass();
        if self.revealed != Some(current) {
            self.expanded = Some(current.pack);
        }
        if reveal {
            self.revealed = Some(current);
        }
        let new_pack = self.follow_pack_dialog(view.play);
        let rows = self.rows(view.play);
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_viewport(ui, |ui, visible| {
            let mut list = ui.allocate_space(vec2(ui.available_width(), rows.iter().map(|row| row.height(ui)).sum())).1;
            let near = visible.translate(list.min.to_vec2()).expand(OVERSCAN);
            self.follow_keys(ui, view.play, &rows);
            let focused = ui.memory(|memory| memory.focused());
            for row in rows {
                let rect = take_top(&mut list, row.height(ui));
                let is_current = row == Row::Level(current);
                if (reveal && is_current) || Some(row) == new_pack {
                    ui.scroll_to_rect(rect.expand(40.0), None);
                }
                if !(near.intersects(rect) || is_current || focused.is_some_and(|id| row.owns(id))) {
                    continue;
                }
                match (row.show(ui, view, rect.shrink2(vec2(if in_dialog { 8.0 } else { 1.0 }, 1.0))), row) {
                    (true, Row::Pack { pack, expanded }) => {
                        self.expanded = (!expanded).then_some(pack);
                        ui.ctx().request_repaint();
                    }
                    (true, _) if in_dialog => view.send(Command::Close),
                    _ => {}
                }
            }
        });
    }

    /// Opens the pack whose dialog has just opened, and returns its row.
    fn follow_pack_dialog(&mut self, play: &Play) -> Option<Row> {
        let Some(Dialog::Pack(sheet)) = play.dialog() else { return None };
        let pack = play.library().listings().iter().position(|listing| listing.id == sheet.id)?;
        (self.revealed_pack.replace(sheet.id) != Some(sheet.id)).then(|| {
            self.expanded = Some(pack);
            Row::Tools { pack }
        })
    }

    /// Up and down lead along the list. Right and left open and close a pack, and never leave the picker.
    fn follow_keys(&mut self, ui: &Ui, play: &Play, rows: &[Row]) {
        let focused = ui.memory(|memory| memory.focused());
        let position = focused.and_then(|id| rows.iter().position(|row| row.owns(id)));
        if let Some(next) = paging::list(ui, position, rows.len(), Row::Level(Slot::default()).height(ui)) {
            return paging::focus(ui, rows[next].id());
        }
        let Some(position) = position else { return };
        let (row, right, left) = (rows[position], paging::take(ui, Key::ArrowRight), paging::take(ui, Key::ArrowLeft));
        match row {
            _ if !right && !left => {}
            Row::Pack { expanded: true, .. } if right => paging::focus(ui, rows[position + 1].id()),
            Row::Pack { pack, expanded } if right || expanded => {
                self.expanded = right.then_some(pack);
                ui.ctx().request_repaint();
            }
            Row::Level(slot) if right && play.library().listings()[slot.pack].origin == Origin::Own => {
                paging::focus(ui, row.pencil_id());
            }
            Row::Level(_) if left && focused != Some(row.id()) => paging::focus(ui, row.id()),
            Row::Level(Slot { pack, .. }) | Row::Tools { pack } if left => {
                paging::focus(ui, Row::Pack { pack, expanded: true }.id());
            }
            Row::Pack { .. } | Row::Level(_) | Row::Tools { .. } | Row::BringBack => {}
        }
    }

    fn rows(&self, play: &Play) -> Vec<Row> {
        let mut rows = Vec::new();
        for (pack, listing) in
            play.library().listings().iter().enumerate().filter(|(_, listing)| listing.made().is_none())
        {
            let expanded = self.expanded == Some(pack);
            rows.push(Row::Pack { pack, expanded });
            if expanded {
                let first = rows.len();
                rows.extend((0..listing.pack.levels.len()).map(|level| Row::Level(Slot { pack, level })));
                // Other packs may have a thousand levels.
                rows.insert(if listing.origin == Origin::BuiltIn { rows.len() } else { first }, Row::Tools { pack });
            }
        }
        rows.extend(play.last_removed().map(|_| Row::BringBack));
        rows
    }
}
