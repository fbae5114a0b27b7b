//! The keys of the command table, as egui reports them and as this system writes them.

use egui::{Context, Key, Modifiers};

use crate::play::{Entry, Play, TABLE};
use crate::text::{Words, say};

/// Shift is ignored unless it makes a shortcut of its own, because some layouts need it for `?`, `+` or `0`.
pub fn entry_for(key: Key, modifiers: Modifiers) -> Option<&'static Entry> {
    let find = |modifiers: Modifiers| {
        let is_pressed =
            |keys: &&str| parse(keys).is_some_and(|(held, other)| other == key && modifiers.matches_exact(held));
        TABLE.iter().find(|entry| entry.keys.iter().any(is_pressed))
    };
    find(modifiers).or_else(|| find(Modifiers { shift: false, ..modifiers }))
}

/// Those of the entry's keys that reach the game. A browser keeps its own.
pub fn of(entry: &Entry, play: &Play) -> Vec<&'static str> {
    let is_the_browsers = |keys: &str| match keys.strip_prefix("Ctrl+") {
        Some(key) => !key.ends_with(['C', 'Y', 'Z']),
        None => keys.starts_with("F1"),
    };
    entry.keys.iter().copied().filter(|keys| !(is_the_browsers(keys) && play.is_in_a_browser())).collect()
}

pub fn written(ctx: &Context, words: &Words, keys: &str) -> String {
    match keys.strip_prefix("Ctrl") {
        Some(rest) if ctx.os().is_mac() => format!("Cmd{rest}"),
        Some(rest) => say!(words, "control-key") + rest,
        None => keys.into(),
    }
}

fn parse(keys: &str) -> Option<(Modifiers, Key)> {
    let modifiers = Modifiers { command: keys.contains("Ctrl+"), shift: keys.contains("Shift+"), ..Modifiers::NONE };
    Some((modifiers, Key::from_name(keys.trim_start_matches("Ctrl+").trim_start_matches("Shift+"))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_leads_to_its_own_command() {
        for (entry, keys) in TABLE.iter().flat_map(|entry| entry.keys.iter().map(move |keys| (entry, keys))) {
            let (modifiers, key) = parse(keys).unwrap();
            assert_eq!(entry_for(key, modifiers).unwrap().command, entry.command);
        }
    }

    #[test]
    fn no_shortcut_takes_a_jug_key() {
        for key in [Key::A, Key::B, Key::C, Key::D, Key::E, Key::F, Key::Num1, Key::Num6, Key::Escape] {
            assert!(entry_for(key, Modifiers::NONE).is_none());
        }
    }
}
