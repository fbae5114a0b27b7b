//! Home, End, Page Up and Page Down, for whichever list or page has the best claim to them.

use egui::{FocusDirection, Id, Key, Modifiers, Rect, Ui, vec2};

/// A page leaves this share of the view behind, so that the eye keeps its place.
const PAGE: f32 = 0.85;
const LINE: f32 = 40.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leap {
    First,
    Last,
    Pages(isize),
}

/// The strongest claim is the last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    #[default]
    None,
    /// It is too long for its room.
    Overflows,
    Hovered,
    Focused,
}

/// The best claim of this frame so far, and the winner of the last frame, which gets the keys.
#[derive(Clone, Default)]
struct Claims {
    pass: u64,
    best: (Claim, Option<Id>),
    winner: Option<Id>,
}

/// Lets the keys scroll a page. To be called last in its scroll area.
pub fn page(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let has_focus = focused.is_some_and(|focused| ui.min_rect().contains(focused.rect.center()));
    if let Some(leap) = claim(ui, has_focus && overflows(ui)) {
        scroll(ui, leap);
    }
}

/// Lets the arrows scroll a page that has no controls for them to move between.
pub fn reading(ui: &Ui) {
    let lines = ui.input(|input| input.num_presses(Key::ArrowUp) as f32 - input.num_presses(Key::ArrowDown) as f32);
    if lines != 0.0 {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        ui.scroll_with_delta(vec2(0.0, lines * LINE));
    }
    page(ui);
}

/// The keys of a list, to be called in its scroll area once that has its height. If the row at `focused` has the
/// focus, returns the row that is to have it next. Otherwise the keys scroll.
pub fn list(ui: &Ui, focused: Option<usize>, rows: usize, row_height: f32) -> Option<usize> {
    let leap = claim(ui, focused.is_some());
    let Some(row) = focused else {
        leap.into_iter().for_each(|leap| scroll(ui, leap));
        return None;
    };
    let rows_a_page = (ui.clip_rect().height() * PAGE / row_height).max(1.0) as isize;
    let step = match leap {
        Some(Leap::First) => isize::MIN,
        Some(Leap::Last) => isize::MAX,
        Some(Leap::Pages(pages)) => pages * rows_a_page,
        None => isize::from(take(ui, Key::ArrowDown)) - isize::from(take(ui, Key::ArrowUp)),
    };
    (step != 0).then(|| row.saturating_add_signed(step).min(rows - 1))
}

/// Gives the focus to a row of a list.
pub fn focus(ui: &Ui, id: Id) {
    ui.memory_mut(|memory| memory.request_focus(id));
    ui.ctx().request_repaint();
}

/// Uses up a press of `key`. An arrow then does not move the focus to whatever lies that way.
pub fn take(ui: &Ui, key: Key) -> bool {
    let taken = ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if taken {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    taken
}

fn overflows(ui: &Ui) -> bool {
    ui.min_rect().height() > ui.clip_rect().height() + 1.0
}

fn claim(ui: &Ui, has_focus: bool) -> Option<Leap> {
    let claim = match (has_focus, overflows(ui)) {
        _ if !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) => return None,
        (true, _) => Claim::Focused,
        (false, true) if ui.rect_contains_pointer(ui.min_rect()) => Claim::Hovered,
        (false, true) => Claim::Overflows,
        (false, false) => return None,
    };
    let (pass, id) = (ui.ctx().cumulative_pass_nr(), Some(ui.unique_id()));
    let winner = ui.data_mut(|data| {
        let claims = data.get_temp_mut_or_default::<Claims>(Id::unique("paging"));
        if claims.pass != pass {
            *claims = Claims { pass, best: Default::default(), winner: claims.best.1 };
        }
        if claim > claims.best.0 {
            claims.best = (claim, id);
        }
        claims.winner
    });
    // In a text field, Home and End move the cursor.
    let keys = [
        (Key::PageUp, Leap::Pages(-1)),
        (Key::PageDown, Leap::Pages(1)),
        (Key::Home, Leap::First),
        (Key::End, Leap::Last),
    ];
    let keys = &keys[..if ui.ctx().text_edit_focused() { 2 } else { 4 }];
    keys.iter().find(|&&(key, _)| (has_focus || winner == id) && take(ui, key)).map(|&(_, leap)| leap)
}

fn scroll(ui: &Ui, leap: Leap) {
    let edge = |y: f32| ui.scroll_to_rect(Rect::from_x_y_ranges(ui.min_rect().x_range(), y..=y), None);
    match leap {
        Leap::First => edge(ui.min_rect().top()),
        Leap::Last => edge(ui.min_rect().bottom()),
        Leap::Pages(pages) => ui.scroll_with_delta(vec2(0.0, -(pages as f32) * PAGE * ui.clip_rect().height())),
    }
}
