//! The board: the goal and counters, the jugs on their shelf, and the action buttons under them.

mod actions;
mod bowl;
mod counters;
mod cues;
mod fixtures;
mod header;
mod jug;
mod ladder;
mod moment;
mod motion;
mod scene;
mod shape;
mod stage;
mod stream;
mod tags;
mod win;

use egui::{Id, Rect, ScrollArea, Ui, vec2};

use self::actions::Actions;
use self::header::Header;
use self::scene::Scene;
use self::stage::{Columns, Stage};
use self::tags::{Duties, Tags};
use self::win::WinCard;
use super::layout::{is_narrow, margin, region, take_bottom, take_top};
use super::map::MapPanel;
use super::place;
use super::view::{View, button_id};
use super::widgets::paging;
use crate::play::Command;
use crate::text::say;

const LOW_BOARD: f32 = 520.0;
const LOWEST_STAGE: f32 = 100.0;

/// What else is in the window.
pub struct Surroundings<'a> {
    pub has_sidebar: bool,
    /// The map, if it has no room of its own. It goes above the jugs, or in a low window in their place.
    pub map: Option<&'a mut MapPanel>,
}

#[derive(Default)]
pub struct Board {
    scene: Scene,
    home: Option<Id>,
}

impl Board {
    /// Where the focus goes when it has nowhere else to be.
    pub fn home(&self) -> Id {
        self.home.unwrap_or(Id::NULL)
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect, surroundings: Surroundings<'_>) {
        let ui = &mut region(ui, "board", say!(view.words, "board"), rect);
        ui.set_clip_rect(rect);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.show_content(ui, view, rect, surroundings);
            paging::page(ui);
        });
    }

    fn show_content(&mut self, ui: &mut Ui, view: &mut View<'_>, visible: Rect, surroundings: Surroundings<'_>) {
        let (puzzle, narrow) = (view.play.puzzle(), is_narrow(visible.width()));
        let margin = margin(visible.width());
        let header = Header::measure(ui, view, visible.width() - 2.0 * margin, narrow, surroundings.has_sidebar);
        let lowest_map = MapPanel::lowest(view.play);
        let free = visible.height() - if surroundings.map.is_some() { lowest_map } else { 0.0 };
        let columns = Columns::new(puzzle, visible.x_range().shrink(margin));
        let tags = Tags::measure(ui, view, columns, free < LOW_BOARD);
        let actions = Actions::measure(view.play, columns, vec2(visible.width(), free), narrow);
        let card = WinCard::measure(ui, view, visible.width() - 2.0 * margin, narrow);
        self.home = Some(if card.is_some() { button_id(&Command::NextLevel) } else { actions.home(view.play) });
        // The buttons' room is the card's too, so that the scene stays where it is.
        let controls = actions.height().max(win::USUAL_HEIGHT.min(free / 4.0));
        let covers_tags = card.as_ref().is_some_and(|card| card.height() > controls);
        let card_height =
            card.as_ref().filter(|_| covers_tags).map_or(controls, |card| card.height().max(controls + tags.height()));
        let lowest_stage = if surroundings.map.is_some() { lowest_map } else { LOWEST_STAGE };
        let below_header = (lowest_stage + tags.height() + controls).max(card_height);
        let height = visible.height().max(header.height() + below_header);

        let mut shelf = ui.allocate_space(vec2(visible.width(), height)).1.shrink2(vec2(margin, 0.0));
        let card_room = shelf.with_min_y(shelf.bottom() - card_height);
        let top = take_top(&mut shelf, header.height());
        header.show(ui, view, top);
        let (bottom, tag_row) = (take_bottom(&mut shelf, controls), take_bottom(&mut shelf, tags.height()));
        let has_map = surroundings.map.is_some();
        let jugs_hidden = has_map && shelf.height() < lowest_map + 2.0 * LOWEST_STAGE;
        // Hidden jugs keep up too, or they would play the last move again when they come back.
        let settled = self.scene.catch_up(ui.ctx(), view.play).max(if jugs_hidden { 1.0 } else { 0.0 });
        let presence = if card.is_some() { settled } else { 0.0 };
        if let Some(map) = surroundings.map {
            let height = if jugs_hidden { shelf.height() } else { lowest_map.max(shelf.height() * 0.56) };
            let room = take_top(&mut shelf, height);
            map.show_inside(ui, view, room.with_max_y(room.bottom().min(card_room.top())));
        }
        if !jugs_hidden {
            let stage = Stage::new(puzzle, shelf, columns);
            place::paint(ui, view.play, shelf.expand2(vec2(margin, 0.0)).with_max_y(stage.floor()));
            self.scene.show(ui, view, &stage);
        }
        if !(covers_tags && presence == 1.0) {
            let duties = Duties { speak_for_the_jugs: jugs_hidden, pick_up: actions.is_only_in_hand() };
            tags.show(ui, view, tag_row, columns, duties);
        }
        if let Some(card) = card {
            card.show(ui, view, card_room, presence);
            if !has_map {
                moment::show(ui, view, shelf.with_max_y(shelf.bottom().min(card_room.top())), presence);
            }
        }
        // Until the card is there they lie on top, so that a double click does not go through to it.
        if presence < 1.0 {
            let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("actions").max_rect(bottom));
            ui.set_opacity(1.0 - presence);
            actions.show(ui, view, bottom, columns);
        }
    }
}
