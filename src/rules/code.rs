//! A puzzle's text form, such as `8/8,5,3 to 4,4,0 no tap`: read as people type it, printed one way.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Goal, Invalid, JugSpec, Litres, Puzzle};

pub const LONGEST_CODE: usize = 1000;
const SEPARATORS: [char; 2] = [',', ';'];
/// Longest first, because the first that fits is taken off.
const UNITS: [&str; 6] = ["litres", "liters", "litre", "liter", "l", "ℓ"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    TooLong,
    NoArrow,
    MixedSeparators,
    Missing,
    Negative(String),
    Fraction(String),
    LeadingZero(String),
    NotANumber(String),
    Invalid(Invalid),
}

impl From<Invalid> for CodeError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl FromStr for Puzzle {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let code = tidy(typed)?;
        if code.is_empty() {
            return Err(CodeError::Empty);
        }
        let without_tap = ["no tap", "no-tap", "notap"].iter().find_map(|ending| code.strip_suffix(ending));
        let lists = without_tap.map_or(code.as_str(), |rest| rest.trim_end_matches([' ', ',', ';']));
        // Close up the spaces that belong to an item, so that those which remain separate items.
        let lists = lists.replace(" /", "/").replace("/ ", "/").replace(" l", "l").replace(" ℓ", "ℓ");
        let lists = lists.replace("->", "→").replace("to", "→");
        let [jugs, goal] = lists.split('→').collect::<Vec<_>>()[..] else {
            return Err(CodeError::NoArrow);
        };
        check_punctuation(jugs, goal)?;
        let jugs = list(jugs, |item| match item.split_once('/') {
            Some((start, capacity)) => Ok(JugSpec { start: litres(start)?, capacity: litres(capacity)? }),
            None => Ok(JugSpec { start: 0, capacity: litres(item)? }),
        })?;
        Ok(Self::new(&jugs, &list(goal, goal_amount)?, without_tap.is_none())?)
    }
}

/// Reads one amount, with or without its unit.
pub fn litres(typed: &str) -> Result<Litres, CodeError> {
    let text = tidy(typed)?;
    let digits = UNITS.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text).trim_end();
    let quoted = || text.clone();
    let numeric = |text: &str| text.chars().all(|c| c.is_numeric() || c == '.');
    if text.is_empty() {
        Err(CodeError::Missing)
    } else if digits.strip_prefix(['-', '−', '–']).is_some_and(|rest| !rest.is_empty() && numeric(rest)) {
        Err(CodeError::Negative(quoted()))
    } else if numeric(digits) && digits.contains(['.', '½', '¼', '¾']) {
        Err(CodeError::Fraction(quoted()))
    } else if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Err(CodeError::NotANumber(quoted()))
    } else if digits.len() > 1 && digits.starts_with('0') {
        Err(CodeError::LeadingZero(quoted()))
    } else {
        let amount = digits.parse().ok().filter(|&amount| amount <= Puzzle::LARGEST_NUMBER);
        Ok(amount.ok_or(Invalid::HugeNumber)?)
    }
}

/// Reads one entry of a goal, where `_` allows anything.
pub fn goal_amount(typed: &str) -> Result<Option<Litres>, CodeError> {
    if typed.trim() == "_" { Ok(None) } else { litres(typed).map(Some) }
}

/// Lower case with single spaces, and without the invisible marks that come along with copied text.
fn tidy(typed: &str) -> Result<String, CodeError> {
    let typed = typed.trim();
    if typed.chars().nth(LONGEST_CODE).is_some() {
        return Err(CodeError::TooLong);
    }
    let visible = typed.to_lowercase().replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'], "");
    Ok(visible.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Refuses punctuation that reads as easily as one number as it does as two.
fn check_punctuation(jugs: &str, goal: &str) -> Result<(), CodeError> {
    let lists = [jugs, goal];
    let uses = |mark| lists.iter().any(|list| list.contains(mark));
    let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    // `1,500 2,500`, and `3000,5000 to 1 500`.
    let spaced = |list: &str| list.split(SEPARATORS).any(|item| item.split(' ').filter(is_number).count() > 1);
    let in_thousands =
        goal.split_whitespace().skip(1).all(|word| word.bytes().take_while(u8::is_ascii_digit).count() == 3);
    let hides_thousands = lists.iter().any(|list| list.contains(SEPARATORS) && spaced(list))
        || (jugs.contains(SEPARATORS) && spaced(goal) && in_thousands);
    // `1,5L, 4L`, where one comma follows a unit and another cuts a number off from its unit.
    let has_unit = |item: &str| UNITS.iter().any(|unit| item.trim_end().ends_with(unit));
    let around_commas = || lists.iter().flat_map(|list| list.split(',').zip(list.split(',').skip(1)));
    let hides_decimal = around_commas().any(|(before, _)| has_unit(before))
        && around_commas()
            .any(|(before, after)| before.ends_with(char::is_numeric) && is_number(&after) && has_unit(after));

    if (uses(';') && uses(',')) || hides_thousands || hides_decimal { Err(CodeError::MixedSeparators) } else { Ok(()) }
}

fn list<T>(text: &str, item: impl Fn(&str) -> Result<T, CodeError>) -> Result<Vec<T>, CodeError> {
    if text.contains(SEPARATORS) {
        text.split(SEPARATORS).map(item).collect()
    } else {
        text.split_whitespace().map(item).collect()
    }
}

impl Puzzle {
    /// The goal as [`Puzzle::new`] takes it.
    pub fn goal_list(&self) -> Vec<Option<Litres>> {
        match self.goal() {
            Goal::Any(amount) => vec![Some(amount)],
            Goal::Exact(amounts) => amounts[..self.jugs().len()].to_vec(),
        }
    }

    /// The code with a choice of punctuation.
    pub fn written(&self, comma: &str, unit: &str, arrow: &str) -> String {
        let jugs = self.jugs().iter().map(|&jug| match self.start()[jug] {
            0 => format!("{}{unit}", self.capacity(jug)),
            start => format!("{start}/{}{unit}", self.capacity(jug)),
        });
        let goal =
            self.goal_list().into_iter().map(|amount| amount.map_or("_".into(), |amount| format!("{amount}{unit}")));
        let (jugs, goal): (Vec<_>, Vec<_>) = (jugs.collect(), goal.collect());
        let tap = if self.has_tap() { "" } else { " no tap" };
        format!("{} {arrow} {}{tap}", jugs.join(comma), goal.join(comma))
    }
}

/// The canonical code, which is also the key of everything saved about the puzzle.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(",", "", "to"))
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|error| serde::de::Error::custom(format_args!("{error:?}")))
    }
}
