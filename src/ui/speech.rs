//! What screen readers are told without being asked.

use egui::accesskit::Live;
use egui::{Context, Id, Response};

use super::view::View;

#[derive(Clone, Default)]
struct Announced {
    /// What each live label said in the last frame, and has said in this one.
    before: Vec<(Id, String)>,
    now: Vec<(Id, String)>,
    latest: String,
}

fn with_announced<T>(ctx: &Context, change: impl FnOnce(&mut Announced) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::unique("announced"))))
}

/// The status line for the ear, if anyone is listening.
pub fn status(view: &View<'_>) -> Option<String> {
    view.ctx.accesskit_node_builder(egui::accesskit_root_id(), |_| ())?;
    let now = view.play.status().serial();
    Some(view.ctx.data_mut(|data| {
        let (serial, text) = data.get_temp_mut_or_default::<(u64, String)>(Id::unique("last status"));
        if std::mem::replace(serial, now) != now {
            // Screen readers stay silent when a text is unchanged, so a repeat gains or loses a space at its end.
            let spoken = view.words.spoken_status(view.play);
            *text = if *text == spoken { spoken + " " } else { spoken };
        }
        text.clone()
    }))
}

/// Has screen readers speak a label when it appears or its `text` changes.
pub fn announce(label: &Response, text: &str) {
    if label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite)).is_some() {
        with_announced(&label.ctx, |announced| announced.now.push((label.id, text.to_owned())));
    }
}

/// Names the window, at the end of a frame, and returns whether any screen reader is there to hear it.
///
/// Orca 43 hears no live region, but speaks each new name of the active window. With `relays`, the latest announcement
/// is that name.
pub fn name_window(ctx: &Context, title: &str, relays: bool) -> bool {
    let latest = with_announced(ctx, |announced| {
        let news: Vec<_> = announced.now.iter().filter(|label| !announced.before.contains(label)).collect();
        if !news.is_empty() {
            announced.latest = news.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ");
        }
        announced.before = std::mem::take(&mut announced.now);
        announced.latest.clone()
    });
    // Whoever comes back to the window is to hear which one it is.
    if !ctx.input(|input| input.focused) {
        with_announced(ctx, |announced| announced.latest.clear());
    }
    let name = if relays && !latest.is_empty() && ctx.input(|input| input.focused) { &latest } else { title };
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(name)).is_some()
}
