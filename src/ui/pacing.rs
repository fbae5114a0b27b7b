//! Spreads a burst of input over several frames, where one frame cannot take it all.
//!
//! Game keys can share a frame. But egui moves the focus or presses a button once a frame at most, and a dialog
//! has the keyboard only after it has been drawn. So such a key gets a frame to itself, and the rest wait their turn.

use std::collections::VecDeque;

use egui::{Event, Key};

use super::shortcuts;
use crate::play::Habit;

#[derive(Default)]
pub struct Pacing {
    waiting: VecDeque<Event>,
}

impl Pacing {
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Takes in new `events`, and leaves in their place those that are due. With `hold`, none are.
    pub fn pace(&mut self, events: &mut Vec<Event>, hold: bool) {
        self.waiting.extend(events.drain(..));
        let due = match self.waiting.iter().position(needs_its_own_frame) {
            _ if hold => 0,
            None => self.waiting.len(),
            Some(position) if self.waiting.range(..position).any(is_typing) => position,
            // The space that Space types stays with it, and does not land in a field that it has opened.
            Some(position) if self.waiting.get(position + 1) == Some(&Event::Text(" ".into())) => position + 2,
            Some(position) => position + 1,
        };
        events.extend(self.waiting.drain(..due));
    }
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_))
}

fn needs_its_own_frame(event: &Event) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space, Tab};
    // egui finds the control under a press by where the pointer is at the end of the frame.
    let Event::Key { key, modifiers, pressed: true, .. } = *event else {
        return matches!(event, Event::PointerButton { pressed: true, .. });
    };
    matches!(key, Tab | Space | Enter | Escape | ArrowUp | ArrowDown | ArrowLeft | ArrowRight)
        || matches!(key, Key::Home | Key::End | Key::PageUp | Key::PageDown)
        || shortcuts::entry_for(key, modifiers).is_some_and(|entry| !entry.habits.contains(&Habit::Quick))
}
