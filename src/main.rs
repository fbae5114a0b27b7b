//! The game.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    water_jug::platform::play()
}
