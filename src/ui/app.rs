//! One frame of the window: take in the keys, draw the views, run their commands.

use std::mem::discriminant;

use egui::{Color32, Context, Event, FocusDirection, RawInput, Ui, ViewportCommand, Visuals};

use super::atlas::LeanAtlas;
use super::bar::Bar;
use super::board::{Board, Surroundings};
use super::errands::{self, FileRequest, Parcel};
use super::focus::Focus;
use super::held_keys::HeldKeys;
use super::language::Language;
use super::layout::{Layout, take_right};
use super::map::MapPanel;
use super::pacing::Pacing;
use super::picker::{self, Picker};
use super::theme::{self, Palette};
use super::view::{View, button_id};
use super::{dialogs, keys, speech, widgets, window_size};
use crate::play::{Command, Dialog, Errand, FileKind, Habit, Play};
use crate::text::{Words, say};

pub struct App {
    play: Play,
    words: Words,
    language: Language,
    board: Board,
    picker: Picker,
    map: MapPanel,
    focus: Focus,
    pacing: Pacing,
    held_keys: HeldKeys,
    file_request: Option<FileRequest>,
    has_listener: bool,
    relays_speech: bool,
    is_for_thumbs: bool,
}

impl App {
    pub fn new(play: Play, words: Words) -> Self {
        let (board, picker, map, focus, pacing, held_keys, language, file_request) = Default::default();
        let (has_listener, relays_speech, is_for_thumbs) = (false, false, false);
        Self {
            play,
            words,
            language,
            board,
            picker,
            map,
            focus,
            pacing,
            held_keys,
            file_request,
            has_listener,
            relays_speech,
            is_for_thumbs,
        }
    }

    /// To be called before the first frame in each context.
    pub fn prepare(&self, ctx: &Context) {
        ctx.add_plugin(LeanAtlas);
        theme::install(ctx);
        theme::follow(ctx, self.play.settings());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Never;
        });
    }

    /// Makes every control large enough for one.
    pub fn set_for_thumbs(&mut self, is_for_thumbs: bool) {
        self.is_for_thumbs = is_for_thumbs;
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The board, the bar and the sidebar paint no background of their own, which spares a software renderer much work.
    pub fn background(visuals: &Visuals) -> Color32 {
        Palette::for_visuals(visuals).board
    }

    /// The file dialog that the player has asked for. Its answer is a command.
    pub fn take_file_request(&mut self) -> Option<FileRequest> {
        self.file_request.take()
    }

    /// Whether anything reads the accessibility tree.
    pub fn has_listener(&self) -> bool {
        self.has_listener
    }

    /// Has announcements also go out as the name of the window, for a screen reader that does not hear them.
    pub fn relay_speech(&mut self, relays: bool) {
        self.relays_speech = relays;
    }

    pub fn save(&mut self) {
        self.play.run(Command::Save);
    }

    /// To be called on each frame's input, before egui sees it.
    pub fn pace(&mut self, input: &mut RawInput) {
        self.held_keys.keep_names(&mut input.events);
        self.pacing.pace(&mut input.events, self.focus.is_on_its_way());
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let was_won = self.play.is_finished();
        let errand = self.play.begin_frame(ctx.time());
        self.carry_out(ctx, errand);
        self.take_input(ctx);
        theme::follow(ctx, self.play.settings());
        theme::size_controls(ctx, self.is_for_thumbs);
        self.language.follow(ctx, &mut self.play, &mut self.words);
        ui.reset_style();

        let commands = self.draw(ctx, ui);
        let home = self.play.dialog().map_or_else(|| self.board.home(), dialogs::home);
        self.focus.settle(ctx, home, self.play.dialog().is_some());
        if !commands.is_empty() || self.pacing.is_behind() {
            ctx.request_repaint();
        }
        for command in commands {
            self.run(ctx, if self.play.round().is_showing_solution() { Command::Pause } else { command });
        }

        if !was_won && self.play.is_finished() && self.play.dialog().is_none() {
            self.focus.lend_unless_by_pointer(button_id(&Command::NextLevel));
            ctx.request_repaint();
        }
        if let Some(due) = self.play.round().next_move_at() {
            ctx.request_repaint_after_secs((due - ctx.time()).max(0.0) as f32);
        }
        self.has_listener = speech::name_window(ctx, &say!(self.words, "title"), self.relays_speech);
        window_size::follow(ctx, &mut self.play);
        self.play.end_frame();
    }

    pub fn run(&mut self, ctx: &Context, command: Command) {
        let before = self.play.dialog().map(discriminant);
        let errand = self.play.run(command);
        match self.play.dialog() {
            Some(dialog) if before.is_none() => self.focus.lend(dialogs::home(dialog)),
            Some(dialog) if before != Some(discriminant(dialog)) => self.focus.pass_on(dialogs::home(dialog)),
            Some(_) | None => {}
        }
        self.carry_out(ctx, errand);
    }

    fn carry_out(&mut self, ctx: &Context, errand: Option<Errand>) {
        match errand {
            Some(Errand::CopyCode) => ctx.copy_text(errands::code(&self.play)),
            Some(Errand::CopyMoves) => ctx.copy_text(self.words.move_table(self.play.game())),
            Some(Errand::CopyResult) => ctx.copy_text(self.words.result(&self.play).unwrap_or_default()),
            Some(Errand::ChooseFile(kind)) => self.file_request = Some(FileRequest::Open(kind)),
            Some(Errand::HandOut(listing, handout, answers)) => {
                match errands::handout(&self.play, &self.words, &listing, handout, &answers) {
                    Ok(Parcel::Clipboard(text)) => ctx.copy_text(text),
                    Ok(Parcel::File(request)) => self.file_request = Some(request),
                    Err(refusal) => self.run(ctx, Command::Refuse(refusal)),
                }
            }
            Some(Errand::SaveProgress(text)) => {
                self.file_request =
                    Some(FileRequest::save(FileKind::Progress, &say!(self.words, "progress-file"), text));
            }
            Some(Errand::ShowPicker) => self.show_picker(ctx),
            Some(Errand::ToggleFullScreen) => {
                let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            None => {}
        }
    }

    /// Keys are run one at a time and before drawing, because each one's meaning depends on those before it.
    fn take_input(&mut self, ctx: &Context) {
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.take_event(ctx, event));
        ctx.input_mut(|input| input.events = events);
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.run(ctx, Command::OpenFile(file.path().to_owned()));
        }
    }

    /// Returns whether the event is used up.
    fn take_event(&mut self, ctx: &Context, event: &Event) -> bool {
        self.focus.watch(event);
        if let Event::WindowFocused(focused) = *event {
            self.run(ctx, if focused { Command::Refresh } else { Command::Save });
        }
        if keys::is_held_press(event) && !ctx.text_edit_focused() {
            return true;
        }
        let command = if self.play.round().is_showing_solution() {
            keys::is_press(event).then_some(Command::Pause)
        } else {
            keys::translate(event, &self.play).and_then(|command| match self.play.dialog() {
                Some(Dialog::Pack(_)) if command == Command::Undo => {
                    (!ctx.text_edit_focused()).then_some(Command::BringBack)
                }
                Some(_) => command.has(Habit::WorksInDialogs).then_some(command),
                None => Some(command),
            })
        };
        let Some(command) = command else { return false };
        // A number pad without Num Lock sends arrows, which egui has already taken for a move of the focus.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        self.run(ctx, command);
        true
    }

    fn draw(&mut self, ctx: &Context, ui: &mut Ui) -> Vec<Command> {
        let (play, words) = (&self.play, &self.words);
        let view = &mut View { ctx, play, words, commands: Vec::new() };
        let Layout { sidebar, main: mut area, mut side, map_width } = Layout::new(ui.max_rect(), play);
        let bar = Bar::measure(ui, view, side.as_mut().unwrap_or(&mut area));
        let map_beside = map_width.map(|width| take_right(&mut area, width));

        // This is also the order of Tab.
        let map_inside = (play.shows_map() && map_beside.is_none()).then_some(&mut self.map);
        self.board.show(ui, view, area, Surroundings { has_sidebar: sidebar.is_some(), side, map: map_inside });
        bar.show(ui, view);
        if let Some(rect) = map_beside {
            self.map.show_beside(ui, view, rect);
        }
        if let Some(rect) = sidebar {
            self.picker.show_sidebar(ui, view, rect);
        }
        if let Some(dialog) = play.dialog() {
            // The mouse cannot get past a dialog, but a screen reader can.
            view.commands.clear();
            if *dialog == Dialog::Levels && sidebar.is_some() {
                view.send(Command::Close);
            } else {
                dialogs::show(view, dialog, &mut self.picker);
            }
        }
        if play.round().is_showing_solution() && widgets::clicked_anywhere(ctx, &say!(words, "pause")) {
            view.send(Command::Pause);
        }
        std::mem::take(&mut view.commands)
    }

    fn show_picker(&mut self, ctx: &Context) {
        self.picker.reveal_current();
        if Layout::new(ctx.content_rect(), &self.play).sidebar.is_none() {
            self.run(ctx, Command::Show(Dialog::Levels));
        }
        self.focus.pass_on(picker::home(&self.play));
    }
}
