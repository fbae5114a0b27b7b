//! The status line, and the notices about saved files that stay until they are dismissed.

use crate::rules::Refusal;
use crate::storage::Trouble;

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
}

impl Tone {
    pub fn says(self, text: impl ToString) -> Sentence {
        Sentence { tone: self, text: text.to_string() }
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
        self.spoken.clone_from(&sentence.text);
        self.sentence = sentence;
        self.serial += 1;
    }

    pub(super) fn notify(&mut self, trouble: Trouble) {
        if self.told.contains(&trouble) {
            return;
        }
        self.spoken = format!("{} {trouble}", self.spoken);
        self.serial += 1;
        if !self.notices.contains(&trouble) {
            self.notices.push(trouble.clone());
        }
        self.told.push(trouble);
    }

    /// Lets old trouble be told again, for a save that the player counts on.
    pub(super) fn forget_told(&mut self) {
        self.told.clear();
    }

    pub(super) fn dismiss_notices(&mut self) {
        self.notices.clear();
    }
}
