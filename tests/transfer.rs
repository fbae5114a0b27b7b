//! Save progress and Load progress.

mod common;

use common::*;
use water_jug::levels::{Level, Pack};
use water_jug::play::{Command, Errand, Play, Setting, Theme};

fn pack(name: &str, code: &str) -> Command {
    Command::AddPack(Pack { name: name.into(), levels: vec![Level::new("x".into(), puzzle(code))], ..Pack::default() })
}

fn saved(play: &mut Play) -> String {
    let Some(Errand::SaveProgress(text)) = play.run(Command::SaveProgress) else { panic!("{}", play.said()) };
    text
}

fn load(profile: &Profile, play: &mut Play, text: impl AsRef<[u8]>) {
    std::fs::write(profile.elsewhere("progress.ron"), text).unwrap();
    play.run(Command::LoadProgress(profile.elsewhere("progress.ron")));
}

#[test]
fn loading_only_adds() {
    let mut there = playing("3,5 to 2");
    there.make("AF AE BF BA");
    for code in ["3,5 to 4", "2,7 to 3"] {
        there.open(code);
        there.solve();
    }
    let profile = Profile::new();
    let mut here = profile.launch_on("3,5 to 2");
    here.solve();
    here.open("2,9 to 3");
    here.make("AF");
    for (play, code) in [(&mut there, "2,11 to 3"), (&mut here, "2,13 to 3")] {
        [pack("Same", "2,5 to 1"), pack("Namesake", code)].into_iter().for_each(|pack| _ = play.run(pack));
    }
    there.run(Command::Set(Setting::Theme(Theme::Dark)));

    load(&profile, &mut here, format!("\u{feff}{}", saved(&mut there).replace('\n', "\r\n")));
    assert_has(here.said(), "Better results: 2. New puzzles: 2.");
    load(&profile, &mut here, saved(&mut there));
    assert_has(here.said(), "Better results: 0. New puzzles: 0.");
    drop(here);
    let here = profile.launch();
    let packs = here
        .library()
        .listings()
        .iter()
        .skip(10)
        .map(|listing| (listing.pack.name.as_str(), listing.pack.levels.len()));
    assert_eq!(packs.collect::<Vec<_>>(), [("Same", 1), ("Namesake", 1), ("Namesake", 1), ("", 2)]);
    assert_eq!(["3,5 to 2", "3,5 to 4"].map(|code| here.best(code)), [Some(2), Some(6)]);
    assert_eq!((here.game().moves(), here.settings().theme), (1, Theme::System));
}

#[test]
fn a_bad_file_changes_nothing() {
    let mut there = playing("2,7 to 3");
    there.solve();
    let (text, profile) = (saved(&mut there), Profile::new());
    let mut here = profile.launch();
    let before = saved(&mut here);
    for (bad, cause) in [
        (text[..text.len() - 9].to_owned(), "not a whole file"),
        (text.replace("Best(4)", "Best(0)"), "not a whole file"),
        (include_str!("../levels.ron").into(), "not a whole file"),
        (text.replace("version: 1", "version: 2"), "newer version"),
        (" ".repeat(17 << 20), "limit of 16 MB"),
    ] {
        load(&profile, &mut here, bad);
        assert_has(here.said(), cause);
        assert_eq!(saved(&mut here), before);
    }
}
