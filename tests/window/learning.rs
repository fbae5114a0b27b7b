use water_jug::play::{Command, Setting};

use crate::common::*;
use crate::driver::Window;

#[test]
fn a_hint_marks_the_attempt_until_restart() {
    let mut window = Window::on("3,5 to 4");
    window.keys("2 H");
    window.assert_shows(&["Hint: Pour B into A", "Helped"]);
    window.keys("R");
    assert!(!window.has("Helped"));
}

#[test]
fn a_key_or_a_click_pauses_the_solution_and_does_nothing_else() {
    let interruptions: [fn(&mut Window); 4] = [
        |window| window.keys("R"),
        |window| window.keys("Space"),
        |window| window.click("Restart"),
        |window| window.press("Restart"),
    ];
    for interrupt in interruptions {
        let mut window = Window::on("3,5 to 4");
        window.keys("Tab");
        window.keys_at_once("Shift+H");
        (0..7).for_each(|_| window.frame([]));
        interrupt(&mut window);
        window.assert_shows(&["Paused", "Moves: 1", "Helped"]);
        window.keys("Y Y Y Y Y");
        window.assert_shows(&["Solved in 6 moves", "Best: none", "Level 3, The fountain, solved with help"]);
    }
}

#[test]
fn clicking_a_state_on_the_map_plays_that_move() {
    for width in [1100.0, 480.0] {
        let mut window = Window::on("8/8,5,3 to 4,4,0 no tap");
        window.resize(width, 600.0);
        window.keys("M");
        window.click("On the map: Pour A into B");
        window.click("On the map: Pour B into C");
        window.assert_shows(&["Jug B: 2 of 5 litres", "Map: 16 reachable states"]);
    }
}

#[test]
fn show_routes_names_each_route_and_counts_as_help() {
    let mut window = Window::on("3,5 to 4");
    window.keys("M");
    window.click("Show routes");
    window.assert_shows(&["6 moves, starting with Fill B. Fill B, Pour B into A", "Helped"]);
    window.click("8 moves, starting with Fill A");
    assert_eq!(window.play().round().shown_route(), Some(1));
    window.assert_shows(&["On the map: 8 moves, starting with Fill A."]);
    window.run(Command::Set(Setting::HidePar(true)));
    assert!(window.has("Starting with Fill B") && !window.has("6 moves"));
}

#[test]
fn on_a_phone_the_map_and_the_table_take_turns_above_the_buttons() {
    let mut window = Window::on("3,5 to 4");
    window.resize(360.0, 640.0);
    window.keys("M 2");
    window.click("Pour B into A");
    window.click("Show the moves");
    assert!(window.has("Move 2, Pour B into A") && !window.has("Map: "));
}

#[test]
fn why_it_works_asks_before_it_gives_a_puzzle_away() {
    let mut window = Window::on("3,5 to 4");
    window.run(Command::WhyItWorks);
    window.assert_shows(&["These jugs can measure 0 to 5 litres", "The next pictures give the answer away"]);
    assert!(!window.has("2 × 5") && !window.play().game().is_helped());
    window.press("Show me");
    window.assert_shows(&["2 × 5 − 2 × 3 = 4", "Keep filling A: 8 moves", "Keep filling B: 6 moves", "Helped"]);
    window.keys("Escape R");
    window.run(Command::WhyItWorks);
    assert!(!window.has("2 × 5"));
}

#[test]
fn why_it_works_is_free_after_a_win_and_tells_nothing_of_a_puzzle_in_doubt() {
    let mut window = Window::on("3,5 to 2");
    window.keys("2 6");
    window.run(Command::WhyItWorks);
    assert!(window.has("5 − 3 = 2") && !window.has("Helped"));
    let mut window = Window::on("4,6 to 5");
    window.run(Command::WhyItWorks);
    assert!(!window.has("These jugs can measure") && !window.has("A picture shows why"));
}

#[test]
fn the_move_table_marks_one_way_moves_goes_back_and_copies() {
    let mut window = Window::on("9/12,8 to 5,0");
    window.keys("M 2 1");
    window.assert_shows(&["Move 1, Fill B. A has 9, B has 8.", "Move 2, Fill A, one-way."]);
    window.click("Copy the move table");
    assert_eq!(
        window.clipboard,
        "Move\tAction\tA\tB\tNote\n0\tStart\t9\t0\t\n1\tFill B\t9\t8\t\n2\tFill A\t12\t8\tone-way\n"
    );
    window.click("Move 1");
    window.assert_shows(&["Moves: 1", "Jug A: 9 of 12 litres"]);
}

#[test]
fn the_table_of_a_long_attempt_shows_its_end_and_builds_few_rows() {
    let mut play = launch_in(None);
    play.open("3,5 to 4");
    play.make(&"AF AE ".repeat(5000));
    let mut window = Window::showing(play, false);
    window.keys("M");
    window.assert_shows(&["Move 10000, Empty A"]);
    assert!(window.nodes().len() < 100);
}

#[test]
fn a_puzzle_without_a_map_shows_only_the_table() {
    let mut window = Window::on("6,10,15 to 7");
    window.keys("M");
    assert!(window.has("Move 0, Start") && !window.has("Show routes"));
}

#[test]
fn odd_puzzles_have_a_map_too() {
    let codes = [
        "1,1 to 1",
        "3,5,7 to 1 no tap",
        "3/3,5/5,7/7 to 1 no tap",
        "1/3,5 to 9 no tap",
        "1,100000 to 2,2",
        "1/1,1000,1000 to 5,_,_ no tap",
    ];
    for code in codes {
        let mut window = Window::on(code);
        window.keys("M");
        window.press("Show routes");
        window.assert_shows(&["Map: "]);
    }
}
