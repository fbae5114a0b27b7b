//! Shares the keyboard between the game and the browser.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, KeyboardEventInit};

use super::dom::{self, Outcome};

/// What goes with Ctrl in a text field or on the board. The rest are the browser's.
const EDITING_KEYS: [&str; 12] =
    ["a", "c", "v", "x", "y", "z", "arrowleft", "arrowright", "backspace", "delete", "home", "end"];

pub fn share() -> Outcome {
    for kind in ["keydown", "keyup"] {
        dom::listen(&dom::window(), kind, |event: KeyboardEvent| {
            if is_the_browsers(&event) {
                event.stop_propagation();
            } else if event.type_() == "keydown" {
                dom::log(bring_to_the_canvas(&event));
            }
        })?;
    }
    Ok(())
}

fn is_the_browsers(event: &KeyboardEvent) -> bool {
    let key = event.key().to_lowercase();
    let is_function_key = key.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok());
    // A layout with other letters still has its editing keys in the usual places.
    let name = if key.is_ascii() { key } else { event.code().trim_start_matches("Key").to_lowercase() };
    let is_shortcut = (event.ctrl_key() || event.meta_key()) && !EDITING_KEYS.contains(&name.as_str());
    let is_modifier = matches!(name.as_str(), "control" | "meta" | "alt" | "shift");
    !is_modifier && (is_function_key || is_shortcut || event.alt_key())
}

/// eframe hears keys only on its canvas, and a screen reader may have put the focus on the mirror.
fn bring_to_the_canvas(event: &KeyboardEvent) -> Outcome {
    let Some(target) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else { return Ok(()) };
    let presses_a_button = target.tag_name() == "BUTTON" && matches!(event.key().as_str(), "Enter" | " ");
    if presses_a_button || target.closest("canvas, input, #notice")?.is_some() {
        return Ok(());
    }
    let (canvas, copy) = (dom::element("canvas"), KeyboardEventInit::new());
    copy.set_key(&event.key());
    copy.set_code(&event.code());
    copy.set_shift_key(event.shift_key());
    copy.set_ctrl_key(event.ctrl_key());
    copy.set_meta_key(event.meta_key());
    copy.set_cancelable(true);
    canvas.focus()?;
    let copy = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &copy)?;
    if !canvas.dispatch_event(&copy)? {
        event.prevent_default();
    }
    Ok(())
}
