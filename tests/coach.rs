mod common;

use common::*;
use water_jug::levels;
use water_jug::play::{Command, Par, Play, Setting, Turn, Urgency};
use water_jug::rules::{Record, State};
use water_jug::solver;

const LARGE: &str = "997,991,983 to 500,501,0";

fn playing(code: &str) -> Play {
    let mut play = launch_in(None);
    play.open(code);
    play
}

/// The status line without any word about saving, which fails for a game that has no folder.
fn sentence(play: &Play) -> &str {
    &play.status().sentence().text
}

fn routes(play: &Play) -> Vec<Vec<State>> {
    play.round()
        .routes(play.searches())
        .unwrap()
        .iter()
        .map(|route| route.steps().map(|step| step.after).collect())
        .collect()
}

#[test]
fn following_hints_from_any_state_wins_in_the_fewest_moves() {
    let levels = levels::built_in().into_iter().flat_map(|pack| pack.levels).map(|level| level.puzzle);
    let mut followed = 0;
    for level in levels.filter(|level| level.jugs().len() == 2) {
        let mut play = playing(&level.to_string());
        for from in solver::reachable(level).finish() {
            let Some(fewest) = route_from(&level, from).map(|route| route.len()).filter(|&moves| moves > 0) else {
                continue;
            };
            // The round would end at a goal, so the way to `from` must pass through none.
            let successors = |state: &State| {
                level.moves(*state).map(|(_, next)| next).filter(|&next| !level.is_goal(next)).collect::<Vec<_>>()
            };
            let Some(way) = pathfinding::prelude::bfs(&level.start(), successors, |&state| state == from) else {
                continue;
            };
            play.run(Turn::Restart);
            for next in &way[1..] {
                play.run(Turn::Act(level.moves(play.game().state()).find(|(_, state)| state == next).unwrap().0));
            }
            for left in (1..=fewest).rev() {
                play.run(Turn::Hint);
                let hint = play.round().hint().unwrap();
                assert_has(sentence(&play), &format!("Hint: {hint}. The goal is {left} move"));
                play.run(Turn::Act(hint));
            }
            assert!(play.game().is_won());
            followed += 1;
        }
    }
    assert!(followed > 200, "{followed}");
}

#[test]
fn pouring_away_the_only_odd_litre_is_a_dead_end_until_undo() {
    let mut play = playing("4,1/10 to 3");
    play.make("BE");
    assert_has(sentence(&play), "Dead end");
    assert!(sentence(&play).contains("Undo") && sentence(&play).ends_with("A has 0, B has 0."));
    play.make("AF");
    assert_has(sentence(&play), "Dead end");
    [Command::NextLevel, Command::PreviousLevel].into_iter().for_each(|command| play.run(command));
    play.begin_frame(0.0);
    assert_has(sentence(&play), "The watering can. Dead end");
    play.run(Turn::GoTo(0));
    assert!(!sentence(&play).contains("Dead end"));
}

#[test]
fn an_impossible_puzzle_has_no_dead_end_warning() {
    let mut play = playing("4,1/10 to 11");
    play.make("BE");
    assert_eq!((sentence(&play), play.par()), ("Emptied B. A has 0, B has 0.", Par::Impossible));
}

#[test]
fn help_that_cannot_be_given_says_why_and_changes_nothing() {
    for (code, moves, why) in
        [("4,1/10 to 3", "BE", "Dead end"), ("3,5 to 2", "BF BA", "is solved"), ("6,16 to 7", "AF", "multiple of 2")]
    {
        for turn in [Turn::Hint, Turn::ShowSolution, Turn::ToggleRoutes] {
            if (turn, why) == (Turn::ToggleRoutes, "is solved") {
                continue;
            }
            let mut play = playing(code);
            play.make(moves);
            let before = play.game().history().clone();
            play.run(turn);
            assert_has(sentence(&play), why);
            assert_eq!((play.game().history(), play.round().hint()), (&before, None));
            assert!(!play.round().shows_routes());
        }
    }
}

#[test]
fn a_helped_win_sets_no_best() {
    let detours: [&[Turn]; 4] =
        [&[], &[Turn::Undo], &[Turn::Restart, Turn::Undo], &[Turn::Restart, Turn::Restart, Turn::Undo, Turn::Redo]];
    for help in [Turn::Hint, Turn::ShowSolution, Turn::ToggleRoutes] {
        for (detour, relaunch) in detours.into_iter().flat_map(|detour| [(detour, false), (detour, true)]) {
            let profile = Profile::new();
            let mut play = profile.launch_on("3,5 to 4");
            play.make("BF");
            play.run(help);
            detour.iter().for_each(|&turn| play.run(turn));
            if relaunch {
                drop(play);
                play = profile.launch();
            }
            play.solve();
            assert_has(play.said(), "sets no best");
            assert_eq!(
                profile.launch().bests().record(&puzzle("3,5 to 4")),
                Some(Record::Helped),
                "{help:?} {detour:?}"
            );
        }
    }
}

#[test]
fn restart_clears_the_mark_and_takes_the_solution_with_it() {
    let mut play = playing("3,5 to 4");
    play.run(Turn::ShowSolution);
    play.run(Turn::Restart);
    play.run(Turn::Redo);
    assert_eq!((play.game().moves(), play.game().is_helped()), (0, false));
    play.solve();
    assert_eq!(play.best("3,5 to 4"), Some(6));
}

#[test]
fn a_hint_after_restart_marks_the_attempt_that_undo_brings_back() {
    for moves in ["BF", "BF BA AE BA BF BA"] {
        let mut play = playing("3,5 to 4");
        play.make(moves);
        [Turn::Restart, Turn::Hint, Turn::Undo, Turn::Undo].into_iter().for_each(|turn| play.run(turn));
        assert_eq!((play.game().moves(), play.game().is_helped()), (actions(moves).len() - 1, true));
    }
}

#[test]
fn a_helped_win_leaves_an_earlier_best_alone() {
    let mut play = playing("3,5 to 2");
    play.make("AF AE BF BA");
    play.run(Turn::Restart);
    play.run(Turn::Hint);
    play.solve();
    assert_eq!(play.best("3,5 to 2"), Some(4));
}

#[test]
fn the_solution_plays_a_move_a_second_or_waits_when_animation_is_off() {
    let mut play = playing("3,5 to 4");
    play.run(Turn::ShowSolution);
    let moves_at = |play: &mut Play, seconds| {
        play.begin_frame(seconds);
        play.game().moves()
    };
    assert_eq!([0.1, 0.5, 1.0, 1.5].map(|seconds| moves_at(&mut play, seconds)), [0, 1, 1, 2]);
    play.run(Turn::Pause);
    assert_eq!(moves_at(&mut play, 9.0), 2);

    play.run(Command::Set(Setting::Animation(false)));
    play.run(Turn::ShowSolution);
    assert_eq!(moves_at(&mut play, 99.0), 2);
    (0..4).for_each(|_| play.run(Turn::Redo));
    assert_has(sentence(&play), "Solved in 6 moves");
}

#[test]
fn show_routes_gives_the_two_classic_ways_round() {
    let mut play = playing("3,5 to 4");
    play.run(Turn::ToggleRoutes);
    let other_way = [[3, 0], [0, 3], [3, 3], [1, 5], [1, 0], [0, 1], [3, 1], [0, 4]];
    assert_eq!((routes(&play).len(), routes(&play)[0].len()), (2, 6));
    assert_eq!(routes(&play)[1], other_way.map(|amounts| state(&amounts)));

    play.open("8/8,5,3 to 4,4,0 no tap");
    assert!(!play.round().shows_routes());
    play.run(Turn::ToggleRoutes);
    let other_way = [[5, 0, 3], [5, 3, 0], [2, 3, 3], [2, 5, 1], [7, 0, 1], [7, 1, 0], [4, 1, 3], [4, 4, 0]];
    assert_eq!((routes(&play).len(), routes(&play)[0].len()), (2, 7));
    assert_eq!(routes(&play)[1], other_way.map(|amounts| state(&amounts)));
    play.run(Turn::Restart);
    assert!(!play.round().shows_routes());
}

#[test]
fn looking_at_routes_after_a_win_changes_neither_result_nor_best() {
    let mut play = playing("3,5 to 4");
    play.solve();
    let win = play.win();
    play.run(Turn::GoTo(6));
    play.run(Turn::ToggleRoutes);
    assert_eq!(routes(&play).iter().map(Vec::len).collect::<Vec<_>>(), [6, 8]);
    assert_eq!((play.win(), play.game().is_helped(), play.best("3,5 to 4")), (win, false, Some(6)));
    play.run(Turn::Undo);
    assert!(!play.round().shows_routes());
}

#[test]
fn a_large_search_answers_later_and_its_route_is_reused() {
    let mut play = playing(LARGE);
    play.run(Turn::Hint);
    assert_has(sentence(&play), "Working");
    assert_eq!((play.par(), play.game().is_helped()), (Par::Working, false));
    let hint = play.until(|play| play.round().hint());
    play.run(Turn::Act(hint));
    play.run(Turn::Hint);
    assert_has(sentence(&play), "268 moves away");
}

#[test]
fn a_hint_for_a_state_that_has_been_left_is_dropped() {
    let mut play = playing(LARGE);
    play.run(Turn::Hint);
    play.end_frame();
    assert!(play.searches().is_working());
    play.make("AF");
    play.until(|play| (!play.searches().is_working()).then_some(()));
    assert_eq!((play.round().hint(), play.game().is_helped()), (None, false));
    assert_has(sentence(&play), "Filled A");
}

#[test]
fn a_pickers_par_waits_for_a_hint() {
    let mut play = playing(LARGE);
    play.run(Turn::Hint);
    let par_when_the_hint_came = play.until(|play| {
        let par = play.searches().par(puzzle("99991,99989 to 50000,0"), Urgency::Picker);
        play.round().hint().map(|_| par)
    });
    assert_eq!(par_when_the_hint_came, None);
}

#[test]
fn a_dead_end_in_a_large_puzzle_is_told_when_the_search_ends() {
    let mut play = playing("1/99998,99994 to 50001");
    play.make("AE");
    assert!(!sentence(&play).contains("Dead end"));
    play.until(|play| sentence(play).contains("Dead end").then_some(()));
}

#[test]
fn a_solution_that_is_paused_before_it_is_found_waits_for_redo() {
    let mut play = playing(LARGE);
    play.run(Turn::ShowSolution);
    assert!(play.round().is_showing_solution());
    play.run(Turn::Pause);
    play.until(|play| play.game().history().upcoming());
    assert!(!play.round().is_showing_solution());
}

#[test]
fn a_large_impossible_puzzle_is_announced_when_its_search_ends() {
    let mut play = playing("99998,99994 to 50001");
    assert!(!sentence(&play).contains("impossible"));
    play.until(|play| sentence(play).contains("impossible").then_some(()));
}
