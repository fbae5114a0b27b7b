use egui::{Event, Pos2, vec2};

use crate::common::*;
use crate::driver::Window;

fn centre(window: &Window, name: &str) -> Pos2 {
    window.control(name).rect().center()
}

/// Each frame is a tenth of a second.
fn press_along(window: &mut Window, path: &[Pos2], frames: usize) {
    window.pointer(path[0], true);
    path.iter().for_each(|&pos| (0..frames).for_each(|_| window.frame([Event::PointerMoved(pos)])));
    window.pointer(path[path.len() - 1], false);
    window.rest();
}

#[test]
fn a_slow_or_drifting_press_is_a_click_on_every_kind_of_control() {
    for (drift, frames) in [(0.0, 15), (6.0, 1), (6.0, 15)] {
        let mut window = Window::on("3,5 to 4");
        window.resize(1400.0, 800.0);
        window.keys("M");
        for (control, said) in [
            ("Fill B", "Filled B"),
            ("Jug B", "Picked up B"),
            ("Drain", "Emptied B"),
            ("On the map: Fill A", "Filled A"),
            ("Move 1", "Went to move 1"),
            ("Level 1", "First drops"),
        ] {
            let at = centre(&window, control);
            press_along(&mut window, &[at - vec2(drift, 0.0), at + vec2(drift, 0.0)], frames);
            assert_has(window.said(), said);
        }
    }
}

#[test]
fn a_press_that_ends_elsewhere_or_carries_a_jug_away_and_back_is_no_click() {
    let mut window = Window::on("3,5 to 4");
    let [fill_a, fill_b, jug] = ["Fill A", "Fill B", "Jug A"].map(|name| centre(&window, name));
    let before = window.play().status().serial();
    press_along(&mut window, &[fill_a, fill_b], 1);
    press_along(&mut window, &[jug, jug - vec2(0.0, 200.0), jug], 1);
    assert_eq!(window.play().status().serial(), before);
}

#[test]
fn a_finger_that_scrolls_a_list_chooses_nothing() {
    let mut window = Window::on("3,5 to 4");
    window.resize(1100.0, 560.0);
    let pos = centre(&window, "Level 3");
    let touch = Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(0),
        phase: egui::TouchPhase::Start,
        pos,
        force: None,
    };
    window.frame([touch]);
    press_along(&mut window, &[pos, pos - vec2(0.0, 10.0), pos - vec2(0.0, 20.0)], 3);
    assert!(centre(&window, "Level 3").y < pos.y - 10.0);
    window.assert_shows(&["Goal: 4 litres"]);
}

#[test]
fn escape_cancels_a_drag() {
    for keys in ["1", "1 A"] {
        let mut window = Window::on("3,5 to 4");
        window.keys(keys);
        let [from, to] = ["Jug A", "Jug B"].map(|name| centre(&window, name));
        window.pointer(from, true);
        window.frame([Event::PointerMoved(to)]);
        window.keys("Escape");
        window.pointer(to, false);
        window.rest();
        window.assert_shows(&["Moves: 1", "Jug A: 3 of 3 litres"]);
    }
}
