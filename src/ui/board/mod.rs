//! The board: the goal and counters, the jugs on their shelf, and the action buttons under them.

mod actions;
mod bowl;
mod controls;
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

use egui::{Id, Rect, ScrollArea, Ui, UiBuilder, vec2};

use self::controls::Controls;
use self::header::Header;
use self::scene::Scene;
use self::stage::{Columns, Stage};
use super::layout::{is_narrow, margin, region, take_bottom, take_top};
use super::map::MapPanel;
use super::place;
use super::theme::{GAP, Palette};
use super::view::View;
use super::widgets::paging;
use crate::text::say;

const LOWEST_STAGE: f32 = 100.0;

/// What else is in the window.
pub struct Surroundings<'a> {
    pub has_sidebar: bool,
    /// The room for the controls, if that is not under the jugs.
    pub side: Option<Rect>,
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
        let side = surroundings.side;
        let ui = &mut region(ui, "board", say!(view.words, "board"), side.map_or(rect, |side| side.union(rect)));
        let lowest_map = surroundings.map.as_ref().map_or(0.0, |_| MapPanel::lowest(view.play));
        let across = side.unwrap_or(rect).x_range();
        let controls = Controls::measure(ui, view, across.shrink(margin(across.span())), rect.height() - lowest_map);
        self.home = Some(controls.home(view));
        let settled = self.scene.catch_up(ui.ctx(), view.play);
        let Some(side) = side else {
            return scrolling(ui, "all", rect, |ui| {
                let (room, jugs_hidden) = self.show_upper_part(ui, view, rect, surroundings, Some(&controls), settled);
                controls.show(ui, view, room, jugs_hidden, if jugs_hidden { 1.0 } else { settled });
            });
        };
        let (_, jugs_hidden) =
            scrolling(ui, "jugs", rect, |ui| self.show_upper_part(ui, view, rect, surroundings, None, settled));
        ui.painter().vline(side.left(), rect.y_range(), Palette::of(ui).hairline());
        scrolling(ui, "controls", side, |ui| {
            let (_, room) = ui.allocate_space(vec2(side.width(), side.height().max(controls.reach() + GAP)));
            let room = room.shrink2(vec2(margin(side.width()), (room.height() - controls.reach()) / 2.0));
            controls.show(ui, view, room, jugs_hidden, if jugs_hidden { 1.0 } else { settled });
        });
    }

    /// The header, the map and the jugs. Returns the room for the controls `below`, and whether the jugs are hidden.
    fn show_upper_part(
        &mut self,
        ui: &mut Ui,
        view: &mut View<'_>,
        visible: Rect,
        surroundings: Surroundings<'_>,
        below: Option<&Controls>,
        settled: f32,
    ) -> (Rect, bool) {
        let (margin, has_map, lowest_map) =
            (margin(visible.width()), surroundings.map.is_some(), MapPanel::lowest(view.play));
        let header = Header::measure(
            ui,
            view,
            visible.width() - 2.0 * margin,
            is_narrow(visible.width()),
            surroundings.has_sidebar,
        );
        let (controls, reach) = below.map_or((0.0, 0.0), |controls| (controls.height(), controls.reach()));
        let least = header.height(ui) + reach.max(controls + if has_map { lowest_map } else { LOWEST_STAGE });

        let mut shelf =
            ui.allocate_space(vec2(visible.width(), visible.height().max(least))).1.shrink2(vec2(margin, 0.0));
        let (room, top) = (shelf.with_min_y(shelf.bottom() - reach), take_top(&mut shelf, header.height(ui)));
        header.show(ui, view, top);
        take_bottom(&mut shelf, controls);
        let uncovered = |rect: Rect| rect.with_max_y(rect.bottom().min(room.top()));
        let jugs_hidden = has_map && shelf.height() < lowest_map + 2.0 * LOWEST_STAGE;
        if let Some(map) = surroundings.map {
            let height = if jugs_hidden { shelf.height() } else { lowest_map.max(shelf.height() * 0.56) };
            map.show_inside(ui, view, uncovered(take_top(&mut shelf, height)));
        }
        if !jugs_hidden {
            let columns = below.map_or(Columns::new(view.play.puzzle(), shelf.x_range()), |controls| controls.columns);
            let stage = Stage::new(view.play.puzzle(), shelf, columns);
            place::paint(ui, view.play, shelf.expand2(vec2(margin, 0.0)).with_max_y(stage.floor()));
            self.scene.show(ui, view, &stage);
            if below.is_none() {
                cues::letters(ui, &stage);
            }
        }
        if view.play.is_finished() && !has_map {
            moment::show(ui, view, uncovered(shelf), settled);
        }
        (room, jugs_hidden)
    }
}

fn scrolling<T>(ui: &mut Ui, id: &str, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
    ui.set_clip_rect(rect);
    let shown = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let answer = content(ui);
        paging::page(ui);
        answer
    });
    shown.inner
}
