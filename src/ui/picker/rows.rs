//! The rows of the level picker.

use egui::{Align2, Id, Rect, Role, Ui, WidgetInfo, vec2};

use crate::levels::{Origin, Place};
use crate::play::{Command, Standing};
use crate::rules::words;
use crate::ui::dialogs::Dialog;
use crate::ui::layout::{take_left, take_right};
use crate::ui::request::{Request, View};
use crate::ui::theme::{BODY, Palette, SMALL, regular, strong};
use crate::ui::widgets::{Button, Icon, Look, clickable, row_background, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Pack {
        shelf: usize,
        expanded: bool,
    },
    /// What can be done with a pack that is not built in.
    Tools {
        shelf: usize,
    },
    Level(Place),
    /// Restores the puzzle or pack that was removed last.
    BringBack,
}

pub fn row_id(place: Place) -> Id {
    Id::unique(("level", place))
}

impl Row {
    pub fn height(&self) -> f32 {
        match self {
            Self::Pack { .. } => 36.0,
            Self::Tools { .. } | Self::BringBack => 30.0,
            Self::Level(_) => 50.0,
        }
    }

    pub fn id(self) -> Id {
        match self {
            Self::Pack { shelf, .. } => Id::unique(("pack", shelf)),
            Self::Tools { shelf } => Id::unique(("pack tools", shelf)),
            Self::Level(place) => row_id(place),
            Self::BringBack => Id::unique("bring back"),
        }
    }

    /// Whether this is the row, or the pencil in it.
    pub fn owns(self, id: Id) -> bool {
        id == self.id() || id == self.id().with("edit")
    }

    /// Returns whether the row itself was chosen.
    pub fn show(self, ui: &Ui, view: &mut View<'_>, rect: Rect) -> bool {
        match self {
            Self::Pack { shelf, expanded } => pack(ui, view, self.id(), rect, shelf, expanded),
            Self::Level(place) => level(ui, view, rect, place),
            Self::Tools { shelf } => {
                tools(ui, view, self.id(), rect, shelf);
                false
            }
            Self::BringBack => {
                let name = view.play.last_removed().map(|removed| removed.name().short()).unwrap_or_default();
                let link = Button::new(format!("Bring back {name}"))
                    .id(self.id())
                    .icon(Icon::Plus)
                    .look(Look::Link)
                    .put(ui, rect);
                view.on_click(&link, Command::BringBack);
                link.clicked()
            }
        }
    }
}

fn pack(ui: &Ui, view: &View<'_>, id: Id, rect: Rect, shelf: usize, expanded: bool) -> bool {
    let (palette, pack) = (Palette::of(ui), &view.play.library().shelves()[shelf].pack);
    let solved = pack.levels.iter().filter(|level| view.play.bests().record(&level.puzzle).is_some()).count();
    let progress = format!("{solved} of {}", pack.levels.len());
    // In the name, because on Linux the state does not reach a screen reader.
    let openness = if expanded { "open" } else { "closed" };
    let response = clickable(ui, rect, id);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{}, {progress} solved, {openness}", pack.name.short()))
    });
    ui.ctx().accesskit_node_builder(id, |node| node.set_expanded(expanded));
    row_background(ui, &response, false);

    let mut inside = rect.shrink2(vec2(9.0, 0.0));
    let arrow = if expanded { Icon::Expanded } else { Icon::Collapsed };
    arrow.paint(ui.painter(), take_left(&mut inside, 18.0).center(), 13.0, palette.muted);
    take_left(&mut inside, 10.0);
    let count = text::line(ui, inside, Align2::RIGHT_CENTER, progress, regular(SMALL), palette.muted);
    let ink = if expanded { palette.ink } else { palette.muted };
    text::line(
        ui,
        inside.with_max_x(count.left() - 8.0),
        Align2::LEFT_CENTER,
        pack.name.short(),
        strong(BODY - 1.0),
        ink,
    );
    response.clicked()
}

fn tools(ui: &Ui, view: &mut View<'_>, id: Id, rect: Rect, shelf: usize) {
    let shelf = &view.play.library().shelves()[shelf];
    let link = |label, icon| Button::new(label).id(id).icon(icon).look(Look::Link).put(ui, rect).clicked();
    if shelf.origin == Origin::Own && link("Export as a level file", Icon::Folder) {
        view.send(Request::Export);
    } else if shelf.origin != Origin::Own && link("Remove this pack", Icon::Close) {
        view.send(Dialog::remove_pack(shelf.clone()));
    }
}

fn level(ui: &Ui, view: &mut View<'_>, rect: Rect, place: Place) -> bool {
    let (play, palette) = (view.play, Palette::of(ui));
    let (level, standing, current) = (play.library().level(place), play.standing(place), play.place() == place);
    let (number, summary) = (place.level + 1, words::summary(&level.puzzle));
    let response = clickable(ui, rect, row_id(place));
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            format!("Level {number}, {}, {standing}, {}", level.name.short(), level.puzzle),
        )
    });
    row_background(ui, &response, current);
    if current {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_aria_current(egui::accesskit::AriaCurrent::True));
        ui.painter().rect_filled(
            Rect::from_center_size(rect.left_center() + vec2(2.0, 0.0), vec2(3.0, 24.0)),
            2.0,
            palette.accent,
        );
    }
    view.on_click(&response, Command::Open(place));

    let mut inside = rect.shrink2(vec2(0.0, 6.0));
    let font = strong(if number < 100 { BODY } else { SMALL });
    text::line(
        ui,
        take_left(&mut inside, 37.0),
        Align2::CENTER_CENTER,
        number,
        font,
        if current { palette.accent } else { palette.muted },
    );
    if play.library().shelves()[place.shelf].origin == Origin::Own {
        let edit = Button::picture(Icon::Pencil, format!("Rename or remove {}", level.name.short()))
            .id(response.id.with("edit"));
        let response = edit.put(ui, take_right(&mut inside, 32.0).shrink2(vec2(1.0, 3.0)));
        if response.clicked() {
            view.send(Dialog::own_puzzle(level));
        }
    } else {
        take_right(&mut inside, 9.0);
    }
    let (mut top, bottom) = inside.split_top_bottom_at_fraction(0.52);
    paint_standing(ui, &mut top, standing);
    text::line(ui, top, Align2::LEFT_CENTER, level.name.short(), strong(BODY), palette.ink);
    text::line(ui, bottom, Align2::LEFT_CENTER, summary, regular(SMALL), palette.muted);
    response.clicked()
}

/// Takes its room from the right of `line`.
fn paint_standing(ui: &Ui, line: &mut Rect, standing: Standing) {
    let palette = Palette::of(ui);
    let (label, icon, color) = match standing {
        Standing::Unsolved => return,
        Standing::Helped => ("Helped".into(), Icon::Bulb, palette.goal),
        Standing::Solved { best } => (format!("Best {best}"), Icon::Check, palette.accent),
        Standing::AtPar { best } => (format!("Best {best}"), Icon::Star, palette.star),
    };
    icon.paint(ui.painter(), take_right(line, 20.0).center() + vec2(2.0, 0.0), 15.0, color);
    let painted = text::line(ui, *line, Align2::RIGHT_CENTER, label, regular(SMALL), palette.muted);
    take_right(line, painted.width() + 6.0);
}
