//! Keeps a key's name from its press to its release.
//!
//! Let go of Shift before `?`, and the release is that of `/`. egui would then believe for good that `?` is down, and
//! take each later press for a repeat.

use std::collections::HashMap;

use egui::{Event, Key};

/// The name of each key that is down, by its position.
#[derive(Default)]
pub struct HeldKeys(HashMap<Key, Key>);

impl HeldKeys {
    pub fn keep_names(&mut self, events: &mut [Event]) {
        for event in events {
            match event {
                Event::Key { key, physical_key: Some(position), pressed: true, .. } => {
                    *key = *self.0.entry(*position).or_insert(*key);
                }
                Event::Key { key, physical_key: Some(position), .. } => *key = self.0.remove(position).unwrap_or(*key),
                Event::WindowFocused(false) => self.0.clear(),
                _ => {}
            }
        }
    }
}
