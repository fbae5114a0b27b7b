//! Cuts a typed code into numbers, words and marks, and drops what a sentence or a chat message leaves around it.

use super::error::CodeError;
use crate::rules::terms::Unit;

pub const LONGEST_CODE: usize = 1000;

/// These may stand at either end of a code, but within it they could be meant as "anything".
const WRAPPERS: &str = ">*?~|•";
const PUNCTUATION: &str = "\"'`´“”„‘’‚«»‹›「」『』()[]{}.。…!:";
pub const FRACTIONS: [(char, u64, u64); 5] = [('½', 1, 2), ('¼', 1, 4), ('¾', 3, 4), ('⅓', 1, 3), ('⅔', 2, 3)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Digits, perhaps with a decimal point or a fraction sign.
    Number(String),
    Blank,
    Slash,
    Comma,
    Gap(Gap),
    Word(Word),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Space,
    /// The kind of space that typesetters put between thousands.
    Thin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    To,
    Serve,
    /// Or a semicolon.
    And,
    Unit(Unit),
    Rule(Rule),
    /// It belongs to the sentence, and says nothing about the puzzle.
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Total,
    AnyOrder,
    NoTap,
    TapOnly,
    NoDrain,
    DrainOnly,
    LeastWater,
}

/// The spellings of each word. The first is the usual one, and a space in one may be any gap, a hyphen or nothing.
const WORDS: &[(Word, &[&str])] = &[
    (Word::To, &["to"]),
    (Word::Serve, &["serve", "serves", "to serve"]),
    (Word::And, &["and"]),
    (Word::Filler, &["in", "with", "a", "the", "of"]),
    (Word::Unit(Unit::Litres), &["litres", "litre", "liters", "liter", "l", "ℓ", "ltr"]),
    (Word::Unit(Unit::Millilitres), &["ml", "mℓ", "millilitres", "millilitre", "milliliters", "milliliter"]),
    (Word::Unit(Unit::Gallons), &["gallons", "gallon", "gal", "gals"]),
    (Word::Unit(Unit::Quarts), &["quarts", "quart", "qt", "qts"]),
    (Word::Unit(Unit::Pints), &["pints", "pint", "pt", "pts"]),
    (Word::Unit(Unit::Cups), &["cups", "cup"]),
    (Word::Unit(Unit::Ounces), &["ounces", "ounce", "oz", "fl oz", "fluid ounces"]),
    (Word::Rule(Rule::Total), &["total", "altogether", "together"]),
    (Word::Rule(Rule::AnyOrder), &["any order"]),
    (Word::Rule(Rule::NoTap), &["no tap", "without tap", "without a tap"]),
    (Word::Rule(Rule::TapOnly), &["tap only", "only tap", "only a tap"]),
    (Word::Rule(Rule::NoDrain), &["no drain", "without drain", "without a drain"]),
    (Word::Rule(Rule::DrainOnly), &["drain only", "only drain", "only a drain"]),
    (Word::Rule(Rule::LeastWater), &["least water"]),
];

impl Rule {
    pub fn spelling(self) -> &'static str {
        WORDS.iter().find(|(word, _)| *word == Word::Rule(self)).map_or("", |(_, spellings)| spellings[0])
    }
}

pub fn scan(typed: &str) -> Result<Vec<Token>, CodeError> {
    if typed.trim().chars().nth(LONGEST_CODE).is_some() {
        return Err(CodeError::TooLong);
    }
    let plain: String = typed.chars().filter_map(plain).flat_map(char::to_lowercase).collect();
    let (mut rest, mut tokens) = (unwrapped(&plain), Vec::new());
    while let Some(first) = rest.chars().next() {
        let (token, after) = next_token(first, rest)?;
        tokens.push(token);
        rest = after;
    }
    Ok(tokens)
}

/// Full-width forms become ASCII. Invisible marks go, and so does the backslash that Markdown puts before `_`.
fn plain(letter: char) -> Option<char> {
    match letter {
        '\\' | '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            None
        }
        '\u{fe0f}' => None,
        '！'..='～' => char::from_u32(letter as u32 - '！' as u32 + '!' as u32),
        '、' => Some(','),
        '−' | '–' | '—' | '‐' | '‑' => Some('-'),
        _ => Some(letter),
    }
}

fn unwrapped(code: &str) -> &str {
    let is_wrapper = |mark: char| mark.is_whitespace() || WRAPPERS.contains(mark) || PUNCTUATION.contains(mark);
    let code = code.trim_start_matches(|mark| is_wrapper(mark) && mark != '.').trim_end_matches(is_wrapper);
    // No code begins with a blank, so this is Markdown's emphasis.
    code.strip_prefix('_').and_then(|code| code.strip_suffix('_')).unwrap_or(code)
}

/// `first` is the first letter of `text`.
fn next_token(first: char, text: &str) -> Result<(Token, &str), CodeError> {
    let after = &text[first.len_utf8()..];
    if let Some(rest) = ["-->", "->", "=>", "→", "⇒", "➡", "⟶"].iter().find_map(|arrow| text.strip_prefix(arrow))
    {
        return Ok((Token::Word(Word::To), rest));
    } else if let Some(number) = number(text) {
        return Ok((Token::Number(number.into()), &text[number.len()..]));
    }
    let token = match first {
        '_' => Token::Blank,
        '/' => Token::Slash,
        ',' => Token::Comma,
        ';' | '&' => Token::Word(Word::And),
        '\u{a0}' | '\u{2009}' | '\u{202f}' => Token::Gap(Gap::Thin),
        '-' => match number(after) {
            Some(number) => return Err(CodeError::Negative(format!("-{number}"))),
            None => Token::Gap(Gap::Space),
        },
        // In Switzerland this stands between thousands.
        '\'' | '’' if number(after).is_some() => Token::Gap(Gap::Thin),
        _ if first.is_whitespace() || PUNCTUATION.contains(first) => Token::Gap(Gap::Space),
        _ => {
            let unknown = text.split(|letter: char| !letter.is_alphabetic()).next().filter(|word| !word.is_empty());
            return word(text).ok_or_else(|| CodeError::Unknown(unknown.map_or(first.into(), Into::into)));
        }
    };
    Ok((token, after))
}

fn number(text: &str) -> Option<&str> {
    let is_figure = |letter: char| letter.is_ascii_digit() || FRACTIONS.iter().any(|&(sign, ..)| sign == letter);
    let belongs =
        |&(at, letter): &(usize, char)| is_figure(letter) || (letter == '.' && text[at + 1..].starts_with(is_figure));
    let (at, last) = text.char_indices().take_while(belongs).last()?;
    Some(&text[..at + last.len_utf8()])
}

/// The longest known word that `text` begins with. It must end where its letters do, or run into `to` or a rule.
fn word(text: &str) -> Option<(Token, &str)> {
    let ends_well = |word: Word, rest: &str| {
        let runs_on = || matches!(word, Word::Unit(_)) && (rest.starts_with("to") || rest.starts_with("no"));
        !rest.starts_with(char::is_alphabetic) || runs_on()
    };
    let spellings = WORDS.iter().flat_map(|&(word, spellings)| spellings.iter().map(move |&spelling| (word, spelling)));
    let found = spellings.filter_map(|(word, spelling)| Some((word, after(spelling, text)?)));
    let (word, rest) = found.filter(|&(word, rest)| ends_well(word, rest)).min_by_key(|(_, rest)| rest.len())?;
    Some((Token::Word(word), rest))
}

fn after<'a>(spelling: &str, text: &'a str) -> Option<&'a str> {
    // Nearly every spelling fails here, and saved files hold thousands of codes.
    if spelling.as_bytes().first() != text.as_bytes().first() {
        return None;
    }
    let is_gap = |mark: char| mark.is_whitespace() || mark == '-' || mark == '.';
    spelling.split(' ').try_fold(text, |rest, part| rest.trim_start_matches(is_gap).strip_prefix(part))
}
