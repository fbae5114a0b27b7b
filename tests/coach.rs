mod common;

use common::*;
use water_jug::levels;
use water_jug::play::{Command, Event, Par, Play, Refusal, Setting, Urgency};
use water_jug::rules::{Illegal, Record, State};
use water_jug::solver::{self, Reason};

const LARGE: &str = "997,991,983 to 500,501,0";

/// With real threads to search on.
fn searching(code: &str) -> Play {
    let mut play = launch_in(None);
    play.open(code);
    play
}

fn routes(play: &Play) -> Vec<Vec<State>> {
    play.round()
        .branches(play.searches())
        .unwrap()
        .iter()
        .map(|route| route.steps().map(|step| step.after).collect())
        .collect()
}

#[test]
fn following_hints_from_any_state_wins_in_the_fewest_moves() {
    let levels = levels::built_in()
        .into_iter()
        .filter(|pack| !pack.may_be_impossible)
        .flat_map(|pack| pack.levels)
        .map(|level| level.puzzle);
    let mut followed = 0;
    for level in levels.filter(|level| level.vessels().count() == 2) {
        let mut play = playing(&level.to_string());
        for from in solver::reachable(level).finish().states {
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
            play.run(Command::Restart);
            for next in &way[1..] {
                play.run(Command::Act(level.moves(play.game().state()).find(|(_, state)| state == next).unwrap().0));
            }
            for left in (1..=fewest).rev() {
                play.run(Command::Hint);
                let hint = play.round().hint().unwrap();
                assert_eq!(play.events(), [Event::Hint { action: hint, distance: Some(left) }]);
                play.run(Command::Act(hint));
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
    assert!(play.events().contains(&Event::DeadEnd));
    assert_eq!(play.status().asides().last(), Some(&Event::Amounts(state(&[0, 0]))));
    play.make("AF");
    assert!(play.events().contains(&Event::DeadEnd));
    [Command::NextLevel, Command::PreviousLevel].into_iter().for_each(|command| _ = play.run(command));
    play.begin_frame(0.0);
    assert_eq!(play.events()[..2], [Event::Introduced, Event::DeadEnd]);
    play.run(Command::GoTo(0));
    assert!(!play.events().contains(&Event::DeadEnd));
}

#[test]
fn an_impossible_puzzle_has_no_dead_end_warning() {
    let mut play = playing("4,1/10 to 11");
    play.make("BE");
    assert!(matches!((play.events(), play.par()), ([Event::Moved(_)], Par::Impossible)));
}

#[test]
fn help_that_cannot_be_given_says_why_and_changes_nothing() {
    let odd =
        solver::Impossible { reason: Reason::Divisor { amount: 7, divisor: 2, remainders: vec![0] }, instead: None };
    for (code, moves, why) in [
        ("4,1/10 to 3", "BE", Event::DeadEnd),
        ("3,5 to 2", "BF BA", Event::Refused(Refusal::Illegal(Illegal::Solved))),
        ("6,16 to 7", "AF", Event::Impossible(Some(odd.clone()))),
    ] {
        for turn in [Command::Hint, Command::ShowSolution, Command::ToggleRoutes] {
            if turn == Command::ToggleRoutes && matches!(why, Event::Refused(_)) {
                continue;
            }
            let mut play = playing(code);
            play.make(moves);
            let before = play.game().history().clone();
            play.run(turn);
            assert_eq!(play.events()[0], why);
            assert_eq!((play.game().history(), play.round().hint()), (&before, None));
            assert!(play.round().shown_route().is_none());
        }
    }
}

#[test]
fn a_helped_win_sets_no_best() {
    let detours: [&[Command]; 4] = [
        &[],
        &[Command::Undo],
        &[Command::Restart, Command::Undo],
        &[Command::Restart, Command::Restart, Command::Undo, Command::Redo],
    ];
    for help in [Command::Hint, Command::ShowSolution, Command::ToggleRoutes] {
        for (detour, relaunch) in detours.into_iter().flat_map(|detour| [(detour, false), (detour, true)]) {
            let profile = Profile::new();
            let mut play = profile.launch_on("3,5 to 4");
            play.make("BF");
            play.run(help.clone());
            detour.iter().for_each(|turn| _ = play.run(turn.clone()));
            if relaunch {
                drop(play);
                play = profile.launch();
            }
            play.solve();
            assert!(matches!(play.events()[0], Event::Won(win) if win.helped));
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
    play.run(Command::ShowSolution);
    play.run(Command::Restart);
    play.run(Command::Redo);
    assert_eq!((play.game().moves(), play.game().is_helped()), (0, false));
    play.solve();
    assert_eq!(play.best("3,5 to 4"), Some(6));
}

#[test]
fn a_hint_after_restart_marks_the_attempt_that_undo_brings_back() {
    for moves in ["BF", "BF BA AE BA BF BA"] {
        let mut play = playing("3,5 to 4");
        play.make(moves);
        [Command::Restart, Command::Hint, Command::Undo, Command::Undo].into_iter().for_each(|turn| _ = play.run(turn));
        assert_eq!((play.game().moves(), play.game().is_helped()), (actions(moves).len() - 1, true));
    }
}

#[test]
fn a_helped_win_leaves_an_earlier_best_alone() {
    let mut play = playing("3,5 to 2");
    play.make("AF AE BF BA");
    play.run(Command::Restart);
    play.run(Command::Hint);
    play.solve();
    assert_eq!(play.best("3,5 to 2"), Some(4));
}

#[test]
fn the_solution_plays_a_move_a_second_or_waits_when_animation_is_off() {
    let mut play = playing("3,5 to 4");
    play.run(Command::ShowSolution);
    let moves_at = |play: &mut Play, seconds| {
        play.begin_frame(seconds);
        play.game().moves()
    };
    assert_eq!([0.1, 0.5, 1.0, 1.5].map(|seconds| moves_at(&mut play, seconds)), [0, 1, 1, 2]);
    play.run(Command::Pause);
    assert_eq!(moves_at(&mut play, 9.0), 2);

    play.run(Command::Set(Setting::Animation(false)));
    play.run(Command::ShowSolution);
    assert_eq!(moves_at(&mut play, 99.0), 2);
    (0..4).for_each(|_| _ = play.run(Command::Redo));
    assert!(matches!(play.events()[0], Event::Won(win) if win.moves == 6));
}

#[test]
fn show_routes_gives_the_two_classic_ways_round() {
    let mut play = playing("3,5 to 4");
    play.run(Command::ToggleRoutes);
    let other_way = [[3, 0], [0, 3], [3, 3], [1, 5], [1, 0], [0, 1], [3, 1], [0, 4]];
    assert_eq!((routes(&play).len(), routes(&play)[0].len()), (2, 6));
    assert_eq!(routes(&play)[1], other_way.map(|amounts| state(&amounts)));

    play.open("8/8,5,3 to 4,4,0 no tap");
    assert!(play.round().shown_route().is_none());
    play.run(Command::ToggleRoutes);
    let other_way = [[5, 0, 3], [5, 3, 0], [2, 3, 3], [2, 5, 1], [7, 0, 1], [7, 1, 0], [4, 1, 3], [4, 4, 0]];
    assert_eq!((routes(&play).len(), routes(&play)[0].len()), (2, 7));
    assert_eq!(routes(&play)[1], other_way.map(|amounts| state(&amounts)));
    play.run(Command::Restart);
    assert!(play.round().shown_route().is_none());
}

#[test]
fn looking_at_routes_after_a_win_changes_neither_result_nor_best() {
    let mut play = playing("3,5 to 4");
    play.solve();
    let win = play.win();
    play.run(Command::GoTo(6));
    play.run(Command::ToggleRoutes);
    assert_eq!(routes(&play).iter().map(Vec::len).collect::<Vec<_>>(), [6, 8]);
    assert_eq!((play.win(), play.game().is_helped(), play.best("3,5 to 4")), (win, false, Some(6)));
    play.run(Command::Undo);
    assert!(play.round().shown_route().is_none());
}

#[test]
fn a_large_search_answers_later_and_its_route_is_reused() {
    let mut play = searching(LARGE);
    play.run(Command::Hint);
    assert_eq!(play.events(), [Event::Searching]);
    assert_eq!((play.par(), play.game().is_helped()), (Par::Working, false));
    let hint = play.until(|play| play.round().hint());
    play.run(Command::Act(hint));
    play.run(Command::Hint);
    assert!(matches!(play.events(), [Event::Hint { distance: Some(268), .. }]));
}

#[test]
fn a_hint_for_a_state_that_has_been_left_is_dropped() {
    let mut play = searching(LARGE);
    play.run(Command::Hint);
    play.end_frame();
    assert!(play.searches().is_working());
    play.make("AF");
    play.until(|play| (!play.searches().is_working()).then_some(()));
    assert_eq!((play.round().hint(), play.game().is_helped()), (None, false));
    assert!(matches!(play.events()[0], Event::Moved(_)));
}

#[test]
fn a_pickers_par_waits_for_a_hint() {
    let mut play = searching(LARGE);
    play.run(Command::Hint);
    let par_when_the_hint_came = play.until(|play| {
        let par = play.searches().par(puzzle("99991,99989 to 50000,0"), Urgency::Picker);
        play.round().hint().map(|_| par)
    });
    assert_eq!(par_when_the_hint_came, None);
}

#[test]
fn a_dead_end_in_a_large_puzzle_is_told_when_the_search_ends() {
    let mut play = searching("1/99998,99994 to 50001");
    play.make("AE");
    assert!(!play.events().contains(&Event::DeadEnd));
    play.until(|play| play.events().contains(&Event::DeadEnd).then_some(()));
}

#[test]
fn a_solution_that_is_paused_before_it_is_found_waits_for_redo() {
    let mut play = searching(LARGE);
    play.run(Command::ShowSolution);
    assert!(play.round().is_showing_solution());
    play.run(Command::Pause);
    play.until(|play| play.game().history().upcoming());
    assert!(!play.round().is_showing_solution());
}

#[test]
fn a_large_impossible_puzzle_is_announced_when_its_search_ends() {
    let mut play = searching("97,89,83 serve 1,1 tap only");
    assert!(!play.events().contains(&Event::Impossible(None)));
    play.until(|play| play.events().contains(&Event::Impossible(None)).then_some(()));
}

#[test]
fn with_no_threads_a_large_search_is_done_in_slices_between_the_frames() {
    let machine = Machine::default();
    let mut play = playing_on(&machine, "99991,99989 to 50000,0");
    let frames = (1..).find(|_| {
        machine.pass(std::time::Duration::ZERO);
        play.until(|play| Some(play.par())) == Par::Score(99_999)
    });
    assert!(frames > Some(10));
}

#[test]
fn too_little_water_for_the_bowls_or_too_much_with_no_drain_is_a_dead_end() {
    for (code, moves) in [("3/3,5/5 serve 3,5 drain only", "AE"), ("3,5 to 2 tap only", "AF BF")] {
        let mut play = playing(code);
        play.make(moves);
        assert!(play.events().contains(&Event::DeadEnd), "{code}");
    }
}
