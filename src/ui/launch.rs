//! Opens the real window, and says why when it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use eframe::{Error, Renderer};
use egui::{Context, ViewportBuilder};

use super::{App, TITLE};
use crate::arguments::Input;
use crate::platform::desktop::Desktop;
use crate::play::{Opening, Play, Settings};

/// Desktops find the window's icon and launcher by this name, which is that of the desktop entry.
const APP_ID: &str = "water-jug";

/// Virtual machines and remote desktops on Windows often have no OpenGL.
#[cfg(windows)]
const RENDERERS: &[Renderer] = &[Renderer::Glow, Renderer::Wgpu];
#[cfg(not(windows))]
const RENDERERS: &[Renderer] = &[Renderer::Glow];

/// Runs the game until its window is closed. An error is a message for the player.
pub fn launch(input: Option<Input>) -> Result<(), String> {
    let window = Arc::new(OnceLock::<Context>::new());
    let to_wake = window.clone();
    let opening = Opening::start(
        Arc::new(Desktop::standard()),
        Arc::new(move || to_wake.get().into_iter().for_each(Context::request_repaint)),
    );
    let viewport = viewport(opening.settings());
    let mut unopened = Some((opening, input));
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let options =
            eframe::NativeOptions { viewport: viewport.clone(), renderer, dithering: false, ..Default::default() };
        let create = |creation: &eframe::CreationContext<'_>| {
            let (opening, input) = unopened.take().ok_or("the game has already started")?;
            let ctx = window.get_or_init(|| creation.egui_ctx.clone());
            let app = App::new(ctx, Play::new(opening, input));
            app.desktop().follow_system_theme(ctx);
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        match explaining_failure(|| eframe::run_native(TITLE, options, Box::new(create))) {
            Ok(()) => return Ok(()),
            Err(cause) if unopened.is_none() => return Err(format!("The game had to stop: {cause}")),
            Err(cause) => causes.push(cause),
        }
    }
    Err(format!("The game could not open its window: {}", causes.join("\n\n")))
}

fn viewport(settings: &Settings) -> ViewportBuilder {
    let points = |size: [u32; 2]| size.map(|side| side as f32);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon/water-jug-128.png"));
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
fn explaining_failure(run: impl FnOnce() -> eframe::Result) -> Result<(), String> {
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error @ (Error::Glutin(_) | Error::NoGlutinConfigs(..) | Error::OpenGL(_)))) => {
            Err(format!("OpenGL is missing or too old, and a newer graphics driver may help ({error})."))
        }
        Ok(Err(error)) => Err(error.to_string()),
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(message.unwrap_or("an unknown fault").to_owned())
        }
    }
}

/// A native dialog, for players who have no terminal to read.
pub fn show_message(text: &str, is_error: bool) {
    let level = if is_error { rfd::MessageLevel::Error } else { rfd::MessageLevel::Info };
    rfd::MessageDialog::new().set_level(level).set_title(TITLE).set_description(text).show();
}
