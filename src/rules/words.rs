//! The words for moves, goals and refusals: written, spoken and printed.

use std::borrow::Cow;
use std::fmt;

use super::{Action, Goal, Jug, Litres, Puzzle, Refusal, State, Step};

/// The move's name as it is spoken and printed: `Pour A into B`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fill(jug) => write!(f, "Fill {jug}"),
            Self::Empty(jug) => write!(f, "Empty {jug}"),
            Self::Pour(from, into) => write!(f, "Pour {from} into {into}"),
        }
    }
}

/// The move's name where room is short: `Pour A → B`.
pub fn label(action: Action) -> String {
    action.to_string().replace("into", "→")
}

/// The least that tells one jug's moves apart: `Fill`, `Empty`, `A → B`.
pub fn short_label(action: Action) -> String {
    match action {
        Action::Fill(_) => "Fill".into(),
        Action::Empty(_) => "Empty".into(),
        Action::Pour(from, into) => format!("{from} → {into}"),
    }
}

pub fn solved(count: usize) -> String {
    format!("Solved in {}", moves(count))
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full(jug) => write!(f, "Jug {jug} is already full."),
            Self::Empty(jug) => write!(f, "Jug {jug} is empty."),
            Self::SameJug => write!(f, "A jug cannot be poured into itself."),
            Self::NoSuchJug(jug) => write!(f, "This puzzle has no jug {jug}."),
            Self::NoTap => write!(f, "This puzzle has no tap and no drain, so you can only pour."),
            Self::Solved => write!(f, "This puzzle is solved. Undo, restart or go to the next level."),
            Self::SolvedAtStart => write!(f, "This puzzle is solved at the start, so it cannot be played."),
        }
    }
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn moves(count: usize) -> String {
    counted(count, "move")
}

pub fn litres(amount: Litres) -> String {
    counted(amount as usize, "litre")
}

/// `A, B and C`, where `last` is `and`.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        _ => items.concat(),
    }
}

/// The goal's amounts, and where they must be: `4 litres`, `in either jug`.
pub fn goal_parts(puzzle: &Puzzle) -> (String, String) {
    match puzzle.goal() {
        Goal::Any(amount) if puzzle.jugs().len() == 2 => (litres(amount), "in either jug".into()),
        Goal::Any(amount) => (litres(amount), "in any jug".into()),
        Goal::Exact(_) => match named_amounts(puzzle)[..] {
            [(jug, amount)] => (litres(amount), format!("in jug {jug}")),
            ref named => (
                format!("{} litres", listed(named.iter().map(|(_, amount)| amount), "and")),
                format!("in jugs {}", listed(named.iter().map(|(jug, _)| jug), "and")),
            ),
        },
    }
}

/// `4 litres in either jug`, or `4 litres in A, 4 in B and 0 in C`.
pub fn goal(puzzle: &Puzzle) -> String {
    if let Goal::Exact(_) = puzzle.goal() {
        return amounts_in(named_amounts(puzzle));
    }
    let (amount, place) = goal_parts(puzzle);
    format!("{amount} {place}")
}

fn named_amounts(puzzle: &Puzzle) -> Vec<(Jug, Litres)> {
    puzzle.jugs().iter().filter_map(|&jug| Some((jug, puzzle.goal_for(jug)?))).collect()
}

fn amounts_in(amounts: Vec<(Jug, Litres)>) -> String {
    let parts = amounts.into_iter().enumerate().map(|(position, (jug, amount))| match position {
        0 => format!("{} in {jug}", litres(amount)),
        _ => format!("{amount} in {jug}"),
    });
    listed(parts, "and")
}

/// `Jugs of 3 and 5 litres, both empty, with a tap.`
pub fn jugs(puzzle: &Puzzle) -> String {
    let capacities = listed(puzzle.jugs().iter().map(|&jug| puzzle.capacity(jug)), "and");
    let water: Vec<_> =
        puzzle.jugs().iter().map(|&jug| (jug, puzzle.start()[jug])).filter(|&(_, amount)| amount > 0).collect();
    let start = match (water.len(), puzzle.jugs().len()) {
        (0, 2) => "both empty".into(),
        (0, _) => "all empty".into(),
        _ => format!("starting with {}", amounts_in(water)),
    };
    format!("Jugs of {capacities} litres, {start}, with {} tap.", if puzzle.has_tap() { "a" } else { "no" })
}

/// `3 L, 5 L → 4 L`, which is a valid code too. A space keeps blanks from running together.
pub fn summary(puzzle: &Puzzle) -> String {
    let with_units = puzzle.written(", ", " L", "→");
    if with_units.chars().count() <= 26 { with_units } else { puzzle.written(",", "", "→").replace("_,", "_, ") }
}

/// `A has 3, B has 2.`
pub fn amounts(puzzle: &Puzzle, state: State) -> String {
    let parts: Vec<_> = puzzle.jugs().iter().map(|&jug| format!("{jug} has {}", state[jug])).collect();
    parts.join(", ") + "."
}

/// `Poured 3 litres from B into A.`
pub fn happened(step: Step) -> String {
    match step.action {
        Action::Fill(jug) => format!("Filled {jug}."),
        Action::Empty(jug) => format!("Emptied {jug}."),
        Action::Pour(from, into) => {
            format!("Poured {} from {from} into {into}.", litres(step.before[from] - step.after[from]))
        }
    }
}

/// Someone's text as one line that cannot steer a terminal or reorder the text around it.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, " ")
}

/// At most `length` characters, and an ellipsis for the rest.
pub fn clipped(text: &str, length: usize) -> Cow<'_, str> {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}
