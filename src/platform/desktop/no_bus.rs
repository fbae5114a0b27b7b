//! On Windows and macOS the window itself reports the theme, and every screen reader hears announcements.

pub fn watch_theme(_report: impl Fn(bool)) {}

pub fn watch_screen_readers(_report: impl Fn(bool)) {}
