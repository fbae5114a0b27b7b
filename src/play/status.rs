//! The status line, and the notices about saved files that stay until they are dismissed.

use crate::rules::Refusal;
use crate::storage::{Problem, Trouble};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
    Help,
    Success,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub tone: Tone,
    pub text: String,
    /// Spoken after the text. It is what the eye takes from the board.
    pub aside: String,
}

impl Tone {
    pub fn says(self, text: impl ToString) -> Sentence {
        Sentence { tone: self, text: text.to_string(), aside: String::new() }
    }
}

impl From<Refusal> for Sentence {
    fn from(refusal: Refusal) -> Self {
        Tone::Warning.says(refusal)
    }
}

#[derive(Default)]
pub struct Status {
    sentence: Sentence,
    /// The sentence, with any notice that came with it.
    spoken: String,
    serial: u64,
    notices: Vec<Trouble>,
    /// Trouble that persists is told once, not after every move.
    told: Vec<Trouble>,
}

impl Status {
    pub fn sentence(&self) -> &Sentence {
        &self.sentence
    }

    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    /// Differs for each announcement, even when the words repeat.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn notices(&self) -> &[Trouble] {
        &self.notices
    }

    pub(super) fn say(&mut self, sentence: Sentence) {
        self.spoken = format!("{} {}", sentence.text, sentence.aside).trim_end().into();
        self.sentence = sentence;
        self.serial += 1;
    }

    pub(super) fn notify(&mut self, trouble: Trouble) {
        if self.told.contains(&trouble) {
            return;
        }
        if !self.told.iter().any(|told| told.to_string() == trouble.to_string()) {
            self.spoken = format!("{} {trouble}", self.spoken);
            self.serial += 1;
        }
        if !self.notices.contains(&trouble) {
            self.notices.push(trouble.clone());
        }
        self.told.push(trouble);
    }

    /// Takes away the notices that this file cannot be read or written.
    pub(super) fn mended(&mut self, file: &str) {
        let stands = |trouble: &Trouble| trouble.file != file || matches!(trouble.problem, Problem::Damaged { .. });
        self.notices.retain(stands);
        self.told.retain(stands);
    }

    /// Lets old trouble be told again, for a save that the player counts on.
    pub(super) fn forget_told(&mut self) {
        self.told.clear();
    }

    pub(super) fn dismiss_notices(&mut self) {
        self.notices.clear();
    }
}
