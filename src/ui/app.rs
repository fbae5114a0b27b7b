//! One frame of the window: take in the keys, draw the views, carry out their requests.

use egui::{Context, Event, FocusDirection, RawInput, ThemePreference, Ui};

use super::bar::Bar;
use super::board::{self, Board, Surroundings};
use super::controls::Control;
use super::desktop::{Desktop, FileDialog};
use super::dialogs::Dialog;
use super::focus::Focus;
use super::held_keys::HeldKeys;
use super::layout::{Layout, take_right};
use super::map::{self, MapPanel};
use super::pacing::Pacing;
use super::picker::{self, Picker};
use super::request::{Request, View};
use super::theme::{self, Palette};
use super::{keys, speech, widgets, window_size};
use crate::play::{Command, Draft, Play, Setting, Theme, Tone, Turn};

pub struct App {
    play: Play,
    board: Board,
    picker: Picker,
    map: Option<MapPanel>,
    dialog: Option<Dialog>,
    focus: Focus,
    pacing: Pacing,
    held_keys: HeldKeys,
    /// Announcements also go out as the name of the window.
    relays_speech: bool,
    desktop: Desktop,
}

impl App {
    pub fn new(ctx: &Context, play: Play) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Never;
        });
        let (board, picker, focus, pacing, held_keys, desktop) = Default::default();
        let app = Self {
            play,
            board,
            picker,
            map: None,
            dialog: None,
            focus,
            pacing,
            held_keys,
            relays_speech: false,
            desktop,
        };
        app.apply_theme(ctx);
        app
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub(super) fn desktop(&self) -> &Desktop {
        &self.desktop
    }

    /// To be called on each frame's input, before egui sees it.
    pub fn pace(&mut self, input: &mut RawInput) {
        self.held_keys.keep_names(&mut input.events);
        self.pacing.pace(&mut input.events, self.focus.is_on_its_way());
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let was_won = self.play.win().is_some();
        self.play.begin_frame(ctx.time());
        self.take_input(ctx);
        self.apply_theme(ctx);
        ui.reset_style();

        let requests = self.draw(ui);
        let home = self.dialog.as_ref().map_or_else(|| board::home(&self.play), Dialog::home);
        self.focus.settle(ctx, home, self.dialog.is_some());
        if !requests.is_empty() || self.pacing.is_behind() {
            ctx.request_repaint();
        }
        for request in requests {
            self.carry_out(ctx, if self.play.round().is_showing_solution() { Turn::Pause.into() } else { request });
        }

        if !was_won && self.play.win().is_some() && self.dialog.is_none() {
            self.focus.lend_unless_by_pointer(Control::NextLevel.id());
            ctx.request_repaint();
        }
        if let Some(due) = self.play.round().next_move_at() {
            ctx.request_repaint_after_secs((due - ctx.time()).max(0.0) as f32);
        }
        if speech::name_window(ctx, super::TITLE, self.relays_speech) {
            self.desktop.follow_screen_readers(ctx);
        }
        window_size::follow(ctx, &mut self.play);
        self.play.end_frame();
    }

    /// Keys are run one at a time and before drawing, because each one's meaning depends on those before it.
    fn take_input(&mut self, ctx: &Context) {
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.take_event(ctx, event));
        ctx.input_mut(|input| input.events = events);
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.play.run(Command::OpenFile(file.path().to_owned()));
        }
        while let Some(request) = self.desktop.answer() {
            self.carry_out(ctx, request);
        }
    }

    /// Returns whether the event is used up.
    fn take_event(&mut self, ctx: &Context, event: &Event) -> bool {
        self.focus.watch(event);
        if let Event::WindowFocused(focused) = *event {
            self.play.run(if focused { Command::Refresh } else { Command::Save });
        }
        if keys::is_held_press(event) && !ctx.text_edit_focused() {
            return true;
        }
        let request = match keys::translate(event, &self.play) {
            _ if self.play.round().is_showing_solution() => keys::is_press(event).then(|| Turn::Pause.into()),
            Some(Request::Control(control)) if control.works_in_dialogs() => Some(control.into()),
            request => request.filter(|_| self.dialog.is_none()),
        };
        let Some(request) = request else { return false };
        // A number pad without Num Lock sends arrows, which egui has already taken for a move of the focus.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        self.carry_out(ctx, request);
        true
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Request> {
        let view = &mut View { play: &self.play, requests: Vec::new() };
        let Layout { sidebar, main: mut area, map_width } = Layout::new(ui.max_rect(), self.map.is_some());
        let bar = Bar::measure(ui, view.play, &mut area);
        let map_beside = map_width.map(|width| take_right(&mut area, width));

        // This is also the order of Tab.
        let map_inside = self.map.as_mut().filter(|_| map_beside.is_none());
        self.board.show(ui, view, area, Surroundings { has_sidebar: sidebar.is_some(), map: map_inside });
        bar.show(ui, view, self.map.is_some());
        if let (Some(map), Some(rect)) = (&mut self.map, map_beside) {
            map.show_beside(ui, view, rect);
        }
        if let Some(rect) = sidebar {
            self.picker.show_sidebar(ui, view, rect);
        }
        if let Some(dialog) = &mut self.dialog {
            // The mouse cannot get past a dialog, but a screen reader can.
            view.requests.clear();
            match dialog {
                Dialog::Levels if sidebar.is_some() => view.send(Request::CloseDialog),
                _ => dialog.show(ui.ctx(), view, &mut self.picker),
            }
        }
        if self.play.round().is_showing_solution() && widgets::clicked_anywhere(ui.ctx(), "Pause") {
            view.send(Turn::Pause);
        }
        std::mem::take(&mut view.requests)
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Play(command) => self.play.run(command),
            Request::Control(control) => self.operate(ctx, control),
            Request::Say(sentence) => self.play.say(sentence),
            Request::Open(dialog) => self.open(*dialog),
            Request::RelaySpeech(relays) => self.relays_speech = relays,
            Request::CloseDialog => self.dialog = None,
            Request::Export => self.desktop.wish = Some(FileDialog::Export),
            Request::CopyMoves => {
                ctx.copy_text(map::moves_as_text(self.play.game()));
                self.play.say(Tone::Plain.says("Copied the move table."));
            }
        }
    }

    fn operate(&mut self, ctx: &Context, control: Control) {
        let play = &mut self.play;
        match control {
            Control::PreviousLevel => play.run(Command::PreviousLevel),
            Control::NextLevel => {
                if play.library().after(play.place()).is_none() {
                    self.open_picker(ctx);
                }
                self.play.run(Command::NextLevel);
            }
            Control::Levels => self.open_picker(ctx),
            Control::Map => {
                self.map = self.map.take().xor(Some(MapPanel::default()));
                play.say(Tone::Plain.says(if self.map.is_some() {
                    "Opened the map and moves."
                } else {
                    "Closed the map and moves."
                }));
            }
            Control::CopyCode => {
                ctx.copy_text(play.game().puzzle().to_string());
                play.say(Tone::Plain.says(format!("Copied the code {}", play.game().puzzle())));
            }
            Control::OpenFile => self.desktop.wish = Some(FileDialog::Open),
            Control::ZoomIn => play.run(Command::Set(Setting::Zoom(play.settings().larger_zoom()))),
            Control::ZoomOut => play.run(Command::Set(Setting::Zoom(play.settings().smaller_zoom()))),
            Control::ZoomReset => play.run(Command::Set(Setting::Zoom(100))),
            Control::FullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
                ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(!is_full));
            }
            Control::NewPuzzle => self.open(Dialog::editor(Draft::new(*self.play.game().puzzle()))),
            Control::Settings => self.open(Dialog::Settings),
            Control::Help => self.open(Dialog::help()),
            _ => control.turn().into_iter().for_each(|turn| play.run(turn)),
        }
    }

    fn open(&mut self, dialog: Dialog) {
        let home = dialog.home();
        self.play.say(Tone::Plain.says(format!("Opened “{}”.", dialog.title())));
        match self.dialog.replace(dialog) {
            None => self.focus.lend(home),
            Some(_) => self.focus.pass_on(home),
        }
    }

    fn open_picker(&mut self, ctx: &Context) {
        self.picker.reveal_current();
        if Layout::new(ctx.content_rect(), self.map.is_some()).sidebar.is_none() {
            self.open(Dialog::Levels);
        }
        self.focus.pass_on(picker::row_id(self.play.place()));
        self.play.say(Tone::Plain.says("Choose a level."));
    }

    fn apply_theme(&self, ctx: &Context) {
        let settings = self.play.settings();
        // On Linux the window cannot tell the system's theme, and left to itself it takes a dark title bar.
        let asked = egui::Theme::from_dark_mode(settings.system_is_dark).into();
        let system = if ctx.os() == egui::os::OperatingSystem::Nix { asked } else { ThemePreference::System };
        ctx.set_theme(match settings.theme {
            Theme::System => system,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        self.frame(ui);
        self.desktop.open_dialog(ui.ctx(), window);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.pace(input);
    }

    /// The board has no background of its own, which spares a software renderer most of its work.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        Palette::for_visuals(visuals).board.to_normalized_gamma_f32()
    }

    /// On macOS, quitting ends the process without dropping anything.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.play.run(Command::Save);
    }
}
