//! Turns one keyboard event into one request.

use egui::{Event, Key, Modifiers};

use super::controls::Control;
use super::request::Request;
use crate::play::{Command, Play, Target, Turn};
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

pub fn translate(event: &Event, play: &Play) -> Option<Request> {
    match *event {
        Event::Copy => Some(Control::CopyCode.into()),
        Event::Paste(ref code) => Some(Command::PlayCode(code.clone()).into()),
        Event::Key { key, physical_key, pressed: true, repeat, modifiers } => match Control::for_key(key, modifiers) {
            Some(control) if !repeat => Some(control.into()),
            Some(control) => held(control),
            None if repeat => None,
            None => turn(key, physical_key, modifiers, play).map(Request::from),
        },
        _ => None,
    }
}

/// Only keys that step through something go on while they are held.
fn held(control: Control) -> Option<Request> {
    match control {
        Control::Undo => Some(Turn::UndoHeld.into()),
        Control::Redo | Control::PreviousLevel | Control::NextLevel | Control::ZoomIn | Control::ZoomOut => {
            Some(control.into())
        }
        _ => None,
    }
}

fn turn(key: Key, physical_key: Option<Key>, modifiers: Modifiers, play: &Play) -> Option<Turn> {
    if modifiers.command || modifiers.ctrl || modifiers.alt {
        return None;
    }
    // On a French keyboard, or a number pad without Num Lock, only the key's position says that it is a digit.
    let by_position = physical_key.filter(|_| !modifiers.shift).and_then(digit);
    if let Some(digit) = digit(key).or(by_position) {
        return Some(Turn::Digit(digit));
    }
    match key {
        Key::Escape => play.round().in_hand().map(|_| Turn::PutDown),
        Key::F => Some(Turn::Touch(Target::Tap)),
        Key::E => Some(Turn::Touch(Target::Drain)),
        _ => Some(Turn::Touch(Target::Jug(Jug::from_letter(key.name().parse().ok()?)?))),
    }
}

fn digit(key: Key) -> Option<u8> {
    key.name().parse().ok()
}
