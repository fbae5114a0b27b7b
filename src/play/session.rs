//! The one place where commands are run.

use std::path::Path;

use super::profile::Profile;
use super::round::{Reply, Setup};
use super::{
    Command, Opening, Par, Round, Searches, Sentence, Setting, Settings, Standing, Status, Tone, Turn, Urgency,
};
use crate::arguments::Input;
use crate::levels::{Level, Library, Origin, Pack, Place, Text, file};
use crate::rules::{Bests, Game, Puzzle, Win, words};

pub struct Play {
    profile: Profile,
    searches: Searches,
    status: Status,
    place: Place,
    round: Round,
    win: Option<Win>,
    /// Counts the changes of state and of puzzle, so that views can tell when one has happened.
    revision: u64,
    now: f64,
}

impl Play {
    /// Opens `input`, or else the last puzzle, or else the first level.
    pub fn new(opening: Opening, input: Option<Input>) -> Self {
        let searches = Searches::new(opening.wake.clone());
        let profile = opening.finish();
        let place = last_place(&profile).unwrap_or_default();
        let round = Round::new(profile.attempts.resume(profile.library.level(place).puzzle));
        let mut play =
            Self { profile, searches, status: Status::default(), place, round, win: None, revision: 0, now: 0.0 };
        let introduction = match input {
            Some(Input::Code(puzzle)) => play.play_puzzle(puzzle, Text::default()),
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

    pub fn config_folder(&self) -> Option<&Path> {
        self.profile.folder.path()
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

    /// Whether the setting, or a pack that lists the puzzle, keeps its par a secret.
    pub fn hides_par(&self, puzzle: Puzzle, place: Option<Place>) -> bool {
        let secret = place.is_some_and(|place| self.library().shelves()[place.shelf].pack.hide_par);
        self.settings().hide_par || (secret && self.bests().record(&puzzle).is_none())
    }

    fn par_at(&self, place: Place, urgency: Urgency) -> Par {
        let puzzle = self.library().level(place).puzzle;
        if self.hides_par(puzzle, Some(place)) {
            return Par::Hidden;
        }
        self.searches.par(puzzle, urgency).map_or(Par::Working, |par| par.map_or(Par::Impossible, Par::Moves))
    }

    /// Takes in what has happened since the last frame. `now` is in seconds, from any origin.
    pub fn begin_frame(&mut self, now: f64) {
        self.now = now;
        self.searches.begin_frame();
        let setup = Setup { searches: &self.searches, now, animation: self.profile.settings.current.animation };
        if let Some(reply) = self.round.tick(setup) {
            let sentence = self.conclude(reply);
            self.finish_command(Some(sentence));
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

    /// Writes whatever is waiting. Dropping a `Play` does so too.
    pub fn save_now(&mut self) {
        self.profile.files().into_iter().for_each(|file| file.save_now());
        self.relocate();
        self.collect_troubles();
    }

    fn dispatch(&mut self, command: Command) -> Result<Option<Sentence>, Sentence> {
        let library = &mut self.profile.library;
        Ok(Some(match command {
            Command::Turn(turn) => self.take_turn(turn)?,
            Command::Open(place) => self.open(place),
            Command::NextLevel => {
                self.open(self.library().after(self.place).ok_or_else(|| warning("This is the last level."))?)
            }
            Command::PreviousLevel => {
                self.open(self.library().before(self.place).ok_or_else(|| warning("This is the first level."))?)
            }
            Command::PlayPuzzle(puzzle, name) => self.play_puzzle(puzzle, name),
            Command::PlayCode(code) => self.play_puzzle(code.parse().map_err(warning)?, Text::default()),
            Command::OpenFile(path) => self.open_packs(&path, file::read(&path).map_err(warning)?),
            Command::Export(path) => self.export(&path)?,
            Command::Rename(_, name) if name.is_empty() => return Err(warning("A puzzle needs a name.")),
            Command::Rename(puzzle, name) => {
                library.rename(puzzle, name.clone());
                self.after_library_change(format!("Renamed to {}.", name.short()))
            }
            Command::RemovePuzzle(puzzle) => {
                library.remove_puzzle(puzzle);
                self.after_library_change(format!("Removed {puzzle} from My puzzles."))
            }
            Command::RemovePack(shelf) => {
                let sentence = format!("Removed the pack {}.", shelf.pack.name.short());
                library.remove_pack(shelf);
                self.after_library_change(sentence)
            }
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
            Command::Refresh => return self.refresh(),
        }))
    }

    fn refresh(&mut self) -> Result<Option<Sentence>, Sentence> {
        let puzzle = *self.game().puzzle();
        let had_attempt = self.profile.attempts.has(&puzzle);
        self.profile.files().into_iter().for_each(|file| file.refresh());
        let elsewhere = self.relocate();
        // The next move would save the whole attempt again. A win elsewhere removes it too, but leaves a record.
        let erased = had_attempt && !self.profile.attempts.has(&puzzle) && self.bests().record(&puzzle).is_none();
        if erased && elsewhere.is_none() {
            let restarted = self.take_turn(Turn::Restart)?;
            return Ok(Some(Tone::Plain.says(format!("Another window has cleared this attempt. {}", restarted.text))));
        }
        Ok(elsewhere)
    }

    fn finish_command(&mut self, sentence: Option<Sentence>) {
        if let Some(sentence) = sentence {
            self.status.say(sentence);
        }
        // Every file, so that a save which failed is tried again with the next.
        self.profile.files().into_iter().for_each(|file| file.save_soon());
        self.collect_troubles();
    }

    fn collect_troubles(&mut self) {
        self.profile.troubles.try_iter().for_each(|trouble| self.status.notify(trouble));
    }

    fn take_turn(&mut self, turn: Turn) -> Result<Sentence, Sentence> {
        let setup =
            Setup { searches: &self.searches, now: self.now, animation: self.profile.settings.current.animation };
        let reply = self.round.run(turn, setup)?;
        Ok(self.conclude(reply))
    }

    fn conclude(&mut self, reply: Reply) -> Sentence {
        if !matches!(reply, Reply::Said(_)) {
            self.profile.attempts.keep(self.round.game());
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
        let situation = self.round.situation();
        catch.map_or(Tone::Plain.says(format!("{title} {situation}")), |catch| {
            warning(format!("{title} {catch} {situation}"))
        })
    }

    fn play_puzzle(&mut self, puzzle: Puzzle, name: Text) -> Sentence {
        let place = self.profile.library.adopt(puzzle, name);
        self.open(place)
    }

    fn open_packs(&mut self, path: &Path, packs: Vec<Pack>) -> Sentence {
        let levels = words::counted(file::level_count(&packs), "level");
        let place = self.profile.library.add_file(path, packs);
        let introduction = self.open(place);
        introduction.tone.says(format!("Opened {levels}. {}", introduction.text))
    }

    fn export(&self, path: &Path) -> Result<Sentence, Sentence> {
        let pack = self.library().own_pack().ok_or_else(|| warning("You have no puzzles of your own to export."))?;
        // Whoever opens it has a My puzzles of their own.
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned().into();
        file::write(path, &[Pack { name, ..pack.clone() }]).map_err(warning)?;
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
