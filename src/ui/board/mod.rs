//! The board: the goal and counters, the jugs on their shelf, and the action buttons under them.

mod actions;
mod fixtures;
mod header;
mod jug;
mod motion;
mod scene;
mod shape;
mod stage;
mod stream;
mod win;

pub use actions::home;
use egui::{Rect, ScrollArea, Ui, vec2};

use self::actions::Actions;
use self::scene::Scene;
use self::stage::{Columns, Stage};
use self::win::WinCard;
use super::layout::{region, take_bottom, take_top};
use super::map::MapPanel;
use super::request::View;
use crate::play::has_map;

/// Below this width the header stacks and the margins tighten.
const NARROW: f32 = 640.0;
const LOWEST_STAGE: f32 = 130.0;
const LOWEST_MAP: f32 = 200.0;

/// What else is in the window.
pub struct Surroundings<'a> {
    pub has_sidebar: bool,
    /// The map, if it has no room of its own and stands in for the jugs.
    pub map: Option<&'a mut MapPanel>,
}

#[derive(Default)]
pub struct Board {
    scene: Scene,
}

impl Board {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, rect: Rect, surroundings: Surroundings<'_>) {
        let ui = &mut region(ui, "Board", rect);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_content(ui, view, rect, surroundings));
    }

    fn show_content(&mut self, ui: &mut Ui, view: &mut View<'_>, visible: Rect, surroundings: Surroundings<'_>) {
        let (puzzle, narrow) = (view.play.game().puzzle(), visible.width() < NARROW);
        let margin = if narrow { 12.0 } else { 28.0 };
        let actions = Actions::measure(puzzle, visible.height());
        let card = WinCard::measure(ui, view.play, visible.width() - 2.0 * margin, narrow);
        let card_height = card.as_ref().map_or(0.0, WinCard::height);
        let lowest_stage = match surroundings.map {
            Some(_) if has_map(puzzle) => LOWEST_MAP + card_height,
            Some(_) => LOWEST_STAGE + card_height,
            None => LOWEST_STAGE.max(card_height + 80.0),
        };
        let height = visible.height().max(header::HEIGHT + lowest_stage + actions.height());

        let mut stage = ui.allocate_space(vec2(visible.width(), height)).1.shrink2(vec2(margin, 0.0));
        let (top, bottom) = (take_top(&mut stage, header::HEIGHT), take_bottom(&mut stage, actions.height()));
        let columns = Columns::new(puzzle, stage);
        header::show(ui, view, top, narrow, surroundings.has_sidebar);
        let jugs_hidden = surroundings.map.is_some();
        let settled = if let Some(map) = surroundings.map {
            map.show_inside(ui, view, stage.with_min_y(stage.top() + card_height));
            1.0
        } else {
            let settled = self.scene.catch_up(ui.ctx(), view.play);
            self.scene.show(ui, view, &Stage::new(puzzle, stage, columns, card_height * settled));
            settled
        };
        actions.show(ui, view, bottom, columns, jugs_hidden);
        if let Some(card) = card {
            card.show(ui, view, stage, settled);
        }
    }
}
