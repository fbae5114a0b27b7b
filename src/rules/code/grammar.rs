//! Finds the structure of a code: a list of jugs, `to` or `serve`, a list of amounts, and rules in any order.

use super::error::CodeError;
use super::tokens::{Gap, Rule, Token, Word};
use crate::rules::goal::GoalKind;
use crate::rules::terms::{Scoring, Supply, Terms, Unit};

/// What stands between two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// A comma and nothing else, as there also is within `1,500` and `1,5`.
    Tight,
    Gap(Gap),
    /// Anything that is never found within a number: a comma and a space, `and`, a unit.
    Loose,
    Slash,
}

#[derive(Clone, Debug)]
pub struct Item {
    /// `None` for the first of its list.
    pub joint: Option<Joint>,
    /// `None` for a blank.
    pub number: Option<String>,
}

pub struct Outline {
    /// The jugs, and the amounts of the goal.
    pub lists: [Vec<Item>; 2],
    pub kind: GoalKind,
    pub terms: Terms,
}

pub fn parse(tokens: Vec<Token>) -> Result<Outline, CodeError> {
    if tokens.is_empty() {
        return Err(CodeError::Empty);
    }
    let words = || tokens.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None });
    let rules: Vec<_> =
        words().filter_map(|word| if let Word::Rule(rule) = word { Some(rule) } else { None }).collect();
    let units = words().filter_map(|word| if let Word::Unit(unit) = word { Some(unit) } else { None });
    let [jugs, goal] =
        tokens.split(|token| matches!(token, Token::Word(Word::To | Word::Serve))).collect::<Vec<_>>()[..]
    else {
        return Err(CodeError::NoArrow);
    };
    let scoring = if rules.contains(&Rule::LeastWater) { Scoring::Water } else { Scoring::Moves };
    let terms = Terms { supply: supply(&rules)?, scoring, unit: unit(units)? };
    Ok(Outline {
        lists: [list(jugs)?, list(goal)?],
        kind: kind(&rules, words().any(|word| word == Word::Serve))?,
        terms,
    })
}

fn unit(mut units: impl Iterator<Item = Unit>) -> Result<Unit, CodeError> {
    let first = units.next().unwrap_or_default();
    units.find(|&other| other != first).map_or(Ok(first), |other| Err(CodeError::TwoUnits(first, other)))
}

fn kind(rules: &[Rule], serves: bool) -> Result<GoalKind, CodeError> {
    let named = [(Rule::Total, GoalKind::Total), (Rule::AnyOrder, GoalKind::AnyOrder)];
    let named = named.into_iter().filter(|(rule, _)| rules.contains(rule)).map(|(rule, kind)| (rule.spelling(), kind));
    match serves.then_some(("serve", GoalKind::Serve)).into_iter().chain(named).collect::<Vec<_>>()[..] {
        [] => Ok(GoalKind::Plain),
        [(_, kind)] => Ok(kind),
        [(first, _), (second, _), ..] => Err(CodeError::Clash(first, second)),
    }
}

/// On its own, `no tap` means that there is no drain either.
fn supply(rules: &[Rule]) -> Result<Supply, CodeError> {
    let has = |rule| rules.contains(&rule);
    let clashes = [(Rule::TapOnly, Rule::NoTap), (Rule::TapOnly, Rule::DrainOnly), (Rule::DrainOnly, Rule::NoDrain)];
    match clashes.into_iter().find(|&(first, second)| has(first) && has(second)) {
        Some((first, second)) => Err(CodeError::Clash(first.spelling(), second.spelling())),
        None if has(Rule::DrainOnly) => Ok(Supply::DrainOnly),
        None if has(Rule::NoTap) => Ok(Supply::Neither),
        None if has(Rule::TapOnly) || has(Rule::NoDrain) => Ok(Supply::TapOnly),
        None => Ok(Supply::TapAndDrain),
    }
}

fn list(tokens: &[Token]) -> Result<Vec<Item>, CodeError> {
    let (mut items, mut rest) = (Vec::new(), tokens);
    while let Some(position) = rest.iter().position(|token| matches!(token, Token::Number(_) | Token::Blank)) {
        let joint = if items.is_empty() {
            check_end(&rest[..position], false).map(|()| None)
        } else {
            joint(&rest[..position]).map(Some)
        };
        let number = if let Token::Number(number) = &rest[position] { Some(number.clone()) } else { None };
        items.push(Item { joint: joint?, number });
        rest = &rest[position + 1..];
    }
    check_end(rest, true).map(|()| items)
}

fn joint(between: &[Token]) -> Result<Joint, CodeError> {
    let count = |wanted: Token| between.iter().filter(|token| **token == wanted).count();
    match (between, count(Token::Comma), count(Token::Slash)) {
        ([Token::Comma], ..) => Ok(Joint::Tight),
        ([Token::Gap(gap)], ..) => Ok(Joint::Gap(*gap)),
        (_, 0, 1) => Ok(Joint::Slash),
        ([_, ..], 0 | 1, 0) if count(Token::Word(Word::And)) <= 1 => Ok(Joint::Loose),
        _ => Err(CodeError::Missing),
    }
}

/// After a list a comma belongs to the sentence, and before one it does if there is a rule for it to set off.
fn check_end(tokens: &[Token], is_last: bool) -> Result<(), CodeError> {
    let is_set_off = is_last || tokens.iter().any(|token| matches!(token, Token::Word(Word::Rule(_) | Word::Unit(_))));
    let wants_a_number = |token: &Token| match token {
        Token::Slash => true,
        Token::Comma | Token::Word(Word::And) => !is_set_off,
        Token::Number(_) | Token::Blank | Token::Gap(_) | Token::Word(_) => false,
    };
    if tokens.iter().any(wants_a_number) { Err(CodeError::Missing) } else { Ok(()) }
}
