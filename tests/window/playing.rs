use egui_kittest::kittest::NodeT;
use water_jug::levels;
use water_jug::play::digit_for;
use water_jug::rules::{Action, Puzzle};

use crate::common::*;
use crate::driver::{Window, name};

/// Wins all levels in turn, making each move with `make`.
fn win_every_level(make: impl Fn(&mut Window, &Puzzle, Action)) {
    let mut window = Window::on("3,5 to 2");
    for level in levels::built_in().into_iter().flat_map(|pack| pack.levels) {
        let Some(route) = shortest(&level.puzzle) else {
            window.click("Impossible");
            window.assert_shows(&["Right: impossible", "Par: none"]);
            window.press("Next level");
            continue;
        };
        route.iter().for_each(|&action| make(&mut window, &level.puzzle, action));
        window.rest();
        let (moves, par) =
            (route.len(), water_jug::solver::solve(level.puzzle, level.puzzle.start()).finish().unwrap().score);
        window.assert_shows(&[
            &format!("Solved in {moves} moves"),
            &format!("Best: {par}"),
            &format!("Par: {par}"),
            &WORDS.note(window.play().library(), window.play().slot()),
        ]);
        assert!(!window.has("Try again") && level.puzzle.actions().all(|action| !window.has(&WORDS.action(action))));
        window.press("Next level");
    }
    assert_has(window.said(), "Endless, medium");
}

#[test]
fn every_level_is_won_by_screen_reader() {
    win_every_level(|window, _, action| window.press(&WORDS.action(action)));
}

#[test]
fn every_level_is_won_by_clicking_buttons() {
    win_every_level(|window, _, action| window.click(&WORDS.action(action)));
}

#[test]
fn every_level_is_won_by_letters() {
    win_every_level(|window, _, action| window.keys_at_once(&action.letters().map(String::from).join(" ")));
}

#[test]
fn every_level_is_won_by_the_keys_on_its_buttons_without_waiting_for_the_picture() {
    win_every_level(|window, puzzle, action| {
        let button = name(&window.control(&WORDS.action(action)));
        let keys = button.split_once(", key ").unwrap().1;
        assert_eq!(keys.len() == 1, digit_for(puzzle, action).is_some());
        window.keys_at_once(keys);
        assert!(window.wants_a_frame());
    });
}

#[test]
fn every_level_is_won_by_dragging_jugs() {
    win_every_level(|window, _, action| window.carry_out_by_dragging(action));
}

#[test]
fn a_jug_is_clicked_and_then_where_it_goes() {
    let mut window = Window::on("3,5 to 4");
    ["Jug B", "Tap", "Jug A", "Jug A", "Jug B", "Jug A", "Jug A", "Drain"]
        .into_iter()
        .for_each(|target| window.click(target));
    window.assert_shows(&["Jug A: 0 of 3 litres", "Jug B: 2 of 5 litres", "Moves: 3"]);
    window.click("Tap");
    assert_has(window.said(), "Pick up a jug first");
    window.click("Jug A");
    assert_eq!(window.said(), "Picked up A. Now choose the tap (F) or A again to put it down.");
    [true, false].into_iter().for_each(|pressed| window.pointer(egui::pos2(700.0, 150.0), pressed));
    assert_eq!(window.said(), "Put down A.");
    window.drag("Tap", "Jug A");
    window.assert_shows(&["Jug A: 3 of 3 litres"]);
}

#[test]
fn the_first_launch_opens_level_one_with_six_actions() {
    let profile = Profile::new();
    let window = Window::showing(profile.launch(), false);
    window.assert_shows(&[
        "Goal: 2 litres in either jug",
        "Moves: 0",
        "Best: none",
        "Par: 2",
        "Level 1, First drops, unsolved",
    ]);
    let mut actions: Vec<_> = window
        .nodes()
        .iter()
        .map(name)
        .filter(|name| ["Fill ", "Empty ", "Pour "].iter().any(|verb| name.starts_with(verb)))
        .collect();
    actions.sort_by_key(|name| name.chars().last());
    let expected = [
        "Fill A, key 1",
        "Fill B, key 2",
        "Empty A, key 3",
        "Empty B, key 4",
        "Pour A into B, key 5",
        "Pour B into A, key 6",
    ];
    assert_eq!(actions, expected);
}

#[test]
fn an_unavailable_button_says_why_each_time_and_makes_no_move() {
    let mut window = Window::on("3,5 to 4");
    assert!(window.is_disabled("Empty A") && !window.is_disabled("Fill A"));
    assert_eq!(window.control("Empty A").accesskit_node().description().as_deref(), Some("Jug A is empty."));
    let announcements = [(); 3].map(|()| {
        window.click("Empty A");
        let status = window.nodes().into_iter().find(|node| name(node).trim_end() == "Jug A is empty.").unwrap();
        assert_eq!(status.accesskit_node().live(), egui::accesskit::Live::Polite);
        name(&status)
    });
    assert!(announcements[0] != announcements[1] && announcements[1] != announcements[2]);
    window.assert_shows(&["Moves: 0"]);
}

#[test]
fn a_win_above_par_offers_another_try() {
    let mut window = Window::on("3,5 to 2");
    window.keys("1 3 2 6");
    window.assert_shows(&["Level 1, First drops, solved, best 4, 3,5"]);
    window.click("Try again");
    window.assert_shows(&["Moves: 0", "Best: 4"]);
}

#[test]
fn the_picker_opens_a_level_from_another_pack() {
    let mut window = Window::on("3,5 to 2");
    window.click("Classic, 0 of 6");
    window.click("Fair shares");
    window.click("Level 1, Two friends");
    window.assert_shows(&["Goal: 4 litres in A, 4 in B and 0 in C", "Jug A: 8 of 8 litres"]);
    assert!(!window.has("Fill A") && !window.has("Tap"));
}

#[test]
fn trouble_with_saving_stays_on_show_until_it_is_dismissed() {
    let profile = Profile::new();
    profile.write("bests.ron", "nonsense");
    let mut window = Window::showing(profile.launch(), false);
    window.keys("1");
    window.assert_shows(&["bests.ron was damaged"]);
    window.click("Dismiss");
    assert!(!window.has("bests.ron"));
}
