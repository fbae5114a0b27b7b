//! What is wrong with a code, a level file or a saved file.

use std::path::Path;

use super::catalogue::{Words, say};
use crate::levels::file::{Cause, FileError, LIMIT_IN_MEGABYTES, MOST_LEVELS};
use crate::levels::line::LineError;
use crate::levels::{Mistake, TextError, UserText};
use crate::rules::code::{CodeError, LONGEST_CODE, Reading};
use crate::rules::{BadGoal, Invalid, JugSpec, Puzzle};
use crate::storage::{Fault, Problem, Trouble};

/// Someone's word, made safe to show and short enough to quote.
fn quoted(word: &str) -> String {
    UserText::from(word).clipped(24).into_owned()
}

pub fn path(path: &Path) -> String {
    UserText::from(path.display().to_string()).into()
}

impl Words {
    pub fn text_error(&self, error: &TextError) -> String {
        match error {
            TextError::Code(error) => self.code_error(error),
            TextError::Line(LineError::CutShort) => say!(self, "line-cut-short"),
            TextError::Line(LineError::Changed) => say!(self, "line-changed"),
            TextError::Line(LineError::Newer) => say!(self, "line-newer"),
            TextError::Line(LineError::TooLarge) => say!(self, "line-too-large", megabytes = LIMIT_IN_MEGABYTES),
            TextError::Line(LineError::Content(cause)) => say!(self, "in-line", cause = self.file_cause(cause)),
        }
    }

    pub fn code_error(&self, error: &CodeError) -> String {
        match error {
            CodeError::Empty => say!(self, "code-empty"),
            CodeError::TooLong => say!(self, "code-too-long", limit = LONGEST_CODE),
            CodeError::NoArrow => say!(self, "code-no-arrow"),
            CodeError::Unknown(word) => say!(self, "code-unknown", word = quoted(word)),
            CodeError::TwoUnits(first, second) => {
                say!(self, "code-two-units", first = first.id(), second = second.id())
            }
            &CodeError::Clash(first, second) => say!(self, "code-clash", first = first, second = second),
            CodeError::Missing => say!(self, "code-missing"),
            CodeError::Negative(word) => say!(self, "code-negative", word = quoted(word)),
            CodeError::Unclear { word, doubt, readings } => self.unclear(quoted(word), *doubt, readings),
            CodeError::LeadingZero(word) => say!(self, "code-leading-zero", word = quoted(word)),
            CodeError::NotANumber(word) => say!(self, "code-not-a-number", word = quoted(word)),
            CodeError::Invalid(invalid) => self.invalid(invalid),
        }
    }

    fn unclear(&self, word: String, doubt: Reading, readings: &[(Reading, Puzzle)]) -> String {
        let doubt = match doubt {
            Reading::Separate | Reading::Thousands => say!(self, "code-may-be-thousands", word = word),
            Reading::DecimalComma => say!(self, "code-may-be-decimal", word = word),
            Reading::Fraction => say!(self, "code-fraction", word = word),
        };
        let readings = readings.iter().map(|(reading, puzzle)| match reading {
            Reading::Separate => say!(self, "code-as-separate", code = puzzle.to_string()),
            Reading::Thousands => say!(self, "code-as-thousands", code = puzzle.to_string()),
            Reading::DecimalComma => say!(self, "code-as-decimal", code = puzzle.to_string()),
            Reading::Fraction => say!(self, "code-as-fraction", code = puzzle.to_string()),
        });
        self.sentences([doubt].into_iter().chain(readings))
    }

    fn invalid(&self, invalid: &Invalid) -> String {
        match *invalid {
            Invalid::JugCount(count) => say!(self, "code-jug-count", count = count),
            Invalid::NoCapacity(jug) => say!(self, "code-no-capacity", jug = jug.name()),
            Invalid::Overflowing(jug, JugSpec { start, capacity }) => {
                say!(self, "code-overflowing", jug = jug.name(), start = start, capacity = capacity)
            }
            Invalid::Goal(BadGoal::NotOneForEachJug { amounts, jugs }) => {
                say!(self, "code-goal-length", amounts = amounts, jugs = jugs)
            }
            Invalid::Goal(BadGoal::MoreThanJugs { amounts, jugs }) => {
                say!(self, "code-more-than-jugs", amounts = amounts, jugs = jugs)
            }
            Invalid::Goal(BadGoal::NoAmount) => say!(self, "code-no-goal"),
            Invalid::Goal(BadGoal::SeveralTotals) => say!(self, "code-several-totals"),
            Invalid::Goal(BadGoal::TooManyBowls(count)) => say!(self, "code-too-many-bowls", count = count),
            Invalid::Goal(BadGoal::BowlWantsNothing) => say!(self, "code-bowl-wants-nothing"),
            Invalid::TooManyStates => {
                let millions = Puzzle::MOST_STATES / 1_000_000;
                say!(self, "code-too-many-states", millions = millions)
            }
            Invalid::HugeNumber => say!(self, "code-huge-number", limit = Puzzle::LARGEST_NUMBER),
        }
    }

    pub fn file_error(&self, error: &FileError) -> String {
        say!(self, "in-file", path = path(&error.path), cause = self.file_cause(&error.cause))
    }

    pub fn file_cause(&self, cause: &Cause) -> String {
        match *cause {
            Cause::Unreadable(ref fault) => say!(self, "file-unreadable", fault = self.fault(fault)),
            Cause::Unwritable(ref fault) => say!(self, "file-unwritable", fault = self.fault(fault)),
            Cause::NotText => say!(self, "file-not-text"),
            Cause::Mistake { line, ref mistake } => say!(self, "on-line", line = line, mistake = self.mistake(mistake)),
            Cause::NotProgress => say!(self, "file-not-progress"),
            Cause::Newer => say!(self, "file-newer"),
            Cause::NoLevels => say!(self, "file-no-levels"),
            Cause::TooManyLevels(count) => say!(self, "file-too-many-levels", count = count, limit = MOST_LEVELS),
        }
    }

    fn mistake(&self, mistake: &Mistake) -> String {
        match *mistake {
            Mistake::CurlyQuote(mark) => say!(self, "curly-quote", mark = mark.to_string()),
            Mistake::OpenQuote => say!(self, "open-quote"),
            Mistake::OpenBracket { closer, opened } => {
                say!(self, "open-bracket", mark = closer.to_string(), line = opened)
            }
            Mistake::StrayBracket(mark) => say!(self, "stray-bracket", mark = mark.to_string()),
            Mistake::NoComma => say!(self, "no-comma"),
            Mistake::NoQuotes => say!(self, "no-quotes"),
            Mistake::NotTrueOrFalse => say!(self, "not-true-or-false"),
            Mistake::Backslash => say!(self, "backslash"),
            Mistake::UnknownField { ref found, known } => {
                // `id` is for the built-in levels.
                let fields = self.list(known.iter().filter(|&&field| field != "id"));
                say!(self, "unknown-field", word = quoted(found), fields = fields)
            }
            Mistake::MissingField(field) => say!(self, "missing-field", field = field),
            Mistake::RepeatedField(field) => say!(self, "repeated-field", field = field),
            Mistake::OffPattern => say!(self, "off-pattern"),
            Mistake::Code(ref error) => self.code_error(error),
        }
    }

    pub fn trouble(&self, Trouble { file, problem }: &Trouble) -> String {
        let file = *file;
        match problem {
            Problem::Damaged { kept_as } => say!(self, "saved-damaged", file = file, copy = kept_as.as_str()),
            Problem::Newer => say!(self, "saved-newer", file = file),
            Problem::Unreadable(fault) => say!(self, "saved-unreadable", file = file, fault = self.fault(fault)),
            Problem::NotSaved(fault) => self.sentences([
                Some(say!(self, "not-saved", fault = self.fault(fault))),
                problem.may_pass().then(|| say!(self, "still-trying")),
            ]),
        }
    }

    pub(super) fn fault(&self, fault: &Fault) -> String {
        match *fault {
            Fault::System(ref message) => UserText::from(message.as_str()).into(),
            Fault::NoFolder => say!(self, "fault-no-folder"),
            Fault::Forbidden => say!(self, "fault-forbidden"),
            Fault::Full => say!(self, "fault-full"),
            Fault::Busy => say!(self, "fault-busy"),
            Fault::TooLarge { megabytes } => say!(self, "fault-too-large", megabytes = megabytes),
        }
    }
}
