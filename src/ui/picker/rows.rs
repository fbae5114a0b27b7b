//! The rows of the level picker.

use egui::{Align2, Id, Rect, Role, Ui, Vec2, WidgetInfo, vec2};

use super::marks;
use crate::levels::{Origin, Slot};
use crate::play::{Command, PackEdit, Standing};
use crate::text::say;
use crate::ui::layout::{take_left, take_right};
use crate::ui::place;
use crate::ui::theme::{
    BODY, GAP, HAIR, Palette, SMALL, TIGHT, TOUCH, control_height, pressable, regular, row_height, strong,
};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, clickable, label, paint_stars, round, row_background, small_jugs};

const STAR: f32 = 12.0;
const THUMBNAIL: Vec2 = vec2(34.0, 24.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Pack {
        pack: usize,
        expanded: bool,
    },
    /// What can be done with a pack.
    Tools {
        pack: usize,
    },
    Level(Slot),
    /// Restores the puzzle or pack that was removed last.
    BringBack,
}

fn row_id(slot: Slot) -> Id {
    Id::unique(("level", slot))
}

impl Row {
    /// With the gap around it.
    pub fn height(&self, ui: &Ui) -> f32 {
        HAIR + match self {
            Self::Pack { .. } => pressable(ui, 32.0),
            Self::Tools { .. } | Self::BringBack => row_height(ui),
            Self::Level(_) => TOUCH,
        }
    }

    pub fn id(self) -> Id {
        match self {
            Self::Pack { pack, .. } => Id::unique(("pack", pack)),
            Self::Tools { pack } => Button::id_of(("pack tools", pack)),
            Self::Level(slot) => row_id(slot),
            Self::BringBack => Button::id_of("bring back"),
        }
    }

    /// Whether this is the row, or the pencil in it.
    pub fn owns(self, id: Id) -> bool {
        id == self.id() || id == self.pencil_id()
    }

    pub fn pencil_id(self) -> Id {
        Button::id_of(("edit", self.id()))
    }

    /// Returns whether the row itself was chosen.
    pub fn show(self, ui: &Ui, view: &mut View<'_>, rect: Rect) -> bool {
        match self {
            Self::Pack { pack, expanded } => pack_header(ui, view, self.id(), rect, pack, expanded),
            Self::Level(slot) => level(ui, view, rect, slot),
            Self::Tools { pack } => {
                tools(ui, view, rect, pack);
                false
            }
            Self::BringBack => {
                let link = Button::new("bring back", view.words.bring_back(view.play).unwrap_or_default())
                    .icon(Icon::Undo)
                    .look(Look::Link)
                    .put(ui, rect);
                view.on_click(&link, Command::BringBack);
                link.clicked()
            }
        }
    }
}

fn pack_header(ui: &Ui, view: &View<'_>, id: Id, rect: Rect, pack: usize, expanded: bool) -> bool {
    let (palette, words, listing) = (Palette::of(ui), view.words, &view.play.library().listings()[pack]);
    let (name, levels) = (words.pack_name(listing), &listing.pack.levels);
    let (solved, count) =
        (levels.iter().filter(|level| view.play.bests().record(&level.puzzle).is_some()).count(), levels.len());
    // In the name, because on Linux the state does not reach a screen reader.
    let spoken = || {
        let state = if expanded { "open" } else { "closed" };
        let stars = view.play.stars(pack);
        match listing.origin == Origin::BuiltIn {
            true => {
                let stars = stars.filter(|&is_earned| is_earned).count();
                say!(
                    words,
                    "pack-row",
                    "with-stars",
                    pack = name.as_str(),
                    solved = solved,
                    count = count,
                    stars = stars,
                    state = state
                )
            }
            false => say!(words, "pack-row", pack = name.as_str(), solved = solved, count = count, state = state),
        }
    };
    let response = clickable(ui, rect, id);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken()));
    ui.ctx().accesskit_node_builder(id, |node| node.set_expanded(expanded));
    row_background(ui, &response, false);

    let mut inside = rect.shrink2(vec2(GAP - HAIR, TIGHT));
    place::paint_thumbnail(
        ui,
        listing,
        Align2::CENTER_CENTER.align_size_within_rect(THUMBNAIL, take_left(&mut inside, THUMBNAIL.x)),
    );
    take_left(&mut inside, GAP);
    let count = match listing.origin {
        Origin::BuiltIn => {
            let room = take_right(&mut inside, STAR * count as f32);
            paint_stars(ui, room, view.play.stars(pack));
            room
        }
        // Stars cost a search each, and these packs may have a thousand levels.
        Origin::File(_) | Origin::Line | Origin::Own | Origin::Made(_) => {
            let progress = say!(words, "pack-progress", solved = solved, count = count);
            label::line(ui, inside, Align2::RIGHT_CENTER, progress, regular(SMALL), palette.muted)
        }
    };
    label::line(
        ui,
        inside.with_max_x(count.left() - TIGHT),
        Align2::LEFT_CENTER,
        name,
        strong(BODY - 1.0),
        palette.ink,
    );
    response.clicked()
}

fn tools(ui: &Ui, view: &mut View<'_>, rect: Rect, pack: usize) {
    let listing = &view.play.library().listings()[pack];
    let name = if listing.origin == Origin::Own {
        say!(view.words, "pack-tools", "own")
    } else {
        say!(view.words, "pack-tools")
    };
    let button = Button::new(("pack tools", pack), name).icon(Icon::Page).look(Look::Link);
    view.on_click(&button.put(ui, rect), Command::ShowPack(listing.id));
}

fn level(ui: &Ui, view: &mut View<'_>, rect: Rect, slot: Slot) -> bool {
    let (play, words, palette) = (view.play, view.words, Palette::of(ui));
    let (level, standing, current) = (play.library().level(slot), play.standing(slot), play.slot() == slot);
    let (number, name, code) = (slot.level + 1, words.level_name(play.library(), slot), level.puzzle.to_string());
    let mut rect = rect;
    let is_own = play.library().listings()[slot.pack].origin == Origin::Own;
    let pencil = is_own.then(|| take_right(&mut rect, control_height(ui)));
    let response = clickable(ui, rect, row_id(slot));
    let spoken = || {
        say!(
            words,
            "level-row",
            number = number,
            level = name.as_str(),
            standing = words.standing(standing),
            code = code.as_str()
        )
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken()));
    row_background(ui, &response, current);
    if current {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_aria_current(egui::accesskit::AriaCurrent::True));
        round::rect(
            ui.painter(),
            Rect::from_center_size(rect.left_center() + vec2(2.0, 0.0), vec2(3.0, 24.0)),
            2.0,
            palette.accent,
        );
    }
    view.on_click(&response, Command::Open(slot));

    let mut inside = rect.shrink2(vec2(0.0, 4.0));
    let font = strong(if number < 100 { BODY } else { SMALL });
    label::line(
        ui,
        take_left(&mut inside, 32.0),
        Align2::CENTER_CENTER,
        number,
        font,
        if current { palette.accent } else { palette.muted },
    );
    take_right(&mut inside, 9.0);
    if let Some(pencil) = pencil {
        let edit = Button::new(("edit", response.id), say!(words, "edit-puzzle", name = name.as_str()))
            .picture(Icon::Pencil)
            .look(Look::Link);
        let listing = &play.library().listings()[slot.pack];
        let command = Command::EditPack(listing.id, PackEdit::EditLevel(listing.level_ids[slot.level]));
        view.on_click(&edit.put(ui, pencil), command);
    }
    small_jugs(ui, &mut inside, &level.puzzle, 0.48);
    let (top, mut bottom) = inside.split_top_bottom_at_fraction(0.54);
    label::line(ui, top, Align2::LEFT_CENTER, name, strong(BODY - 1.0), palette.ink);
    marks::standing(ui, &mut bottom, standing);
    let detail = match standing {
        Standing::Unsolved => say!(words, "standing-unsolved", "short"),
        Standing::Helped => say!(words, "helped"),
        Standing::Spotted => say!(words, "impossible"),
        Standing::Solved { best } | Standing::AtPar { best } => say!(words, "best-is", best = best),
    };
    label::line(ui, bottom, Align2::LEFT_CENTER, detail, regular(SMALL), palette.muted);
    response.clicked()
}
