//! The levels of a pack that is being edited, each with its verdict.

use egui::{Align2, Id, Rect, Ui, vec2};

use crate::levels::Listing;
use crate::play::{Command, PackEdit, Urgency};
use crate::text::say;
use crate::ui::layout::{columns, is_narrow, take_left, take_right, take_top};
use crate::ui::theme::{BODY, GAP, HAIR, Palette, SMALL, TIGHT, control_height, leading, regular, strong};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, label, small_jugs};

/// So many rows out of sight still exist, so that Tab can reach them and scroll on.
const OVERSCAN: f32 = 2.0;

pub fn show(ui: &mut Ui, view: &mut View<'_>, listing: &Listing) {
    if listing.pack.levels.is_empty() {
        ui.add_space(GAP);
        label::paragraph(ui, "empty pack", say!(view.words, "pack-is-empty"), Palette::of(ui).muted);
        return;
    }
    let is_stacked = is_narrow(ui.ctx().content_rect().width());
    let height = GAP + if is_stacked { control_height(ui) + leading(SMALL) } else { control_height(ui) + TIGHT };
    let (_, mut list) = ui.allocate_space(vec2(ui.available_width(), height * listing.pack.levels.len() as f32));
    let near = ui.clip_rect().expand(OVERSCAN * height);
    for position in 0..listing.pack.levels.len() {
        let rect = take_top(&mut list, height);
        if near.intersects(rect) {
            ui.painter().hline(rect.x_range(), rect.top(), Palette::of(ui).hairline());
            row(ui, view, listing, position, rect.shrink2(vec2(0.0, TIGHT)), is_stacked);
        }
    }
}

fn row(ui: &Ui, view: &mut View<'_>, listing: &Listing, position: usize, mut rect: Rect, is_stacked: bool) {
    let (words, palette, level, id) =
        (view.words, Palette::of(ui), &listing.pack.levels[position], listing.level_ids[position]);
    let (number, name, edit) =
        (position + 1, level.name.short().into_owned(), |edit| Command::EditPack(listing.id, edit));
    let was_known = view.play.searches().known_par(&level.puzzle).is_some();
    let par = view.play.searches().par(level.puzzle, Urgency::Picker);
    // The warning above the list is a frame behind.
    if !was_known && par == Some(None) {
        ui.ctx().request_repaint();
    }
    let (verdict, ink) = match par {
        Some(Some(par)) => (say!(words, "par-is", par = par), palette.muted),
        Some(None) => (say!(words, "impossible"), palette.warning),
        None => (say!(words, "verdict-working"), palette.muted),
    };
    let code = level.puzzle.to_string();
    let spoken = say!(
        words,
        "pack-level",
        number = number,
        level = name.as_str(),
        verdict = verdict.as_str(),
        code = code.as_str()
    );
    label::describe(ui, rect, Id::unique(("pack level", id)), &spoken);

    let detail = is_stacked.then(|| rect.with_min_y(rect.top() + control_height(ui)));
    rect = rect.with_max_y(detail.map_or(rect.bottom(), |detail| detail.top()));
    let tools = [
        (say!(words, "edit-puzzle", name = name.as_str()), Icon::Pencil, edit(PackEdit::EditLevel(id))),
        (say!(words, "move-up", name = name.as_str()), Icon::Up, edit(PackEdit::MoveUp(id))),
        (say!(words, "move-down", name = name.as_str()), Icon::Expanded, edit(PackEdit::MoveDown(id))),
        (say!(words, "remove-puzzle", name = name.as_str()), Icon::Close, Command::Remove(id)),
    ];
    let room = take_right(&mut rect, control_height(ui) * tools.len() as f32);
    let room = Rect::from_center_size(room.center(), vec2(room.width(), control_height(ui)));
    for (tool, (place, (name, icon, command))) in columns(room, tools.len(), 0.0).zip(tools).enumerate() {
        view.on_click(
            &Button::new(("level tool", id, tool), name).picture(icon).look(Look::Link).put(ui, place),
            command,
        );
    }
    label::line(ui, take_left(&mut rect, 2.0 * BODY), Align2::LEFT_CENTER, number, strong(BODY), palette.muted);
    if !is_stacked {
        take_right(&mut rect, GAP);
        small_jugs(ui, &mut rect, &level.puzzle, 0.3);
    }
    let (top, mut detail) =
        detail.map_or(rect.split_top_bottom_at_fraction(0.54), |detail| (rect, detail.with_min_x(rect.left())));
    label::line(ui, top, Align2::LEFT_CENTER, name, strong(BODY), palette.ink);
    let painted = label::line(ui, detail, Align2::LEFT_CENTER, verdict, strong(SMALL), ink);
    take_left(&mut detail, painted.width() + GAP + HAIR);
    label::line(ui, detail, Align2::LEFT_CENTER, code, regular(SMALL), palette.muted);
}
