//! Opens the real window and runs the game in it, and says why when it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};

use eframe::{Error, Renderer};
use egui::{Context, RawInput, Ui, ViewportBuilder};

use super::bus;
use super::file_dialogs::FileDialogs;
use super::fonts::Fonts;
use super::host::Desktop;
use crate::levels::Input;
use crate::play::{Command, Opening, Play, Setting, Settings};
use crate::text::{Words, say};
use crate::ui::App;

/// Desktops find the window's icon and launcher by this name, which is that of the desktop entry.
const APP_ID: &str = "water-jug";

/// Virtual machines and remote desktops on Windows often have no OpenGL.
#[cfg(windows)]
const RENDERERS: &[Renderer] = &[Renderer::Glow, Renderer::Wgpu];
#[cfg(not(windows))]
const RENDERERS: &[Renderer] = &[Renderer::Glow];

/// Runs the game until its window is closed. An error is a message for the player, whose language `words`
/// then has.
pub fn run(words: &mut Words, input: Option<Input>) -> Result<(), String> {
    keep_room_for_a_frame();
    let context = Arc::new(OnceLock::<Context>::new());
    let to_wake = context.clone();
    let wake = Arc::new(move || to_wake.get().into_iter().for_each(Context::request_repaint));
    let opening = Opening::start(Arc::new(Desktop::standard()), wake);
    *words = Words::preferring(opening.languages());
    let (words, fonts) = (&*words, Fonts::new(words));
    let viewport = viewport(opening.settings());
    let mut unopened = Some((opening, input));
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let options =
            eframe::NativeOptions { viewport: viewport.clone(), renderer, dithering: false, ..Default::default() };
        let create = |creation: &eframe::CreationContext<'_>| {
            let (opening, input) = unopened.take().ok_or(std::fmt::Error)?;
            let ctx = context.get_or_init(|| creation.egui_ctx.clone());
            let app = App::new(Play::new(opening, input, words.namer()), words.clone());
            app.prepare(ctx);
            fonts.install(ctx);
            Ok(Box::new(Window::new(ctx, app, fonts.clone())) as Box<dyn eframe::App>)
        };
        match explaining_failure(words, || eframe::run_native(&say!(words, "title"), options, Box::new(create))) {
            Ok(()) => return Ok(()),
            Err(cause) if unopened.is_none() => return Err(say!(words, "window-stopped", cause = cause)),
            Err(cause) => causes.push(cause),
        }
    }
    Err(say!(words, "window-failed", cause = causes.join("\n\n")))
}

/// glibc keeps as much freed memory as twice the largest block that it has had back (see mallopt(3)). With less than
/// this, each frame's triangles would be fetched from the system anew, which adds a tenth to the time of a key.
fn keep_room_for_a_frame() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

/// What the desktop answers in its own time.
enum Answer {
    Command(Box<Command>),
    ReaderMissesAnnouncements(bool),
}

struct Window {
    app: App,
    fonts: Arc<Fonts>,
    dialogs: FileDialogs,
    sender: Sender<Answer>,
    answers: Receiver<Answer>,
    watches_screen_readers: bool,
}

impl Window {
    fn new(ctx: &Context, app: App, fonts: Arc<Fonts>) -> Self {
        let (sender, answers) = mpsc::channel();
        let window =
            Self { app, fonts, dialogs: FileDialogs::default(), sender, answers, watches_screen_readers: false };
        bus::watch_theme(window.courier(ctx, |dark| Answer::Command(Command::Set(Setting::SystemIsDark(dark)).into())));
        window
    }

    fn courier<T>(&self, ctx: &Context, wrap: fn(T) -> Answer) -> impl Fn(T) + Send + use<T> {
        let (sender, ctx) = (self.sender.clone(), ctx.clone());
        move |answer| {
            if sender.send(wrap(answer)).is_ok() {
                ctx.request_repaint();
            }
        }
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        for answer in self.answers.try_iter() {
            match answer {
                Answer::Command(command) => self.app.run(ctx, *command),
                Answer::ReaderMissesAnnouncements(misses) => self.app.relay_speech(misses),
            }
        }
        self.app.frame(ui);
        self.fonts.follow(ctx, self.app.words());
        if let Some(request) = self.app.take_file_request() {
            let answer = self.courier(ctx, |command| Answer::Command(Box::new(command)));
            self.dialogs.open(self.app.words(), request, frame, answer);
        }
        if self.app.has_listener() && !std::mem::replace(&mut self.watches_screen_readers, true) {
            bus::watch_screen_readers(self.courier(ctx, Answer::ReaderMissesAnnouncements));
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.app.pace(input);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        App::background(visuals).to_normalized_gamma_f32()
    }

    /// On macOS, quitting ends the process without dropping anything.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.save();
    }
}

fn viewport(settings: &Settings) -> ViewportBuilder {
    let points = |size: [u32; 2]| size.map(|side| side as f32);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon/water-jug-128.png"));
    ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_inner_size(points(settings.window_size))
        .with_min_inner_size(points(Settings::SMALLEST_WINDOW))
        .with_maximized(settings.maximised)
        .with_clamp_size_to_monitor_size(true)
        // An empty icon leaves macOS with the sharper one from the app's bundle.
        .with_icon(icon.ok().filter(|_| !cfg!(target_os = "macos")).unwrap_or_default())
}

/// A missing library or OpenGL configuration makes the toolkit panic instead of returning an error.
fn explaining_failure(words: &Words, run: impl FnOnce() -> eframe::Result) -> Result<(), String> {
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error @ (Error::Glutin(_) | Error::NoGlutinConfigs(..) | Error::OpenGL(_)))) => {
            Err(say!(words, "no-opengl", cause = error.to_string()))
        }
        Ok(Err(error)) => Err(error.to_string()),
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(message.unwrap_or_default().to_owned())
        }
    }
}
