//! Hebrew and Arabic in labels. egui shapes each word from right to left, but sets the words from left to right.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const MIRRORED: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('«', '»')];

fn runs_leftwards(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

pub fn is_needed(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(runs_leftwards)
}

/// Breaks `text` into rows in the order of reading, and only then puts each in the order of seeing.
pub fn rows(text: &str, most: usize, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut rows, mut rest) = (Vec::new(), text);
    while !fits(rest) {
        let is_last = rows.len() + 1 == most;
        let row = |end: usize| format!("{}{}", rest[..end].trim_end(), if is_last { "…" } else { "" });
        let ends: Vec<_> = rest.char_indices().map(|(start, letter)| start + letter.len_utf8()).collect();
        let end = ends[ends.partition_point(|&end| fits(&row(end))).saturating_sub(1)];
        let end = rest[..end].rfind(' ').filter(|_| !is_last).map_or(end, |space| space + 1);
        rows.push(as_seen(&row(end)));
        rest = if is_last { "" } else { &rest[end..] };
        if rest.is_empty() {
            return rows;
        }
    }
    rows.push(as_seen(rest));
    rows
}

/// One row of text with its words in the order in which they are seen. Each word keeps the order of its letters.
fn as_seen(row: &str) -> String {
    // A sentence that only mentions such a name still runs rightwards.
    let direction = row.chars().any(|letter| bidi_class(letter) == BidiClass::L).then(Level::ltr);
    let (levels, runs) = ParagraphBidiInfo::new(row, direction).visual_runs(0..row.len());
    let mut seen = String::with_capacity(row.len());
    for run in runs {
        if levels[run.start].is_ltr() {
            seen.push_str(&row[run]);
            continue;
        }
        let in_word = |letter: &char| runs_leftwards(*letter) || bidi_class(*letter) == BidiClass::NSM;
        let letters: Vec<_> = row[run].chars().collect();
        seen.extend(letters.chunk_by(|left, right| in_word(left) && in_word(right)).rev().flatten().map(mirrored));
    }
    seen
}

fn mirrored(&mark: &char) -> char {
    let mut both_ways = MIRRORED.into_iter().flat_map(|(open, close)| [(open, close), (close, open)]);
    both_ways.find(|&(one, _)| one == mark).map_or(mark, |(_, other)| other)
}
