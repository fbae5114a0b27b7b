//! The board: the goal and counters, the jugs on their shelf, and the action buttons under them.

mod actions;
mod bowl;
mod counters;
mod fixtures;
mod header;
mod jug;
mod ladder;
mod motion;
mod place;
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
use super::view::View;
use super::widgets::paging;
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
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.show_content(ui, view, rect, surroundings);
            paging::page(ui);
        });
    }

    fn show_content(&mut self, ui: &mut Ui, view: &mut View<'_>, visible: Rect, surroundings: Surroundings<'_>) {
        let (puzzle, narrow) = (view.play.puzzle(), is_narrow(visible.width()));
        let margin = margin(visible.width());
        let header = Header::measure(ui, view, visible.width() - 2.0 * margin, narrow, surroundings.has_sidebar);
        let lowest_map = MapPanel::lowest(view.play, visible.width() - 2.0 * margin);
        let free = visible.height() - if surroundings.map.is_some() { lowest_map } else { 0.0 };
        let columns = Columns::new(puzzle, visible.x_range().shrink(margin));
        let tags = Tags::measure(ui, view, columns, free < LOW_BOARD);
        let actions = Actions::measure(view.play, columns, vec2(visible.width(), free), narrow);
        self.home = Some(actions.home(view.play));
        let card = WinCard::measure(ui, view, visible.width() - 2.0 * margin, narrow);
        let card_height = card.as_ref().map_or(0.0, WinCard::height);
        let lowest_stage = match surroundings.map {
            Some(_) => lowest_map + card_height,
            None => LOWEST_STAGE.max(card_height + 80.0),
        };
        let height = visible.height().max(header.height() + lowest_stage + tags.height() + actions.height());

        let mut stage = ui.allocate_space(vec2(visible.width(), height)).1.shrink2(vec2(margin, 0.0));
        let (top, bottom) = (take_top(&mut stage, header.height()), take_bottom(&mut stage, actions.height()));
        let tag_row = take_bottom(&mut stage, tags.height());
        header.show(ui, view, top);
        let mut shelf = stage;
        let jugs_hidden = surroundings.map.is_some() && stage.height() < card_height + lowest_map + 2.0 * LOWEST_STAGE;
        // Hidden jugs keep up too, or they would play the last move again when they come back.
        let settled = self.scene.catch_up(ui.ctx(), view.play).max(if jugs_hidden { 1.0 } else { 0.0 });
        let mut taken = card_height * settled;
        if let Some(map) = surroundings.map {
            take_top(&mut shelf, std::mem::take(&mut taken));
            let height = if jugs_hidden { shelf.height() } else { lowest_map.max(shelf.height() * 0.56) };
            map.show_inside(ui, view, take_top(&mut shelf, height));
        }
        if !jugs_hidden {
            let stage = Stage::new(puzzle, shelf, columns, taken);
            place::paint(ui, view.play, shelf.expand2(vec2(margin, 0.0)).with_max_y(stage.floor()));
            self.scene.show(ui, view, &stage);
        }
        tags.show(
            ui,
            view,
            tag_row,
            columns,
            Duties { speak_for_the_jugs: jugs_hidden, pick_up: actions.is_only_in_hand() },
        );
        actions.show(ui, view, bottom, columns);
        if let Some(card) = card {
            card.show(ui, view, stage, settled);
        }
    }
}
