use std::collections::HashSet;

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::NodeT;

use crate::common::*;
use crate::driver::{Window, key_event, name};

#[test]
fn keys_in_one_frame_all_count_in_order() {
    let mut window = Window::on("3,5 to 4");
    window.keys_at_once("2 6 3 U Ctrl+Z Y Ctrl+Shift+Z B A B F 6");
    assert_has(window.said(), "Solved in 6 moves");
}

#[test]
fn digits_work_on_a_french_keyboard_and_on_a_pad_without_num_lock() {
    for pairs in
        [[(Key::Num2, Key::Num2), (Key::Minus, Key::Num6)], [(Key::ArrowDown, Key::Num2), (Key::ArrowRight, Key::Num6)]]
    {
        let mut window = Window::on("3,5 to 4");
        window.keys("Tab");
        let focused = window.focused();
        window.frame(pairs.map(|(key, position)| key_event(key, Some(position), Modifiers::NONE, true)));
        window.rest();
        assert_eq!((window.play().game().state(), window.focused()), (state(&[3, 2]), focused));
    }
}

#[test]
fn a_held_undo_stops_at_move_zero() {
    let mut window = Window::on("3,5 to 4");
    let hold = |window: &mut Window| {
        (0..5).for_each(|_| window.frame([key_event(Key::U, None, Modifiers::NONE, true)]));
        window.frame([key_event(Key::U, None, Modifiers::NONE, false)]);
    };
    window.keys("2 6 R");
    hold(&mut window);
    window.assert_shows(&["Moves: 0"]);
    window.keys("Y Y");
    window.assert_shows(&["Moves: 2"]);
}

#[test]
fn a_key_that_does_not_apply_says_what_to_press() {
    for (code, key, advice) in [
        ("3,5 to 4", "7", "1 to 6"),
        ("3,5 to 4", "C", "Press A or B"),
        ("3,5 to 4", "F", "press A or B"),
        ("6,10,15 to 7", "1", "Press A, B or C"),
    ] {
        let mut window = Window::on(code);
        window.keys(key);
        assert_has(window.said(), advice);
    }
}

#[test]
fn escape_puts_a_jug_down_and_s_says_how_things_stand() {
    let mut window = Window::on("3,5 to 4");
    window.keys("1 A Escape B S");
    assert_eq!(
        window.said(),
        "The goal is 4 litres in either jug. A has 3, B has 0. The jugs hold 3 and 5 litres. Moves: 1. Par: 6."
    );
}

#[test]
fn the_focus_stays_on_a_button_that_has_disabled_itself() {
    let mut window = Window::on("3,5 to 4");
    window.keys("Tab Space Escape");
    assert!(window.is_disabled("Fill A"));
    assert_eq!(window.focused(), "Fill A, key 1");
}

#[test]
fn the_focus_comes_back_from_a_dialog_and_from_the_win() {
    let mut window = Window::on("3,5 to 2");
    window.keys("Tab Tab F1");
    assert_eq!(window.focused(), "Close");
    window.keys("Escape");
    assert_has(window.focused(), "Empty A");
    window.keys("2 6");
    assert_has(window.focused(), "Next level");
    window.keys("Enter");
    window.assert_shows(&["Goal: 1 litre"]);
    assert_has(window.focused(), "Empty A");
}

#[test]
fn the_focus_finds_a_new_place_when_its_button_goes() {
    let mut window = Window::on("4,6,9 to 1,1 any order");
    window.keys("Tab Tab N");
    assert_has(window.focused(), "Pour A into B");
}

#[test]
fn tab_reaches_every_button_and_wraps_round() {
    let mut window = Window::on("3,5 to 4");
    window.resize(1400.0, 800.0);
    window.keys("M");
    let buttons = window.nodes().into_iter().filter(|node| node.accesskit_node().role() == Role::Button);
    let buttons: HashSet<_> = buttons.map(|node| name(&node)).filter(|name| !name.starts_with("On the map")).collect();
    let visited: Vec<_> = (0..=buttons.len()).map(|_| (window.keys("Tab"), window.focused()).1).collect();
    assert_eq!(visited.first(), visited.last());
    assert_eq!(visited.into_iter().collect::<HashSet<_>>(), buttons);
}

#[test]
fn the_picker_is_used_by_keys_in_wide_and_narrow_windows() {
    for width in [1100.0, 480.0] {
        let mut window = Window::on("3,5 to 4");
        window.resize(width, 600.0);
        window.keys("L");
        assert_has(window.focused(), "Level 3");
        window.keys("ArrowDown Enter 2");
        window.assert_shows(&["Jug B: 9 of 9 litres"]);
    }
}

#[test]
fn game_keys_are_off_in_a_dialog() {
    let mut window = Window::on("3,5 to 4");
    window.keys("F1 1 N");
    window.press("Fill A");
    window.assert_shows(&["Moves: 0", "Goal: 4"]);
}

#[test]
fn a_code_is_copied_and_a_pasted_one_is_played() {
    let mut window = Window::on("3,5 to 4");
    window.frame([Event::Paste("2L, 7L → 3L\r\n".into()), Event::Copy]);
    assert_eq!(window.clipboard, "2,7 to 3");
    window.frame([Event::Paste("2 to 3".into())]);
    window.assert_shows(&["A puzzle needs 2 to 4 jugs", "Goal: 3 litres"]);
}

#[test]
fn a_burst_of_keys_keeps_its_order_through_dialogs_and_moves_of_the_focus() {
    for (keys, amounts) in [
        ("F1 1 Escape 2", [0, 5]),
        ("Tab Tab Tab Tab Space 6 Shift+Tab Shift+Tab Enter", [0, 2]),
        ("Tab Ctrl+N Space", [0, 0]),
    ] {
        let mut window = Window::on("3,5 to 4");
        window.keys_at_once(keys);
        window.rest();
        assert_eq!(window.play().game().state(), state(&amounts), "{keys}");
    }
    let mut window = Window::on("3,5 to 4");
    let press = |key, modifiers| key_event(key, None, modifiers, true);
    window.frame([
        press(Key::N, Modifiers::COMMAND),
        Event::Text("2,7 to 3".into()),
        press(Key::Enter, Modifiers::NONE),
        press(Key::Num2, Modifiers::NONE),
    ]);
    window.rest();
    window.assert_shows(&["Jug B: 7 of 7 litres"]);
}

#[test]
fn holding_space_on_the_winning_move_leaves_the_result_on_show() {
    let mut window = Window::on("3,5 to 2");
    window.keys("2 Tab Tab Tab Tab Tab Tab");
    (0..10).for_each(|_| window.frame([key_event(Key::Space, None, Modifiers::NONE, true)]));
    window.assert_shows(&["Solved in 2 moves"]);
}

#[test]
fn the_focus_that_a_win_gave_is_not_lost_by_undo() {
    let mut window = Window::on("3,5 to 2");
    window.keys("2 6 U");
    assert_has(window.focused(), "Fill A");
}

#[test]
fn a_key_that_outlasts_shift_works_again() {
    let mut window = Window::on("3,5 to 4");
    let shifted = |down, up, position| {
        [key_event(down, Some(position), Modifiers::SHIFT, true), key_event(up, Some(position), Modifiers::NONE, false)]
    };
    for _ in 0..2 {
        window.frame(shifted(Key::Questionmark, Key::Slash, Key::Slash));
        window.rest();
        window.assert_shows(&["An example"]);
        window.keys("Escape R 2");
        window.frame(shifted(Key::Num6, Key::Minus, Key::Num6));
        window.rest();
        window.assert_shows(&["Moves: 2"]);
    }
}

#[test]
fn home_end_and_the_page_keys_lead_through_the_picker_and_the_move_table() {
    let mut window = Window::on("3,5 to 4");
    for (keys, focused) in
        [("L End", "Masters"), ("Home", "Classic"), ("PageDown PageDown PageUp Home ArrowDown", "Level 1")]
    {
        window.keys(keys);
        assert_has(window.focused(), focused);
    }
    (0..50).for_each(|_| window.keys_at_once("1 3"));
    window.keys("M Home");
    window.assert_shows(&["Move 0"]);
    window.control("Move 0").focus();
    window.rest();
    for (keys, focused) in
        [("End", "Move 100"), ("ArrowUp", "Move 99"), ("Home PageDown", "Move 5"), ("PageUp", "Move 0")]
    {
        window.keys(keys);
        assert_has(window.focused(), focused);
    }
}

#[test]
fn home_end_and_the_page_keys_scroll_a_long_page() {
    let mut window = Window::on("3,5 to 4");
    window.keys("F1");
    let tops = ["Home", "PageDown", "End", "PageUp", "Home"].map(|key| {
        window.keys(key);
        window.nodes().iter().find(|node| name(node) == "An example").unwrap().rect().top()
    });
    assert!(tops[0] > tops[1] && tops[1] > tops[2] && tops[2] < tops[3] && tops[4] == tops[0], "{tops:?}");
}

#[test]
fn right_and_left_open_and_close_packs_and_stay_in_the_picker() {
    let mut window = Window::on("3,5 to 4");
    for (keys, focused) in [
        ("L ArrowRight", "Level 3"),
        ("ArrowLeft", "Classic, 0 of 6 solved, 0 stars, open"),
        ("ArrowLeft", "Classic, 0 of 6 solved, 0 stars, closed"),
        ("ArrowDown ArrowRight", "Orders, 0 of 6 solved, 0 stars, open"),
        ("ArrowRight", "Level 1, The first order"),
    ] {
        window.keys(keys);
        assert_has(window.focused(), focused);
    }
}

#[test]
fn tab_stops_at_a_levels_note_and_at_each_route() {
    let mut window = Window::on("3,5 to 2");
    window.keys("2 6 M");
    window.press("Show routes");
    let stops: Vec<_> = (0..30).map(|_| (window.keys("Tab"), window.focused()).1).collect();
    assert_has(stops.join("\n"), "When a pour stops");
    assert_has(stops.join("\n"), "2 moves, starting with Fill B. Fill B, Pour B into A.");
}

#[test]
fn f11_asks_for_the_full_screen_and_a_maximised_window_is_remembered() {
    let mut window = Window::on("3,5 to 2");
    window.keys("F1 F11");
    assert!(window.requests.contains(&egui::ViewportCommand::Fullscreen(true)));
    window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().maximized = Some(true);
    (0..12).for_each(|_| window.resize(1900.0, 1000.0));
    assert_eq!((window.play().settings().maximised, window.play().settings().window_size), (true, [1100, 720]));
}
