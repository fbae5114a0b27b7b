//! The few things that every part needs of the page.

use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::*;
use web_sys::{Document, EventTarget, HtmlElement, Window};

pub type Outcome<T = ()> = Result<T, JsValue>;

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn element(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect("index.html has it").unchecked_into()
}

pub fn create<T: JsCast>(tag: &str) -> Outcome<T> {
    Ok(document().create_element(tag)?.unchecked_into())
}

/// For as long as the page lasts, and ahead of eframe's listeners.
pub fn listen<E: FromWasmAbi + 'static>(
    target: &EventTarget,
    event: &str,
    listener: impl FnMut(E) + 'static,
) -> Outcome {
    let listener = Closure::<dyn FnMut(E)>::new(listener).into_js_value();
    target.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true)
}

pub fn after(milliseconds: i32, work: impl FnOnce() + 'static) {
    let work = Closure::once_into_js(work);
    log(window().set_timeout_with_callback_and_timeout_and_arguments_0(work.unchecked_ref(), milliseconds).map(drop));
}

/// For a failure that the player can do nothing about.
pub fn log(outcome: Outcome) {
    if let Err(error) = outcome {
        web_sys::console::error_1(&error);
    }
}

pub fn message(error: &JsValue) -> String {
    error.dyn_ref::<js_sys::Error>().map(|error| error.message().into()).or(error.as_string()).unwrap_or_default()
}
