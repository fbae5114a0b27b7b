//! The board: the goal and counters, the jugs on their shelf, and the action buttons under them.

mod actions;
mod counters;
mod fixtures;
mod header;
mod jug;
mod ladder;
mod motion;
mod scene;
mod shape;
mod stage;
mod stream;
mod win;

pub use actions::home;
use egui::{Rect, ScrollArea, Ui, vec2};

use self::actions::Actions;
use self::header::Header;
use self::scene::Scene;
use self::stage::{Columns, Stage};
use self::win::WinCard;
use super::layout::{is_narrow, margin, region, take_bottom, take_top};
use super::map::MapPanel;
use super::view::View;
use super::widgets::paging;
use crate::text::say;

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
}

impl Board {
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
        let actions =
            Actions::measure(puzzle, visible.height() - if surroundings.map.is_some() { lowest_map } else { 0.0 });
        let card = WinCard::measure(ui, view, visible.width() - 2.0 * margin, narrow);
        let card_height = card.as_ref().map_or(0.0, WinCard::height);
        let lowest_stage = match surroundings.map {
            Some(_) => lowest_map + card_height,
            None => LOWEST_STAGE.max(card_height + 80.0),
        };
        let height = visible.height().max(header.height() + lowest_stage + actions.height());

        let mut stage = ui.allocate_space(vec2(visible.width(), height)).1.shrink2(vec2(margin, 0.0));
        let (top, bottom) = (take_top(&mut stage, header.height()), take_bottom(&mut stage, actions.height()));
        let columns = Columns::new(puzzle, stage);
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
            self.scene.show(ui, view, &Stage::new(puzzle, shelf, columns, taken));
        }
        actions.show(ui, view, bottom, columns, jugs_hidden);
        if let Some(card) = card {
            card.show(ui, view, stage, settled);
        }
    }
}
