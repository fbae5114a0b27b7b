//! What a frame costs, from input to triangles, with no GPU: `cargo bench --bench window`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use egui::{Context, Event, Key, Modifiers, RawInput, Rect, pos2};
use tempfile::TempDir;
use water_jug::levels::{Input, line};
use water_jug::platform::desktop::{Desktop, RealDisk};
use water_jug::play::{Command, Opening, PackEdit, Play, Setting};
use water_jug::rules::{Action, Jug};
use water_jug::text::Words;
use water_jug::ui::App;
use water_jug::{solver, worksheet};

struct Window {
    ctx: Context,
    app: App,
    time: f64,
    _profile: TempDir,
}

impl Window {
    fn new(code: &str, prepare: impl FnOnce(&mut Play, &TempDir), keys: &[Key]) -> Self {
        let profile = TempDir::new().expect("a temporary folder");
        let mut play = launch(&profile);
        play.run(Command::PlayCode(code.into()));
        prepare(&mut play, &profile);
        let ctx = Context::default();
        let mut window = Self { app: App::new(play, Words::english()), ctx, time: 0.0, _profile: profile };
        window.app.prepare(&window.ctx);
        keys.iter()
            .for_each(|&key| window.press(key, if key == Key::N { Modifiers::COMMAND } else { Modifiers::NONE }));
        window.wait_for_searches();
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> usize {
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1100.0, 720.0)));
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() }, |ui| {
                self.app.frame(ui)
            });
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }

    fn press(&mut self, key: Key, modifiers: Modifiers) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into(),
        );
    }

    /// Draws frames until every search has answered, and returns the time of the slowest.
    fn wait_for_searches(&mut self) -> Duration {
        let (mut quiet_frames, mut slowest) = (0, Duration::ZERO);
        while quiet_frames < 4 {
            let start = Instant::now();
            self.frame(Vec::new());
            slowest = slowest.max(start.elapsed());
            quiet_frames = if self.app.play().searches().is_working() { 0 } else { quiet_frames + 1 };
        }
        slowest
    }

    fn slowest_frame_after(&mut self, key: Key) -> Duration {
        let start = Instant::now();
        self.press(key, Modifiers::NONE);
        start.elapsed().max(self.wait_for_searches())
    }
}

fn long_attempt(moves: usize) -> impl FnOnce(&mut Play, &TempDir) {
    let there_and_back = [Action::Fill(Jug::A), Action::Empty(Jug::A)];
    move |play, _| there_and_back.into_iter().cycle().take(moves).for_each(|action| _ = play.run(Command::Act(action)))
}

fn many_levels(count: usize) -> impl FnOnce(&mut Play, &TempDir) {
    move |play, folder| {
        let levels: String = (0..count)
            .map(|number| format!("(name: \"Level {number}\", puzzle: \"7,{} to 3\"),", 8 + number))
            .collect();
        let path = folder.path().join("many.ron");
        std::fs::write(&path, format!("[(name: \"Many\", levels: [{levels}])]")).expect("a writable folder");
        play.run(Command::OpenFile(path));
    }
}

fn routes_after_a_move(play: &mut Play, _: &TempDir) {
    play.run(Command::Act(Action::Fill(Jug::A)));
    play.run(Command::ToggleRoutes);
}

fn whole_solution_but_one(play: &mut Play, _: &TempDir) {
    play.run(Command::Set(Setting::Animation(false)));
    play.run(Command::ShowSolution);
    while play.game().history().upcoming().is_none() {
        play.end_frame();
        play.begin_frame(0.0);
    }
    play.run(Command::GoTo(play.game().history().steps().len() - 1));
}

fn frames(criterion: &mut Criterion) {
    criterion.bench_function("opening a profile and the first frames", |bencher| {
        bencher.iter(|| Window::new("3,5 to 2", |_, _| (), &[]))
    });
    let mut mid_pour = Window::new(
        "7,11 to 2",
        |_, _| (),
        &[Key::M, Key::Num1, Key::Num5, Key::Num1, Key::Num5, Key::Num4, Key::Num5],
    );
    mid_pour.time += 0.24;
    let windows = [
        ("mid-pour with the map open", mid_pour),
        ("picker with 100 levels", Window::new("3,5 to 4", many_levels(100), &[])),
        ("picker with 1000 levels", Window::new("3,5 to 4", many_levels(1000), &[])),
        ("map and routes of the largest jugs", Window::new("99991,99989 to 50000,0", routes_after_a_move, &[Key::M])),
    ];
    for (name, mut window) in windows {
        criterion.bench_function(&format!("frame: {name}"), |bencher| bencher.iter(|| window.frame(Vec::new())));
    }
}

fn key_presses(criterion: &mut Criterion) {
    let windows = [
        ("10 moves", Window::new("3,5 to 4", long_attempt(10), &[Key::M])),
        ("1000 moves", Window::new("3,5 to 4", long_attempt(1000), &[Key::M])),
        ("10000 moves", Window::new("3,5 to 4", long_attempt(10_000), &[Key::M])),
        ("routes of the largest jugs", Window::new("99991,99989 to 50000,0", routes_after_a_move, &[Key::M])),
        ("a solution of 99999 moves", Window::new("99991,99989 to 50000,0", whole_solution_but_one, &[Key::M])),
    ];
    for (name, mut window) in windows {
        let mut keys = [Key::U, Key::Y].into_iter().cycle();
        criterion.bench_function(&format!("undo or redo, map open: {name}"), |bencher| {
            bencher.iter_custom(|presses| {
                keys.by_ref().take(presses as usize).map(|key| window.slowest_frame_after(key)).sum()
            });
        });
    }
    let mut editor = Window::new("3,5 to 4", |_, _| (), &[Key::N]);
    let mut codes = ["97,89,83,79 to 40,41,42,0", "997,991,983 to 500,501,0"].into_iter().cycle();
    let select_all =
        Event::Key { key: Key::A, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::COMMAND };
    criterion.bench_function("typing a large puzzle in the editor", |bencher| {
        bencher.iter(|| codes.next().map(|code| editor.frame(vec![select_all.clone(), Event::Text(code.into())])));
    });
}

fn a_pack_of_1000(criterion: &mut Criterion) {
    let in_the_editor = |play: &mut Play, folder: &TempDir| {
        many_levels(1000)(play, folder);
        play.run(Command::AddPack(play.listing().pack.clone()));
    };
    let mut window = Window::new("3,5 to 4", in_the_editor, &[]);
    criterion.bench_function("1000 levels: a frame of the editor", |bencher| bencher.iter(|| window.frame(Vec::new())));

    let (folder, words) = (TempDir::new().expect("a temporary folder"), Words::english());
    let mut play = launch(&folder);
    in_the_editor(&mut play, &folder);
    let listing = play.library().listings().last().expect("the pack").clone();
    let (packs, level) = ([listing.pack], listing.level_ids[500]);
    criterion.bench_function("1000 levels: moving one down and up, with both saves", |bencher| {
        let moves = [PackEdit::MoveDown(level), PackEdit::MoveUp(level)];
        bencher.iter(|| moves.clone().map(|edit| play.run(Command::EditPack(listing.id, edit))))
    });
    criterion.bench_function("1000 levels: to a line and back", |bencher| {
        bencher.iter(|| line::print(&packs).map(|line| Input::text(&line)))
    });
    criterion.bench_function("1000 levels: a worksheet", |bencher| {
        let answers = || solver::answers(packs[0].levels.iter().map(|level| level.puzzle).collect()).finish();
        bencher.iter(|| worksheet::page(&words, &packs, &answers()))
    });
}

fn launch(folder: &TempDir) -> Play {
    let host = Arc::new(Desktop::new(Some(folder.path().into()), Arc::new(RealDisk)));
    Play::new(Opening::start(host, Arc::new(|| ())), None, Words::english().namer())
}

fn saving(criterion: &mut Criterion) {
    for bests in [100, 1000] {
        let profile = TempDir::new().expect("a temporary folder");
        let entries: String = (0..bests).map(|number| format!("\"7,{} to 3\": Best(99),", 8 + number)).collect();
        std::fs::write(profile.path().join("bests.ron"), format!("(version: 1, entries: {{{entries}}})"))
            .expect("a writable folder");
        let mut play = launch(&profile);
        let win = [Command::Restart, Command::Act(Action::Fill(Jug::B)), Command::Act(Action::Pour(Jug::B, Jug::A))];
        criterion.bench_function(&format!("saving a win among {bests} bests"), |bencher| {
            bencher.iter(|| win.clone().map(|turn| play.run(turn)))
        });
    }
}

fn new_puzzles(criterion: &mut Criterion) {
    for band in solver::Band::ALL {
        let mut seeds = 0..;
        criterion.bench_function(&format!("a new puzzle: {band:?}"), |bencher| {
            bencher.iter(|| seeds.next().map(|seed| solver::generate(band, seed, |_| false)))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = frames, key_presses, a_pack_of_1000, saving, new_puzzles
}
criterion_main!(benches);
