//! The one place where commands are run.

use std::path::Path;

use super::attempts::Elsewhere;
use super::profile::Profile;
use super::round::{Reply, Setup};
use super::{
    Command, Opening, Par, Round, Searches, Sentence, Setting, Settings, Standing, Status, Tone, Turn, Urgency,
};
use crate::arguments::Input;
use crate::levels::{Level, Library, Origin, Pack, Place, Removed, Text, file};
use crate::rules::{Bests, Game, Puzzle, Refusal, Win, words};
use crate::storage::Report;

pub struct Play {
    profile: Profile,
    searches: Searches,
    status: Status,
    place: Place,
    round: Round,
    win: Option<Win>,
    /// The puzzles and packs that can be brought back, each with the revision at which it went. The last went last.
    removed: Vec<(Removed, u64)>,
    /// The level was introduced before the search could say whether it is possible.
    awaits_verdict: bool,
    /// Counts the changes of state and of puzzle, so that views can tell when one has happened.
    revision: u64,
    now: f64,
}

impl Play {
    /// Opens `input`, or else the last puzzle, or else the first level.
    pub fn new(opening: Opening, input: Option<Input>) -> Self {
        let wake = opening.wake.clone();
        let profile = opening.finish();
        let searches = Searches::new(profile.host.clone(), wake);
        let place = last_place(&profile).unwrap_or_default();
        let round = Round::new(profile.attempts.resume(profile.library.level(place).puzzle));
        let mut play = Self {
            profile,
            searches,
            status: Status::default(),
            place,
            round,
            win: None,
            removed: Vec::new(),
            awaits_verdict: false,
            revision: 0,
            now: 0.0,
        };
        let introduction = match input {
            Some(Input::Code(puzzle)) => play.play_puzzle(puzzle, Text::default()).unwrap_or_else(|refusal| refusal),
            Some(Input::File(path, packs)) => play.open_packs(&path, packs),
            None => play.introduction(),
        };
        play.finish_command(Some(introduction));
        play
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn win(&self) -> Option<Win> {
        self.win
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings.current
    }

    pub fn library(&self) -> &Library {
        &self.profile.library
    }

    pub fn bests(&self) -> &Bests {
        &self.profile.bests
    }

    pub fn searches(&self) -> &Searches {
        &self.searches
    }

    pub fn config_folder(&self) -> Option<String> {
        self.profile.host.store().location()
    }

    /// The puzzle or pack that [`Command::BringBack`] would restore.
    pub fn last_removed(&self) -> Option<&Removed> {
        self.removed.last().map(|(removed, _)| removed)
    }

    /// Why the button for this turn is unavailable, if it is.
    pub fn refusal(&self, turn: Turn) -> Option<String> {
        self.round.refusal(turn).filter(|_| !self.undoes_a_removal(turn))
    }

    /// Undo takes back the last thing that was done, which may be a removal.
    fn undoes_a_removal(&self, turn: Turn) -> bool {
        turn == Turn::Undo && self.removed.last().is_some_and(|&(_, revision)| revision == self.revision)
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn level(&self) -> &Level {
        self.library().level(self.place)
    }

    pub fn pack(&self) -> &Pack {
        &self.library().shelves()[self.place.shelf].pack
    }

    pub fn par(&self) -> Par {
        self.par_at(self.place, Urgency::Board)
    }

    pub fn standing(&self, place: Place) -> Standing {
        Standing::new(self.bests().record(&self.library().level(place).puzzle), || self.par_at(place, Urgency::Picker))
    }

    /// Whether the setting, or any pack that lists the puzzle, keeps its par a secret.
    pub fn hides_par(&self, puzzle: &Puzzle) -> bool {
        self.settings().hide_par || (self.library().hides_par(puzzle) && self.bests().record(puzzle).is_none())
    }

    fn par_at(&self, place: Place, urgency: Urgency) -> Par {
        let puzzle = self.library().level(place).puzzle;
        if self.hides_par(&puzzle) {
            return Par::Hidden;
        }
        self.searches.par(puzzle, urgency).map_or(Par::Working, |par| par.map_or(Par::Impossible, Par::Moves))
    }

    /// Takes in what has happened since the last frame. `now` is in seconds, from any origin.
    pub fn begin_frame(&mut self, now: f64) {
        self.now = now;
        self.searches.begin_frame();
        let (animation, hides_par) = (self.settings().animation, self.hides_par(self.game().puzzle()));
        let setup = Setup { searches: &self.searches, now, animation, hides_par };
        if let Some(reply) = self.round.tick(setup) {
            let sentence = self.conclude(reply);
            self.finish_command(Some(sentence));
        }
        if self.awaits_verdict && self.par() != Par::Working {
            self.awaits_verdict = false;
            if self.par() == Par::Impossible {
                self.status.say(warning("This puzzle is impossible, and Hint says why."));
            }
        }
        self.collect_troubles();
    }

    /// Starts the searches that this frame has asked for, and stops the rest.
    pub fn end_frame(&mut self) {
        self.searches.end_frame();
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        let sentence = self.dispatch(command.into()).unwrap_or_else(Some);
        self.finish_command(sentence);
    }

    /// For what the window has to report itself.
    pub fn say(&mut self, sentence: Sentence) {
        self.status.say(sentence);
    }

    fn dispatch(&mut self, command: Command) -> Result<Option<Sentence>, Sentence> {
        Ok(Some(match command {
            Command::Turn(turn) if self.undoes_a_removal(turn) => self.bring_back()?,
            Command::Turn(turn) => {
                let taken_up = self.follow_other_windows().map(|sentence| sentence.text + " ").unwrap_or_default();
                let sentence = self.take_turn(turn).unwrap_or_else(|refusal| refusal);
                Sentence { text: taken_up + &sentence.text, ..sentence }
            }
            Command::Open(place) => self.open(place),
            Command::NextLevel => {
                self.open(self.library().after(self.place).ok_or_else(|| warning("This is the last level."))?)
            }
            Command::PreviousLevel => {
                self.open(self.library().before(self.place).ok_or_else(|| warning("This is the first level."))?)
            }
            Command::PlayPuzzle(puzzle, name) => self.play_puzzle(puzzle, name)?,
            Command::PlayCode(code) => self.play_puzzle(code.parse().map_err(warning)?, Text::default())?,
            Command::OpenFile(path) => {
                let bytes =
                    self.profile.host.read_file(&path, file::LIMIT_IN_MEGABYTES).map_err(file::Cause::Unreadable);
                let packs = bytes.and_then(|bytes| file::parse(&bytes)).map_err(|cause| warning(cause.at(&path)))?;
                self.open_packs(&path, packs)
            }
            Command::Export(path) => self.export(&path)?,
            Command::Rename(_, name) if name.is_empty() => return Err(warning("A puzzle needs a name.")),
            Command::Rename(level, name) => {
                self.profile.library.rename(level, name.clone());
                self.after_library_change(format!("Renamed to {}.", name.short()))
            }
            Command::RemovePuzzle(level) => {
                let removed = self.profile.library.remove_puzzle(level);
                self.after_removal(removed)?
            }
            Command::RemovePack(shelf) => {
                let removed = self.profile.library.remove_pack(shelf);
                self.after_removal(removed)?
            }
            Command::BringBack => self.bring_back()?,
            Command::Set(setting) => {
                let confirmation = setting.confirmation();
                self.profile.settings.set(setting);
                return Ok(confirmation.map(|text| Tone::Plain.says(text)));
            }
            Command::EraseProgress => {
                self.status.forget_told();
                self.profile.bests.erase();
                self.profile.attempts.erase();
                self.start_round();
                Tone::Plain.says("Erased all bests, solved marks and attempts.")
            }
            Command::DismissNotices => {
                self.status.dismiss_notices();
                return Ok(None);
            }
            Command::Refresh => return Ok(self.refresh()),
            Command::Save => {
                self.profile.autosave.save_now();
                return Ok(None);
            }
        }))
    }

    fn refresh(&mut self) -> Option<Sentence> {
        self.profile.bests.refresh();
        self.profile.library.refresh();
        let taken_up = self.follow_other_windows();
        self.relocate().or(taken_up)
    }

    /// Takes up what another window has made of the attempt in play, so that the next move does not overwrite it.
    fn follow_other_windows(&mut self) -> Option<Sentence> {
        let puzzle = *self.game().puzzle();
        let news = self.profile.attempts.refresh(&puzzle)?;
        self.profile.bests.refresh();
        let sentence = match news {
            Elsewhere::Changed => "Took up the attempt that was saved last.",
            // A win removes the attempt too, but leaves a record.
            Elsewhere::Removed if self.bests().record(&puzzle).is_some() => return None,
            Elsewhere::Removed => "Another window has cleared this attempt.",
        };
        self.start_round();
        Some(Tone::Plain.says(format!("{sentence} {}", self.round.amounts())))
    }

    fn finish_command(&mut self, sentence: Option<Sentence>) {
        if let Some(sentence) = sentence {
            self.status.say(sentence);
        }
        self.profile.autosave.save_soon();
        self.collect_troubles();
    }

    fn collect_troubles(&mut self) {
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

    fn take_turn(&mut self, turn: Turn) -> Result<Sentence, Sentence> {
        let (animation, hides_par) = (self.settings().animation, self.hides_par(self.game().puzzle()));
        let reply = self.round.run(turn, Setup { searches: &self.searches, now: self.now, animation, hides_par })?;
        let mut sentence = self.conclude(reply);
        if turn == Turn::Say {
            sentence.text = format!("{} {}", sentence.text, self.for_planning());
        }
        Ok(sentence)
    }

    /// The jugs' sizes, the moves made and par.
    fn for_planning(&self) -> String {
        let puzzle = self.game().puzzle();
        let sizes = words::listed(puzzle.jugs().iter().map(|&jug| puzzle.capacity(jug)), "and");
        let par = match self.par() {
            Par::Moves(par) => par.to_string(),
            Par::Hidden => "hidden".into(),
            Par::Working => "working".into(),
            Par::Impossible => "none".into(),
        };
        format!("The jugs hold {sizes} litres. Moves: {}. Par: {par}.", self.game().moves())
    }

    fn conclude(&mut self, reply: Reply) -> Sentence {
        if !matches!(reply, Reply::Said(_)) {
            self.profile.attempts.keep(self.round.game(), self.profile.host.milliseconds());
        }
        let happened = match reply {
            Reply::Said(sentence) | Reply::Helped(sentence) => return sentence,
            Reply::Moved(happened) => happened,
        };
        self.revision += 1;
        self.win = self.profile.bests.enter(self.round.game());
        let amounts = self.round.amounts();
        if let Some(win) = self.win {
            self.status.forget_told();
            Tone::Success.says(format!("{}. {} {amounts}", words::solved(win.moves), self.par().compare(win)))
        } else if let Some(dead_end) = self.round.dead_end_warning(&self.searches) {
            warning(format!("{happened} {dead_end} {amounts}"))
        } else {
            Tone::Plain.says(format!("{happened} {amounts}"))
        }
    }

    fn open(&mut self, place: Place) -> Sentence {
        self.follow_other_windows();
        let same_round = self.library().level(place).puzzle == *self.game().puzzle() && self.win.is_none();
        self.place = place;
        if !same_round {
            self.start_round();
        }
        self.profile.settings.set(Setting::LastLevel { pack: self.pack().name.clone(), puzzle: self.level().puzzle });
        self.introduction()
    }

    fn start_round(&mut self) {
        self.round = Round::new(self.profile.attempts.resume(self.level().puzzle));
        self.win = None;
        self.revision += 1;
    }

    fn introduction(&mut self) -> Sentence {
        let title =
            format!("{}, level {}, {}.", self.pack().name.short(), self.place.level + 1, self.level().name.short());
        let catch = match self.game().check_unfinished() {
            Err(refusal) => Some(refusal.to_string()),
            Ok(()) if self.par() == Par::Impossible => Some("It is impossible, and Hint says why.".into()),
            Ok(()) => self.round.dead_end_warning(&self.searches).map(String::from),
        };
        self.awaits_verdict = self.par() == Par::Working;
        let situation = self.round.situation();
        let sentence = catch.map_or(Tone::Plain.says(format!("{title} {situation}")), |catch| {
            warning(format!("{title} {catch} {situation}"))
        });
        Sentence { aside: self.for_planning(), ..sentence }
    }

    fn play_puzzle(&mut self, puzzle: Puzzle, name: Text) -> Result<Sentence, Sentence> {
        if puzzle.is_goal(puzzle.start()) {
            return Err(Refusal::SolvedAtStart.into());
        }
        // Of the levels that list it, the one in play is the one that is meant.
        let in_play = name.is_empty() && puzzle == *self.game().puzzle();
        let place = if in_play { self.place } else { self.profile.library.adopt(puzzle, name) };
        Ok(self.open(place))
    }

    fn open_packs(&mut self, path: &Path, packs: Vec<Pack>) -> Sentence {
        let (place, added) = self.profile.library.add_file(self.profile.host.full_name(path), packs);
        let opened = match added {
            0 => "These levels are listed already.".into(),
            _ => format!("Opened {}.", words::counted(added, "level")),
        };
        let introduction = self.open(place);
        Sentence { text: format!("{opened} {}", introduction.text), ..introduction }
    }

    fn after_removal(&mut self, removed: Option<Removed>) -> Result<Sentence, Sentence> {
        let removed = removed.ok_or_else(|| warning("It has been removed already."))?;
        let before = self.revision;
        let sentence = self.after_library_change(format!("Removed {}. Undo brings it back.", removed.name().short()));
        self.removed.push((removed, before));
        self.carry_removals_over(before);
        Ok(sentence)
    }

    fn bring_back(&mut self) -> Result<Sentence, Sentence> {
        let (removed, _) = self.removed.pop().ok_or_else(|| warning("Nothing has been removed."))?;
        let (brought, before) = (format!("Brought back {}.", removed.name().short()), self.revision);
        let place = self.profile.library.restore(removed);
        let introduction = self.open(place);
        self.carry_removals_over(before);
        Ok(Sentence { text: format!("{brought} {}", introduction.text), ..introduction })
    }

    /// A change of level that a removal brings about does not stand between Undo and the removals before it.
    fn carry_removals_over(&mut self, before: u64) {
        self.removed.iter_mut().filter(|(_, at)| *at == before).for_each(|(_, at)| *at = self.revision);
    }

    fn export(&self, path: &Path) -> Result<Sentence, Sentence> {
        let pack = self.library().own_pack().ok_or_else(|| warning("You have no puzzles of your own to export."))?;
        // Whoever opens it has a My puzzles of their own.
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned().into();
        let written = file::print(&[Pack { name, ..pack.clone() }])
            .and_then(|text| self.profile.host.write_file(path, text.as_bytes()).map_err(file::Cause::Unwritable));
        written.map_err(|cause| warning(cause.at(path)))?;
        let (puzzles, path) =
            (words::counted(pack.levels.len(), "puzzle"), words::printable(&path.display().to_string()));
        Ok(Tone::Plain.says(format!("Exported {puzzles} to {path}.")))
    }

    fn after_library_change(&mut self, sentence: String) -> Sentence {
        let elsewhere = self.relocate().map(|introduction| format!(" {}", introduction.text));
        Tone::Plain.says(sentence + &elsewhere.unwrap_or_default())
    }

    /// Finds the puzzle in play again after the library has changed. If it has gone, introduces a neighbour.
    fn relocate(&mut self) -> Option<Sentence> {
        let puzzle = *self.game().puzzle();
        let unmoved = self.library().find(puzzle).find(|&place| place == self.place);
        if let Some(place) = unmoved.or_else(|| self.library().find(puzzle).next()) {
            self.place = place;
            return None;
        }
        let own = self.library().shelves().get(self.place.shelf).is_some_and(|shelf| shelf.origin == Origin::Own);
        let neighbour = self
            .library()
            .places()
            .rfind(|place| own && place.shelf == self.place.shelf && place.level <= self.place.level);
        Some(self.open(neighbour.unwrap_or_default()))
    }
}

fn last_place(profile: &Profile) -> Option<Place> {
    let (pack, puzzle) = profile.settings.current.last_level.as_ref()?;
    let in_another_pack = |place: &Place| profile.library.shelves()[place.shelf].pack.name != *pack;
    profile.library.find(*puzzle).min_by_key(in_another_pack)
}

fn warning(text: impl ToString) -> Sentence {
    Tone::Warning.says(text)
}
