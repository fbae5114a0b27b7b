//! Times the real window on X11 beside `examples/empty_window.rs`, by watching the screen. `docs/speed.md` has the command.

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    linux::race()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::process::{Child, Command};
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{ConnectionExt, ImageFormat, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
    use x11rb::protocol::xtest::ConnectionExt as _;
    use x11rb::rust_connection::RustConnection;

    type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

    const LAUNCHES: usize = 30;
    /// Keys are timed in this many more launches, so that a slow moment of the machine falls on every runner alike.
    const SITTINGS: usize = 6;
    const PRESSES: usize = 6;
    /// `1` and `3`, which fill and empty a jug.
    const KEYS: [u8; 2] = [10, 12];

    struct Runner {
        name: String,
        command: Command,
        _profile: tempfile::TempDir,
        starts: Vec<Duration>,
        keys: Vec<Duration>,
        megabytes: f64,
    }

    struct Running(Child, u32);

    impl Drop for Running {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }

    pub fn race() -> Outcome<()> {
        let (screen, game) = (x11rb::connect(None)?.0, Path::new(env!("CARGO_BIN_EXE_water-jug")));
        let mut runners = vec![runner("empty", &game.with_file_name("examples/empty_window"), "en", 0)?];
        for language in water_jug::text::Words::tags() {
            runners.push(runner(&language, game, &language, 0)?);
        }
        runners.push(runner("1.45M moves", game, "en", 145)?);
        for _ in 0..LAUNCHES {
            for runner in &mut runners {
                let start = Instant::now();
                let _running = launch(&screen, &mut runner.command)?;
                runner.starts.push(start.elapsed());
            }
        }
        for _ in 0..SITTINGS {
            for runner in &mut runners {
                let running = launch(&screen, &mut runner.command)?;
                for &key in KEYS.iter().cycle().take(PRESSES) {
                    runner.keys.push(press(&screen, running.1, key)?);
                }
                // The next launch must find the jug empty, so the last move has to be saved.
                sleep(Duration::from_millis(1500));
                runner.megabytes = runner.megabytes.max(private_megabytes(&running.0)?);
            }
        }
        let mut floor = None;
        for Runner { name, starts, keys, megabytes: memory, .. } in runners {
            let (start, key) = (median(starts), median(keys));
            let (start_0, key_0, memory_0) = *floor.get_or_insert((start, key, memory));
            let (start_ratio, key_ratio, more) = (start / start_0, key / key_0, memory - memory_0);
            println!(
                "{name:12} start {start:.0} ms, {start_ratio:.2}×   key {key:.1} ms, {key_ratio:.2}×   memory {more:+.1} MB"
            );
        }
        Ok(())
    }

    /// Each of the `attempts` has 10,000 moves, and is saved as version 1.0 did.
    fn runner(name: &str, program: &Path, language: &str, attempts: usize) -> Outcome<Runner> {
        let (profile, mut command, moves) = (tempfile::tempdir()?, Command::new(program), "AF AE ".repeat(5000));
        let entry = |number| format!("\"7,{} to 3\": (moves: \"{moves}\", at: 10000, helped: false),\n", 8 + number);
        std::fs::create_dir(profile.path().join("water-jug"))?;
        let entries: String = (0..attempts).map(entry).collect();
        std::fs::write(
            profile.path().join("water-jug/attempts.ron"),
            format!("(version: 1, entries: {{\n{entries}}})"),
        )?;
        command.env("XDG_CONFIG_HOME", profile.path()).env("LANGUAGE", language);
        Ok(Runner {
            name: name.into(),
            command,
            _profile: profile,
            starts: Vec::new(),
            keys: Vec::new(),
            megabytes: 0.0,
        })
    }

    /// Returns once its window shows more than one colour.
    fn launch(screen: &RustConnection, command: &mut Command) -> Outcome<Running> {
        let root = screen.setup().roots[0].root;
        let is_painted =
            |&window: &u32| top_of(screen, window).is_ok_and(|top| top.chunks(4).any(|pixel| pixel != &top[..4]));
        let painted = || Ok(screen.query_tree(root)?.reply()?.children.into_iter().find(is_painted));
        until(|| Ok(painted()?.is_none().then_some(())))?;
        let mut running = Running(command.spawn()?, 0);
        running.1 = until(painted)?;
        Ok(running)
    }

    fn press(screen: &RustConnection, window: u32, key: u8) -> Outcome<Duration> {
        screen.set_input_focus(InputFocus::PARENT, window, x11rb::CURRENT_TIME)?.check()?;
        sleep(Duration::from_millis(700));
        let (before, start) = (top_of(screen, window)?, Instant::now());
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            screen.xtest_fake_input(event, key, 0, x11rb::NONE, 0, 0, 0)?;
        }
        until(|| Ok((top_of(screen, window)? != before).then(|| start.elapsed())))
    }

    /// The strip that has the counter. Reading the whole window would take as long as drawing it.
    fn top_of(screen: &RustConnection, window: u32) -> Outcome<Vec<u8>> {
        Ok(screen.get_image(ImageFormat::Z_PIXMAP, window, 0, 10, 1100, 50, u32::MAX)?.reply()?.data)
    }

    fn until<T>(probe: impl Fn() -> Outcome<Option<T>>) -> Outcome<T> {
        for _ in 0..20_000 {
            match probe()? {
                Some(answer) => return Ok(answer),
                None => sleep(Duration::from_micros(500)),
            }
        }
        Err("nothing appeared".into())
    }

    /// In milliseconds.
    fn median(mut times: Vec<Duration>) -> f64 {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    }

    fn private_megabytes(child: &Child) -> Outcome<f64> {
        let summary = std::fs::read_to_string(format!("/proc/{}/smaps_rollup", child.id()))?;
        let kilobytes = summary.lines().find_map(|line| line.strip_prefix("Anonymous:")?.trim().strip_suffix(" kB"));
        Ok(kilobytes.ok_or("no figure")?.parse::<f64>()? / 1024.0)
    }
}
