//! What to change in a level file that cannot be read. The parser only knows where it gave up, which is often lines
//! after the slip.

use ron::error::{Error, SpannedError};

use crate::rules::code::CodeError;

const CURLY_QUOTES: [char; 9] = ['“', '”', '„', '‟', '«', '»', '‘', '’', '＂'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    CurlyQuote(char),
    OpenQuote,
    OpenBracket { closer: char, opened: usize },
    StrayBracket(char),
    NoComma,
    NoQuotes,
    NotTrueOrFalse,
    Backslash,
    UnknownField { found: String, known: &'static [&'static str] },
    MissingField(&'static str),
    RepeatedField(&'static str),
    OffPattern,
    Code(CodeError),
}

/// The line to change, and what is wrong there.
pub fn diagnose(text: &str, error: &SpannedError) -> (usize, Mistake) {
    if let Err(found) = check_punctuation(text) {
        return found;
    }
    let line = error.span.end.line;
    let mistake = match error.code {
        Error::ExpectedComma => return (line_of_last_word(text, error), Mistake::NoComma),
        Error::ExpectedString => Mistake::NoQuotes,
        Error::ExpectedBoolean => Mistake::NotTrueOrFalse,
        Error::InvalidEscape(_) => Mistake::Backslash,
        Error::NoSuchStructField { expected, ref found, .. } => {
            Mistake::UnknownField { found: found.clone(), known: expected }
        }
        Error::MissingStructField { field, .. } => Mistake::MissingField(field),
        Error::DuplicateStructField { field, .. } => Mistake::RepeatedField(field),
        _ => Mistake::OffPattern,
    };
    (line, mistake)
}

/// A comma belongs after the last thing that was read, and not before the next.
fn line_of_last_word(text: &str, error: &SpannedError) -> usize {
    let end = error.span.end;
    let whole_lines: Vec<_> = text.lines().take(end.line).collect();
    let has_words = |&(index, line): &(usize, &&str)| {
        let read = if index + 1 == end.line { end.col.saturating_sub(1) } else { usize::MAX };
        !line.trim_start().starts_with("//") && line.chars().take(read).any(|c| !c.is_whitespace())
    };
    whole_lines.iter().enumerate().rfind(has_words).map_or(end.line, |(index, _)| index + 1)
}

/// Finds quotes and brackets that do not pair up.
fn check_punctuation(text: &str) -> Result<(), (usize, Mistake)> {
    let mut open: Vec<(char, usize)> = Vec::new();
    let mut last_line = 1;
    for (line, content) in (1..).zip(text.lines()) {
        let mut rest = content.chars();
        while let Some(mark) = rest.next() {
            match mark {
                '/' if rest.as_str().starts_with('/') => break,
                '"' => skip_text(&mut rest).map_err(|mistake| (line, mistake))?,
                '[' => open.push((']', line)),
                '(' => open.push((')', line)),
                ']' | ')' => match open.pop() {
                    Some((closer, _)) if closer == mark => {}
                    // Each level has a line of its own, so that is where its bracket is missing.
                    Some((')', opened)) if open.len() > 2 => {
                        return Err((opened, Mistake::OpenBracket { closer: ')', opened }));
                    }
                    Some((closer, opened)) if open.iter().any(|&(outer, _)| outer == mark) => {
                        return Err((line, Mistake::OpenBracket { closer, opened }));
                    }
                    _ => return Err((line, Mistake::StrayBracket(mark))),
                },
                _ if CURLY_QUOTES.contains(&mark) => return Err((line, Mistake::CurlyQuote(mark))),
                _ => {}
            }
            if !mark.is_whitespace() {
                last_line = line;
            }
        }
    }
    open.pop().map_or(Ok(()), |(closer, opened)| Err((last_line, Mistake::OpenBracket { closer, opened })))
}

fn skip_text(rest: &mut std::str::Chars<'_>) -> Result<(), Mistake> {
    while let Some(mark) = rest.next() {
        match mark {
            '"' => return Ok(()),
            '\\' => drop(rest.next()),
            _ => {}
        }
    }
    Err(Mistake::OpenQuote)
}
