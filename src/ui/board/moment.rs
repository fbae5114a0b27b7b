//! What is shown over the scene once a level is finished: why it was impossible, or what it has completed.

use egui::{Align2, Id, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::play::Milestone;
use crate::text::say;
use crate::ui::layout::take_top;
use crate::ui::place::scatter;
use crate::ui::reason;
use crate::ui::theme::{BODY, DISPLAY, GAP, MARGIN, PAD, Palette, TITLE, leading, regular, strong};
use crate::ui::view::View;
use crate::ui::widgets::label::{self, Block};
use crate::ui::widgets::{Icon, paint_card, paint_in, paint_stars};

const WIDEST: f32 = 440.0;
/// A longer pack has too many stars to show, and each costs a search.
const MOST_STARS: usize = 12;

pub fn show(ui: &mut Ui, view: &View<'_>, sky: Rect, presence: f32) {
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(sky));
    ui.set_opacity(presence);
    let (mut room, width) = (sky.shrink2(vec2(0.0, GAP)), sky.width().min(WIDEST));
    if let Some(milestone) = view.play.milestone() {
        confetti(ui, sky, if milestone == Milestone::Game { 90 } else { 30 }, presence);
        banner(ui, view, milestone, &mut room, width);
    }
    if let Some(impossible) = view.play.round().spotted() {
        let (figure, spoken) = reason::picture(view, &impossible.reason, width - 2.0 * PAD);
        let size = vec2(width, (figure.size.y + 2.0 * PAD).min(room.height()));
        if size.y > figure.size.y / 2.0 {
            let card = Align2::CENTER_TOP.align_size_within_rect(size, room);
            paint_card(ui, card);
            paint_in(ui, &figure, card.shrink(PAD));
            label::describe(ui, card, Id::unique("reason"), &spoken);
        }
    }
}

/// Takes its room from the top of `room`.
fn banner(ui: &Ui, view: &View<'_>, milestone: Milestone, room: &mut Rect, width: f32) {
    let (play, words, palette) = (view.play, view.words, Palette::of(ui));
    let (size, mark, title, detail) = match milestone {
        Milestone::Pack => (TITLE, DISPLAY, say!(words, "pack-finished", "title"), words.pack_name(play.listing())),
        Milestone::Game => (DISPLAY, 2.0 * DISPLAY, say!(words, "game-finished", "title"), words.star_count(play)),
    };
    let detail = Block::new(ui, detail, regular(BODY), palette.muted, width - 2.0 * PAD);
    let title_width = label::width(ui, &title, strong(size)).max(detail.size().x).max(8.0 * DISPLAY);
    let height = mark + leading(size) + detail.height() + 2.0 * PAD;
    let size_of_card = vec2((title_width + 2.0 * MARGIN).min(width), height);
    let card = Align2::CENTER_TOP.align_size_within_rect(size_of_card, take_top(room, height + GAP));
    paint_card(ui, card);
    label::describe(ui, card, Id::unique("milestone"), &words.milestone(play, milestone));
    let mut inside = card.shrink(PAD);
    let row = take_top(&mut inside, mark);
    if milestone == Milestone::Pack && play.listing().pack.levels.len() <= MOST_STARS {
        paint_stars(ui, row, play.stars(play.slot().pack));
    } else {
        Icon::Star.paint(ui.painter(), row.center(), mark, palette.star);
    }
    label::line(ui, take_top(&mut inside, leading(size)), Align2::CENTER_CENTER, title, strong(size), palette.ink);
    detail.paint(ui, &mut Align2::CENTER_TOP.align_size_within_rect(detail.size(), inside));
}

/// It drops into place with the card, and then hangs still.
fn confetti(ui: &Ui, sky: Rect, pieces: usize, presence: f32) {
    let palette = Palette::of(ui);
    for piece in 0..pieces {
        let across = (piece as f32 + scatter(piece + 3)) / pieces as f32;
        let centre = sky.lerp_inside([across, (0.04 + 0.6 * scatter(piece)) * presence]);
        let (along, ink) =
            (Vec2::angled(piece as f32) * 4.5, [palette.star, palette.water, palette.clay, palette.route][piece % 4]);
        let aside = along.rot90() * 0.5;
        let corners =
            vec![centre + along + aside, centre + along - aside, centre - along - aside, centre - along + aside];
        ui.painter().add(Shape::convex_polygon(corners, ink, Stroke::NONE));
    }
}
