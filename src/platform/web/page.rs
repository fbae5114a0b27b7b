//! The game in a page. It outlives its canvas, so that a lost WebGL context loses nothing.

use std::cell::{Cell, RefCell};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Context, Event};
use js_sys::futures::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DragEvent, HtmlCanvasElement};

use super::dom::{self, Outcome};
use super::host::Browser;
use super::screen::Screen;
use super::{files, keys, mirror};
use crate::play::{Command, FileKind, Opening, Play};
use crate::rules::Puzzle;
use crate::text::{Words, say};
use crate::ui::App;

thread_local! {
    /// That of the present canvas.
    static CONTEXT: RefCell<Context> = RefCell::default();
}

pub struct Page {
    pub app: RefCell<App>,
    runner: RefCell<Option<eframe::WebRunner>>,
    /// For the next frame.
    events: RefCell<Vec<Event>>,
    /// The puzzle that the address has opened.
    linked: Cell<Option<Puzzle>>,
}

pub fn play() -> ExitCode {
    let opening = Opening::start(Arc::new(Browser), Arc::new(|| CONTEXT.with_borrow(Context::request_repaint)));
    let words = Words::preferring(opening.languages());
    let app = App::new(Play::new(opening, None, words.namer()), words).into();
    let page = Rc::new(Page { app, runner: None.into(), events: Vec::new().into(), linked: None.into() });
    page.open_link();
    dom::log(listen(&page));
    spawn_local(draw(page));
    ExitCode::SUCCESS
}

impl Page {
    /// Outside a frame.
    pub fn run(&self, command: Command) {
        let ctx = CONTEXT.with_borrow(Context::clone);
        self.app.borrow_mut().run(&ctx, command);
        ctx.request_repaint();
    }

    pub fn send(&self, event: Event) {
        self.events.borrow_mut().push(event);
        CONTEXT.with_borrow(Context::request_repaint);
    }

    pub fn take_events(&self) -> Vec<Event> {
        self.events.take()
    }

    /// Once the player has gone on, a reload is not to bring the link's puzzle back.
    pub fn forget_stale_link(&self, play: &Play) -> Outcome {
        if self.linked.get().is_some_and(|linked| linked != *play.puzzle()) {
            self.linked.set(None);
            dom::window().history()?.replace_state_with_url(&JsValue::NULL, "", play.address().as_deref())?;
        }
        Ok(())
    }

    fn open_link(&self) {
        let location = dom::window().location();
        if let Some(link) = location.href().ok().filter(|_| location.hash().is_ok_and(|hash| !hash.is_empty())) {
            self.run(Command::PlayCode(link));
            self.linked.set(Some(*self.app.borrow().play().puzzle()));
        }
    }

    fn tell(&self, sentence: fn(&Words) -> String) {
        let app = self.app.borrow();
        dom::element("loading").set_hidden(true);
        dom::element("notice").set_hidden(false);
        dom::element("sentence").set_text_content(Some(&sentence(app.words())));
        dom::element("again").set_text_content(Some(&say!(app.words(), "try-again")));
    }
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
