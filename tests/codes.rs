//! Codes as people type them.

mod common;

use common::*;
use proptest::prelude::*;
use water_jug::rules::code::{CodeError, Reading};
use water_jug::rules::{BadGoal, Invalid, Jug, JugSpec, Puzzle, Unit};

fn error(typed: &str) -> CodeError {
    typed.parse::<Puzzle>().map(|puzzle| puzzle.to_string()).expect_err(typed)
}

#[test]
fn codes_as_people_type_them_mean_the_same() {
    let typed: &[(&str, &[&str])] = &[
        (
            "3,5 to 4",
            &["3,5 TO 4", " 3, 5  to\t4\r\n", "3 5 to 4", "3;5 -> 4", "3L, 5 l → 4L", "0/3,0/5 to 4", "3,5L to 4L"],
        ),
        (
            "3,5 to 4",
            &["3\u{a0}5\u{3000}to\u{2003}4", "3 L 5 L to 4 L", "\u{feff}3,5to4", "3,5→4\u{200b}", "3L,5Lto4L"],
        ),
        (
            "3,5 to 4",
            &["3,5 to 4.", "“3,5 to 4”", "`3,5 to 4`", "> **3,5 to 4**?", "(3,5) to 4", "_3,5 to 4_", "3,5 => 4!"],
        ),
        (
            "3,5 to 4",
            &[
                "3 and 5 to 4",
                "3 litres and 5 Liters to 4 litres",
                "３，５ ｔｏ ４。",
                "3,5 to 4 any order",
                "3,5 to 4,",
            ],
        ),
        ("9/12,8 to _,5", &["9 / 1\u{2060}2, 8 to _, 5", "9 /12 8 -> _ 5", "9L/12L; 8L to _;5 l", "9/12, 8 to \\_,5"]),
        (
            "8/8,5,3 to 4,4,0 no tap",
            &["8/8 5 3 to 4 4 0 No-Tap", "8/8 5 3 to 4,4,0 notap", "8/8;5;3→4;4;0 no\u{a0}tap"],
        ),
        ("8/8,5,3 to 4,4,0 no tap", &["8/8, 5, 3 to 4,4,0, no tap", "8/8,5,3 to 4,4,0 no tap, no drain."]),
        ("8/8,5,3 to 4,4,0 no tap", &["No tap: 8/8, 5, and 3 to 4, 4 and 0", "8/8,5,3 to 4,4,0 (without a tap)"]),
        (
            "3,5 to 4 gallons",
            &["3 gal, 5 gal -> 4 gal", "3 gal., 5 gal. to 4 gal.", "3,5 to 4 in gallons", "3-gallon, 5-gallon to 4"],
        ),
        ("15,16 to 8 pints", &["15 Pints, 16 Pints to 8 pints"]),
        ("300,500 to 400 ml", &["300ml 500ml to 400ml", "300, 500 to 400 mL"]),
        ("3,5 to 7 total", &["3,5 to 7 in total", "3,5 to a total of 7", "3,5 to 7 litres altogether"]),
        ("4,9 serve 19 tap only", &["4,9 serve 19, no drain", "4 and 9 to serve 19, with only a tap"]),
        ("7,10 to 4,0 any order", &["7,10 to 0,4 in any order", "7, 10 to 0,4 in any order"]),
        ("5,3 to 4 no tap least water", &["5,3 to 4 least water no tap", "5,3 to 4, least water and no tap"]),
        ("5/5,3 to 2 cups total drain only least water", &["5/5,3 to 2 least-water, drain only, no tap, total, cups"]),
        ("3,5 to 3,0", &["3, 5 to 3,0", "3,5 to 3, 0"]),
    ];
    for (canonical, variants) in typed {
        variants.iter().for_each(|variant| assert_eq!(puzzle(variant).to_string(), *canonical, "{variant}"));
    }
}

#[test]
fn a_canonical_code_reads_as_itself_even_where_it_looks_like_thousands_or_decimals() {
    for code in
        ["1,500 to 250", "3000,5000 to 1,500", "3,5 to 2,5", "3,5 to 1,500 ml", "1/3,500,250 to _,500,250 no tap"]
    {
        assert_eq!(puzzle(code).to_string(), code);
    }
}

#[test]
fn a_number_that_can_be_read_in_two_ways_is_refused_with_each_reading_as_a_code() {
    use Reading::{DecimalComma, Fraction, Separate, Thousands};
    type Readings = &'static [(Reading, &'static str)];
    let cases: &[(&str, &str, Readings)] = &[
        ("750, 1,250 to 500", "1,250", &[(Separate, "750,1,250 to 500"), (Thousands, "750,1250 to 500")]),
        ("3000, 5000 to 1,500", "1,500", &[(Separate, "3000,5000 to 1,500"), (Thousands, "3000,5000 to 1500")]),
        ("3000,5000 to 1\u{202f}500", "1 500", &[(Separate, "3000,5000 to 1,500"), (Thousands, "3000,5000 to 1500")]),
        ("3000, 5000 to 1,000 ml", "1,000", &[(Thousands, "3000,5000 to 1000 ml")]),
        ("1,500 2,500 to 500", "1,500", &[(Separate, "1,500,2,500 to 500"), (Thousands, "1500,2500 to 500")]),
        ("1,5, 2,5 to 2", "1,5", &[(Separate, "1,5,2,5 to 2"), (DecimalComma, "3,5 to 4")]),
        ("3L 5L to 1,5L", "1,5", &[(Separate, "3,5 to 1,5"), (DecimalComma, "6,10 to 3")]),
        ("3,5; 7 to 4", "3,5", &[(Separate, "3,5,7 to 4"), (DecimalComma, "7,14 to 8")]),
        ("1,0.75 to 0.5", "0.75", &[(Fraction, "4,3 to 2")]),
        ("1½, 2½ to 2 cups", "1½", &[(Fraction, "3,5 to 4 cups")]),
        ("3.000, 5.000 to 4.000", "3.000", &[(Fraction, "3,5 to 4"), (Thousands, "3000,5000 to 4000")]),
    ];
    for &(typed, quoted, expected) in cases {
        let CodeError::Unclear { word, readings, .. } = error(typed) else { panic!("{typed}: {:?}", error(typed)) };
        assert_eq!(
            (word.as_str(), readings),
            (quoted, expected.iter().map(|&(reading, code)| (reading, puzzle(code))).collect())
        );
        expected.iter().for_each(|(_, code)| assert_has(WORDS.code_error(&error(typed)), code));
    }
}

#[test]
fn an_invalid_code_names_the_cause() {
    use CodeError::*;
    let goal = |bad| CodeError::Invalid(self::Invalid::Goal(bad));
    for (code, cause) in [
        ("", Empty),
        ("“”", Empty),
        ("3,5", NoArrow),
        ("3,5 to 4 to 2", NoArrow),
        ("3,5 to 4 altogther", Unknown("altogther".into())),
        ("three,5 to 4", Unknown("three".into())),
        ("3,5 to *,4", Unknown("*".into())),
        ("3,,5 to 4", Missing),
        ("3,5 to ,4", Missing),
        ("-3,5 to 4", Negative("-3".into())),
        ("3,5 to −4", Negative("-4".into())),
        ("_,5 to 4", NotANumber("_".into())),
        ("3,5 to 1/2", NotANumber("1/2".into())),
        ("1,000,7 to 4", LeadingZero("000".into())),
        ("1 L, 300 ml to 400 ml", TwoUnits(Unit::Litres, Unit::Millilitres)),
        ("3,5 to 4 tap only, no tap", Clash("tap only", "no tap")),
        ("3,5 to 4 drain only, no drain", Clash("drain only", "no drain")),
        ("3,5 serve 4 total", Clash("serve", "total")),
        ("3 to 2", self::Invalid::JugCount(1).into()),
        ("1,2,3,4,5 to 2", self::Invalid::JugCount(5).into()),
        ("0,5 to 2", self::Invalid::NoCapacity(Jug::A).into()),
        ("4/3,5 to 2", self::Invalid::Overflowing(Jug::A, JugSpec { start: 4, capacity: 3 }).into()),
        ("3,5 to 1,2,3", goal(BadGoal::NotOneForEachJug { amounts: 3, jugs: 2 })),
        ("3,5 to 1,2,3 any order", goal(BadGoal::MoreThanJugs { amounts: 3, jugs: 2 })),
        ("3,5 to 1,2 total", goal(BadGoal::SeveralTotals)),
        ("3,5 to _,_", goal(BadGoal::NoAmount)),
        ("3,5 to", goal(BadGoal::NoAmount)),
        ("3,5 serve 1,1,1,1,1", goal(BadGoal::TooManyBowls(5))),
        ("3,5 serve 1,0", goal(BadGoal::BowlWantsNothing)),
        ("3,5 to 1000001", self::Invalid::HugeNumber.into()),
        ("3,5 to 99999999999999999999999", self::Invalid::HugeNumber.into()),
        (&"3,".repeat(1_000_000), TooLong),
    ] {
        assert_eq!(error(code), cause);
    }
}

#[test]
fn the_limit_follows_the_size_of_the_search() {
    let released = ["100000,99999 to 1000000", "1000,999,1000 to 1", "100,99,100,100 to 1"];
    let newer = [
        "1,1000000 to 2",
        "4,13,20000 to 7",
        "250,750,1000,5000 to 500 ml",
        "999999,1000000 serve 1",
        "1,4 serve 999999",
    ];
    released.into_iter().chain(newer).for_each(|code| assert_eq!(puzzle(code).to_string(), code));
    assert_eq!(puzzle("1,4 serve 999999").most_states(), 10_000_000);
    let huge = "999999,1000000,1000000,1000000 serve 1000000,1000000,1000000,1000000";
    for code in ["1,4 serve 1000000", "1/250,750,1000,5000 to 500", "1300,1301,1302 to 1", huge] {
        assert_eq!(error(code), Invalid::TooManyStates.into());
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_code_survives_printing_and_parsing(puzzle in small_puzzles()) {
        prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        prop_assert_eq!(format!("> “{}.”", puzzle.to_string().replace(',', ", ").to_uppercase()).parse(), Ok(puzzle));
        prop_assert_eq!(Puzzle::new(&puzzle.spec()), Ok(puzzle));
    }

    #[test]
    fn any_jumble_is_refused_in_words_or_gives_a_code_that_reads_as_itself(
        typed in "([0-9]{1,4}|[,./_ ;½-]|, | to | serve |L|ml|total|no tap|any order){0,14}",
    ) {
        match typed.parse::<Puzzle>() {
            Ok(puzzle) => prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle)),
            Err(error) => prop_assert!(WORDS.code_error(&error).ends_with('.')),
        }
    }
}

#[test]
fn marks_that_phones_and_other_keyboards_add_change_nothing() {
    for typed in ["3\u{fe0f},5 to 4", "3、5 to 4"] {
        assert_eq!(puzzle(typed), puzzle("3,5 to 4"));
    }
}
