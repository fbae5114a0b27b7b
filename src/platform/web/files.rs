//! Files that the player chooses or drops, and downloads.

use std::cell::RefCell;

use js_sys::futures::spawn_local;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};

use super::dom::{self, Outcome};
use crate::play::{Command, FileKind};
use crate::storage::{Fault, MEGABYTE};

/// By then a download has begun.
const MILLISECONDS_TO_KEEP_A_DOWNLOAD: i32 = 60_000;

thread_local! {
    /// A page reads a file in its own time, so the bytes wait here for the command that opens it.
    static CHOSEN: RefCell<Option<Result<Vec<u8>, Fault>>> = const { RefCell::new(None) };
}

pub fn take_chosen() -> Result<Vec<u8>, Fault> {
    CHOSEN.take().unwrap_or(Ok(Vec::new()))
}

pub fn choose(kind: FileKind, run: impl Fn(Command) + Clone + 'static) {
    let input: HtmlInputElement = dom::element("file").unchecked_into();
    let chooser = input.clone();
    let on_change = Closure::once_into_js(move || {
        chooser.files().and_then(|files| files.get(0)).into_iter().for_each(|file| open(file, kind, run.clone()));
    });
    input.set_value("");
    input.set_onchange(Some(on_change.unchecked_ref()));
    input.click();
}

pub fn open(file: File, kind: FileKind, run: impl Fn(Command) + 'static) {
    spawn_local(async move {
        let megabytes = kind.limit_in_megabytes();
        let bytes = match file.size() > (megabytes * MEGABYTE) as f64 {
            true => Err(Fault::TooLarge { megabytes }),
            false => file.array_buffer().await.map_err(|error| Fault::System(dom::message(&error))),
        };
        CHOSEN.set(Some(bytes.map(|buffer| Uint8Array::new(&buffer).to_vec())));
        run(Command::open(kind, file.name().into()));
    });
}

pub fn download(name: &str, bytes: &[u8]) -> Outcome {
    // Given a type of text, phones add an ending of their own to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
    let (link, address) = (dom::create::<HtmlAnchorElement>("a")?, Url::create_object_url_with_blob(&blob)?);
    link.set_href(&address);
    link.set_download(name);
    link.click();
    dom::after(MILLISECONDS_TO_KEEP_A_DOWNLOAD, move || dom::log(Url::revoke_object_url(&address)));
    Ok(())
}
