//! The game on one canvas: what goes into each frame, and what comes out beside the picture.

use std::rc::Rc;

use egui::{Context, Event, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand};
use js_sys::futures::spawn_local;

use super::mirror::Mirror;
use super::page::Page;
use super::{dom, files};
use crate::levels::Listing;
use crate::play::{Command, Refusal, Setting};
use crate::text::say;
use crate::ui::{App, FileRequest};

/// A window whose shorter side is less than this is taken for a phone's.
const PHONE: f32 = 600.0;

pub struct Screen {
    page: Rc<Page>,
    mirror: Mirror,
    is_touched: bool,
    language: String,
    has_asked_to_persist: bool,
}

impl Screen {
    pub fn new(page: Rc<Page>) -> Self {
        let is_touched =
            dom::window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches());
        dom::element("mirror").set_text_content(None);
        Self { page, mirror: Mirror::default(), is_touched, language: String::new(), has_asked_to_persist: false }
    }

    fn name_the_page(&mut self, ctx: &Context, app: &App) -> dom::Outcome {
        let (language, document) = (app.words().language(), dom::document());
        if std::mem::replace(&mut self.language, language) != self.language {
            // This drops the glyphs that the browser has drawn in the forms of the language before.
            if ctx.cumulative_frame_nr() > 0 {
                ctx.set_font_providers(Vec::new());
            }
            let title = say!(app.words(), "title");
            document.set_title(&title);
            dom::element("canvas").set_attribute("aria-label", &title)?;
            document.document_element().map(|root| root.set_attribute("lang", &self.language)).transpose()?;
        }
        Ok(())
    }

    /// eframe would only log a failure.
    fn copy(&self, text: String) {
        let (page, window) = (self.page.clone(), dom::window());
        let written = window.is_secure_context().then(|| window.navigator().clipboard().write_text(&text));
        spawn_local(async move {
            match written {
                Some(promise) if promise.clone().await.is_ok() => {}
                Some(_) | None => page.run(Command::Refuse(Refusal::NotCopied)),
            }
        });
    }

    fn paste(&self) {
        let (page, window) = (self.page.clone(), dom::window());
        let read = window.is_secure_context().then(|| window.navigator().clipboard().read_text());
        spawn_local(async move {
            if let Some(promise) = read
                && let Ok(text) = promise.await
            {
                page.send(Event::Paste(text.as_string().unwrap_or_default()));
            }
        });
    }
}

impl eframe::App for Screen {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let (page, ctx) = (self.page.clone(), &ui.ctx().clone());
        let mut app = page.app.borrow_mut();
        let is_dark = ctx.system_theme() == Some(egui::Theme::Dark);
        if is_dark != app.play().settings().system_is_dark {
            app.run(ctx, Command::Set(Setting::SystemIsDark(is_dark)));
        }
        app.set_for_thumbs(self.is_touched || (ctx.viewport_rect().size() * ctx.zoom_factor()).min_elem() < PHONE);
        dom::log(self.name_the_page(ctx, &app));
        app.frame(ui);
        dom::log(page.forget_stale_link(app.play()));
        match app.take_file_request() {
            Some(FileRequest::Open(kind)) => {
                let page = page.clone();
                files::choose(kind, move |command| page.run(command));
            }
            Some(FileRequest::Save { name, text, .. }) => app.run(ctx, Command::WriteFile(name.into(), text)),
            None => {}
        }
        // Firefox asks the player, so this waits until there is something to keep.
        let has_own = |listing: &Listing| listing.is_saved() && !listing.pack.levels.is_empty();
        if (app.play().bests().any(|_| true) || app.play().library().listings().iter().any(has_own))
            && !std::mem::replace(&mut self.has_asked_to_persist, true)
            && dom::window().is_secure_context()
        {
            dom::log(dom::window().navigator().storage().persist().map(drop));
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.extend(self.page.take_events());
        self.page.app.borrow_mut().pace(input);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for command in std::mem::take(&mut output.platform_output.commands) {
            if let OutputCommand::CopyText(text) = command {
                self.copy(text);
            }
        }
        for command in output.viewport_output.values_mut().flat_map(|viewport| std::mem::take(&mut viewport.commands)) {
            match command {
                ViewportCommand::RequestCut => self.page.send(Event::Cut),
                ViewportCommand::RequestCopy => self.page.send(Event::Copy),
                ViewportCommand::RequestPaste => self.paste(),
                _ => {}
            }
        }
        // Laying out the mirror takes the browser long at first, and the first picture need not wait for that.
        if ctx.cumulative_frame_nr() <= 1 {
            ctx.request_repaint();
        } else if let Some(update) = output.platform_output.accesskit_update.take() {
            dom::log(self.mirror.reflect(&update, ctx.zoom_factor().into()));
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        App::background(visuals).to_normalized_gamma_f32()
    }
}
