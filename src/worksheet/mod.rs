//! A worksheet with its answer key, as one HTML page that needs nothing else.

mod parts;
mod svg;

use html_escape::encode_text as escaped;

use self::parts::{empty_grid, empty_tables, jugs, plot, reason_picture, route_tables};
use crate::levels::{Level, Pack, UserText};
use crate::rules::{Puzzle, Scoring, Supply};
use crate::solver::Answer;
use crate::text::{Words, say};

const STYLE: &str = include_str!("style.css");
/// A longer name would not leave its puzzle room on a page.
const LONGEST_NAME: usize = 200;

/// There is an answer for each level, in order.
pub fn page(words: &Words, packs: &[Pack], answers: &[Answer]) -> String {
    let sheets: String = packs.iter().map(|pack| sheet(words, pack)).collect();
    let mut answers = answers.iter();
    let key_of = |pack: &Pack| {
        let heading = if packs.len() > 1 { tag("h2", &name_of(words, pack)) } else { String::new() };
        let levels = (1..).zip(&pack.levels).zip(answers.by_ref());
        heading + &levels.map(|((number, level), answer)| solution(words, number, level, answer)).collect::<String>()
    };
    let (key, heading) = (packs.iter().map(key_of).collect::<String>(), tag("h1", &say!(words, "answer-key")));
    let (title, language) = (packs.first().map(|pack| name_of(words, pack)).unwrap_or_default(), words.language());
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n\
         <body>\n{sheets}<section class=\"key\">\n<header>{heading}</header>\n{key}</section>\n</body>\n</html>\n",
        escaped(&title)
    )
}

fn sheet(words: &Words, pack: &Pack) -> String {
    let any = |test: fn(&Puzzle) -> bool| pack.levels.iter().any(|level| test(&level.puzzle));
    let rules = words.sentences([
        Some(say!(words, "sheet-rules")),
        any(|puzzle| !puzzle.bowls().is_empty()).then(|| say!(words, "help-bowls", "text")),
        any(|puzzle| puzzle.scoring() == Scoring::Water).then(|| say!(words, "sheet-least-water")),
        pack.may_be_impossible.then(|| say!(words, "sheet-in-doubt")),
    ]);
    let blanks = [say!(words, "sheet-name"), say!(words, "sheet-date")].map(|blank| tag("span", &blank)).concat();
    let tasks: String = (1..).zip(&pack.levels).map(|(number, level)| task(words, number, level)).collect();
    let (heading, rules) = (tag("h1", &name_of(words, pack)), paragraph("rules", &rules));
    format!("<section>\n<header>{heading}<p class=\"blanks\">{blanks}</p>{rules}</header>\n{tasks}</section>\n")
}

fn task(words: &Words, number: usize, level: &Level) -> String {
    let puzzle = &level.puzzle;
    let pours_only = (puzzle.supply() == Supply::Neither).then(|| say!(words, "sheet-pours-only"));
    let text = [
        heading(number, level),
        paragraph("story", &level.prompt.in_full()),
        paragraph("setting", &words.sentences([Some(words.setting_out(puzzle)), pours_only])),
        paragraph("goal", &words.sheet_goal(puzzle)),
    ];
    let work = empty_tables(words, puzzle) + &empty_grid(words, puzzle).unwrap_or_default();
    article(&text.concat(), &jugs(words, puzzle), &work)
}

fn solution(words: &Words, number: usize, level: &Level, answer: &Answer) -> String {
    let puzzle = &level.puzzle;
    let work = match answer {
        Ok(solution) => route_tables(words, puzzle, solution) + &plot(words, puzzle, solution).unwrap_or_default(),
        Err(impossible) => reason_picture(words, puzzle, &impossible.reason),
    };
    let verdict = match answer {
        Ok(solution) => words.best_route(puzzle, solution.moves, solution.route.score),
        Err(impossible) => say!(words, "verdict-impossible", reason = words.reason(puzzle, &impossible.reason)),
    };
    let text = [
        heading(number, level),
        paragraph("setting", &words.sentences([words.setting_out(puzzle), words.sheet_goal(puzzle)])),
        paragraph("goal", &verdict),
        paragraph("story", &level.note.in_full()),
    ];
    article(&text.concat(), "", &work)
}

fn article(text: &str, picture: &str, work: &str) -> String {
    format!("<article>\n<div class=\"text\">{picture}{text}</div>\n<div class=\"work\">{work}</div>\n</article>\n")
}

fn heading(number: usize, level: &Level) -> String {
    format!("<h3><b>{number}</b> {}</h3>\n", tag("bdi", &level.name.clipped(LONGEST_NAME)))
}

fn name_of(words: &Words, pack: &Pack) -> String {
    let name = Some(&pack.name).filter(|name| !UserText::is_empty(name));
    name.map_or_else(|| say!(words, "title"), |name| name.clipped(LONGEST_NAME).into_owned())
}

fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escaped(text))
}

fn paragraph(class: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p class=\"{class}\" dir=\"auto\">{}</p>\n", escaped(text)) }
}
