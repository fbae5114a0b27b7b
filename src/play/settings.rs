//! The player's settings, and what the window remembers between launches.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::host::Host;
use crate::levels::{Made, UserText, built_in};
use crate::rules::Puzzle;
use crate::storage::{Format, SavedMap, Storage};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// Each is saved on its own, so that two windows keep each other's changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Theme(Theme),
    /// Its tag. Without one, the game follows the system.
    Language(Option<String>),
    Animation(bool),
    /// In percent.
    Zoom(u32),
    HidePar(bool),
    WindowSize(u32, u32),
    Maximised(bool),
    /// The system's last known theme, for the first frame, before it can be asked again.
    SystemIsDark(bool),
    LastLevel {
        pack: UserText,
        puzzle: Puzzle,
    },
    /// The day's or endless puzzle that is in play in place of the last level.
    LastMade(Option<(Made, Puzzle)>),
}

impl Setting {
    fn key(&self) -> &'static str {
        match self {
            Self::Theme(_) => "theme",
            Self::Language(_) => "language",
            Self::Animation(_) => "animation",
            Self::Zoom(_) => "zoom",
            Self::HidePar(_) => "hide par",
            Self::WindowSize(..) => "window size",
            Self::Maximised(_) => "maximised",
            Self::SystemIsDark(_) => "system is dark",
            Self::LastLevel { .. } => "last level",
            Self::LastMade(_) => "last made",
        }
    }

    /// Whether the player has chosen it, as against the window remembering it.
    pub(super) fn is_a_choice(&self) -> bool {
        match self {
            Self::Theme(_) | Self::Language(_) | Self::Animation(_) | Self::Zoom(_) | Self::HidePar(_) => true,
            Self::WindowSize(..) | Self::Maximised(_) | Self::SystemIsDark(_) => false,
            Self::LastLevel { .. } | Self::LastMade(_) => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub language: Option<String>,
    pub animation: bool,
    pub zoom: u32,
    pub hide_par: bool,
    pub window_size: [u32; 2],
    pub maximised: bool,
    pub system_is_dark: bool,
    pub last_level: Option<(UserText, Puzzle)>,
    pub last_made: Option<(Made, Puzzle)>,
}

impl Settings {
    pub const ZOOMS: [u32; 8] = [75, 90, 100, 110, 125, 150, 175, 200];
    pub const SMALLEST_WINDOW: [u32; 2] = [360, 560];
    const LARGEST_WINDOW: u32 = 8192;

    const DEFAULT: Self = Self {
        theme: Theme::System,
        language: None,
        animation: true,
        zoom: 100,
        hide_par: false,
        window_size: [1100, 720],
        maximised: false,
        system_is_dark: false,
        last_level: None,
        last_made: None,
    };

    /// The chosen language, and then those of the system.
    pub(super) fn languages(&self, host: &dyn Host) -> Vec<String> {
        self.language.iter().cloned().chain(host.languages()).collect()
    }

    pub fn larger_zoom(&self) -> u32 {
        Self::ZOOMS.into_iter().find(|&zoom| zoom > self.zoom).unwrap_or(self.zoom)
    }

    pub fn smaller_zoom(&self) -> u32 {
        Self::ZOOMS.into_iter().rfind(|&zoom| zoom < self.zoom).unwrap_or(self.zoom)
    }

    /// A value that would make the window unusable is passed over.
    fn apply(&mut self, setting: &Setting) {
        match *setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(ref tag) => self.language.clone_from(tag),
            Setting::Animation(on) => self.animation = on,
            Setting::Zoom(percent) if Self::ZOOMS.contains(&percent) => self.zoom = percent,
            Setting::HidePar(on) => self.hide_par = on,
            Setting::WindowSize(width, height) if width.max(height) <= Self::LARGEST_WINDOW => {
                self.window_size = [width.max(Self::SMALLEST_WINDOW[0]), height.max(Self::SMALLEST_WINDOW[1])];
            }
            Setting::Zoom(_) | Setting::WindowSize(..) => {}
            Setting::Maximised(on) => self.maximised = on,
            Setting::SystemIsDark(dark) => self.system_is_dark = dark,
            Setting::LastLevel { ref pack, puzzle } => self.last_level = Some((pack.clone(), puzzle)),
            Setting::LastMade(made) => self.last_made = made,
        }
    }
}

struct SettingsFile;

impl Format for SettingsFile {
    const FILE: &'static str = "settings.ron";
    const VERSION: u64 = 2;
    type Key = String;
    type Value = Setting;

    /// Version 1 knew a built-in pack by its English name, of which its id is the small letters.
    fn upgrade(_version: u64, _key: &str, value: &RawValue) -> Option<Setting> {
        let mut setting = value.into_rust().ok()?;
        if let Setting::LastLevel { pack, .. } = &mut setting {
            let id = UserText::from(pack.as_str().to_lowercase().replace(' ', "-"));
            if id.as_str() == "my-puzzles" {
                *pack = UserText::default();
            } else if built_in().iter().any(|known| known.name == id) {
                *pack = id;
            }
        }
        Some(setting)
    }
}

pub(super) struct SavedSettings {
    pub current: Settings,
    saved: SavedMap<SettingsFile>,
}

impl SavedSettings {
    pub fn open(storage: &Storage) -> Self {
        let (saved, mut current) = (storage.open::<SettingsFile>(), Settings::DEFAULT);
        saved.read(|settings| settings.values().for_each(|setting| current.apply(setting)));
        Self { current, saved }
    }

    pub fn set(&mut self, setting: Setting) {
        let before = self.current.clone();
        self.current.apply(&setting);
        if self.current != before {
            self.saved.overrule(setting.key().into(), move |_| Some(setting.clone()));
        }
    }
}
