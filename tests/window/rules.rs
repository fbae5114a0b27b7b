//! Bowls, totals, units, half a supply and least water, through the window.

use water_jug::rules::Action;

use crate::common::*;
use crate::driver::Window;

const ONE_OF_EACH: [&str; 8] = [
    "3,5 to 4 gallons",
    "3,5 to 7 total",
    "9/9,7,4,2 to 3,3,3 any order no tap",
    "4,9 serve 6,5",
    "4,9 serve 19 tap only",
    "3/3,5/5,5/5 to 0,0,4 drain only",
    "5,3 to 4,_ least water",
    "2,3,5,7 serve 1,2,3,4 cups least water",
];

#[test]
fn each_kind_of_puzzle_is_won_by_screen_reader_by_keys_by_dragging_and_on_a_phone() {
    let ways: [fn(&mut Window, Action); 4] = [
        |window, action| window.press(&WORDS.action(action)),
        |window, action| window.keys(&action.letters().map(String::from).join(" ")),
        Window::carry_out_by_dragging,
        |window, action| {
            window.resize(360.0, 640.0);
            if window.has("Pick up") {
                window.click(&format!("Pick up {}", action.jug()));
            }
            window.click(&WORDS.action(action));
        },
    ];
    for (code, make) in ONE_OF_EACH.into_iter().flat_map(|code| ways.map(|make| (code, make))) {
        let (mut window, route) = (Window::on(code), water_jug::solver::judge(puzzle(code)).finish().unwrap());
        route.actions.iter().for_each(|&action| make(&mut window, action));
        let par = route.score;
        eventually("par", || {
            window.frame([]);
            (!window.has("Par: working")).then_some(())
        });
        window.assert_shows(&[
            &format!("Solved in {} moves", route.actions.len()),
            &format!("Best: {par}"),
            &format!("Par: {par}"),
        ]);
    }
}

#[test]
fn bowls_have_their_names_and_the_digits_name_only_them() {
    let mut window = Window::on("4,9 serve 6,5");
    for (keys, said) in [
        ("1", "Pick up a jug first"),
        ("A F A 1", "Poured 4 litres from A into bowl 1. A has 0, B has 0, bowl 1 has 4, bowl 2 has 0."),
        ("B F B 2", "Jug B has too much for bowl 2"),
        ("A 3", "the digits name the bowls, from 1 to 2"),
    ] {
        window.keys(keys);
        assert_has(window.said(), said);
    }
    window.assert_shows(&[
        "Bowl 1: 4 of 6 litres",
        "Pour A into bowl 1, key A 1",
        "Goal: 6 litres in bowl 1 and 5 in bowl 2",
    ]);
    assert!(window.is_disabled("Pour B into bowl 2"));
}

#[test]
fn a_missing_tap_or_drain_is_not_there_and_its_digit_says_so() {
    for (code, gone, key, said) in [
        ("3,5 to 4 tap only", ["Drain", "Empty A"], "3", "no drain"),
        ("3/3,5 to 0,3 drain only", ["Tap", "Fill A"], "2", "no tap"),
    ] {
        let mut window = Window::on(code);
        assert!(gone.iter().all(|name| !window.has(name)));
        window.keys(key);
        assert_has(window.said(), said);
    }
}

#[test]
fn least_water_counts_water_and_its_hints_and_routes_follow_the_cheapest_way() {
    let mut window = Window::on("5,3 to 4,_ gallons least water");
    window.keys("1 5 U Y M");
    window.assert_shows(&["Moves: 2", "Moved: 8", "Par: 19", "Jug A: 2 of 5 gallons"]);
    window.press("Show routes");
    window.assert_shows(&["11 gallons, starting with Empty B"]);
    window.keys("H");
    window.assert_shows(&["Hint: Empty B"]);
}

#[test]
fn the_editor_keeps_the_other_rules_out_of_sight_until_they_are_asked_for() {
    let mut window = Window::on("3,5 to 4");
    window.keys("Ctrl+N");
    assert!(!window.has("Bowls"));
    ["More rules", "Bowls", "Tap only", "Least water", "Pints"].into_iter().for_each(|control| window.press(control));
    window.control("Bowl 2 wants").focus();
    window.rest();
    window.type_text("3 pints");
    window.keys("Enter");
    assert_eq!(window.play().puzzle().to_string(), "3,5 serve 4,3 pints tap only least water");
}
