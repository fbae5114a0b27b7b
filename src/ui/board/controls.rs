//! What stands under the shelf, or on a phone held sideways beside it: the tags, and the buttons or the win card.

use egui::{Id, Rangef, Rect, Ui, UiBuilder, vec2};

use super::actions::Actions;
use super::stage::Columns;
use super::tags::{Duties, Tags};
use super::win::{self, WinCard};
use crate::play::Command;
use crate::ui::layout::{is_narrow, take_top};
use crate::ui::view::{View, button_id};

const LOW_BOARD: f32 = 520.0;

/// The controls, measured.
pub struct Controls {
    pub columns: Columns,
    tags: Tags,
    actions: Actions,
    card: Option<WinCard>,
    /// The buttons' room is the card's too, so that the scene stays where it is.
    shared: f32,
}

impl Controls {
    /// `free` is the height that they share with the header and the jugs.
    pub fn measure(ui: &Ui, view: &View<'_>, across: Rangef, free: f32) -> Self {
        let (columns, narrow) = (Columns::new(view.play.puzzle(), across), is_narrow(across.span()));
        let actions = Actions::measure(ui, view.play, columns, vec2(across.span(), free), narrow);
        Self {
            columns,
            tags: Tags::measure(ui, view, columns, free < LOW_BOARD, actions.is_only_in_hand()),
            card: WinCard::measure(ui, view, across.span(), narrow),
            shared: actions.height().max(win::USUAL_HEIGHT.min(free / 4.0)),
            actions,
        }
    }

    /// Where the focus goes when it has nowhere else to be.
    pub fn home(&self, view: &View<'_>) -> Id {
        if self.card.is_some() { button_id(&Command::NextLevel) } else { self.actions.home(view.play) }
    }

    pub fn height(&self) -> f32 {
        self.tags.height() + self.shared
    }

    /// A tall card covers the tags, and may reach up over the shelf.
    pub fn reach(&self) -> f32 {
        self.card.as_ref().map_or(0.0, WinCard::height).max(self.height())
    }

    /// `rect` is as high as they reach. `settled` goes from 0 to 1 as the last move comes to rest.
    pub fn show(self, ui: &mut Ui, view: &mut View<'_>, rect: Rect, jugs_hidden: bool, settled: f32) {
        let presence = if self.card.is_some() { settled } else { 0.0 };
        let covers_tags = self.card.as_ref().is_some_and(|card| card.height() > self.shared);
        let mut below = rect.with_min_y(rect.bottom() - self.height());
        let tags = take_top(&mut below, self.tags.height());
        if !(covers_tags && presence == 1.0) {
            let duties = Duties { speak_for_the_jugs: jugs_hidden, pick_up: self.actions.is_only_in_hand() };
            self.tags.show(ui, view, tags, self.columns, duties);
        }
        if let Some(card) = self.card {
            card.show(ui, view, if covers_tags { rect } else { below }, presence);
        }
        // Until the card is there they lie on top, so that a double click does not go through to it.
        if presence < 1.0 {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt("actions").max_rect(below));
            ui.set_opacity(1.0 - presence);
            self.actions.show(ui, view, below, self.columns);
        }
    }
}
