//! A puzzle's text form, such as `8/8,5,3 to 4,4,0 no tap`: read as people type it, printed one way.
//!
//! `tokens` cuts the text up, `grammar` finds its two lists and its rules, and `numbers` reads the lists.

mod error;
mod grammar;
mod numbers;
mod tokens;

use std::fmt;
use std::str::FromStr;

pub use error::{CodeError, Reading};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use tokens::LONGEST_CODE;

use super::goal::GoalKind;
use super::puzzle::Puzzle;
use super::state::Amount;
use super::terms::{Scoring, Supply, Unit};

impl FromStr for Puzzle {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        numbers::read(&grammar::parse(tokens::scan(typed)?)?)
    }
}

/// Reads one amount, with or without its `unit`. Nothing, or `_`, is no amount.
pub fn amount(typed: &str, unit: Unit) -> Result<Option<Amount>, CodeError> {
    use tokens::{Token, Word};
    match &tokens::scan(typed)?.into_iter().filter(|token| !matches!(token, Token::Gap(_))).collect::<Vec<_>>()[..] {
        [] | [Token::Blank] => Ok(None),
        [Token::Number(_), Token::Word(Word::Unit(other))] if *other != unit => Err(CodeError::TwoUnits(unit, *other)),
        [Token::Number(digits)] | [Token::Number(digits), Token::Word(Word::Unit(_))] => {
            numbers::whole(digits).map(Some)
        }
        _ => Err(CodeError::NotANumber(typed.trim().into())),
    }
}

/// The canonical code, which is also the key of everything saved about the puzzle.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spec = self.spec();
        let jugs = spec.jugs.iter().map(|jug| match jug.start {
            0 => jug.capacity.to_string(),
            start => format!("{start}/{}", jug.capacity),
        });
        let amounts = spec.amounts.iter().map(|amount| amount.map_or("_".into(), |amount| amount.to_string()));
        let (verb, kind) = match spec.kind {
            GoalKind::Plain => ("to", None),
            GoalKind::Total => ("to", Some("total")),
            GoalKind::AnyOrder => ("to", Some("any order")),
            GoalKind::Serve => ("serve", None),
        };
        let supply = match self.supply() {
            Supply::TapAndDrain => None,
            Supply::TapOnly => Some("tap only"),
            Supply::DrainOnly => Some("drain only"),
            Supply::Neither => Some("no tap"),
        };
        let scoring = match self.scoring() {
            Scoring::Moves => None,
            Scoring::Water => Some("least water"),
        };
        let unit = (self.unit() != Unit::Litres).then(|| self.unit().id());
        write!(f, "{} {verb} {}", Vec::from_iter(jugs).join(","), Vec::from_iter(amounts).join(","))?;
        [unit, kind, supply, scoring].into_iter().flatten().try_for_each(|words| write!(f, " {words}"))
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
