mod common;

use std::collections::HashSet;
use std::time::Duration;

use common::*;
use time::{Date, Month, Weekday};
use water_jug::levels::{Made, puzzle_of_the_day};
use water_jug::play::{Command, Errand, Standing, Tone};
use water_jug::solver::{self, Band};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn date(year: i32, month: Month, day: u8) -> Date {
    Date::from_calendar_date(year, month, day).unwrap()
}

#[test]
fn these_dates_have_these_puzzles_for_good() {
    let dates = [date(2027, Month::January, 2), date(2027, Month::January, 4), date(2028, Month::March, 1)];
    assert_eq!(
        dates.map(|date| puzzle_of_the_day(date).to_string()),
        ["5,9 serve 8,7", "12/12,8/8,3,2 to 10,7,3,0 no tap", "4,5 serve 4,6"]
    );
}

#[test]
fn a_year_of_days_is_varied_and_follows_the_week() {
    let days: Vec<_> =
        std::iter::successors(Some(date(2027, Month::January, 1)), |day| day.next_day()).take(365).collect();
    assert!(days.iter().map(|&day| puzzle_of_the_day(day)).collect::<HashSet<_>>().len() >= 350);
    for day in days {
        let (pars, odds) = match day.weekday() {
            Weekday::Monday | Weekday::Tuesday => (3..=6, 5.0..=30.0),
            Weekday::Saturday | Weekday::Sunday => (7..=14, 300.0..=f64::MAX),
            _ => (5..=10, 30.0..=300.0),
        };
        let puzzle = puzzle_of_the_day(day);
        assert!(pars.contains(&shortest(&puzzle).unwrap().len()), "{day}");
        assert!(odds.contains(&solver::grade(&puzzle, 14).unwrap().odds), "{day}");
    }
}

#[test]
fn midnight_and_a_relaunch_leave_the_days_attempt_alone() {
    let machine = Machine::default();
    let mut play = playing_on(&machine, "3,5 to 4");
    play.run(Command::Today);
    let (day, puzzle) = (play.today(), *play.puzzle());
    play.run(Command::Act(shortest(&puzzle).unwrap()[0]));
    machine.pass(DAY);
    play.run(Command::Refresh);
    drop(play);
    let mut play = launch_with(std::sync::Arc::new(machine.clone()), &WORDS);
    assert_eq!((play.day(), *play.puzzle(), play.game().moves()), (Some(day), puzzle, 1));
    play.run(Command::NextLevel);
    assert_eq!(play.day(), day.next_day());
    play.run(Command::PreviousLevel);
    assert_eq!((play.day(), play.game().moves()), (Some(day), 1));
}

#[test]
fn the_days_result_tells_neither_moves_nor_par() {
    let mut play = playing("3,5 to 4");
    play.run(Command::Today);
    assert_eq!((play.run(Command::CopyResult), play.standing_of(play.todays_puzzle())), (None, Standing::Unsolved));
    play.solve();
    assert_eq!(play.run(Command::CopyResult), Some(Errand::CopyResult));
    assert_eq!(WORDS.result(&play).unwrap(), format!("Water Jug Puzzle {}: solved at par ★", play.today()));
    assert!(matches!(play.standing_of(play.todays_puzzle()), Standing::AtPar { .. }));
}

#[test]
fn endless_puzzles_are_counted_but_not_listed_and_do_not_come_again() {
    let profile = Profile::new();
    let (mut play, mut seen) = (profile.launch(), HashSet::new());
    play.run(Command::EndlessEasy);
    for _ in 0..12 {
        assert!(seen.insert(*play.puzzle()));
        play.solve();
        play.run(Command::NextLevel);
    }
    let unfinished = *play.puzzle();
    drop(play);
    let mut play = profile.launch();
    assert_eq!((Band::ALL.map(|band| play.endless_count(band)), *play.puzzle()), ([12, 0, 0], unfinished));
    assert!(play.library().listing(water_jug::levels::Id::MY_PUZZLES).is_none());
    play.run(Command::EraseProgress);
    assert_eq!(profile.launch().endless_count(Band::Easy), 0);
}

#[test]
fn the_last_level_leads_on_to_endless() {
    let mut play = playing("21/21,14,10,5 to 7,7,7,0 no tap");
    play.run(Command::NextLevel);
    assert_eq!((play.listing().made(), play.status().tone()), (Some(Made::Endless(Band::Medium)), Tone::Plain));
}
