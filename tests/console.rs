mod common;

use std::io::Read;
use std::process::Stdio;

use assert_cmd::Command;
use common::*;

const SOLVER: &str = env!("CARGO_BIN_EXE_water-jug-solve");

/// The exit status, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command.timeout(std::time::Duration::from_secs(120)).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn solve(words: &[&str]) -> (i32, String, String) {
    run(Command::new(SOLVER).args(words))
}

#[test]
fn a_solvable_code_prints_its_moves() {
    let expected = "\
Shortest solution: 2 moves
Jugs of 3 and 5 litres, both empty, with a tap. Goal: 2 litres in either jug.
1  Fill B         0  5
2  Pour B into A  3  2
";
    for words in [&["3,5 to 2"][..], &["3,5", "to", "2"], &["3", "5", "->", "2L"]] {
        assert_eq!(solve(words), (0, expected.into(), String::new()));
    }
}

#[test]
fn a_puzzle_solved_at_the_start_takes_no_moves() {
    let (status, out, _) = solve(&["3,5 to 0"]);
    assert_eq!((status, out.lines().next(), out.lines().count()), (0, Some("Shortest solution: 0 moves"), 2));
}

#[test]
fn an_impossible_code_gives_the_reason_and_status_1() {
    let (status, out, _) = solve(&["6,16 to 7"]);
    assert!(status == 1 && out.starts_with("Impossible: every jug holds a multiple of 2"), "{out}");
}

#[test]
fn invalid_input_goes_to_standard_error_with_status_2() {
    for (words, cause) in
        [(&["-3,5", "to", "4"][..], "negative"), (&[], "empty"), (&["no such.RON"], "no such.RON: cannot be read")]
    {
        let (status, out, error) = solve(words);
        assert_eq!((status, out.as_str()), (2, ""));
        assert_has(error, cause);
    }
}

#[test]
fn a_file_prints_a_line_a_level_and_no_control_character_reaches_the_terminal() {
    let profile = Profile::new();
    let path = profile.elsewhere("a lesson.ron");
    let levels =
        r#"(name: "Red\u{1b}[31m\n\u{9b}\u{202e}one", puzzle: "3,5 to 4"), (name: "Ωμέγα", puzzle: "2,4 to 9")"#;
    std::fs::write(&path, format!("[(name: \"P\", levels: [{levels}])]")).unwrap();
    let expected = "Red [31m   one: par 6\nΩμέγα: Impossible: the goal of 9 litres is larger than any jug.\n";
    assert_eq!(solve(&[path.to_str().unwrap()]), (1, expected.into(), String::new()));

    std::fs::write(&path, "[(name: \"P\", levels: [(name: \"x\", puzzle: \"\u{1b}[2J,5 to 4\")])]").unwrap();
    for words in [path.to_str().unwrap(), "\u{1b}[2J,5 to 4", "\u{1b}[2J.ron"] {
        let (status, _, error) = solve(&[words]);
        assert!(status == 2 && !error.trim_end().contains(char::is_control), "{error:?}");
    }
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let mut solver = std::process::Command::new(SOLVER);
    let mut solver =
        solver.arg("99991,99989 to 50000,0").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    solver.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = solver.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_solver_has_help_and_a_version() {
    assert_has(solve(&["--help"]).1, "3,5 to 4");
    assert_eq!(solve(&["--version"]), (0, format!("water-jug-solve {}\n", env!("CARGO_PKG_VERSION")), String::new()));
}

/// On Windows the game answers in a dialog, and elsewhere the environment does not choose its folder.
#[cfg(target_os = "linux")]
#[test]
fn the_game_refuses_a_bad_command_line_before_it_touches_the_profile() {
    let profile = Profile::new();
    let game = |words: &str| {
        run(Command::new(env!("CARGO_BIN_EXE_water-jug")).arg(words).env("XDG_CONFIG_HOME", profile.elsewhere("")))
    };
    assert_eq!(game("3 to 2"), (2, String::new(), "A puzzle needs 2 to 4 jugs, and this has 1.\n".into()));
    assert_eq!(game("missing.ron").0, 2);
    assert_has(game("--help").1, "Usage: water-jug [CODE | FILE.ron]");
    assert!(!profile.folder().exists());
}

#[test]
fn a_level_file_opens_under_the_name_that_notepad_gives_it() {
    let profile = Profile::new();
    for name in ["lesson.ron.txt", "lesson.txt"] {
        let path = profile.elsewhere(name);
        std::fs::write(&path, r#"[(name: "P", levels: [(name: "One", puzzle: "3,5 to 4")])]"#).unwrap();
        assert_eq!(solve(&[path.to_str().unwrap()]), (0, "One: par 6\n".into(), String::new()));
    }
}

#[test]
fn least_water_and_bowls_are_printed() {
    let expected = "\
Least water: 6 pints in 2 moves
Jugs of 3 and 5 pints, both empty, with a tap but no drain. Goal: 3 pints in bowl 1.
1  Fill A              3  0  0
2  Pour A into bowl 1  0  0  3
";
    assert_eq!(solve(&["3,5 serve 3 pints, no drain, least water"]), (0, expected.into(), String::new()));
    assert_has(solve(&["9,7,4,2 to 3,3,3,0 no tap"]).1, "9/9 in place of 9 fills the first jug");
    assert!(solve(&["3,5 to 7"]).1.lines().next().unwrap().ends_with("3,5 to 7 total"));
}

#[test]
fn a_worksheet_is_one_page_with_status_0_even_if_the_puzzle_is_impossible() {
    for arguments in [["--worksheet", "3,5 to 4"], ["6,16 to 7", "--worksheet"]] {
        let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_water-jug-solve")).args(arguments).unwrap();
        let page = String::from_utf8(output.stdout).unwrap();
        assert!(page.starts_with("<!DOCTYPE html>") && page.contains("Answer key") && page.contains("<svg"));
        assert!(!page.contains("http") && !page.contains("src="));
    }
}
