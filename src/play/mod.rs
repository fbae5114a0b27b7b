//! The whole game, without a window. Views read a [`Play`] and hand it [`Command`]s.

mod attempts;
mod autosave;
mod coach;
mod command;
mod draft;
mod host;
mod par;
mod profile;
mod round;
mod searches;
mod session;
mod settings;
mod status;
mod worker;

pub use coach::{Route, has_map};
pub use command::{Command, Target, Turn, digit_for};
pub use draft::{Draft, GoalKind, JugFields};
pub use host::{Host, Job, Waker};
pub use par::{Par, Standing};
pub use profile::Opening;
pub use round::{Change, Round};
pub use searches::{Searches, Urgency};
pub use session::Play;
pub use settings::{Setting, Settings, Theme};
pub use status::{Sentence, Status, Tone};
