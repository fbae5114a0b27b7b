//! Everything that a player can ask of the game, and the table that buttons, keys and the help page come from.

use std::mem::discriminant;
use std::path::PathBuf;

use super::dialog::Dialog;
use super::event::{Handout, Refusal};
use super::file_kind::FileKind;
use super::packs::PackEdit;
use super::session::Play;
use super::settings::Setting;
use super::target::Target;
use crate::levels::{Id, Input, Pack, Slot};
use crate::rules::Action;

/// One command that needs no more said about it.
pub struct Entry {
    pub command: Command,
    /// Its message in the catalogue. That is its label, and the attribute `help` is its line on the help page.
    pub id: &'static str,
    /// The first is the one that its button shows.
    pub keys: &'static [&'static str],
    pub habits: &'static [Habit],
    check: fn(&Play) -> Result<(), Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It goes on while its key is held.
    Repeats,
    WorksInDialogs,
    /// It stays on the board and leaves the focus alone, so several can share a frame.
    Quick,
    /// It marks the attempt as helped.
    Helps,
}

/// Each row makes a variant of [`Command`] and an entry of [`TABLE`].
macro_rules! commands {
    ($($name:ident: $id:literal, $keys:expr, [$($habit:ident),*], $check:expr;)* { $($others:tt)* }) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command { $($name,)* $($others)* }

        pub const TABLE: &[Entry] = &[$(
            Entry { command: Command::$name, id: $id, keys: &$keys, habits: &[$(Habit::$habit),*], check: $check }
        ),*];
    };
}

commands! {
    Undo:          "undo",           ["U", "Ctrl+Z"],                 [Quick, Repeats],          Play::check_undo;
    Redo:          "redo",           ["Y", "Ctrl+Y", "Ctrl+Shift+Z"], [Quick, Repeats],          |play| play.round().check_redo();
    Restart:       "restart",        ["R"],                           [Quick],                   |play| play.round().check_restart();
    Hint:          "hint",           ["H"],                           [Quick, Helps],            unfinished;
    ShowSolution:  "show-solution",  ["Shift+H"],                     [Quick, Helps],            unfinished;
    Impossible:    "impossible",     ["I"],                           [],                        Play::check_impossible;
    ToggleRoutes:  "show-routes",    [],                              [Helps],                   |play| play.round().check_routes();
    Explain:       "explain",        [],                              [Helps],                   always;
    Pause:         "pause",          [],                              [],                        always;
    ToggleMap:     "map",            ["M"],                           [],                        always;
    ToggleLargeMap: "large-map",     ["Shift+M"],                     [],                        |play| play.round().check_map();
    CopyMoves:     "copy-moves",     [],                              [],                        always;
    Levels:        "levels",         ["L"],                           [],                        always;
    Say:           "say",            ["S"],                           [Quick],                   always;
    NextLevel:     "next-level",     ["N"],                           [Repeats],                 always;
    PreviousLevel: "previous-level", ["P"],                           [Repeats],                 always;
    Today:         "today",          ["T"],                           [],                        always;
    EarlierDay:    "earlier-day",    [],                              [],                        always;
    CopyResult:    "copy-result",    [],                              [],                        Play::check_result;
    EndlessEasy:   "endless-easy",   [],                              [],                        always;
    EndlessMedium: "endless-medium", [],                              [],                        always;
    EndlessHard:   "endless-hard",   [],                              [],                        always;
    NewPuzzle:     "new-puzzle",     ["Ctrl+N"],                      [],                        always;
    Surprise:      "surprise",       [],                              [],                        always;
    PlayDraft:     "play-draft",     [],                              [],                        Play::check_draft;
    ChooseFile:    "open-file",      ["Ctrl+O"],                      [],                        always;
    NewPack:       "new-pack",       [],                              [],                        always;
    SaveProgress:  "save-progress",  [],                              [],                        always;
    ChooseProgress: "load-progress", [],                              [],                        always;
    CopyCode:      "copy-code",      ["Ctrl+C"],                      [],                        always;
    ZoomIn:        "zoom-in",        ["Ctrl++", "Ctrl+="],            [Repeats, WorksInDialogs], always;
    ZoomOut:       "zoom-out",       ["Ctrl+-"],                      [Repeats, WorksInDialogs], always;
    ZoomReset:     "zoom-reset",     ["Ctrl+0"],                      [WorksInDialogs],          always;
    FullScreen:    "full-screen",    ["F11"],                         [WorksInDialogs],          always;
    Settings:      "settings",       ["Ctrl+,"],                      [],                        always;
    Help:          "help",           ["F1", "?"],                     [],                        always;
    WhyItWorks:    "why-it-works",   [],                              [],                        always;
    Close:         "close",          [],                              [],                        always;
    Dismiss:       "dismiss",        [],                              [],                        always;
    {
        Act(Action),
        /// One of the keys `1` to `9`.
        Digit(u8),
        /// Picks up a jug, or takes the jug in hand to the target.
        Touch(Target),
        PutDown,
        /// Undoes or redoes to this move number.
        GoTo(usize),
        /// Shows the coach's route with this place in their list.
        ChooseRoute(usize),
        Open(Slot),
        /// Opens a code, a pack line, or a link to either.
        PlayCode(String),
        OpenFile(PathBuf),
        LoadProgress(PathBuf),
        /// Opens what has been read already.
        OpenInput(Input),
        WriteFile(PathBuf, String),
        /// Adds it to the player's own, and opens its dialog.
        AddPack(Pack),
        ShowPack(Id),
        EditPack(Id, PackEdit),
        HandOut(Id, Handout),
        /// Removes a pack or a level.
        Remove(Id),
        /// Undoes the last removal of a puzzle or a pack.
        BringBack,
        /// Closes the editor, with no question about what is not saved.
        DiscardDraft,
        EraseProgress,
        Set(Setting),
        Show(Dialog),
        /// Takes in what has been typed or chosen in the open dialog.
        Edit(Dialog),
        /// Picks up what other windows have saved.
        Refresh,
        /// Writes whatever is waiting, for another window to pick up.
        Save,
        /// Reports what has gone wrong outside the game.
        Refuse(Refusal),
    }
}

fn always(_: &Play) -> Result<(), Refusal> {
    Ok(())
}

fn unfinished(play: &Play) -> Result<(), Refusal> {
    Ok(play.game().check_unfinished()?)
}

impl Command {
    pub fn open(kind: FileKind, path: PathBuf) -> Self {
        if kind == FileKind::Progress { Self::LoadProgress(path) } else { Self::OpenFile(path) }
    }

    pub fn entry(&self) -> Option<&'static Entry> {
        TABLE.iter().find(|entry| discriminant(&entry.command) == discriminant(self))
    }

    pub fn has(&self, habit: Habit) -> bool {
        self.entry().is_some_and(|entry| entry.habits.contains(&habit))
    }

    /// Refuses if its button is unavailable.
    pub fn check(&self, play: &Play) -> Result<(), Refusal> {
        self.entry().map_or(Ok(()), |entry| (entry.check)(play))
    }
}
