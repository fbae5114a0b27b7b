//! Keeps the window within the screen, its zoom in step with its size, and its size in the settings.

use egui::{Context, Vec2, ViewportCommand, vec2};

use super::layout::NARROWEST_BOARD;
use crate::play::{Command, Play, Setting};

/// The board scrolls up and down but not sideways, so zoom stops where less than this would be left.
const SMALLEST_VIEW: Vec2 = vec2(NARROWEST_BOARD, 300.0);
/// In larger windows everything grows, to keep these proportions.
const LARGEST_VIEW: Vec2 = vec2(1280.0, 800.0);
/// eframe keeps a new window within the screen, but leaves no room for these two.
const TITLE_AND_TASK_BAR: f32 = 84.0;
const FRAMES_TO_APPEAR: u64 = 10;

pub fn follow(ctx: &Context, play: &mut Play) {
    let window = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
    let zoom = zoom_factor(play.settings().zoom, window);
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
        ctx.request_discard("the zoom has changed");
    }
    if !play.is_in_a_browser() {
        remember(ctx, play, window, zoom);
    }
}

fn remember(ctx: &Context, play: &mut Play, window: Vec2, zoom: f32) {
    let (screen, fills_or_leaves_screen) = ctx.input(|input| {
        let viewport = input.viewport();
        (viewport.monitor_size, [viewport.maximized, viewport.fullscreen, viewport.minimized].contains(&Some(true)))
    });
    if ctx.cumulative_pass_nr() == 0
        && !play.settings().maximised
        && let Some(tallest) = screen.map(|screen| screen.y - TITLE_AND_TASK_BAR)
        && window.y > tallest
    {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(vec2(window.x, tallest) / zoom));
    }
    let (maximised, is_full) =
        ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen == Some(true)));
    // X11 ignores the wish until the window is on the screen, so it is repeated until it has been granted.
    let is_granted = ctx.data_mut(|data| {
        let granted = data.get_temp_mut_or_default::<bool>(egui::Id::unique("has been maximised"));
        *granted |= maximised == Some(true);
        *granted
    });
    if play.settings().maximised && !is_granted && ctx.cumulative_frame_nr() < FRAMES_TO_APPEAR {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    } else if let Some(maximised) = maximised.filter(|&now| !is_full && now != play.settings().maximised) {
        play.run(Command::Set(Setting::Maximised(maximised)));
    }
    let size = [window.x as u32, window.y as u32];
    if size != play.settings().window_size && !fills_or_leaves_screen && !play.settings().maximised {
        play.run(Command::Set(Setting::WindowSize(size[0], size[1])));
    }
}

/// The zoom to draw at, for the player's setting and a window of this size before zoom.
fn zoom_factor(percent: u32, window: Vec2) -> f32 {
    // In steps, so that resizing does not redraw the fonts at every pixel.
    let in_steps = |factor: f32| (factor * 20.0 + 0.05).floor() / 20.0;
    let growth = in_steps((window / LARGEST_VIEW).min_elem()).max(1.0);
    let most = in_steps((window / SMALLEST_VIEW).min_elem()).max(1.0);
    (growth * percent as f32 / 100.0).min(most)
}
