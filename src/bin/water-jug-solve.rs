//! The console solver.

fn main() -> std::process::ExitCode {
    water_jug::platform::desktop::solve()
}
