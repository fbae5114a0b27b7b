//! Packs as files, as lines and as worksheets.

mod common;

use common::*;
use proptest::prelude::*;
use water_jug::levels::line::{self, LineError};
use water_jug::levels::{Id, Input, Level, Listing, Pack, TextError, file, fragment};
use water_jug::play::{Command, Dialog, Errand, Handout, PackEdit, Play};
use water_jug::{solver, worksheet};

fn pack(name: &str, levels: &[(&str, &str)]) -> Pack {
    let levels = levels.iter().map(|&(name, code)| Level::new(name.into(), puzzle(code))).collect();
    Pack { name: name.into(), levels, ..Pack::default() }
}

fn lesson() -> Pack {
    pack("Lesson", &[("One", "2,7 to 3"), ("Two", "2,9 to 3"), ("Three", "2,8 to 3")])
}

fn line_of(pack: Pack) -> String {
    line::print(&[pack]).unwrap()
}

fn last_pack(play: &Play) -> &Listing {
    play.library().listings().last().unwrap()
}

fn page(pack: Pack) -> String {
    let answers = solver::answers(pack.levels.iter().map(|level| level.puzzle).collect()).finish();
    worksheet::page(&WORDS, &[pack], &answers)
}

fn any_packs() -> impl Strategy<Value = Vec<Pack>> {
    let text = || prop_oneof![any::<String>(), "[\"'\\\\#r/*(),<>& \t\n]{0,12}"];
    let level = (text(), small_puzzles(), text(), text()).prop_map(|(name, puzzle, prompt, note)| Level {
        name: name.into(),
        puzzle,
        prompt: prompt.into(),
        note: note.into(),
    });
    let pack = (text(), any::<[bool; 2]>(), prop::collection::vec(level, 1..5)).prop_map(
        |(name, [hide_par, may_be_impossible], levels)| Pack { name: name.into(), hide_par, may_be_impossible, levels },
    );
    prop::collection::vec(pack, 1..3)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_arrives_by_file_or_by_line_equals_what_left(packs in any_packs()) {
        prop_assert_eq!(&file::parse(file::print(&packs).unwrap().as_bytes()).unwrap(), &packs);
        let line = line::print(&packs).unwrap();
        prop_assert!(line["pack=".len()..].chars().all(|c| c.is_ascii_alphanumeric()));
        prop_assert_eq!(Input::text(&line), Ok(Input::Packs(None, packs)));
    }

    #[test]
    fn a_link_opens_its_puzzle_and_ends_in_a_letter_or_digit(puzzle in small_puzzles()) {
        let link = format!("https://school.example/jugs/#{}", fragment(&puzzle));
        prop_assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert_eq!(Input::text(&link), Ok(Input::Code(puzzle)));
    }
}

#[test]
fn a_line_is_found_as_chat_and_mail_leave_it() {
    let line = line_of(lesson());
    let (head, tail) = line.split_at(40);
    for text in [
        format!("For Monday: `{line}`. Have fun"),
        format!("> {head}\r\n> {tail}\r\nThanks"),
        format!("{head}\u{200b}{tail}"),
        format!("<https://school.example/#{line}>"),
    ] {
        assert_eq!(Input::text(&text), Ok(Input::Packs(None, vec![lesson()])), "{text}");
    }
}

#[test]
fn a_line_that_is_cut_or_changed_anywhere_is_refused() {
    let line = line_of(lesson());
    for at in "pack=".len()..line.len() {
        assert_eq!(Input::text(&line[..at]), Err(TextError::Line(LineError::CutShort)));
        let others = ["A", "7", "a", "-", "", "BB"].map(|other| format!("{}{other}{}", &line[..at], &line[at + 1..]));
        for changed in others.iter().filter(|changed| **changed != line) {
            let refusal = Input::text(changed);
            assert!(matches!(refusal, Err(TextError::Line(LineError::CutShort | LineError::Changed))), "{changed}");
        }
    }
}

#[test]
fn a_line_that_unpacks_past_the_limits_is_refused_and_changes_nothing() {
    let many = format!("[(name: \"x\", levels: [{}])]", "(name: \"x\", puzzle: \"2,7 to 3\"),".repeat(1001));
    for (content, cause) in [(" ".repeat(3 << 20), "limit of 1 MB"), (many, "limit of 1000")] {
        let mut play = playing("3,5 to 4");
        let before = play.library().listings().to_vec();
        play.run(Command::PlayCode(line::wrap(content.as_bytes())));
        assert_has(play.said(), cause);
        assert_eq!((play.library().listings(), *play.puzzle()), (&before[..], puzzle("3,5 to 4")));
    }
}

#[test]
fn a_line_adds_its_pack_once_replaces_no_namesake_and_cannot_be_edited() {
    let mut play = playing("3,5 to 4");
    let count = play.library().listings().len();
    for pack in [lesson(), lesson(), pack("Lesson", &[("Other", "2,5 to 1")])] {
        play.run(Command::PlayCode(line_of(pack)));
    }
    let before = last_pack(&play).clone();
    play.run(Command::EditPack(before.id, PackEdit::AddFromBoard));
    play.run(Command::Remove(before.level_ids[0]));
    assert_eq!((play.library().listings().len(), last_pack(&play)), (count + 2, &before));
}

#[test]
fn two_windows_keep_each_others_changes_to_one_pack() {
    let profile = Profile::new();
    let mut first = profile.launch();
    first.run(Command::AddPack(lesson()));
    let (mut second, listing) = (profile.launch(), last_pack(&first).clone());
    first.run(Command::EditPack(listing.id, PackEdit::MoveUp(listing.level_ids[2])));
    second.run(Command::Remove(listing.level_ids[0]));
    first.run(Command::EditPack(listing.id, PackEdit::Cover(pack("Friday", &[]))));
    drop((first, second));
    assert_eq!(last_pack(&profile.launch()).pack, pack("Friday", &[("Three", "2,8 to 3"), ("Two", "2,9 to 3")]));
}

#[test]
fn a_damaged_line_of_the_library_costs_no_other_level() {
    let profile = Profile::new();
    profile.launch().run(Command::AddPack(lesson()));
    profile.write("library.ron", profile.read("library.ron").replace("\"Lesson\"", "\"Lesson").replace("\"Two\"", "?"));
    assert_eq!(last_pack(&profile.launch()).pack, pack("", &[("One", "2,7 to 3"), ("Three", "2,8 to 3")]));
}

#[test]
fn a_puzzle_that_was_carried_over_stays_removed() {
    let profile = Profile::new();
    profile.write_entries("puzzles.ron", r#""2,7 to 3": "Mine""#);
    profile.launch().run(Command::Remove(Id::MY_PUZZLES));
    assert!(profile.launch().library().listing(Id::MY_PUZZLES).is_none());
}

#[test]
fn a_worksheet_of_large_puzzles_is_solved_outside_the_frames() {
    let mut play = launch_in(None);
    play.run(Command::AddPack(pack("Large", &[("Long", "99991,99989 to 50000,0")])));
    assert_eq!(play.run(Command::HandOut(last_pack(&play).id, Handout::Worksheet)), None);
    let Errand::HandOut(listing, _, answers) = eventually("the answers", || play.begin_frame(0.0)) else { panic!() };
    let page = worksheet::page(&WORDS, &[listing.pack], &answers);
    assert_has(&page, "Shortest solution: 99999 moves");
    assert_has(&page, "And so on, for 99499 more moves.");
}

#[test]
fn before_the_answer_key_nothing_tells_par_or_that_a_puzzle_is_impossible() {
    let [short, long, impossible] = ["6,16 to 10", "6,16 to 8", "6,16 to 7"].map(|code| {
        let page = page(pack("Sheet", &[("Task", code)]));
        let (sheet, key) = page.split_once("Answer key").unwrap();
        assert_eq!(key.contains("Impossible"), code.ends_with('7'));
        ["<tr>", "<circle", "mpossible"].map(|part| sheet.matches(part).count())
    });
    assert_eq!((short, long), (impossible, impossible));
}

#[test]
fn a_teachers_text_stays_text_on_a_worksheet() {
    let text = "</title></svg><script>alert(\"&\")</script>";
    let level = Level { prompt: text.into(), note: text.into(), ..Level::new(text.into(), puzzle("2,7 to 3")) };
    let page = page(Pack { name: text.into(), levels: vec![level], ..Pack::default() });
    assert_eq!((page.contains("<script"), page.matches("&lt;script&gt;alert(\"&amp;\")").count()), (false, 6));
}

#[test]
fn a_built_in_or_unnamed_pack_that_comes_back_adds_nothing() {
    let mut play = playing("2,7 to 3");
    let listings = play.library().listings().to_vec();
    for listing in [&listings[0], play.my_puzzles()].map(|listing| line_of(WORDS.spelled_out(listing))) {
        play.run(Command::PlayCode(listing));
        assert_eq!(play.library().listings(), listings);
    }
}

#[test]
fn the_board_stays_with_a_level_that_is_edited_though_another_pack_has_its_old_puzzle() {
    let mut play = playing("3,5 to 2");
    play.run(Command::AddPack(pack("Mine", &[("Same", "3,5 to 2")])));
    let Listing { id, level_ids, .. } = last_pack(&play).clone();
    play.run(Command::Open(play.library().slot_of(id).unwrap()));
    play.run(Command::EditPack(id, PackEdit::EditLevel(level_ids[0])));
    let Some(Dialog::Editor(mut draft)) = play.dialog().cloned() else { panic!() };
    draft.fill_in(puzzle("3,5 to 1"));
    [Command::Edit(Dialog::Editor(draft)), Command::PlayDraft].into_iter().for_each(|command| _ = play.run(command));
    assert_eq!((play.listing().id, *play.puzzle()), (id, puzzle("3,5 to 1")));
}
