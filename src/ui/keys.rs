//! Turns one keyboard event into one command.

use egui::{Event, Key, Modifiers};

use super::shortcuts;
use crate::play::{Command, Habit, Play, Target};
use crate::rules::Jug;

/// A fresh press of a key that is more than a modifier.
pub fn is_press(event: &Event) -> bool {
    use Key::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    let modifier = |key| {
        matches!(key, ShiftLeft | ShiftRight | ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight)
    };
    match *event {
        Event::Key { key, pressed: true, repeat: false, .. } => !modifier(key),
        Event::Copy | Event::Cut | Event::Paste(_) => true,
        _ => false,
    }
}

/// Held down, these would press whichever button gets the focus next.
pub fn is_held_press(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Space | Key::Enter, pressed: true, repeat: true, .. })
}

pub fn translate(event: &Event, play: &Play) -> Option<Command> {
    match *event {
        Event::Copy => Some(Command::CopyCode),
        Event::Paste(ref code) => Some(Command::PlayCode(code.clone())),
        Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
            match shortcuts::entry_for(key, modifiers) {
                // A held Undo stops at move 0, and does not run on into the attempt before Restart.
                Some(entry) if repeat && entry.command == Command::Undo && play.game().moves() == 0 => None,
                Some(entry) => (!repeat || entry.habits.contains(&Habit::Repeats)).then(|| entry.command.clone()),
                None if repeat => None,
                None => on_the_board(key, physical_key, modifiers, play),
            }
        }
        _ => None,
    }
}

fn on_the_board(key: Key, physical_key: Option<Key>, modifiers: Modifiers, play: &Play) -> Option<Command> {
    if modifiers.command || modifiers.ctrl || modifiers.alt {
        return None;
    }
    // On a French keyboard, or a number pad without Num Lock, only the key's position says that it is a digit.
    let by_position = physical_key.filter(|_| !modifiers.shift).and_then(digit);
    if let Some(digit) = digit(key).or(by_position) {
        return Some(Command::Digit(digit));
    }
    match key {
        Key::Escape if play.round().in_hand().is_none() && play.has_large_map() => Some(Command::ToggleLargeMap),
        Key::Escape => play.round().in_hand().map(|_| Command::PutDown),
        Key::F => Some(Command::Touch(Target::Tap)),
        Key::E => Some(Command::Touch(Target::Drain)),
        _ => Some(Command::Touch(Target::Jug(Jug::from_letter(key.name().parse().ok()?)?))),
    }
}

fn digit(key: Key) -> Option<u8> {
    key.name().parse().ok()
}
