mod common;

use common::*;
use proptest::prelude::*;
use water_jug::rules::{Action, Bowl, Game, Illegal, Jug, Undone};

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
        ("3,5 to 4", "AF", "AF", Illegal::Full(Jug::A.into())),
        ("3,5 to 4", "AF BF", "AB", Illegal::Full(Jug::B.into())),
        ("3,5 to 4", "AF", "AA", Illegal::SameJug),
        ("3,5 to 4", "AF", "AC", Illegal::NoSuch(Jug::C.into())),
        ("3,5 to 4", "", "DF", Illegal::NoSuch(Jug::D.into())),
        ("8/8,5,3 to 4 no tap", "", "BF", Illegal::NoTap),
        ("8/8,5,3 to 4 no tap", "", "AE", Illegal::NoDrain),
        ("3,5 to 4 tap only", "AF", "AE", Illegal::NoDrain),
        ("3,5 to 4", "AF", "A1", Illegal::NoSuch(Bowl::One.into())),
        ("3,5 serve 4,3", "", "A1", Illegal::Empty(Jug::A)),
        ("3,5 serve 4,3", "BF", "B1", Illegal::TooMuch(Jug::B, Bowl::One)),
        ("3,5 serve 4,3", "AF A2 AF", "A2", Illegal::Full(Bowl::Two.into())),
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
fn the_score_of_least_water_follows_undo_and_restart() {
    let mut game = played("5,3 to 4,_ least water", "AF AB BE");
    let scores = [2, 0, 3].map(|moves| {
        game.go_to(moves);
        game.score()
    });
    game.restart();
    assert_eq!((scores, game.score()), ([8, 0, 11], 0));
}

#[test]
fn there_is_nothing_to_undo_or_restart_at_first_and_a_puzzle_that_starts_at_its_goal_is_not_won() {
    let mut game = played("3,5 to 0", "");
    assert!(!game.can_undo() && !game.can_restart() && !game.is_won() && !game.history().is_helped());
    game.mark_helped();
    game.restart();
    assert!(!game.can_undo());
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
                Action::Serve(from, into) => if before[into] + before[from] <= puzzle.goal_for(into).unwrap() {
                    (expected[from], expected[into]) = (0, before[into] + before[from]);
                },
                Action::Pour(from, into) => while expected[from] > 0 && expected[into] < puzzle.capacity(into) {
                    expected[from] -= 1;
                    expected[into] += 1;
                },
            }
            let after = puzzle.apply(before, action).ok();
            prop_assert_eq!(after, Some(expected).filter(|&expected| expected != before));
            let after = after.unwrap_or(before);
            prop_assert!(puzzle.jugs().iter().all(|&jug| after[jug] <= puzzle.capacity(jug)));
            prop_assert!(!matches!(action, Action::Pour(..)) || after.in_jugs() == before.in_jugs());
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
    fn a_goal_is_met_just_when_one_of_its_ways_is(puzzle in small_puzzles()) {
        for state in water_jug::solver::reachable(puzzle).finish().states {
            prop_assert_eq!(puzzle.is_goal(state), !puzzle.winners(state).is_empty());
        }
    }
}
