//! The one place where commands are run, and the beat of the frames.

use super::command::{Command, Habit};
use super::dialog::{Dialog, Page};
use super::draft::Draft;
use super::event::{Errand, Event, Refusal};
use super::file_kind::FileKind;
use super::profile::Opening;
use super::round::{Reply, Round};
use super::searches::Searches;
use super::session::{Namer, Play};
use super::settings::Setting;
use super::status::Status;
use crate::levels::{Input, Pack, Slot};
use crate::solver::Band;
use crate::storage::Report;

impl Play {
    /// Opens `input`, or else the last puzzle, or else the first level.
    pub fn new(opening: Opening, input: Option<Input>, namer: Namer) -> Self {
        let profile = opening.finish();
        let last = profile.settings.current.last_level.as_ref().map(|(_, puzzle)| *puzzle);
        let made = profile.settings.current.last_made.map(|(_, puzzle)| puzzle);
        let puzzle = made.or(last.filter(|&last| profile.library.find(last).next().is_some()));
        let mut play = Self {
            searches: Searches::new(profile.host.clone(), profile.wake.clone()),
            status: Status::default(),
            slot: Slot::default(),
            round: Round::new(profile.attempts.resume(puzzle.unwrap_or(profile.library.level(Slot::default()).puzzle))),
            level_id: None,
            win: None,
            milestone: None,
            new_rules: Vec::new(),
            dialog: None,
            shows_map: false,
            wants_large_map: false,
            removed: Vec::new(),
            awaits_verdict: false,
            revision: 0,
            now: 0.0,
            seed: profile.host.milliseconds(),
            todays_puzzle: None.into(),
            pending: None,
            namer,
            profile,
        };
        play.relocate();
        play.find_new_rules();
        match input {
            Some(input) => drop(play.run(Command::OpenInput(input))),
            None => play.introduce(),
        }
        play.finish_command();
        play
    }

    /// Takes in what has happened since the last frame. `now` is in seconds, from any origin.
    pub fn begin_frame(&mut self, now: f64) -> Option<Errand> {
        self.now = now;
        self.searches.begin_frame();
        let errand = self.finish_handout();
        if self.tick() || errand.is_some() {
            self.finish_command();
        }
        self.collect_reports();
        errand
    }

    /// Starts the searches that this frame has asked for, and stops the rest.
    pub fn end_frame(&mut self) {
        self.searches.end_frame();
    }

    /// What it has led to is in [`Play::status`].
    pub fn run(&mut self, command: Command) -> Option<Errand> {
        if command.has(Habit::Quick) || matches!(command, Command::Act(_) | Command::Digit(_) | Command::Touch(_)) {
            self.follow_other_windows();
        }
        let errand = command.check(self).and_then(|()| self.dispatch(command)).unwrap_or_else(|refusal| {
            self.status.say(Event::Refused(refusal));
            None
        });
        self.finish_command();
        errand
    }

    fn dispatch(&mut self, command: Command) -> Result<Option<Errand>, Refusal> {
        match command {
            Command::Act(action) => self.take_turn(|round, _| round.act(action))?,
            Command::Digit(digit) => self.take_turn(|round, _| round.press_digit(digit))?,
            Command::Touch(target) => self.take_turn(|round, _| round.touch(target))?,
            Command::PutDown => self.take_turn(|round, _| round.put_down())?,
            Command::Undo if self.undo_brings_back() => self.bring_back()?,
            Command::Undo => self.take_turn(|round, _| round.undo())?,
            Command::Redo => self.take_turn(|round, _| round.redo())?,
            Command::GoTo(moves) => self.take_turn(|round, _| round.go_to(moves))?,
            Command::Restart => self.take_turn(|round, _| round.restart())?,
            Command::Hint => self.take_turn(Round::ask_for_hint)?,
            Command::ShowSolution => self.take_turn(Round::ask_for_solution)?,
            Command::Impossible => self.take_turn(Round::call_impossible)?,
            Command::ToggleRoutes => self.take_turn(Round::toggle_routes)?,
            Command::ChooseRoute(number) => self.take_turn(|round, _| round.choose_route(number))?,
            Command::Explain => self.take_turn(|round, _| round.explain())?,
            Command::Pause => self.take_turn(|_, _| Ok(Reply::Said(Event::Paused)))?,
            Command::Say => self.say_how_things_stand(),

            Command::Open(slot) => self.open(slot),
            Command::NextLevel => self.open_next(),
            Command::PreviousLevel => self.open_previous()?,
            Command::Today => self.open_day(self.today()),
            Command::EarlierDay => self.open_earlier_day()?,
            Command::EndlessEasy => self.open_endless(Band::Easy),
            Command::EndlessMedium => self.open_endless(Band::Medium),
            Command::EndlessHard => self.open_endless(Band::Hard),
            Command::Levels => return self.send_on(Event::PickerShown, Errand::ShowPicker),
            Command::PlayCode(text) => self.open_input(Input::text(&text).map_err(Refusal::Text)?)?,
            Command::OpenFile(path) => self.open_file(&path)?,
            Command::OpenInput(input) => self.open_input(input)?,
            Command::WriteFile(path, text) => self.write_file(&path, &text)?,
            Command::NewPack => self.add_pack(Pack::default()),
            Command::AddPack(pack) => self.add_pack(pack),
            Command::ShowPack(pack) => self.show_pack(pack),
            Command::EditPack(pack, edit) => self.edit_pack(pack, edit)?,
            Command::HandOut(pack, handout) => return self.hand_out(pack, handout),
            Command::Remove(id) => self.remove(id)?,
            Command::BringBack => self.bring_back()?,

            Command::NewPuzzle => self.show(Dialog::Editor(Box::new(Draft::new(*self.puzzle())))),
            Command::Surprise => self.surprise(),
            Command::PlayDraft => self.play_draft()?,
            Command::Settings => self.show(Dialog::Settings),
            Command::Help => self.show(Dialog::Help(Page::Rules)),
            Command::WhyItWorks => self.show(Dialog::Help(Page::Why)),
            Command::Show(dialog) => self.show(dialog),
            Command::Edit(dialog) => self.dialog = Some(dialog),
            Command::Close => match self.unsaved_draft() {
                Some(draft) => self.show(Dialog::Discard(Box::new(draft.clone()))),
                None => self.close_dialog(),
            },
            Command::DiscardDraft => self.discard_draft(),
            Command::ToggleMap => {
                self.shows_map = !self.shows_map;
                self.status.say(Event::MapShown(self.shows_map));
            }
            Command::ToggleLargeMap => {
                (self.wants_large_map, self.shows_map) = (!self.has_large_map(), true);
                self.status.say(Event::MapResized { is_large: self.wants_large_map });
            }

            Command::CopyCode => return self.send_on(Event::CopiedCode, Errand::CopyCode),
            Command::CopyResult => return self.send_on(Event::CopiedResult, Errand::CopyResult),
            Command::CopyMoves => return self.send_on(Event::CopiedMoves, Errand::CopyMoves),
            Command::ChooseFile => return Ok(Some(Errand::ChooseFile(FileKind::Levels))),
            Command::SaveProgress => return self.save_progress(),
            Command::ChooseProgress => return Ok(Some(Errand::ChooseFile(FileKind::Progress))),
            Command::LoadProgress(path) => self.load_progress(&path)?,
            Command::FullScreen => return Ok(Some(Errand::ToggleFullScreen)),

            Command::Set(setting) => self.set(setting),
            Command::ZoomIn => self.set(Setting::Zoom(self.settings().larger_zoom())),
            Command::ZoomOut => self.set(Setting::Zoom(self.settings().smaller_zoom())),
            Command::ZoomReset => self.set(Setting::Zoom(100)),
            Command::EraseProgress => self.erase_progress(),
            Command::Dismiss => self.status.dismiss_notices(),
            Command::Refresh => self.refresh(),
            Command::Save => self.profile.autosave.save_now(),
            Command::Refuse(refusal) => return Err(refusal),
        }
        Ok(None)
    }

    fn send_on(&mut self, event: Event, errand: Errand) -> Result<Option<Errand>, Refusal> {
        self.status.say(event);
        Ok(Some(errand))
    }

    pub(super) fn show(&mut self, dialog: Dialog) {
        // The picker has been announced as such, whatever form it takes.
        if dialog != Dialog::Levels {
            self.status.say(Event::DialogShown(dialog.clone()));
        }
        self.dialog = Some(dialog);
    }

    fn set(&mut self, setting: Setting) {
        if setting.is_a_choice() {
            self.status.say(Event::Changed(setting.clone()));
        }
        self.profile.settings.set(setting);
    }

    fn erase_progress(&mut self) {
        self.status.forget_told();
        self.profile.bests.erase();
        self.profile.attempts.erase();
        self.profile.endless.erase();
        self.start_round(*self.puzzle());
        self.status.say(Event::Erased);
    }

    fn finish_command(&mut self) {
        self.status.end_line();
        self.profile.autosave.save_soon();
        self.collect_reports();
    }

    fn collect_reports(&mut self) {
        while let Ok(report) = self.profile.reports.try_recv() {
            match report {
                Report::Trouble(trouble) => self.status.notify(trouble),
                Report::Mended { file } => {
                    self.status.mended(file);
                    self.run(Command::Refresh);
                }
            }
        }
    }
}
