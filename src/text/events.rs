//! The sentences of the status line and of the editor's verdict.

use std::cmp::Ordering;

use super::catalogue::{Words, say};
use super::errors;
use crate::play::{Assessment, Draft, Event, FileKind, Handout, Par, Play, Refusal, Setting, Theme};
use crate::rules::{Action, Illegal, Jug, Puzzle, Scoring, Supply, Vessel, Win};

impl Words {
    /// The status line as it is shown.
    pub fn status(&self, play: &Play) -> String {
        self.sentences(play.status().events().iter().map(|event| self.event(play, event)))
    }

    /// The status line as it is spoken.
    pub fn spoken_status(&self, play: &Play) -> String {
        self.sentences(play.status().events().iter().chain(play.status().asides()).map(|event| self.event(play, event)))
    }

    pub fn event(&self, play: &Play, event: &Event) -> String {
        let puzzle = play.puzzle();
        match *event {
            Event::Introduced => self.introduction(play),
            Event::Prompt => play.level().prompt.in_full().into_owned(),
            Event::Goal => say!(self, "the-goal-is", goal = self.goal_and_rules(puzzle)),
            Event::NewRule(rule) => self.rule(rule),
            Event::Amounts(state) => self.state(puzzle, state),
            Event::Bearings { moves, water, par } => self.sentences([
                Some(say!(self, "bearings", amounts = self.capacities(puzzle), moves = moves, par = self.par(par))),
                water.map(|count| say!(self, "water-moved", count = count)),
            ]),
            Event::DeadEnd => say!(self, "dead-end"),
            Event::Impossible(None) => say!(self, "impossible-ask"),
            Event::Impossible(Some(ref reason)) => {
                say!(self, "impossible-because", reason = self.impossible(puzzle, reason))
            }

            Event::Moved(step) => self.step(puzzle, step),
            Event::Won(win) => say!(self, "solved", count = win.moves),
            Event::Compared(win, par) => self.comparison(puzzle, win, par),
            Event::Spotted => say!(self, "spotted"),
            Event::WhyNot(ref reason) => self.why_not(puzzle, reason),
            Event::Reached(milestone) => self.milestone(play, milestone),
            Event::ThereIsAWay => say!(self, "there-is-a-way"),
            Event::PickedUp { jug, ref choices } => self.picked_up(jug, choices),
            Event::PutDown(jug) => say!(self, "put-down", jug = jug.name()),
            Event::Undid(action) => say!(self, "undid", action = self.action(action)),
            Event::UndidRestart { moves } => say!(self, "undid-restart", number = moves),
            Event::WentTo { moves } => say!(self, "went-to", number = moves),
            Event::Restarted { can_undo: true } => say!(self, "restarted-undoable"),
            Event::Restarted { can_undo: false } => say!(self, "restarted"),

            Event::Searching => say!(self, "searching"),
            Event::Hint { action, distance } => self.sentences([
                Some(say!(self, "hinted", action = self.action(action))),
                distance.map(|moves| say!(self, "goal-is-away", count = moves)),
            ]),
            Event::Solution { distance, plays_itself } => self.sentences([
                distance.map_or_else(|| say!(self, "solution"), |moves| say!(self, "solution-takes", count = moves)),
                if plays_itself { say!(self, "solution-plays") } else { say!(self, "solution-waits") },
            ]),
            Event::Paused => say!(self, "paused"),
            Event::RoutesShown { from_start: true } => say!(self, "routes-from-start"),
            Event::RoutesShown { from_start: false } => say!(self, "routes-from-here"),
            Event::RouteChosen(number) => {
                let branches = play.round().branches(play.searches()).unwrap_or_default();
                let chosen = |branch| say!(self, "route-chosen", route = self.route(play, branch));
                branches.get(number).map(chosen).unwrap_or_default()
            }
            Event::Explained => say!(self, "explained"),
            Event::RoutesHidden => say!(self, "routes-hidden"),

            Event::OpenedLevels(count) => say!(self, "opened-levels", count = count),
            Event::SavedLevel(ref name) => say!(self, "saved-level", name = name.short()),
            Event::MovedLevel { ref name, number } => say!(self, "moved-level", name = name.short(), number = number),
            Event::SolvingPack => say!(self, "solving-pack"),
            Event::HandedOut(Handout::Line) if play.is_in_a_browser() => say!(self, "copied-link"),
            Event::HandedOut(Handout::Line) => say!(self, "copied-line"),
            Event::HandedOut(Handout::Results) => say!(self, "copied-results"),
            Event::HandedOut(Handout::File | Handout::Worksheet) => say!(self, "ready-to-save"),
            Event::SavedFile(ref path) if path.extension() == Some(FileKind::Worksheet.ending().as_ref()) => {
                say!(self, "saved-worksheet", path = errors::path(path))
            }
            Event::SavedFile(ref path) => say!(self, "saved-file", path = errors::path(path)),
            Event::Removed(ref name) => say!(self, "removed", name = self.removed_name(name)),
            Event::BroughtBack(ref name) => say!(self, "brought-back", name = self.removed_name(name)),

            Event::TookUpAttempt => say!(self, "took-up-attempt"),
            Event::AttemptErasedElsewhere => say!(self, "attempt-erased"),
            Event::Erased => say!(self, "erased"),
            Event::LoadedProgress { bests, levels } => say!(self, "loaded-progress", bests = bests, levels = levels),
            Event::Trouble(ref trouble) => self.trouble(trouble),

            Event::Changed(ref setting) => self.setting(setting),
            Event::MapShown(true) => say!(self, "map-opened"),
            Event::MapShown(false) => say!(self, "map-closed"),
            Event::MapResized { is_large: true } => say!(self, "map-is-large"),
            Event::MapResized { is_large: false } => say!(self, "map-is-small"),
            Event::DialogShown(ref dialog) => {
                say!(self, "dialog-opened", title = self.dialog_title(play.library(), dialog))
            }
            Event::PickerShown => say!(self, "choose-a-level"),
            Event::CopiedResult => say!(self, "copied-result"),
            Event::CopiedCode if play.is_in_a_browser() => say!(self, "copied-link"),
            Event::CopiedCode => say!(self, "copied-code", code = puzzle.to_string()),
            Event::CopiedMoves => say!(self, "copied-moves"),

            Event::Refused(ref refusal) => self.refusal(puzzle, refusal),
        }
    }

    pub fn refusal(&self, puzzle: &Puzzle, refusal: &Refusal) -> String {
        let letters = || self.any(puzzle.jugs());
        match *refusal {
            Refusal::Illegal(Illegal::Full(Vessel::Jug(jug))) => say!(self, "jug-is-full", jug = jug.name()),
            Refusal::Illegal(Illegal::Full(Vessel::Bowl(bowl))) => say!(self, "bowl-is-full", bowl = bowl.name()),
            Refusal::Illegal(Illegal::TooMuch(jug, bowl)) => {
                say!(self, "too-much", jug = jug.name(), bowl = bowl.name())
            }
            Refusal::Illegal(Illegal::NoSuch(Vessel::Bowl(bowl))) => say!(self, "no-such-bowl", bowl = bowl.name()),
            Refusal::Illegal(Illegal::Empty(jug)) => say!(self, "jug-is-empty", jug = jug.name()),
            Refusal::Illegal(Illegal::SameJug) => say!(self, "same-jug"),
            Refusal::Illegal(Illegal::NoSuch(Vessel::Jug(jug))) => {
                say!(self, "no-such-jug", jug = jug.name(), letters = letters())
            }
            Refusal::Illegal(Illegal::NoTap | Illegal::NoDrain)
                if puzzle.supply() == Supply::Neither && puzzle.bowls().is_empty() =>
            {
                say!(self, "no-tap-or-drain")
            }
            Refusal::Illegal(Illegal::NoDrain) => say!(self, "no-drain"),
            Refusal::Illegal(Illegal::NoTap) => say!(self, "no-tap"),
            Refusal::Illegal(Illegal::Solved) => say!(self, "already-solved"),
            Refusal::Illegal(Illegal::SolvedAtStart) => say!(self, "solved-at-start"),
            Refusal::NothingToUndo => say!(self, "nothing-to-undo"),
            Refusal::NothingToRedo => say!(self, "nothing-to-redo"),
            Refusal::AtTheStart => say!(self, "at-the-start"),
            Refusal::NothingInHand => say!(self, "nothing-in-hand", letters = letters()),
            Refusal::NoSuchDigit { last: 0 } => say!(self, "no-digits", letters = letters()),
            Refusal::NoSuchDigit { last } if !puzzle.bowls().is_empty() => {
                say!(self, "no-such-bowl-digit", last = last)
            }
            Refusal::NoSuchDigit { last } => say!(self, "no-such-digit", last = last),
            Refusal::NoMap => say!(self, "no-map"),
            Refusal::FirstLevel => say!(self, "first-level"),
            Refusal::NotInDoubt => say!(self, "not-in-doubt"),
            Refusal::NoResult => say!(self, "no-result"),
            Refusal::Text(ref error) => self.text_error(error),
            Refusal::Draft(ref flaw) => self.flaw(flaw),
            Refusal::File(ref error) => self.file_error(error),
            Refusal::NoFileChosen => say!(self, "no-file-chosen"),
            Refusal::FileNameTaken => say!(self, "file-name-taken"),
            Refusal::Pack(ref cause) => say!(self, "in-pack", cause = self.file_cause(cause)),
            Refusal::EmptyPack => say!(self, "pack-is-empty"),
            Refusal::EndOfPack => say!(self, "end-of-pack"),
            Refusal::ProgressNotSaved(ref fault) => say!(self, "not-saved", fault = self.fault(fault)),
            Refusal::NotCopied => say!(self, "not-copied"),
            Refusal::NoFont(ref language) => say!(self, "no-font", language = language.as_str()),
            Refusal::NotListed => say!(self, "not-listed"),
        }
    }

    pub fn assessment(&self, play: &Play, draft: &Draft) -> String {
        let puzzle = &draft.puzzle().unwrap_or(*play.puzzle());
        match play.assess(draft) {
            Assessment::Refused(refusal) => self.refusal(puzzle, &refusal),
            Assessment::InDoubt => say!(self, "verdict-in-doubt"),
            Assessment::Working => say!(self, "verdict-working"),
            Assessment::Impossible(reason) => {
                say!(self, "verdict-impossible", reason = self.impossible(puzzle, &reason))
            }
            Assessment::Solvable { par, listed } => self.sentences([
                Some(par.map_or_else(
                    || say!(self, "verdict-hidden"),
                    |par| say!(self, "verdict-solvable", par = self.score(puzzle, par)),
                )),
                listed.map(|slot| say!(self, "verdict-listed", level = self.level_name(play.library(), slot))),
            ]),
        }
    }

    /// As its counter reads.
    pub fn par(&self, par: Par) -> String {
        match par {
            Par::Score(par) => par.to_string(),
            Par::Hidden => say!(self, "counter-hidden"),
            Par::Working => say!(self, "counter-working"),
            Par::Impossible => say!(self, "counter-none"),
        }
    }

    /// How a win compares with the best before it, and with par.
    pub fn comparison(&self, puzzle: &Puzzle, win: Win, par: Par) -> String {
        let with_best = match win.previous_best.map(|best| (win.score.cmp(&best), best)) {
            _ if win.helped => say!(self, "won-with-help"),
            None => say!(self, "won-first"),
            Some((Ordering::Less, best)) => say!(self, "won-better", best = best),
            Some((Ordering::Equal, _)) => say!(self, "won-equal"),
            Some((Ordering::Greater, best)) => say!(self, "won-worse", best = best),
        };
        let counts_water = puzzle.scoring() == Scoring::Water;
        let with_par = match par {
            Par::Score(_) if par.is_met_by(win.score) && counts_water => Some(say!(self, "won-at-least-water")),
            Par::Score(_) if par.is_met_by(win.score) => Some(say!(self, "won-at-par")),
            Par::Score(par) if counts_water => {
                Some(say!(self, "won-above-least-water", par = par, less = self.score(puzzle, win.score - par)))
            }
            Par::Score(par) => {
                Some(say!(self, "won-above-par", par = par, fewer = self.score(puzzle, win.score - par)))
            }
            Par::Hidden | Par::Working | Par::Impossible => None,
        };
        let moved = counts_water.then(|| say!(self, "won-moving", amount = self.amount(puzzle, win.score)));
        self.sentences([moved, Some(with_best), with_par])
    }

    fn picked_up(&self, jug: Jug, choices: &[Action]) -> String {
        let choices = choices.iter().map(|&action| match action {
            Action::Fill(_) => say!(self, "picked-up", "tap"),
            Action::Empty(_) => say!(self, "picked-up", "drain"),
            Action::Pour(_, into) => say!(self, "picked-up", "jug", into = into.name()),
            Action::Serve(_, into) => say!(self, "picked-up", "bowl", bowl = into.name()),
        });
        let choices = self.any(choices.chain([say!(self, "picked-up", "again", jug = jug.name())]));
        say!(self, "picked-up", jug = jug.name(), choices = choices)
    }

    fn setting(&self, setting: &Setting) -> String {
        match *setting {
            Setting::Theme(Theme::System) => say!(self, "theme-is-system"),
            Setting::Theme(Theme::Light) => say!(self, "theme-is-light"),
            Setting::Theme(Theme::Dark) => say!(self, "theme-is-dark"),
            Setting::Language(_) => say!(self, "language-is"),
            Setting::Animation(true) => say!(self, "animation-is-on"),
            Setting::Animation(false) => say!(self, "animation-is-off"),
            Setting::Zoom(percent) => say!(self, "zoom-is", percent = percent),
            Setting::HidePar(true) => say!(self, "par-is-hidden"),
            Setting::HidePar(false) => say!(self, "par-is-shown"),
            Setting::WindowSize(..)
            | Setting::Maximised(_)
            | Setting::SystemIsDark(_)
            | Setting::LastLevel { .. }
            | Setting::LastMade(_) => String::new(),
        }
    }
}
