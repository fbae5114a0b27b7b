mod common;

use common::*;
use water_jug::play::{Assessment, Command, Draft, Event, Par, Play, Refusal, Standing};

const IMPOSSIBLE: &str = "4,6 to 5";
const POSSIBLE: &str = "1/6,1/9 to 5";

fn standing(play: &Play) -> Standing {
    play.standing(play.slot())
}

fn at_a_dead_end() -> Play {
    let mut play = playing(POSSIBLE);
    for action in actions("AE BE") {
        play.run(Command::Act(action));
    }
    play
}

#[test]
fn a_right_answer_earns_the_star_for_good() {
    let profile = Profile::new();
    let mut play = profile.launch_on(IMPOSSIBLE);
    play.run(Command::Impossible);
    assert_has(play.said(), "Right: impossible");
    play.run(Command::Hint);
    play.run(Command::Impossible);
    drop(play);
    let play = profile.launch();
    assert_eq!((standing(&play), play.par(), play.is_finished()), (Standing::Spotted, Par::Impossible, false));
}

#[test]
fn nothing_gives_the_answer_away() {
    for play in [playing(IMPOSSIBLE), playing(POSSIBLE), at_a_dead_end()] {
        assert_eq!((play.par(), play.assess(&Draft::new(*play.puzzle()))), (Par::Hidden, Assessment::InDoubt));
        assert!(!play.events().iter().any(|event| matches!(event, Event::DeadEnd | Event::Impossible(_))));
    }
}

#[test]
fn a_wrong_answer_is_help_even_at_a_dead_end() {
    for mut play in [playing(POSSIBLE), at_a_dead_end()] {
        play.run(Command::Impossible);
        assert_eq!(play.events(), [Event::ThereIsAWay]);
        assert_eq!((play.game().is_helped(), standing(&play)), (true, Standing::Unsolved));
    }
}

#[test]
fn help_that_gives_only_the_reason_still_costs_the_star() {
    for help in [Command::Hint, Command::ShowSolution, Command::ToggleRoutes] {
        let mut play = playing(IMPOSSIBLE);
        play.run(help);
        play.run(Command::Impossible);
        assert_eq!(standing(&play), Standing::Helped);
    }
}

#[test]
fn in_other_packs_it_is_no_answer() {
    let mut play = playing("4,8 to 5");
    play.run(Command::Impossible);
    assert_eq!((standing(&play), play.events()), (Standing::Unsolved, &[Event::Refused(Refusal::NotInDoubt)][..]));
}
