//! The English that events turn into, where players, screen readers and scripts rely on it.

mod common;

use common::*;
use water_jug::play::{Command, TABLE};
use water_jug::text::Words;

#[test]
fn every_command_and_every_built_in_level_is_in_the_catalogue() {
    let (words, play) = (Words::english(), playing("3,5 to 4"));
    let library = play.library();
    let commands = TABLE.iter().map(|entry| words.command(entry));
    let packs = library.listings().iter().map(|listing| words.pack_name(listing));
    let levels = library.slots().flat_map(|slot| [words.level_name(library, slot), words.note(library, slot)]);
    for text in commands.chain(packs).chain(levels) {
        assert!(!text.is_empty() && !text.contains("No localization"), "{text}");
    }
}

#[test]
fn a_win_is_compared_with_the_best_and_with_par() {
    let mut play = playing("3,5 to 2");
    for (moves, said) in [
        ("AF AE BF BA", "Solved in 4 moves. That is your best so far. It can be done in 2, which is 2 moves fewer."),
        ("BF BA", "A new best, down from 4. Right on par"),
        ("BF BA", "That equals your best"),
        ("AF AE BF BA", "Your best is 2"),
    ] {
        play.run(Command::Restart);
        play.make(moves);
        assert_has(play.said(), said);
    }
}

#[test]
fn a_level_is_introduced_with_all_that_planning_needs() {
    assert_eq!(
        playing("9/12,8 to 4").said(),
        "Level 1 of “Head start”: Morning rain. The goal is 4 litres in either jug. A has 9, B has 0. \
         The jugs hold 12 and 8 litres. Moves: 0. Par: 2."
    );
}

#[test]
fn goals_read_as_plain_sentences() {
    for (code, goal) in [
        ("3,5 to 4", "4 litres in either jug"),
        ("3,5,7 to 1", "1 litre in any jug"),
        ("3,5 to _,4", "4 litres in B"),
        ("8/8,5,3 to 4,4,0 no tap", "4 litres in A, 4 in B and 0 in C"),
    ] {
        assert_eq!(Words::english().goal(&puzzle(code)), goal);
    }
}

#[test]
fn measurable_amounts_are_listed_or_given_as_ranges() {
    for (code, amounts) in [
        ("9/12,8 to 5", "0, 1, 4, 5, 8, 9 and 12 litres"),
        ("99991,99989 to 1", "0 to 99991 litres"),
        ("600,994 to 2", "0 to 994 litres, in steps of 2"),
        ("1/600,995 to 2", "399 amounts: 0, 1, 5, 6,"),
    ] {
        let runs = water_jug::solver::measurable(puzzle(code)).finish();
        assert_has(Words::english().measurable(&puzzle(code), &runs), amounts);
    }
}
