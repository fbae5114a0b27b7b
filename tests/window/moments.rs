//! What the board shows a newcomer, and at the end of a level, a pack and the game.

use water_jug::levels::Made;
use water_jug::play::{Command, Milestone};

use crate::common::*;
use crate::driver::Window;

#[test]
fn the_way_to_the_tap_is_shown_until_the_first_move_of_all() {
    let profile = Profile::new();
    let mut window = Window::showing(profile.launch(), false);
    window.assert_shows(&["Take a jug to the tap"]);
    window.keys("1 U N");
    assert!(!window.has("Take a jug"));
    drop(window);
    assert!(!profile.launch().is_newcomer());
}

#[test]
fn a_rule_is_told_until_a_puzzle_with_it_has_been_solved() {
    let mut window = Window::on("3,5 serve 8");
    window.assert_shows(&["New: a bowl takes all"]);
    window.keys("A F A 1 B F B 1 N");
    assert!(!window.has("New:"));
}

#[test]
fn the_card_takes_the_place_of_the_buttons_and_the_jugs_stay_where_they_are() {
    for (width, height) in [(1100.0, 720.0), (360.0, 640.0)] {
        let mut window = Window::on("3,5 to 2");
        window.resize(width, height);
        window.keys("2");
        let jug = window.control("Jug B").rect();
        window.keys("6");
        assert_eq!(window.control("Jug B").rect(), jug);
        assert!(!window.has("Fill A") && window.control("Next level").rect().top() > jug.bottom());
    }
}

#[test]
fn a_right_answer_of_impossible_comes_with_a_picture() {
    for code in ["4,6 to 5", "9/9,5,4 to 3,3,3 no tap", "8/8,6,5 to 4,4,0 no tap"] {
        let mut window = Window::on(code);
        window.keys("I");
        window.assert_shows(&["Right: impossible", "Here is why: ", "A picture shows why: ", "1 of 60 stars"]);
    }
}

#[test]
fn the_last_level_of_a_pack_and_of_all_are_marked_once_and_the_game_leads_on_to_endless() {
    let mut play = playing("3,5 to 2");
    let mut slots: Vec<_> = play.library().slots().collect();
    slots.rotate_left(1);
    let finish = |slot| {
        play.run(Command::Open(slot));
        if shortest(play.puzzle()).is_some() {
            play.solve()
        } else {
            _ = play.run(Command::Impossible)
        }
        play.milestone()
    };
    let reached: Vec<_> = slots.into_iter().filter_map(finish).collect();
    assert_eq!(reached, [[Milestone::Pack; 9].as_slice(), &[Milestone::Game]].concat());
    let mut window = Window::showing(play, false);
    window.assert_shows(&["You have solved every level, with 60 of 60 stars", "Classic, 6 of 6 solved, 6 stars"]);
    window.press("Next level");
    assert!(matches!(window.play().listing().made(), Some(Made::Endless(_))));
    window.run(Command::PlayCode("3,5 to 2".into()));
    window.keys("2 6");
    assert_eq!(window.play().milestone(), None);
}
