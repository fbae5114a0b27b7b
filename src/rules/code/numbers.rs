//! Reads the numbers of a code, and refuses where a comma or a space could as well be part of one.

use super::error::{CodeError, Reading};
use super::grammar::{Item, Joint, Outline};
use super::tokens::{FRACTIONS, Gap};
use crate::rules::goal::GoalKind;
use crate::rules::puzzle::{Invalid, JugSpec, Puzzle, Spec, common_divisor};
use crate::rules::state::Amount;

type Lists = [Vec<Item>; 2];

pub fn read(outline: &Outline) -> Result<Puzzle, CodeError> {
    let as_typed = |read: &dyn Fn(&str) -> Result<Amount, CodeError>| puzzle(outline, &outline.lists, read);
    let unclear = |word, doubt, readings: [(Reading, Result<Puzzle, CodeError>); 2]| {
        let readings = readings.into_iter().filter_map(|(reading, puzzle)| Some((reading, puzzle.ok()?))).collect();
        Err(CodeError::Unclear { word, doubt, readings })
    };
    if let Some(fraction) = numbers(&outline.lists).find(|number| !is_digits(number)) {
        let in_thousands = |number: &str| match Vec::from_iter(number.split('.')) {
            parts if parts.len() == 1 || are_thousands(&parts) => whole(&parts.concat()),
            _ => Err(CodeError::NotANumber(number.into())),
        };
        let readings =
            [(Reading::Fraction, scaled(outline, &outline.lists)), (Reading::Thousands, as_typed(&in_thousands))];
        return unclear(fraction.into(), Reading::Fraction, readings);
    }
    let doubts = [
        (Joint::Tight, Reading::Thousands),
        (Joint::Tight, Reading::DecimalComma),
        (Joint::Gap(Gap::Thin), Reading::Thousands),
        (Joint::Gap(Gap::Space), Reading::Thousands),
    ];
    for (joint, doubt) in doubts {
        let Some((word, lists)) = joined(&outline.lists, joint, doubt) else { continue };
        // "Any order" speaks of several amounts.
        let is_plausible = outline.kind != GoalKind::AnyOrder || lists[1].len() > 1;
        match scaled(outline, &lists) {
            Err(CodeError::Invalid(Invalid::JugCount(_) | Invalid::Goal(_))) => {}
            other if is_plausible => {
                return unclear(word, doubt, [(Reading::Separate, as_typed(&whole)), (doubt, other)]);
            }
            _ => {}
        }
    }
    as_typed(&whole)
}

pub fn whole(number: &str) -> Result<Amount, CodeError> {
    if !is_digits(number) {
        Err(CodeError::NotANumber(number.into()))
    } else if number.len() > 1 && number.starts_with('0') {
        Err(CodeError::LeadingZero(number.into()))
    } else {
        Ok(number.parse().ok().filter(|&amount| amount <= Puzzle::LARGEST_NUMBER).ok_or(Invalid::HugeNumber)?)
    }
}

fn puzzle(
    outline: &Outline,
    [jugs, goal]: &Lists,
    read: &dyn Fn(&str) -> Result<Amount, CodeError>,
) -> Result<Puzzle, CodeError> {
    let amount = |item: &Item| read(item.number.as_deref().unwrap_or("_"));
    let misplaced = |items: &[Item]| {
        CodeError::NotANumber(Vec::from_iter(items.iter().map(|item| item.number.as_deref().unwrap_or("_"))).join("/"))
    };
    let entries = |list| <[Item]>::chunk_by(list, |_, next| next.joint == Some(Joint::Slash));
    let jugs = entries(jugs).map(|entry| match entry {
        [capacity] => Ok(JugSpec { start: 0, capacity: amount(capacity)? }),
        [start, capacity] => Ok(JugSpec { start: amount(start)?, capacity: amount(capacity)? }),
        _ => Err(misplaced(entry)),
    });
    let amounts = entries(goal).map(|entry| match entry {
        [item] => item.number.as_deref().map(read).transpose(),
        _ => Err(misplaced(entry)),
    });
    let (jugs, amounts) = (jugs.collect::<Result<_, _>>()?, amounts.collect::<Result<_, _>>()?);
    Ok(Puzzle::new(&Spec { jugs, kind: outline.kind, amounts, terms: outline.terms })?)
}

/// The lists as they would be if every `joint` lay within a number, with the first such number as it was typed.
/// A code that separates all its numbers in one way leaves no doubt, so a canonical code always reads as itself.
fn joined(lists: &Lists, joint: Joint, reading: Reading) -> Option<(String, Lists)> {
    let joints = || lists.iter().flatten().filter_map(|item| item.joint).filter(|&other| other != Joint::Slash);
    if joints().all(|other| other == joint) || joints().all(|other| other != joint) {
        return None;
    }
    let mut word = None;
    let mut join = |run: &[Item]| {
        let [first, _, ..] = run else { return run.first().cloned() };
        let parts: Vec<_> = run.iter().map(|item| item.number.as_deref()).collect::<Option<_>>()?;
        let number = match parts[..] {
            [_, decimals] if reading == Reading::DecimalComma && decimals.contains(|digit| digit != '0') => {
                parts.join(".")
            }
            _ if reading == Reading::Thousands && are_thousands(&parts) => parts.concat(),
            _ => return None,
        };
        word.get_or_insert_with(|| parts.join(if joint == Joint::Tight { "," } else { " " }));
        Some(Item { joint: first.joint, number: Some(number) })
    };
    let [jugs, goal] = lists
        .each_ref()
        .map(|list| list.chunk_by(|_, next| next.joint == Some(joint)).map(&mut join).collect::<Option<_>>());
    Some((word?, [jugs?, goal?]))
}

/// The same puzzle in the smallest whole numbers that its fractions allow.
fn scaled(outline: &Outline, lists: &Lists) -> Result<Puzzle, CodeError> {
    let least_multiple =
        |scale: Amount, (_, below): (Amount, Amount)| scale.checked_mul(below / common_divisor(scale, below));
    let scale = numbers(lists)
        .try_fold(1, |scale, number| least_multiple(scale, fraction(number)?))
        .ok_or(Invalid::HugeNumber)?;
    let times_scale = |number: &str| fraction(number).and_then(|(above, below)| above.checked_mul(scale / below));
    puzzle(outline, lists, &|number| times_scale(number).ok_or_else(|| CodeError::NotANumber(number.into())))
}

/// In its lowest terms.
fn fraction(number: &str) -> Option<(Amount, Amount)> {
    let digits = |digits: &str| if digits.is_empty() { Some(0) } else { digits.parse::<u64>().ok() };
    let with_sign = FRACTIONS.iter().find_map(|&(sign, above, below)| Some((number.strip_suffix(sign)?, above, below)));
    let (units, above, below) = match (with_sign, number.split_once('.')) {
        (Some(parts), _) => parts,
        (None, Some((units, decimals))) => (units, digits(decimals)?, 10u64.checked_pow(decimals.len() as u32)?),
        (None, None) => (number, 0, 1),
    };
    let (above, below) =
        (digits(units)?.checked_mul(below)?.checked_add(above)?.try_into().ok()?, below.try_into().ok()?);
    Some((above / common_divisor(above, below), below / common_divisor(above, below)))
}

fn numbers(lists: &Lists) -> impl Iterator<Item = &str> {
    lists.iter().flatten().filter_map(|item| item.number.as_deref())
}

fn is_digits(number: &str) -> bool {
    number.bytes().all(|byte| byte.is_ascii_digit())
}

fn are_thousands(parts: &[&str]) -> bool {
    (1..=3).contains(&parts[0].len()) && !parts[0].starts_with('0') && parts[1..].iter().all(|part| part.len() == 3)
}
