//! Drives the real program on an X display: `xvfb-run cargo test --test real_window -- --ignored`.

#![cfg(target_os = "linux")]

mod common;

use std::process::{Child, Command};

use common::*;

/// Killed with SIGKILL when it is dropped.
struct Game {
    process: Child,
    window: String,
}

fn xdotool(words: &[&str]) -> String {
    String::from_utf8(Command::new("xdotool").args(words).output().unwrap().stdout).unwrap().trim().to_owned()
}

impl Game {
    fn start(profile: &Profile) -> Self {
        // `WATER_JUG` puts an installed game to the same test.
        let mut command = Command::new(std::env::var("WATER_JUG").unwrap_or(env!("CARGO_BIN_EXE_water-jug").into()));
        command
            .env("XDG_CONFIG_HOME", profile.elsewhere(""))
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(profile.elsewhere(""));
        let mut game = Self { process: command.spawn().unwrap(), window: String::new() };
        let search = ["search", "--onlyvisible", "--pid", &game.process.id().to_string()].map(String::from);
        game.window = eventually("the window", || {
            xdotool(&search.each_ref().map(String::as_str)).lines().last().map(String::from)
        });
        xdotool(&["windowfocus", "--sync", &game.window]);
        game
    }

    fn keys(&self, keys: &str) {
        xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn a_best_and_an_attempt_outlive_kill_9() {
    let profile = Profile::new();
    let saved = |file: &str, part: &str| {
        eventually(part, || {
            std::fs::read_to_string(profile.folder().join(file)).ok().filter(|text| text.contains(part))
        })
    };
    let game = Game::start(&profile);
    game.keys("2 6");
    saved("bests.ron", "\"3,5 to 2\": Best(2)");
    drop(game);

    // Had the first best been lost, this worse win would take its place.
    let game = Game::start(&profile);
    game.keys("r 1 3 2 6 n 1 5");
    saved("attempts.ron", "route: \"03\"");
    saved("settings.ron", "4,7 to 1");
    drop(game);

    let game = Game::start(&profile);
    game.keys("1 5");
    assert_has(saved("bests.ron", "\"4,7 to 1\": Best(4)"), "\"3,5 to 2\": Best(2)");
}
