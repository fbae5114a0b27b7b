//! Today's puzzle and Endless, at the top of the picker.

use egui::{Align2, Rect, Ui, vec2};

use crate::levels::Made;
use crate::play::{Command, Standing};
use crate::solver::Band;
use crate::text::say;
use crate::ui::layout::{take_left, take_right, take_top};
use crate::ui::theme::{CONTROL_HEIGHT, GAP, Palette, SMALL, TIGHT, leading, strong};
use crate::ui::view::View;
use crate::ui::widgets::{Icon, Look, label};

const BANDS: [(Band, Command); 3] =
    [(Band::Easy, Command::EndlessEasy), (Band::Medium, Command::EndlessMedium), (Band::Hard, Command::EndlessHard)];

/// Takes its room from the top of `area`.
pub fn show(ui: &Ui, view: &mut View<'_>, area: &mut Rect, in_dialog: bool) {
    let (play, palette) = (view.play, Palette::of(ui));
    let mut rect = take_top(area, 2.0 * CONTROL_HEIGHT + leading(SMALL) + 3.0 * GAP).shrink2(vec2(GAP, 0.0));
    ui.painter().hline(rect.x_range(), rect.bottom(), palette.hairline());
    take_top(area, TIGHT);
    take_top(&mut rect, TIGHT);
    let look = |made| if play.listing().made() == Some(made) { Look::Selected } else { Look::Plain };

    let mut row = take_top(&mut rect, CONTROL_HEIGHT);
    let earlier = take_right(&mut row, CONTROL_HEIGHT);
    take_right(&mut row, TIGHT);
    let today = view.button(&Command::Today).without_key().look(look(Made::Day(play.today())));
    let today = match play.todays_standing() {
        Standing::Unsolved => today,
        Standing::Helped => today.icon(Icon::Bulb),
        Standing::Solved { .. } => today.icon(Icon::Check),
        Standing::AtPar { .. } | Standing::Spotted => today.icon(Icon::Star),
    };
    let mut buttons = vec![
        (today, row, Command::Today),
        (view.button(&Command::EarlierDay).picture(Icon::Undo), earlier, Command::EarlierDay),
    ];

    take_top(&mut rect, GAP);
    let caption = take_top(&mut rect, leading(SMALL));
    label::line(ui, caption, Align2::LEFT_CENTER, say!(view.words, "endless"), strong(SMALL), palette.muted);
    take_top(&mut rect, TIGHT);
    let mut row = take_top(&mut rect, CONTROL_HEIGHT);
    let bands = BANDS.map(|(band, command)| (view.short_button(&command).look(look(Made::Endless(band))), command));
    let scale = (row.width() - 2.0 * TIGHT) / bands.iter().map(|(button, _)| button.width(ui)).sum::<f32>();
    for (button, command) in bands {
        let place = take_left(&mut row, button.width(ui) * scale);
        take_left(&mut row, TIGHT);
        buttons.push((button, place, command));
    }

    for (button, place, command) in buttons {
        let response = button.put(ui, place);
        if in_dialog {
            view.on_click(&response, Command::Close);
        }
        view.on_click(&response, command);
    }
}
