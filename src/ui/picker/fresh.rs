//! Today's puzzle and Endless, at the top of the picker.

use egui::{Align2, Rect, Role, Ui, WidgetInfo, vec2};

use super::marks;
use crate::levels::Made;
use crate::play::Command;
use crate::solver::Band;
use crate::text::say;
use crate::ui::layout::{share, take_right, take_top};
use crate::ui::theme::{
    BODY, GAP, PAD, Palette, RADIUS, SMALL, TIGHT, control_height, leading, regular, row_height, strong,
};
use crate::ui::view::{View, button_id};
use crate::ui::widgets::{Icon, Look, clickable, focus_ring, label, round, small_jugs};

const BANDS: [(Band, Command); 3] =
    [(Band::Easy, Command::EndlessEasy), (Band::Medium, Command::EndlessMedium), (Band::Hard, Command::EndlessHard)];
const CARD_HEIGHT: f32 = 52.0;

/// Takes its room from the top of `area`. Returns what was chosen.
pub fn show(ui: &Ui, view: &View<'_>, area: &mut Rect) -> Option<Command> {
    let palette = Palette::of(ui);
    let mut rect =
        take_top(area, CARD_HEIGHT + control_height(ui) + leading(SMALL) + 2.0 * GAP).shrink2(vec2(1.0, 0.0));
    ui.painter().hline(rect.x_range().shrink(GAP), rect.bottom(), palette.hairline());
    take_top(area, TIGHT);

    let mut row = take_top(&mut rect, CARD_HEIGHT);
    let earlier = take_right(&mut row, row_height(ui));
    let mut chosen = today(ui, view, row).then_some(Command::Today);
    if view.button(&Command::EarlierDay).picture(Icon::Undo).look(Look::Link).put(ui, earlier).clicked() {
        chosen = Some(Command::EarlierDay);
    }

    let caption = take_top(&mut rect, leading(SMALL) + GAP).shrink2(vec2(GAP, 0.0));
    label::line(ui, caption, Align2::LEFT_CENTER, say!(view.words, "endless"), strong(SMALL), palette.muted);
    let look =
        |band| if view.play.listing().made() == Some(Made::Endless(band)) { Look::Selected } else { Look::Plain };
    let bands = BANDS.map(|(band, command)| (view.short_button(&command).look(look(band)), command));
    let row = take_top(&mut rect, control_height(ui)).shrink2(vec2(TIGHT, 0.0));
    for (place, (button, command)) in share(row, bands.each_ref().map(|(button, _)| button.width(ui))).zip(bands) {
        if button.put(ui, place).clicked() {
            chosen = Some(command);
        }
    }
    chosen
}

/// Returns whether it was chosen.
fn today(ui: &Ui, view: &View<'_>, rect: Rect) -> bool {
    let (play, words, palette) = (view.play, view.words, Palette::of(ui));
    let (date, puzzle) = (play.today(), play.todays_puzzle());
    let (standing, detail) = (play.standing_of(puzzle), words.day_and_band(date));
    let response = clickable(ui, rect, button_id(&Command::Today));
    let spoken = || {
        let name = say!(words, "today-row", day = detail.as_str(), standing = words.standing(standing));
        say!(words, "with-key", name = name, key = Command::Today.entry().map_or("", |entry| entry.keys[0]))
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken()));
    let is_lit = play.day() == Some(date) || response.hovered();
    let edge = if is_lit { egui::Stroke::new(1.5, palette.star) } else { egui::Stroke::NONE };
    round::edged(ui.painter(), rect, RADIUS, palette.goal_wash, edge);
    focus_ring(ui, &response);

    let mut inside = rect.shrink2(vec2(PAD, GAP - 1.0));
    let share = 1.0 - label::width(ui, &detail, regular(SMALL - 1.0)) / inside.width();
    small_jugs(ui, &mut inside, &puzzle, share.clamp(0.15, 0.45));
    let (top, mut bottom) = inside.split_top_bottom_at_fraction(0.54);
    label::line(ui, top, Align2::LEFT_CENTER, say!(words, "today"), strong(BODY), palette.ink);
    marks::standing(ui, &mut bottom, standing);
    label::line(ui, bottom, Align2::LEFT_CENTER, detail, regular(SMALL), palette.muted);
    response.clicked()
}
