mod common;

use common::*;
use proptest::prelude::*;
use water_jug::rules::{Action, Game, Illegal, Jug, Puzzle, Undone};

fn played(code: &str, moves: &str) -> Game {
    let mut game = Game::new(puzzle(code));
    actions(moves).into_iter().for_each(|action| assert!(game.play(action).is_ok(), "{action:?}"));
    game
}

#[test]
fn filling_five_and_pouring_into_three_leaves_two() {
    let game = played("3,5 to 2", "BF BA");
    assert_eq!((game.state(), game.moves(), game.is_won()), (state(&[3, 2]), 2, true));
}

#[test]
fn an_unavailable_action_says_why_and_is_not_a_move() {
    for (code, before, action, refusal) in [
        ("3,5 to 4", "", "AE", Illegal::Empty(Jug::A)),
        ("3,5 to 4", "", "BA", Illegal::Empty(Jug::B)),
        ("3,5 to 4", "AF", "AF", Illegal::Full(Jug::A)),
        ("3,5 to 4", "AF BF", "AB", Illegal::Full(Jug::B)),
        ("3,5 to 4", "AF", "AA", Illegal::SameJug),
        ("3,5 to 4", "AF", "AC", Illegal::NoSuchJug(Jug::C)),
        ("3,5 to 4", "", "DF", Illegal::NoSuchJug(Jug::D)),
        ("8/8,5,3 to 4 no tap", "", "BF", Illegal::NoTap),
        ("8/8,5,3 to 4 no tap", "", "AE", Illegal::NoTap),
        ("3,5 to 2", "BF BA", "AE", Illegal::Solved),
        ("3,5 to 0", "", "AF", Illegal::SolvedAtStart),
    ] {
        let mut game = played(code, before);
        assert_eq!(game.play(actions(action)[0]), Err(refusal));
        assert_eq!(game.moves(), actions(before).len());
    }
}

#[test]
fn a_jug_that_the_puzzle_lacks_does_not_meet_a_goal_of_zero() {
    assert!(played("3/3,5/5 to 0", "AE").is_won());
}

#[test]
fn a_new_move_clears_redo() {
    let mut game = played("3,5 to 4", "BF BA");
    game.undo();
    game.play(Action::Fill(Jug::A)).unwrap();
    assert_eq!(game.redo(), None);
}

#[test]
fn undo_brings_an_attempt_back_even_after_two_restarts() {
    let mut game = played("3,5 to 4", "BF BA");
    game.restart();
    game.restart();
    assert_eq!((game.moves(), game.redo()), (0, None));
    assert_eq!(game.undo(), Some(Undone::Restart));
    assert_eq!((game.moves(), game.state()), (2, state(&[3, 2])));
}

#[test]
fn a_move_after_restart_lets_the_old_attempt_go() {
    let mut game = played("3,5 to 4", "BF BA");
    game.restart();
    game.play(Action::Fill(Jug::A)).unwrap();
    game.undo();
    assert_eq!(game.undo(), None);
}

#[test]
fn topping_up_a_partly_full_jug_is_one_way() {
    let one_way = |moves| played("9/12,8 to 5", moves).history().played()[0].is_one_way(&puzzle("9/12,8 to 5"));
    assert!(one_way("AF"));
    assert!(!one_way("BF"));
}

#[test]
fn codes_as_people_type_them_mean_the_same() {
    let typed: [(&str, &[&str]); 4] = [
        (
            "3,5 to 4",
            &[
                "3,5 TO 4",
                " 3, 5  to\t4\r\n",
                "3 5 to 4",
                "3;5 -> 4",
                "3L, 5 l → 4L",
                "3\u{a0}5\u{3000}to\u{2003}4",
                "0/3,0/5 to 4",
            ],
        ),
        (
            "3,5 to 4",
            &["3 L 5 L to 4 L", "3 litres, 5 Liters to 4 litres", "\u{feff}3,5to4", "3,5→4\u{200b}", "3,5L to 4L"],
        ),
        ("9/12,8 to _,5", &["9 / 1\u{2060}2, 8 to _, 5", "9 /12 8 -> _ 5", "9L/12L; 8L to _;5 l"]),
        (
            "8/8,5,3 to 4,4,0 no tap",
            &[
                "8/8 5 3 to 4 4 0 No-Tap",
                "8/8 5 3 to 4,4,0 no tap",
                "8/8,5,3 to 4,4,0, NO   TAP",
                "8/8;5;3→4;4;0 no\u{a0}tap",
            ],
        ),
    ];
    for (canonical, variants) in typed {
        variants.iter().for_each(|variant| assert_eq!(puzzle(variant).to_string(), canonical));
    }
}

#[test]
fn an_invalid_code_names_the_cause() {
    for (code, cause) in [
        ("", "empty"),
        ("3,5", "“to”"),
        ("3,5 to 4 to 2", "“to”"),
        ("3 to 2", "2 to 4 jugs"),
        ("1,2,3,4,5 to 2", "2 to 4 jugs"),
        ("0,5 to 2", "capacity of 0"),
        ("4/3,5 to 2", "above its capacity"),
        ("3,5 to 1,2,3", "3 amounts for 2 jugs"),
        ("3,5 to _,_", "no amount"),
        ("3,5 to", "no amount"),
        ("3,,5 to 4", "missing"),
        ("3.5,5 to 4", "fraction"),
        ("3,5 to ½", "fraction"),
        ("-3,5 to 4", "negative"),
        ("3,5 to −4", "negative"),
        ("three,5 to 4", "not a whole number"),
        ("_,5 to 4", "not a whole number"),
        ("1,000,7 to 4", "leading zero"),
        ("1 000 7 to 4", "leading zero"),
        ("3,5; 7 to 4", "mixes"),
        ("3; 7 to 4,5", "mixes"),
        ("1,500 2,500 to 500", "mixes"),
        ("3000,5000 to 1\u{202f}500", "mixes"),
        ("3L, 5L -> 2,5L", "decimal comma"),
        ("1,5 L, 4 L -> 2 L", "decimal comma"),
        ("100001,5 to 4", "at most 100000"),
        ("1001,5,3 to 4", "at most 1000"),
        ("101,5,3,2 to 4", "at most 100"),
        ("3,5 to 1000001", "limit of 1000000"),
        ("3,5 to 99999999999999999999999", "limit of 1000000"),
        (&"3,".repeat(1_000_000), "too long"),
    ] {
        assert_has(WORDS.code_error(&code.parse::<Puzzle>().unwrap_err()), cause);
    }
}

#[test]
fn the_largest_sizes_are_valid() {
    for code in ["100000,100000 to 1000000", "1000,1000,1000 to 1", "100,100,100,100 to 1"] {
        assert_eq!(puzzle(code).to_string(), code);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn moves_keep_to_the_rules(puzzle in small_puzzles(), choices in prop::collection::vec(0usize..60, 0..30)) {
        let all: Vec<_> = puzzle.actions().collect();
        let mut before = puzzle.start();
        for choice in choices {
            let action = all[choice % all.len()];
            let mut expected = before;
            match action {
                Action::Fill(jug) => expected[jug] = puzzle.capacity(jug),
                Action::Empty(jug) => expected[jug] = 0,
                Action::Pour(from, into) => while expected[from] > 0 && expected[into] < puzzle.capacity(into) {
                    expected[from] -= 1;
                    expected[into] += 1;
                },
            }
            let after = puzzle.apply(before, action).ok();
            prop_assert_eq!(after, Some(expected).filter(|&expected| expected != before));
            let after = after.unwrap_or(before);
            prop_assert!(puzzle.jugs().iter().all(|&jug| after[jug] <= puzzle.capacity(jug)));
            prop_assert!(!matches!(action, Action::Pour(..)) || after.total() == before.total());
            before = after;
        }
    }

    #[test]
    fn undo_then_redo_restores_the_state(puzzle in small_puzzles(), choices in prop::collection::vec(0usize..60, 0..30)) {
        let (mut game, all) = (Game::new(puzzle), puzzle.actions().collect::<Vec<_>>());
        for choice in choices {
            let before = (game.state(), game.moves());
            if game.play(all[choice % all.len()]).is_ok() {
                let after = (game.state(), game.moves());
                game.undo();
                prop_assert_eq!((game.state(), game.moves()), before);
                game.redo();
                prop_assert_eq!((game.state(), game.moves()), after);
            }
        }
    }

    #[test]
    fn a_code_survives_printing_and_parsing(puzzle in small_puzzles()) {
        prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}
