use water_jug::play::{Command, Theme};

use crate::common::*;
use crate::driver::Window;

#[test]
fn settings_take_effect_and_are_kept() {
    let profile = Profile::new();
    let mut window = Window::showing(profile.launch(), false);
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.click("Settings");
    ["Dark", "Animation", "Hide par", "Zoom in"].into_iter().for_each(|control| window.click(control));
    window.keys("Ctrl+Plus Escape");
    window.assert_shows(&["Par: hidden"]);
    assert_eq!((window.harness.ctx.theme(), window.harness.ctx.zoom_factor()), (egui::Theme::Dark, 1.25));
    window.resize(900.0, 600.0);
    drop(window);
    let settings = profile.launch().settings().clone();
    assert_eq!(
        (settings.theme, settings.animation, settings.zoom, settings.window_size),
        (Theme::Dark, false, 125, [900, 600])
    );
}

#[test]
fn erasing_progress_asks_first() {
    let mut window = Window::on("3,5 to 2");
    window.keys("2 6");
    for (answer, best) in [("Cancel", "Best: 2"), ("Erase", "Best: none")] {
        window.click("Settings");
        window.click("Erase progress");
        assert_eq!(window.focused(), "Cancel");
        window.click(answer);
        window.assert_shows(&[best]);
    }
}

#[test]
fn help_has_the_rules_the_keys_and_the_mathematics() {
    let mut window = Window::on("3,5 to 2");
    window.keys("Shift+?");
    window.assert_shows(&["An example", "U, Ctrl+Z: Undo"]);
    window.click("Why it works");
    window.assert_shows(&["What these jugs can measure", "Working backwards"]);
}

#[test]
fn the_editor_judges_a_code_as_it_is_typed_and_plays_it() {
    let mut window = Window::on("3,5 to 2");
    window.keys("Ctrl+N");
    window.type_text("2,6 to");
    assert!(window.has("The goal has no amount") && window.is_disabled("Play"));
    window.type_text(" 3");
    window
        .assert_shows(&["Impossible: every jug holds a multiple of 2", "These jugs can measure 0, 2, 4 and 6 litres."]);
    window.control("Capacity of jug B").focus();
    window.rest();
    window.type_text("7");
    assert_eq!(window.control("Code").value().as_deref(), Some("2,7 to 3"));
    window.assert_shows(&["Solvable. Par is 4 moves."]);
    window.keys("Enter");
    window.assert_shows(&["Jug B: 0 of 7 litres", "My puzzles, 0 of 1", "Level 1, Puzzle 1"]);
}

#[test]
fn surprise_me_fills_in_a_puzzle_of_the_band_that_was_asked_for() {
    let mut window = Window::on("3,5 to 2");
    window.click("New puzzle");
    ["Hard, difficulty", "Surprise me", "Play"].into_iter().for_each(|control| window.click(control));
    let grade = water_jug::solver::grade(window.play().puzzle(), 14).unwrap();
    assert!(grade.moves >= 7 && grade.odds >= 300.0, "{grade:?}");
}

#[test]
fn an_own_puzzle_is_renamed_and_removed() {
    let mut window = Window::on("2,7 to 3");
    window.click("Edit Puzzle 1");
    window.keys("Tab");
    window.type_text("Homework");
    window.keys("Enter");
    window.click("Edit Homework");
    window.click("Remove");
    assert!(!window.has("My puzzles"));
}

#[test]
fn a_pack_with_long_names_in_any_script_is_played_and_removed() {
    let profile = Profile::new();
    let name = "水 ماء पानी 💧 ".repeat(3000);
    let level = format!("(name: \"{name}\", puzzle: \"2,7 to 5\", note: \"{name}\")");
    std::fs::write(profile.elsewhere("long.ron"), format!("[(name: \"{name}\", levels: [{level}])]")).unwrap();
    let mut play = profile.launch();
    play.run(Command::OpenFile(profile.elsewhere("long.ron")));
    let mut window = Window::showing(play, true);
    window.click("Fill B");
    window.click("Pour B into A");
    window.assert_shows(&["Solved in 2 moves"]);
    window.click("Share, print or copy");
    window.click("Remove this pack");
    window.click("Remove");
    assert_eq!(window.play().library().listings().len(), water_jug::levels::built_in().len());
}

#[test]
fn a_level_file_that_is_dropped_on_the_window_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the game reads the path".into())
        }
    }
    let mut window = Window::on("3,5 to 2");
    let built_in = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("levels.ron");
    window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(built_in)));
    window.rest();
    assert_has(window.said(), "These levels are listed already");
}

#[test]
fn a_right_click_on_a_text_field_keeps_the_selection_and_opens_the_usual_menu() {
    let mut window = Window::on("3,5 to 2");
    window.keys("Ctrl+N");
    let open_menu = |window: &mut Window| {
        let pos = window.control("Code").rect().center();
        window.frame([egui::Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let button = egui::PointerButton::Secondary;
            window.frame([egui::Event::PointerButton { pos, button, pressed, modifiers: egui::Modifiers::NONE }]);
        }
        window.rest();
    };
    open_menu(&mut window);
    window.keys("Escape");
    assert!(!window.has("Paste") && window.has("Code"));
    window.keys("Ctrl+A");
    open_menu(&mut window);
    window.click("Cut");
    assert!(window.requests.contains(&egui::ViewportCommand::RequestCut));
    window.frame([egui::Event::Cut]);
    assert_eq!(window.clipboard, "3,5 to 2");
}

#[test]
fn a_hebrew_name_is_painted_with_its_first_word_on_the_right_and_spoken_as_it_is() {
    let profile = Profile::new();
    let mut play = profile.launch();
    play.add("2,7 to 3", "כד מים (2)");
    let window = Window::showing(play, true);
    window.assert_shows(&["Level 1, כד מים (2)"]);
    assert!(window.painted().iter().any(|text| text.galley.text() == "(2) מים כד"));
}

#[test]
fn a_language_is_chosen_at_once_and_one_without_a_font_is_refused_in_english() {
    let mut window = Window::on("3,5 to 2");
    ["Settings", "Deutsch"].into_iter().for_each(|control| window.click(control));
    assert!(window.has("Ziel") && !window.has("Goal"));
    window.click("Japanese");
    window.assert_shows(&["This system has no font for Japanese", "Goal: 2 litres"]);
}
