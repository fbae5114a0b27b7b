//! The game in a page. It outlives its canvas, so that a lost WebGL context loses nothing.

use std::cell::{Cell, RefCell};

use egui::{Context, Event};
use wasm_bindgen::JsValue;

use super::dom::{self, Outcome};
use crate::play::{Command, Play};
use crate::rules::Puzzle;
use crate::text::{Words, say};
use crate::ui::App;

thread_local! {
    /// That of the present canvas.
    pub static CONTEXT: RefCell<Context> = RefCell::default();
}

pub struct Page {
    pub app: RefCell<App>,
    pub runner: RefCell<Option<eframe::WebRunner>>,
    /// For the next frame.
    events: RefCell<Vec<Event>>,
    /// The puzzle that the address has opened.
    linked: Cell<Option<Puzzle>>,
}

impl Page {
    pub fn new(app: App) -> Self {
        Self { app: app.into(), runner: None.into(), events: Vec::new().into(), linked: None.into() }
    }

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

    pub fn open_link(&self) {
        let location = dom::window().location();
        if let Some(link) = location.href().ok().filter(|_| location.hash().is_ok_and(|hash| !hash.is_empty())) {
            self.run(Command::PlayCode(link));
            self.linked.set(Some(*self.app.borrow().play().puzzle()));
        }
    }

    pub fn tell(&self, sentence: fn(&Words) -> String) {
        let app = self.app.borrow();
        dom::element("loading").set_hidden(true);
        dom::element("notice").set_hidden(false);
        dom::element("sentence").set_text_content(Some(&sentence(app.words())));
        dom::element("again").set_text_content(Some(&say!(app.words(), "try-again")));
    }
}
