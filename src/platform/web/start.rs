//! Starts the game, listens to the page, and draws on a canvas for as long as that lasts.

use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

use egui::Event;
use js_sys::futures::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, HtmlCanvasElement, WebGlContextAttributes};

use super::dom::{self, Outcome};
use super::host::Browser;
use super::page::{CONTEXT, Page};
use super::screen::Screen;
use super::{files, keys, mirror};
use crate::play::{Command, FileKind, Opening, Play};
use crate::text::{Words, say};
use crate::ui::App;

pub fn play() -> ExitCode {
    let opening = Opening::start(Arc::new(Browser), Arc::new(|| CONTEXT.with_borrow(egui::Context::request_repaint)));
    let words = Words::preferring(opening.languages());
    let page = Rc::new(Page::new(App::new(Play::new(opening, None, words.namer()), words)));
    page.open_link();
    dom::log(listen(&page));
    spawn_local(draw(page));
    ExitCode::SUCCESS
}

fn listen(page: &Rc<Page>) -> Outcome {
    let on = |target: &web_sys::EventTarget, kind: &str, listener: fn(Rc<Page>, web_sys::Event)| {
        let page = page.clone();
        dom::listen(target, kind, move |event| listener(page.clone(), event))
    };
    let window = &dom::window();
    on(window, "hashchange", |page, _| page.open_link())?;
    on(window, "storage", |page, _| page.run(Command::Refresh))?;
    // A hidden page draws no frames, and may be closed without another word.
    on(window, "visibilitychange", |page, _| page.run(Command::Save))?;
    on(window, "pagehide", |page, _| page.run(Command::Save))?;
    on(window, "drop", |page, event| {
        event.prevent_default();
        event.stop_propagation();
        let file = event.unchecked_into::<DragEvent>().data_transfer().and_then(|dropped| dropped.files()?.get(0));
        file.into_iter().for_each(move |file| {
            let page = page.clone();
            files::open(file, FileKind::Levels, move |command| page.run(command));
        });
    })?;
    on(window, "webglcontextlost", |page, event| {
        // This lets the browser restore it.
        event.prevent_default();
        page.run(Command::Save);
        page.tell(|words| say!(words, "page-lost"));
    })?;
    on(window, "webglcontextrestored", |page, _| spawn_local(draw(page)))?;
    on(&dom::element("again"), "click", |page, _| spawn_local(draw(page)))?;
    let page = page.clone();
    mirror::listen(move |request| page.send(Event::AccessKitActionRequest(request)))?;
    keys::share()
}

async fn draw(page: Rc<Page>) {
    match start(&page).await {
        Ok(()) => ["loading", "notice"].into_iter().for_each(|id| dom::element(id).set_hidden(true)),
        Err(error) => {
            dom::log(Err(error));
            page.tell(|words| say!(words, "page-no-webgl"));
        }
    }
}

/// On a fresh canvas, because one that has lost its context cannot get another.
async fn start(page: &Rc<Page>) -> Outcome {
    let runner = eframe::WebRunner::new();
    page.runner.replace(Some(runner.clone())).into_iter().for_each(|old| old.destroy());
    let old = dom::element("canvas");
    let canvas: HtmlCanvasElement = old.clone_node()?.unchecked_into();
    old.replace_with_with_node_1(&canvas)?;
    // eframe gets the context that is made here. egui smooths its own edges, so multisampling would only cost.
    let plain = WebGlContextAttributes::new();
    plain.set_antialias(false);
    plain.set_depth(false);
    plain.set_alpha(false);
    canvas.get_context_with_context_options("webgl2", &plain)?;
    let options = eframe::WebOptions {
        dithering: false,
        should_prevent_default: Box::new(|event| {
            !matches!(event, Event::Zoom(_) | Event::MouseWheel { modifiers: egui::Modifiers { ctrl: true, .. }, .. })
        }),
        ..Default::default()
    };
    let page = page.clone();
    let create = move |creation: &eframe::CreationContext<'_>| {
        CONTEXT.set(creation.egui_ctx.clone());
        creation.egui_ctx.enable_accesskit();
        page.app.borrow().prepare(&creation.egui_ctx);
        Ok(Box::new(Screen::new(page)) as Box<dyn eframe::App>)
    };
    runner.start(canvas.clone(), options, Box::new(create)).await?;
    canvas.focus()
}
