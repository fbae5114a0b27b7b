//! The command table. Buttons, keys and the help page all come from it.

use egui::{Context, Id, Key, KeyboardShortcut, Modifiers};

use super::widgets::Button;
use crate::play::{Play, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Undo,
    Redo,
    Restart,
    Hint,
    ShowSolution,
    Map,
    Levels,
    Say,
    NextLevel,
    PreviousLevel,
    NewPuzzle,
    OpenFile,
    CopyCode,
    PasteCode,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    FullScreen,
    Settings,
    Help,
}

pub struct Entry {
    pub control: Control,
    pub label: &'static str,
    pub shortcuts: &'static [KeyboardShortcut],
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shifted(shortcut: KeyboardShortcut) -> KeyboardShortcut {
    KeyboardShortcut::new(shortcut.modifiers.plus(Modifiers::SHIFT), shortcut.logical_key)
}

const fn entry(control: Control, label: &'static str, shortcuts: &'static [KeyboardShortcut]) -> Entry {
    Entry { control, label, shortcuts }
}

/// In the order of [`Control`].
pub const TABLE: [Entry; 20] = [
    entry(Control::Undo, "Undo", &[plain(Key::U), command(Key::Z)]),
    entry(Control::Redo, "Redo", &[plain(Key::Y), command(Key::Y), shifted(command(Key::Z))]),
    entry(Control::Restart, "Restart", &[plain(Key::R)]),
    entry(Control::Hint, "Hint", &[plain(Key::H)]),
    entry(Control::ShowSolution, "Show solution", &[shifted(plain(Key::H))]),
    entry(Control::Map, "Map and moves", &[plain(Key::M)]),
    entry(Control::Levels, "Levels", &[plain(Key::L)]),
    entry(Control::Say, "Say the goal and the amounts", &[plain(Key::S)]),
    entry(Control::NextLevel, "Next level", &[plain(Key::N)]),
    entry(Control::PreviousLevel, "Previous level", &[plain(Key::P)]),
    entry(Control::NewPuzzle, "New puzzle", &[command(Key::N)]),
    entry(Control::OpenFile, "Open level file", &[command(Key::O)]),
    entry(Control::CopyCode, "Copy this puzzle's code", &[command(Key::C)]),
    entry(Control::PasteCode, "Play the pasted code", &[command(Key::V)]),
    entry(Control::ZoomIn, "Zoom in", &[command(Key::Plus), command(Key::Equals)]),
    entry(Control::ZoomOut, "Zoom out", &[command(Key::Minus)]),
    entry(Control::ZoomReset, "Normal zoom", &[command(Key::Num0)]),
    entry(Control::FullScreen, "Full screen", &[plain(Key::F11)]),
    entry(Control::Settings, "Settings", &[command(Key::Comma)]),
    entry(Control::Help, "How to play", &[plain(Key::F1), plain(Key::Questionmark)]),
];

pub const HELP_COSTS_THE_BEST: &str = "Marks this attempt as helped, so it sets no best.";

impl Control {
    /// Shift is ignored unless it makes a shortcut of its own, because some layouts need it for `?`, `+` or `0`.
    pub fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let find = |modifiers: Modifiers| {
            let pressed = |shortcut: &KeyboardShortcut| {
                shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
            };
            TABLE.iter().find(|entry| entry.shortcuts.iter().any(pressed)).map(|entry| entry.control)
        };
        find(modifiers).or_else(|| find(Modifiers { shift: false, ..modifiers }))
    }

    pub fn works_in_dialogs(self) -> bool {
        matches!(self, Self::ZoomIn | Self::ZoomOut | Self::ZoomReset | Self::FullScreen)
    }

    pub fn id(self) -> Id {
        Id::unique(("control", self))
    }

    /// Each shortcut, as this system writes it.
    pub fn keys(self, ctx: &Context) -> impl Iterator<Item = String> + use<> {
        let command = if ctx.os().is_mac() { "Cmd+" } else { "Ctrl+" };
        TABLE[self as usize].shortcuts.iter().map(move |shortcut| {
            let held = [(shortcut.modifiers.command, command), (shortcut.modifiers.shift, "Shift+")];
            held.iter()
                .filter(|(held, _)| *held)
                .map(|(_, name)| *name)
                .chain([shortcut.logical_key.symbol_or_name()])
                .collect()
        })
    }

    /// The turn that it takes, if that is all it does.
    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Undo => Some(Turn::Undo),
            Self::Redo => Some(Turn::Redo),
            Self::Restart => Some(Turn::Restart),
            Self::Hint => Some(Turn::Hint),
            Self::ShowSolution => Some(Turn::ShowSolution),
            Self::Say => Some(Turn::Say),
            _ => None,
        }
    }

    pub fn button(self, ctx: &Context, play: &Play) -> Button {
        let button = Button::new(TABLE[self as usize].label).id(self.id()).key(self.keys(ctx).next());
        let button = button.refusal(self.turn().and_then(|turn| play.refusal(turn)));
        if matches!(self, Self::Hint | Self::ShowSolution) { button.tip(HELP_COSTS_THE_BEST) } else { button }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_leads_to_its_own_control() {
        for (position, entry) in TABLE.iter().enumerate() {
            assert_eq!(entry.control as usize, position);
            for shortcut in entry.shortcuts {
                assert_eq!(Control::for_key(shortcut.logical_key, shortcut.modifiers), Some(entry.control));
            }
        }
    }

    #[test]
    fn no_shortcut_takes_a_jug_key() {
        for key in [Key::A, Key::B, Key::C, Key::D, Key::E, Key::F, Key::Num1, Key::Num6, Key::Escape] {
            assert_eq!(Control::for_key(key, Modifiers::NONE), None);
        }
    }
}
