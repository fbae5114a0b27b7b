mod common;

use std::fs;

use common::*;
use water_jug::levels::{self, Origin, Slot, file};
use water_jug::play::{Assessment, Command, Draft, Event, Field, GoalForm, Par, Play, Refusal, Setting, Standing};
use water_jug::rules::{Illegal, Jug, Supply};
use water_jug::solver;

const LESSON: &str = r#"[
    (name: "Lesson", levels: [
        (name: "Warm-up", puzzle: "2,7 to 3", note: "Twice two."),
        (name: "水差し", puzzle: "5L, 8L → 4L"),
    ]),
]"#;

fn pack_names(play: &Play) -> Vec<&str> {
    play.library().listings().iter().skip(levels::built_in().len()).map(|listing| listing.pack.name.as_str()).collect()
}

fn open_file(profile: &Profile, play: &mut Play, content: impl AsRef<[u8]>) {
    fs::write(profile.elsewhere("lesson.ron"), content).unwrap();
    play.run(Command::OpenFile(profile.elsewhere("lesson.ron")));
}

fn many_levels(count: usize) -> String {
    let levels: String = (0..count)
        .map(|number| format!("(name: \"L{number}\", puzzle: \"997,991,{} to 500,501,0\"),\n", 1 + number % 999))
        .collect();
    format!("[(name: \"Many\", levels: [{levels}])]")
}

#[test]
fn the_levels_have_their_known_lengths() {
    let lengths: Vec<Vec<_>> = levels::built_in()
        .iter()
        .map(|pack| pack.levels.iter().map(|level| shortest(&level.puzzle).map_or(0, |route| route.len())).collect())
        .collect();
    let known = [
        [2, 4, 6, 8, 10, 14],
        [4, 5, 6, 9, 10, 11],
        [2, 4, 5, 7, 9, 11],
        [0, 3, 0, 5, 0, 7],
        [7, 7, 9, 11, 14, 16],
        [3, 4, 5, 6, 7, 10],
        [5, 5, 5, 5, 2, 2],
        [3, 4, 5, 6, 7, 8],
        [4, 5, 6, 6, 7, 9],
        [6, 6, 7, 9, 15, 18],
    ];
    assert_eq!(lengths, known);
}

#[test]
fn the_packs_that_teach_a_rule_end_on_levels_that_wandering_does_not_win() {
    let is_hard = |level: &levels::Level| solver::grade(&level.puzzle, 18).is_some_and(|grade| grade.odds >= 100.0);
    let packs = levels::built_in();
    assert!(packs.iter().flat_map(|pack| &pack.levels).filter(|level| is_hard(level)).count() >= 18);
    for id in ["orders", "drought", "not-a-drop", "light-work"] {
        assert!(packs.iter().find(|pack| pack.name.as_str() == id).unwrap().levels[3..].iter().all(is_hard), "{id}");
    }
}

#[test]
fn in_light_work_the_cheapest_route_is_never_the_shortest() {
    for level in levels::built_in().into_iter().find(|pack| pack.name.as_str() == "light-work").unwrap().levels {
        assert!(shortest(&level.puzzle).unwrap().len() > solver::grade(&level.puzzle, 16).unwrap().moves);
    }
}

#[test]
fn the_example_in_the_manual_loads() {
    let example = include_str!("../docs/own-puzzles.md").split("```ron").nth(1).unwrap().split("```").next().unwrap();
    let packs = file::parse(example.as_bytes()).unwrap();
    assert!(packs[0].hide_par && packs[0].levels.iter().all(|level| shortest(&level.puzzle).is_some()));
}

#[test]
fn levels_follow_each_other_across_packs() {
    let profile = Profile::new();
    let mut play = profile.launch_on("7,11 to 2");
    play.run(Command::NextLevel);
    assert_eq!(play.slot(), Slot { pack: 1, level: 0 });
    assert_eq!(play.events(), [Event::Introduced]);
    play.run(Command::PreviousLevel);
    assert_eq!(play.slot(), Slot { pack: 0, level: 5 });
}

#[test]
fn a_pack_hides_par_until_the_level_is_solved_and_the_setting_always() {
    let profile = Profile::new();
    let mut play = profile.launch_on("23,49,3 to 20");
    assert_eq!(play.par(), Par::Hidden);
    assert!(matches!(play.assess(&Draft::new(puzzle("23,49,3 to 20"))), Assessment::Solvable { par: None, .. }));
    play.solve();
    assert_eq!((play.par(), play.standing(play.slot())), (Par::Score(2), Standing::AtPar { best: 2 }));
    play.run(Command::Set(Setting::HidePar(true)));
    assert_eq!((play.par(), play.standing(play.slot())), (Par::Hidden, Standing::Solved { best: 2 }));
}

#[test]
fn a_file_as_notepad_saves_it_reads_the_same() {
    let profile = Profile::new();
    let mut play = profile.launch();
    open_file(&profile, &mut play, format!("\u{feff}{}", LESSON.replace('\n', "\r\n")));
    assert_eq!(play.listing().pack, file::parse(LESSON.as_bytes()).unwrap()[0]);
    assert_eq!(play.listing().pack.levels[1].name.as_str(), "水差し");
}

#[test]
fn an_opened_pack_stays_is_updated_by_its_path_and_can_be_removed() {
    let profile = Profile::new();
    let mut play = profile.launch();
    open_file(&profile, &mut play, LESSON);
    play.solve();
    open_file(&profile, &mut play, LESSON.replace("Lesson", "Lesson 2"));
    fs::remove_file(profile.elsewhere("lesson.ron")).unwrap();
    drop(play);

    let mut play = profile.launch();
    assert_eq!((pack_names(&play), play.level().name.as_str()), (vec!["Lesson 2"], "Warm-up"));
    play.run(Command::Remove(play.listing().id));
    assert_eq!((pack_names(&play), play.slot()), (vec![], Slot::default()));
    assert_eq!((pack_names(&profile.launch()), profile.launch().best("2,7 to 3")), (vec![], Some(4)));
}

#[test]
fn a_bad_file_changes_nothing_and_the_message_gives_file_line_and_cause() {
    let profile = Profile::new();
    let mut play = profile.launch();
    open_file(&profile, &mut play, LESSON);
    let saved = profile.read("library.ron");
    let cases: [(Vec<u8>, &str); 9] = [
        (
            LESSON.replace("note:", "notes:").into(),
            "line 3: Change “notes” to one of these: name, puzzle, prompt, note.",
        ),
        (LESSON.replace("5L, 8L", "5.5L, 8L").into(), "line 4: “5.5” is a fraction"),
        (LESSON[..LESSON.len() - 10].into(), "line 4"),
        ("[".repeat(200_000).into(), "line 1"),
        (format!("{LESSON}{}", " ".repeat(50 << 20)).into(), "limit of 1 MB"),
        (many_levels(1001).into(), "1001 levels are more than the limit of 1000"),
        ("[]".into(), "no levels"),
        (Vec::new(), "no levels"),
        (LESSON.encode_utf16().flat_map(u16::to_le_bytes).collect(), "not UTF-8"),
    ];
    for (content, cause) in cases {
        open_file(&profile, &mut play, content);
        assert_has(play.said(), "lesson.ron: ");
        assert_has(play.said(), cause);
        assert_eq!((pack_names(&play), &profile.read("library.ron")), (vec!["Lesson"], &saved));
    }
}

#[test]
fn a_thousand_large_levels_open_without_any_being_solved() {
    let profile = Profile::new();
    let mut play = profile.launch();
    open_file(&profile, &mut play, many_levels(1000));
    assert_eq!(play.events()[0], Event::OpenedLevels(1000));
    play.end_frame();
    play.begin_frame(0.0);
    assert!(play.library().slots().all(|place| play.standing(place) == Standing::Unsolved));
    // The pars of the level at launch, and of the one in play.
    assert_eq!(play.searches().started(), 2);
}

#[test]
fn a_listed_code_opens_its_level_and_any_other_joins_my_puzzles() {
    let profile = Profile::new();
    let mut play = profile.launch_on("3L 5L -> 4");
    assert_eq!((play.level().name.as_str(), pack_names(&play)), ("the-fountain", vec![]));
    play.open("2,7 to 3");
    play.open("2, 7 to 3");
    assert_eq!(
        (&play.library().listings()[levels::built_in().len()].origin, play.listing().pack.levels.len()),
        (&Origin::Own, 1)
    );
}

#[test]
fn an_own_puzzle_is_removed_without_touching_its_best() {
    let profile = Profile::new();
    let mut play = profile.launch_on("2,7 to 3");
    play.solve();
    play.run(Command::Remove(play.my_puzzles().level_ids[0]));
    assert_eq!((pack_names(&profile.launch()), profile.launch().best("2,7 to 3")), (vec![], Some(4)));
}

#[test]
fn a_file_that_could_not_be_opened_again_is_not_printed() {
    let level = levels::Level::new("x".repeat(600_000).into(), puzzle("2,7 to 3"));
    let refusal = levels::file::print(&[levels::Pack { levels: vec![level; 2], ..Default::default() }]).unwrap_err();
    assert_has(WORDS.file_cause(&refusal), "limit of 1 MB");
}

#[test]
fn a_puzzle_solved_at_the_start_is_not_added_and_in_a_file_saves_no_best() {
    let profile = Profile::new();
    let mut play = profile.launch();
    play.run(Command::PlayCode("3,5 to 0".into()));
    assert!(play.events().contains(&Event::Refused(Refusal::Illegal(Illegal::SolvedAtStart))));
    assert_eq!((pack_names(&play), play.slot()), (vec![], Slot::default()));
    open_file(&profile, &mut play, LESSON.replace("2,7 to 3", "3,5 to 0"));
    assert!(play.events().contains(&Event::Refused(Refusal::Illegal(Illegal::SolvedAtStart))));
    play.make("AF");
    assert_eq!((play.par(), play.win(), play.bests().record(&puzzle("3,5 to 0"))), (Par::Score(0), None, None));
}

#[test]
fn the_form_and_the_code_keep_in_step() {
    let play = launch_in(None);
    let mut draft = Draft::new(puzzle("3,5 to 4"));
    (draft.form.jug_count, draft.form.terms.supply, draft.form.goal_form) = (3, Supply::Neither, GoalForm::EachJug);
    for (field, text) in [(Field::Capacity(Jug::C), "8 L"), (Field::Start(Jug::C), "8"), (Field::GoalOf(Jug::B), "4")] {
        *draft.form.text(field) = text.into();
    }
    draft.form_changed();
    assert_eq!(draft.code, "3,5,8/8 to _,4,_ no tap");
    assert_eq!(play.assess(&draft), Assessment::Solvable { par: Some(6), listed: None });

    *draft.form.text(Field::Capacity(Jug::A)) = "1,5".into();
    draft.form_changed();
    assert_eq!(draft.puzzle().unwrap_err().field, Some(Field::Capacity(Jug::A)));

    draft.code = "9/12, 8 -> 5".into();
    draft.code_changed();
    assert_eq!(draft.form, Draft::new(puzzle("9/12,8 to 5")).form);
    assert_eq!(draft.code, "9/12, 8 -> 5");
}

#[test]
fn a_slip_in_a_level_file_is_told_in_plain_words_with_its_line() {
    for (right, wrong, told) in [
        ("\"Warm-up\"", "“Warm-up”", "line 3: Change the curly quote “ to a straight one"),
        ("\"Warm-up\"", "\"Warm-up”", "line 3: A text here has no closing quote"),
        ("    ]),", "    ),", "line 5: Add the missing ] here. It closes the bracket that opens on line 2."),
        ("),\n]", "),\n", "line 5: Add the missing ] here. It closes the bracket that opens on line 1."),
        ("two.\"),", "two.\",", "line 3: Add the missing ) here"),
        ("two.\"),", "two.\")", "line 3: Add the comma"),
        ("\"Warm-up\",", "\"Warm-up\"", "line 3: Add the comma"),
        ("),\n]", "),\n]]", "line 6: Remove the ]"),
        ("\"Warm-up\"", "Warmup", "line 3: Put straight quotes"),
        ("\"2,7 to 3\"", "7", "line 3: Put straight quotes"),
        ("levels:", "hide_par: Yes, levels:", "line 2: Write true or false"),
        ("Twice", "C:\\w", "line 3: Write each backslash"),
        ("puzzle: \"2,7 to 3\", ", "", "line 3: Add “puzzle:”"),
    ] {
        assert_has(WORDS.file_cause(&file::parse(LESSON.replace(right, wrong).as_bytes()).unwrap_err()), told);
    }
    assert!(file::parse(LESSON.replace("Warm-up", "“Warm” (up").as_bytes()).is_ok());
}

#[test]
fn a_renamed_file_adds_nothing_and_a_namesake_replaces_nothing() {
    let profile = Profile::new();
    let mut play = profile.launch();
    open_file(&profile, &mut play, LESSON);
    for (name, content, packs) in
        [("renamed.ron.txt", LESSON.into(), 1), ("other.ron", LESSON.replace("2,7", "2,9"), 2)]
    {
        fs::write(profile.elsewhere(name), content).unwrap();
        play.run(Command::OpenFile(profile.elsewhere(name)));
        assert_eq!(
            (pack_names(&play), play.slot()),
            (vec!["Lesson"; packs], Slot { pack: levels::built_in().len() - 1 + packs, level: 0 })
        );
    }
}

#[test]
fn a_hidden_par_shows_nowhere_under_any_pack_that_lists_the_code() {
    let profile = Profile::new();
    let mut play = profile.launch();
    open_file(
        &profile,
        &mut play,
        LESSON.replace("2,7 to 3", "3,5 to 4").replace("levels:", "hide_par: true, levels:"),
    );
    for place in play.library().find(puzzle("3,5 to 4")).collect::<Vec<_>>() {
        play.run(Command::Open(place));
        assert_eq!(play.par(), Par::Hidden);
        assert_has(play.said(), "Par: hidden");
        assert!(matches!(play.assess(&Draft::new(puzzle("3,5 to 4"))), Assessment::Solvable { par: None, .. }));
        for help in [Command::Hint, Command::ShowSolution] {
            play.run(help);
            assert!(play.game().is_helped() && !play.said().contains('6'), "{}", play.said());
        }
    }
}

proptest::proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_form_and_a_level_file_hold_every_kind_of_puzzle(puzzle in small_puzzles()) {
        let mut draft = Draft::new(puzzle);
        draft.form_changed();
        assert_eq!(draft.puzzle(), Ok(puzzle));
        let mut packs = file::parse(LESSON.as_bytes()).unwrap();
        packs[0].levels[0].puzzle = puzzle;
        assert_eq!(file::parse(file::print(&packs).unwrap().as_bytes()), Ok(packs));
    }
}
