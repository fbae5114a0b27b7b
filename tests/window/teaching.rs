//! A lesson, from its making to a pupil's results.

use water_jug::levels::Pack;
use water_jug::play::{Command, PackEdit};

use crate::common::*;
use crate::driver::Window;

fn fill_in(window: &mut Window, field: &str, text: &str) {
    window.control(field).focus();
    window.rest();
    window.type_text(text);
}

fn last_pack(window: &Window) -> Pack {
    window.play().library().listings().last().unwrap().pack.clone()
}

fn names(window: &Window) -> Vec<String> {
    last_pack(window).levels.into_iter().map(|level| level.name.into()).collect()
}

fn make_a_lesson() -> Window {
    let mut window = Window::on("3,5 to 2");
    window.click("New pack");
    window.type_text("Farm day");
    ["Hide par until", "Let players answer"].into_iter().for_each(|switch| window.click(switch));
    for (name, code) in [("=1+1", "2,7 to 3 gallons"), ("Cows", "2,8 to 3 gallons"), ("Hens", "2,9 to 3 gallons")] {
        window.click("Add a puzzle");
        window.type_text(code);
        fill_in(&mut window, "Name", name);
        fill_in(&mut window, "Story", "The animals are thirsty.");
        window.keys("Enter");
    }
    window
}

#[test]
fn a_pack_is_made_ordered_and_mended_in_its_dialog() {
    let mut window = make_a_lesson();
    window.assert_shows(&["Puzzle 1, =1+1, Par 4", "Puzzle 2, Cows, Impossible"]);
    window.click("Move Hens up");
    window.click("Remove =1+1");
    assert_eq!(names(&window), ["Hens", "Cows"]);
    window.keys("Ctrl+Z");
    ["Add the one in play", "Add a surprise", "Save"].into_iter().for_each(|control| window.click(control));
    assert_eq!(names(&window), ["=1+1", "Hens", "Cows", "First drops", "Puzzle 5"]);
    let pack = last_pack(&window);
    assert_eq!((pack.name.as_str(), pack.hide_par, pack.may_be_impossible), ("Farm day", true, true));
}

#[test]
fn closing_the_editor_loses_a_story_only_after_a_question() {
    let mut window = make_a_lesson();
    window.click("Add a puzzle");
    fill_in(&mut window, "Story", "The goat wants its share.");
    window.keys("Escape");
    window.assert_shows(&["What you wrote for this puzzle is not saved yet."]);
    window.keys("Escape");
    window.click("Save");
    let saved = last_pack(&window);
    assert_eq!(saved.levels[3].prompt.as_str(), "The goat wants its share.");

    let listing = window.play().library().listings().last().unwrap();
    let edit = Command::EditPack(listing.id, PackEdit::EditLevel(listing.level_ids[1]));
    window.run(edit.clone());
    window.keys("Escape");
    assert!(!window.has("Close without saving?"));
    window.run(edit);
    fill_in(&mut window, "Note", "Both jugs are even.");
    window.keys("Escape");
    window.click("Throw away");
    window.assert_shows(&["Add a surprise"]);
    assert_eq!(last_pack(&window), saved);
}

#[test]
fn a_pupil_gets_exactly_that_pack_by_line_or_file_and_copies_the_results() {
    let mut teacher = make_a_lesson();
    ["Hand out", "Copy as one line", "Save as a file"].into_iter().for_each(|control| teacher.click(control));
    let (name, file) = teacher.saved_file();
    assert_eq!(
        (name.as_str(), water_jug::levels::file::parse(file.as_bytes())),
        ("Farm day.ron", Ok(vec![last_pack(&teacher)]))
    );

    let mut pupil = Window::on("3,5 to 2");
    pupil.frame([egui::Event::Paste(teacher.clipboard.clone())]);
    pupil.rest();
    assert_eq!(last_pack(&pupil), last_pack(&teacher));
    pupil.assert_shows(&["The animals are thirsty.", "Par: hidden"]);
    pupil.keys("2 6 3 6 N H I");
    ["Share, print or copy", "Copy results"].into_iter().for_each(|control| pupil.click(control));
    assert_eq!(
        pupil.clipboard,
        "Level\tName\tCode\tBest\tPar\tHelped\n1\t'=1+1\t2,7 to 3 gallons\t4\t4\tno\n\
         2\tCows\t2,8 to 3 gallons\t\tnone\tyes\n3\tHens\t2,9 to 3 gallons\t\thidden\t\n"
    );
}

#[test]
fn printing_or_copying_a_pack_with_hidden_answers_says_so_first() {
    let mut window = Window::on("21,127,3 to 100");
    ["Share, print or copy", "Worksheet"].into_iter().for_each(|control| window.press(control));
    window.assert_shows(&["This pack hides its answers"]);
    window.click("Go on");
    assert_has(window.saved_file().1, "Answer key");
    ["Edit a copy", "Go on"].into_iter().for_each(|control| window.click(control));
    window.assert_shows(&["Habits (copy)", "Puzzle 1, Monday, Par 5"]);
}

#[test]
fn a_pack_that_is_left_blank_or_is_too_large_to_travel_is_not_handed_out() {
    let mut window = Window::on("3,5 to 2");
    let before = last_pack(&window);
    ["New pack", "Hand out", "Copy as one line"].into_iter().for_each(|control| window.click(control));
    assert_has(window.said(), "no puzzles yet");
    window.keys("Escape");
    assert_eq!(last_pack(&window), before);
    window.run(Command::AddPack(Pack { levels: vec![before.levels[0].clone(); 1001], ..before }));
    assert!(window.nodes().len() < 400);
    ["Hand out", "Copy as one line"].into_iter().for_each(|control| window.click(control));
    assert!(window.said().contains("limit of 1000") && window.clipboard.is_empty());
}

#[test]
fn a_new_pack_gives_away_the_puzzle_in_play_only_after_a_warning() {
    let mut window = Window::on("4,6 to 5");
    ["New pack", "Add a puzzle"].into_iter().for_each(|control| window.click(control));
    window.assert_shows(&["Solvable"]);
    window.keys("Escape");
    window.click("Add the one in play");
    assert!(window.has("The answer to this puzzle is hidden") && !window.has("Puzzle 1"));
    window.click("Go on");
    window.assert_shows(&["Puzzle 1, Five, please, Impossible", "This pack has an impossible puzzle"]);
}
