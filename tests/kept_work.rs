//! Attempts between two windows, and what Undo can bring back.

mod common;

use common::*;
use water_jug::play::{Command, Play};

fn own_names(play: &Play) -> Vec<&str> {
    play.my_puzzles().pack.levels.iter().map(|level| level.name.as_str()).collect()
}

#[test]
fn an_idle_window_takes_up_the_newer_attempt_with_its_helped_mark() {
    for wake_up in [Command::Refresh, Command::Say, Command::PlayCode("3,5 to 4".into())] {
        let profile = Profile::new();
        let mut idle = profile.launch_on("3,5 to 4");
        idle.make("AF");
        idle.save_now();
        let mut busy = profile.launch();
        busy.make("AB AF");
        busy.run(Command::Hint);
        busy.save_now();
        idle.run(wake_up);
        assert_eq!((idle.game().moves(), idle.game().is_helped()), (3, true));
    }
}

#[test]
fn an_attempt_that_is_saved_late_does_not_overwrite_a_newer_one() {
    let profile = Profile::new();
    let mut late = profile.launch_on("3,5 to 4");
    profile.write("attempts.lock", "");
    let lock = std::fs::File::open(profile.folder().join("attempts.lock")).unwrap();
    lock.lock().unwrap();
    late.make("AF");
    profile.write_entries("attempts.ron", r#""3,5 to 4": (moves: "BF BA", at: 2, helped: true, time: 99999999999999)"#);
    drop((lock, late));
    let mut play = profile.launch_on("3,5 to 4");
    assert_eq!((play.game().moves(), play.game().is_helped()), (2, true));
    // That clock ran ahead, and the next move still counts as later.
    play.make("AE");
    drop(play);
    assert_eq!(profile.launch().game().moves(), 3);
}

#[test]
fn of_two_saved_attempts_at_one_puzzle_the_later_counts() {
    let attempt = |at, time| format!(r#""3,5 to 4": (moves: "BF BA", at: {at}, helped: false, time: {time}),"#);
    for entries in [attempt(2, 9) + &attempt(1, 5), attempt(1, 5) + &attempt(2, 9)] {
        let profile = Profile::new();
        profile.write_entries("attempts.ron", &entries);
        assert_eq!(profile.launch_on("3,5 to 4").game().moves(), 2);
    }
}

#[test]
fn restart_is_undone_after_a_change_of_level_and_after_a_relaunch() {
    let profile = Profile::new();
    let mut play = profile.launch_on("3,5 to 4");
    play.make("BF BA AE");
    [Command::Undo, Command::Hint, Command::Restart].into_iter().for_each(|turn| _ = play.run(turn));
    [Command::NextLevel, Command::PreviousLevel, Command::Save].into_iter().for_each(|command| _ = play.run(command));
    let relaunched = profile.launch();
    for mut play in [relaunched, play] {
        assert_eq!((play.game().moves(), play.game().is_helped()), (0, false));
        play.run(Command::Undo);
        assert_eq!((play.game().moves(), play.game().is_helped(), play.game().history().steps().len()), (2, true, 3));
        play.run(Command::Restart);
    }
}

#[test]
fn removed_puzzles_come_back_in_their_places_by_undo_or_later() {
    let profile = Profile::new();
    let mut play = profile.launch();
    for (code, name) in [("2,7 to 3", "One"), ("2,9 to 3", "Two"), ("2,11 to 3", "Three")] {
        play.add(code, name);
    }
    let (levels, ids) = (play.my_puzzles().pack.levels.clone(), play.my_puzzles().level_ids.clone());
    [0, 2].into_iter().for_each(|position| _ = play.run(Command::Remove(ids[position])));
    assert_eq!(own_names(&profile.launch()), ["Two"]);
    [Command::Undo, Command::Undo].into_iter().for_each(|turn| _ = play.run(turn));
    assert_eq!(own_names(&profile.launch()), ["One", "Two", "Three"]);

    play.run(Command::Remove(ids[1]));
    play.make("AF");
    play.run(Command::Undo);
    assert_eq!((play.game().moves(), own_names(&play)), (0, vec!["One", "Three"]));
    play.run(Command::BringBack);
    assert_eq!((play.level(), own_names(&play)), (&levels[1], vec!["One", "Two", "Three"]));
}

#[test]
fn a_removed_pack_comes_back_without_its_file() {
    let profile = Profile::new();
    let mut play = profile.launch();
    let pack = |name| format!(r#"(name: "{name}", levels: [(name: "x", puzzle: "2,7 to 3")]),"#);
    for (file, packs) in [("a.ron", pack("A")), ("b.ron", pack("B") + &pack("C"))] {
        std::fs::write(profile.elsewhere(file), format!("[{packs}]")).unwrap();
        play.run(Command::OpenFile(profile.elsewhere(file)));
        std::fs::remove_file(profile.elsewhere(file)).unwrap();
    }
    let listings = play.library().listings().to_vec();
    for shelf in listings.iter().rev().take(3) {
        play.run(Command::Remove(shelf.id));
        assert_eq!(profile.launch().library().listings().len(), listings.len() - 1);
        play.run(Command::Undo);
        assert_eq!(profile.launch().library().listings(), listings);
    }
}

#[test]
fn a_named_puzzle_joins_my_puzzles_even_if_its_code_is_listed() {
    let profile = Profile::new();
    let mut play = profile.launch();
    for (code, name) in [("3,5 to 4", "Film"), ("2,7 to 3", "Easy"), ("2,7 to 3", "Again"), ("2,7 to 3", "Again")] {
        play.add(code, name);
        assert_eq!(play.level().name.as_str(), name);
    }
    assert_eq!(own_names(&profile.launch()), ["Film", "Easy", "Again"]);
}

#[test]
fn an_attempt_with_bowls_and_a_best_in_water_outlast_a_relaunch_and_a_unit_has_its_own_best() {
    let profile = Profile::new();
    let mut play = profile.launch_on("5,3 to 4,_ least water");
    play.solve();
    play.open("4,9 serve 6,5");
    play.make("AF A2");
    drop(play);
    let play = profile.launch();
    assert_eq!(play.game().state(), state(&[0, 0, 0, 0, 0, 4]));
    assert_eq!(["5,3 to 4,_ least water", "5,3 to 4,_ cups least water"].map(|code| play.best(code)), [Some(19), None]);
}
