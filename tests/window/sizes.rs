use egui::{Rect, Role};
use egui_kittest::kittest::NodeT;

use crate::driver::{Window, name};

const BOARDS: [&str; 5] = [
    "3,5 to 4",
    "21,127,3 to 100",
    "8/8,5,3 to 4,4,0 no tap",
    "3,5,7,11 to 1,2,3,0",
    "40/40,40/40,5,4 to _,_,2,2 no tap",
];

#[track_caller]
fn assert_buttons_are_apart_and_in_view(window: &Window) {
    let buttons = window.nodes().into_iter().filter(|node| node.accesskit_node().role() == Role::Button);
    // Lists scroll, and the map's states lie where the puzzle puts them.
    let fixed = |name: &str| {
        !["Level ", "Move ", "On the map", "Share, "].iter().any(|start| name.starts_with(start))
            && !name.contains(" solved, ")
    };
    let buttons: Vec<(String, Rect)> =
        buttons.map(|node| (name(&node), node.rect())).filter(|(name, _)| fixed(name)).collect();
    for (position, (name, rect)) in buttons.iter().enumerate() {
        assert!(window.harness.ctx.content_rect().expand(0.5).contains_rect(*rect), "{name} is out of view");
        assert!(rect.width() >= 24.0 && rect.height() >= 24.0, "{name} is too small");
        for (other, other_rect) in &buttons[..position] {
            assert!(!rect.shrink(0.5).intersects(*other_rect), "{name} overlaps {other}");
        }
    }
}

#[test]
fn no_button_overlaps_another_or_is_out_of_view_at_any_size() {
    for code in BOARDS {
        let mut window = Window::on(code);
        for (width, height) in [
            (480.0, 560.0),
            (700.0, 560.0),
            (860.0, 560.0),
            (960.0, 560.0),
            (1100.0, 720.0),
            (480.0, 1400.0),
            (3840.0, 2160.0),
        ] {
            window.resize(width, height);
            for _map_open_and_closed in 0..2 {
                window.keys("M");
                assert_buttons_are_apart_and_in_view(&window);
            }
        }
    }
}

#[test]
fn in_the_smallest_window_a_mouse_reaches_the_levels_the_settings_and_the_win() {
    let mut window = Window::on("3,5 to 4");
    window.resize(480.0, 560.0);
    ["Levels", "Level 1", "Fill A", "Empty A", "Fill B", "Pour B into A"]
        .into_iter()
        .for_each(|control| window.click(control));
    assert_buttons_are_apart_and_in_view(&window);
    ["Next level", "Levels", "Settings", "Hide par", "Close"].into_iter().for_each(|control| window.click(control));
    window.assert_shows(&["Goal: 1 litre", "Par: hidden"]);
}

#[test]
fn sideways_the_picker_has_room_for_its_levels() {
    let mut window = Window::on("3,5 to 2");
    window.harness.state_mut().as_mut().unwrap().set_for_thumbs(true);
    window.resize(640.0, 360.0);
    ["Levels", "Level 3", "Fill B"].into_iter().for_each(|control| window.click(control));
    window.assert_shows(&["Goal: 4 litres", "Moves: 1"]);
}

#[test]
fn at_double_zoom_on_a_laptop_tab_scrolls_each_action_into_reach() {
    let mut window = Window::on("3,5,7,11 to 1,2,3,0");
    window.resize(1100.0, 700.0);
    window.keys("Ctrl+Plus Ctrl+Plus Ctrl+Plus Ctrl+Plus Ctrl+Plus A F");
    assert_eq!(window.harness.ctx.zoom_factor(), 2.0);
    window.keys("Tab Tab Tab Tab Tab Tab");
    window.click(&window.focused());
    window.assert_shows(&["Jug D: 3 of 11 litres"]);
}
