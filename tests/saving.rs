mod common;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{self, Stdio};
use std::sync::Arc;

use common::*;
use water_jug::levels::{Input, Origin, Slot};
use water_jug::platform::desktop::{Desktop, RealDisk};
use water_jug::play::{Command, Event, Opening, Play, Setting, Theme};
use water_jug::rules::Record;
use water_jug::storage::{Fault, Problem};

const FILES: [&str; 5] = ["bests", "attempts", "settings", "puzzles", "packs"];

fn not_saved(play: &Play) -> Option<Fault> {
    play.problems()
        .into_iter()
        .find_map(|(_, problem)| if let Problem::NotSaved(fault) = problem { Some(fault) } else { None })
}

fn previous_best(play: &Play) -> Option<u64> {
    let Event::Won(win) = play.events()[0] else { panic!("{:?}", play.events()) };
    win.previous_best
}

#[test]
fn a_best_is_on_disk_when_the_win_is_announced_and_only_a_better_one_replaces_it() {
    let profile = Profile::new();
    let mut play = profile.launch();
    for (moves, before, best) in [("AF AE BF BA", None, 4), ("BF BA", Some(4), 2), ("AF AE BF BA", Some(2), 2)] {
        play.run(Command::Restart);
        play.make(moves);
        assert_eq!(previous_best(&play), before);
        assert_has(profile.read("bests.ron"), &format!("\"3,5 to 2\": Best({best})"));
    }
}

#[test]
fn an_attempt_is_kept_across_levels_and_launches_but_a_won_puzzle_starts_afresh() {
    let profile = Profile::new();
    let mut play = profile.launch();
    play.solve();
    play.open("3,5 to 4");
    play.make("BF BA AE");
    play.run(Command::Undo);
    play.run(Command::NextLevel);
    play.run(Command::PreviousLevel);
    drop(play);

    let mut play = profile.launch();
    assert_eq!((play.level().name.as_str(), play.game().state()), ("the-fountain", state(&[3, 2])));
    play.run(Command::Redo);
    assert_eq!(play.game().moves(), 3);
    play.open("3,5 to 2");
    assert_eq!((play.game().moves(), play.best("3,5 to 2")), (0, Some(2)));
}

#[test]
fn erasing_clears_progress_and_keeps_own_puzzles_and_settings() {
    let profile = Profile::new();
    let mut play = profile.launch();
    play.solve();
    play.open("2,7 to 3");
    play.make("AF");
    play.run(Command::Set(Setting::Theme(Theme::Dark)));
    play.run(Command::EraseProgress);
    assert_eq!(play.game().moves(), 0);
    drop(play);
    let play = profile.launch();
    assert_eq!((play.best("3,5 to 2"), play.game().moves()), (None, 0));
    assert_eq!((play.level().puzzle, play.settings().theme), (puzzle("2,7 to 3"), Theme::Dark));
}

#[test]
fn two_windows_keep_each_others_bests_and_puzzles() {
    let profile = Profile::new();
    let (mut first, mut second) = (profile.launch(), profile.launch());
    first.make("BF BA");
    second.make("AF AE BF BA");
    assert_eq!(previous_best(&second), Some(2));
    first.open("2,7 to 3");
    second.open("2,9 to 3");
    first.solve();
    second.solve();
    drop((first, second));
    let play = profile.launch();
    assert_eq!(["3,5 to 2", "2,7 to 3", "2,9 to 3"].map(|code| play.best(code)), [Some(2), Some(4), Some(6)]);
    assert_eq!(play.my_puzzles().pack.levels.len(), 2);
}

#[test]
fn a_window_does_not_bring_back_what_another_has_erased() {
    let profile = Profile::new();
    let mut first = profile.launch_on("2,7 to 3");
    first.solve();
    first.open("3,5 to 4");
    first.make("AF");
    first.save_now();
    let mut second = profile.launch();
    second.run(Command::EraseProgress);
    second.run(Command::Remove(second.my_puzzles().level_ids[0]));
    drop(second);
    first.open("2,9 to 3");
    first.solve();
    drop(first);
    let play = profile.launch_on("3,5 to 4");
    assert_eq!((play.best("2,7 to 3"), play.best("2,9 to 3"), play.game().moves()), (None, Some(6), 0));
    assert_eq!(play.my_puzzles().pack.levels.len(), 1);
}

#[test]
fn a_window_that_holds_the_lock_is_not_waited_for_and_the_next_save_tries_again() {
    let profile = Profile::new();
    profile.write("bests.lock", "");
    let lock = File::open(profile.folder().join("bests.lock")).unwrap();
    lock.lock().unwrap();
    let mut play = profile.launch();
    play.solve();
    assert_eq!(not_saved(&play), Some(Fault::Busy));
    drop(lock);
    play.save_now();
    assert_eq!(profile.launch().best("3,5 to 2"), Some(2));
}

#[test]
fn a_damaged_file_is_kept_under_a_new_name_and_saving_goes_on() {
    for name in FILES {
        let profile = Profile::new();
        let damage: [&[u8]; 3] = [b"(version: 1, entr", b"\xff\x00\xfe", b""];
        for (number, bytes) in (1..).zip(damage) {
            profile.write(&format!("{name}.ron"), bytes);
            let play = profile.launch();
            assert_eq!(
                play.problems(),
                [(&*format!("{name}.ron"), Problem::Damaged { kept_as: format!("{name}.damaged-{number}.ron") })]
            );
        }
        for (number, bytes) in (1..).zip(damage) {
            assert_eq!(fs::read(profile.folder().join(format!("{name}.damaged-{number}.ron"))).unwrap(), bytes);
        }
        profile.launch().solve();
        assert_eq!((profile.launch().best("3,5 to 2"), profile.launch().problems().len()), (Some(2), 0));
    }
}

#[test]
fn one_bad_entry_or_a_cut_end_leaves_the_other_entries() {
    let good = "\"3,5 to 4\": Best(8),\n";
    let bad = [
        "\"4,7 to 1\": Best(0),",
        "\"4,7 to 1\": \"four\",",
        "\"no code\": Best(3),",
        "\"4,7 to 1\": Best(-1),",
        "7: Best(3),",
        "\"4,7 to 1\": Bes(",
    ];
    for bad in bad {
        let profile = Profile::new();
        profile.write_entries("bests.ron", &format!("\n{good}{bad}\n\"4,9 to 6\": Helped,\n"));
        profile.launch().solve();
        let play = profile.launch();
        assert_eq!(["3,5 to 2", "3,5 to 4", "4,7 to 1"].map(|code| play.best(code)), [Some(2), Some(8), None], "{bad}");
        assert_eq!(play.bests().record(&puzzle("4,9 to 6")), Some(Record::Helped));
    }
}

#[test]
fn a_saved_file_edited_in_notepad_is_not_damaged() {
    let profile = Profile::new();
    profile.write("bests.ron", "\u{feff}(\r\n version: 1,\r\n entries: {\r\n \"3, 5 -> 4\": Best(8),\r\n },\r\n)");
    let play = profile.launch();
    assert_eq!((play.best("3,5 to 4"), play.problems()), (Some(8), vec![]));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let profile = Profile::new();
    let newer = "Profile(version: 99, scores: [Gold(puzzle: 7)])";
    profile.write("bests.ron", newer);
    let mut play = profile.launch();
    assert_eq!(play.problems(), [("bests.ron", Problem::Newer)]);
    play.solve();
    assert_eq!(play.best("3,5 to 2"), Some(2));
    play.run(Command::EraseProgress);
    drop(play);
    assert_eq!(profile.read("bests.ron"), newer);
}

#[test]
fn a_file_that_cannot_be_read_is_left_untouched() {
    let profile = Profile::new();
    fs::create_dir_all(profile.folder().join("bests.ron")).unwrap();
    let mut play = profile.launch();
    assert!(matches!(play.problems()[..], [("bests.ron", Problem::Unreadable(_))]));
    play.solve();
    assert_eq!(play.best("3,5 to 2"), Some(2));
    assert!(profile.folder().join("bests.ron").is_dir());
}

#[test]
fn without_a_usable_folder_play_goes_on_and_the_next_save_tries_again() {
    let mut homeless = launch_in(None);
    homeless.solve();
    assert_eq!(not_saved(&homeless), Some(Fault::NoFolder));

    let profile = Profile::new();
    fs::write(profile.folder(), "a file where the folder should be").unwrap();
    let mut play = profile.launch();
    play.solve();
    assert!(play.win().is_some() && not_saved(&play).is_some());
    fs::remove_file(profile.folder()).unwrap();
    play.run(Command::NextLevel);
    play.solve();
    assert_eq!(["3,5 to 2", "4,7 to 1"].map(|code| profile.launch().best(code)), [Some(2), Some(4)]);
}

#[test]
fn a_wrong_attempt_keeps_the_moves_that_are_legal() {
    for (moves, at, kept) in
        [("BF BF BA", 3, 1), ("BF BC BA", 3, 1), ("BF ?é BA", 3, 1), ("BF BA", 99, 2), ("BF BA AE BA BF BA AE", 7, 0)]
    {
        let profile = Profile::new();
        profile.write_entries("attempts.ron", &format!("\"3,5 to 4\": (moves: \"{moves}\", at: {at}, helped: false)"));
        let play = profile.launch_on("3,5 to 4");
        assert_eq!((play.game().moves(), play.best("3,5 to 4")), (kept, None), "{moves}");
    }
}

#[test]
fn wrong_settings_fall_back_and_the_others_stay() {
    for wrong in [
        "\"zoom\": Zoom(0)",
        "\"zoom\": Zoom(NaN)",
        "\"zoom\": Zoom(90000)",
        "\"window size\": WindowSize(4000000000, 9)",
        "\"window size\": WindowSize(-5, inf)",
        "\"last level\": LastLevel(pack: \"Gone\", puzzle: \"2,7 to 3\")",
    ] {
        let profile = Profile::new();
        profile.write_entries("settings.ron", &format!("{wrong}, \"theme\": Theme(Dark)"));
        let play = profile.launch();
        let settings = play.settings();
        assert_eq!(
            (settings.zoom, settings.window_size, settings.theme, play.slot()),
            (100, [1100, 720], Theme::Dark, Slot::default())
        );
    }
}

#[test]
fn a_profile_in_format_1_opens_whole_also_after_each_file_has_been_saved_to() {
    let profile = Profile::new();
    for name in FILES.map(|name| format!("{name}.ron")) {
        profile.write(&name, fs::read(format!("{}/tests/data/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap());
    }
    let before = FILES.map(|name| profile.read(&format!("{name}.ron")));
    assert_is_the_profile_of_format_1(&mut profile.launch());
    let mut play = profile.launch_on("2,11 to 3");
    play.solve();
    play.run(Command::Remove(play.my_puzzles().level_ids[1]));
    play.run(Command::Remove(play.library().listings().iter().rev().nth(1).unwrap().id));
    play.run(Command::Undo);
    play.open("3,5 to 4");
    drop(play);
    for (name, before) in FILES.into_iter().zip(before) {
        let saved = profile.read(&format!("{name}.ron"));
        assert_eq!(saved == before, name == "packs" || name == "puzzles", "{name}");
    }
    assert_is_the_profile_of_format_1(&mut profile.launch());
}

#[test]
fn format_1_named_the_last_pack_in_english() {
    for (pack, origin) in [("Head start", Origin::BuiltIn), ("My puzzles", Origin::Own)] {
        let profile = Profile::new();
        profile.write_entries("puzzles.ron", r#""9/12,8 to 4": "Mine""#);
        profile.write_entries(
            "settings.ron",
            &format!(r#""last level": LastLevel(pack: "{pack}", puzzle: "9/12,8 to 4")"#),
        );
        let play = profile.launch();
        assert_eq!(&play.listing().origin, &origin);
        assert_eq!(play.settings().last_level.as_ref().unwrap().0, play.listing().pack.name);
    }
}

fn assert_is_the_profile_of_format_1(play: &mut Play) {
    assert_eq!(play.problems(), []);
    let settings = play.settings();
    assert_eq!((settings.theme, settings.animation, settings.zoom, settings.hide_par), (Theme::Dark, false, 110, true));
    assert_eq!(settings.window_size, [1000, 700]);
    assert_eq!(
        (play.level().name.as_str(), play.game().state(), play.game().is_helped()),
        ("the-fountain", state(&[3, 2]), true)
    );
    play.run(Command::Redo);
    assert_eq!(play.game().state(), state(&[0, 2]));
    play.run(Command::Undo);
    assert_eq!(["3,5 to 2", "2,7 to 3"].map(|code| play.best(code)), [Some(2), Some(4)]);
    assert_eq!(play.bests().record(&puzzle("4,7 to 1")), Some(Record::Helped));
    let [.., lesson, own] = play.library().listings() else { panic!() };
    assert_eq!(
        (lesson.pack.name.as_str(), lesson.pack.hide_par, lesson.pack.levels[0].note.as_str()),
        ("Lesson", true, "Twice two.")
    );
    assert_eq!((own.pack.levels[0].name.as_str(), own.pack.levels[0].puzzle), ("Mine", puzzle("2,7 to 3")));
}

/// Started by the next test, as one running copy of the game.
#[test]
#[ignore = "it runs until it is killed"]
fn win_until_killed() {
    let (Some(folder), Ok(first)) = (std::env::var_os("JUG_FOLDER"), std::env::var("JUG_FIRST")) else { return };
    let mut play = launch_in(Some(folder.into()));
    println!("\nready {:?}", play.problems());
    for capacity in first.parse::<u32>().unwrap().. {
        play.open(&format!("1,{capacity} to {}", capacity - 1));
        play.make("BF BA");
        println!("{}\t{}", play.puzzle(), play.said());
        play.save_now();
    }
}

#[test]
fn two_copies_killed_at_random_moments_lose_no_announced_best() {
    let (profile, mut rng, mut announced) = (Profile::new(), fastrand::Rng::with_seed(9), HashMap::new());
    for round in 0..200 {
        let mut copies = [0, 1].map(|copy| {
            let mut command = process::Command::new(std::env::current_exe().unwrap());
            command.args(["win_until_killed", "--ignored", "--nocapture"]).stdout(Stdio::piped());
            command
                .env("JUG_FOLDER", profile.folder())
                .env("JUG_FIRST", (3 + 400 * round + 200 * copy).to_string())
                .spawn()
                .unwrap()
        });
        let mut outputs =
            copies.each_mut().map(|copy| BufReader::new(copy.stdout.take().unwrap()).lines().map(Result::unwrap));
        for output in &mut outputs {
            assert_eq!(output.find(|line| line.starts_with("ready")).unwrap(), "ready []");
        }
        // However slow the disk, some rounds get as far as a win.
        let first_win = (round % 2 == 0).then(|| outputs[0].next().unwrap());
        for copy in &mut copies {
            std::thread::sleep(std::time::Duration::from_micros(rng.u64(0..20_000)));
            copy.kill().unwrap();
            copy.wait().unwrap();
        }
        let lines = first_win.into_iter().chain(outputs.into_iter().flatten());
        announced.extend(
            lines.filter_map(|line| line.split_once('\t').map(|(code, said)| (code.to_owned(), said.to_owned()))),
        );
    }
    let play = profile.launch();
    assert_eq!(play.problems(), []);
    announced.retain(|_, said| !said.contains("Saving failed"));
    assert!(announced.len() >= 50);
    for (code, said) in announced {
        assert_has(said, "Solved in 2 moves");
        assert_eq!(play.best(&code), Some(2), "{code}");
    }
}

#[test]
fn an_erase_that_is_saved_late_spares_what_another_window_has_won_since() {
    let profile = Profile::new();
    let (mut first, mut second) = (profile.launch(), profile.launch_on("4,7 to 1"));
    first.solve();
    let lock = File::open(profile.folder().join("bests.lock")).unwrap();
    lock.lock().unwrap();
    first.run(Command::EraseProgress);
    assert_eq!(not_saved(&first), Some(Fault::Busy));
    drop(lock);
    second.solve();
    drop(first);
    assert_eq!(["3,5 to 2", "4,7 to 1"].map(|code| profile.launch().best(code)), [None, Some(4)]);
}

#[test]
fn an_attempt_in_play_is_given_up_when_another_window_erases_it_but_not_when_it_wins_there() {
    for (elsewhere, moves_left) in
        [((|play| _ = play.run(Command::EraseProgress)) as fn(&mut Play), 0), (Play::solve, 2)]
    {
        let profile = Profile::new();
        let mut play = profile.launch_on("3,5 to 4");
        play.make("BF BA");
        play.save_now();
        elsewhere(&mut profile.launch());
        play.run(Command::Refresh);
        assert_eq!(play.game().moves(), moves_left);
    }
}

#[test]
fn the_same_damage_is_kept_once_and_told_whatever_the_command_line() {
    let profile = Profile::new();
    for _ in 0..2 {
        profile.write("bests.ron", "nonsense");
        let play = Play::new(
            Opening::start(Arc::new(Desktop::new(Some(profile.folder()), Arc::new(RealDisk))), Arc::new(|| ())),
            Some(Input::Code(puzzle("3,5 to 4"))),
            WORDS.namer(),
        );
        assert!(play.said().contains("The fountain") && play.said().contains("bests.damaged-1.ron"), "{}", play.said());
    }
}
