//! Packs as they are handed out, and a player's results for a spreadsheet.

use super::catalogue::{Words, say};
use crate::levels::{Level, Listing, Origin, Pack};
use crate::play::{Par, Play};
use crate::rules::Record;
use crate::solver::Answer;

impl Words {
    /// With a name, and for a built-in pack with words in place of its ids.
    pub fn spelled_out(&self, listing: &Listing) -> Pack {
        let mut pack = listing.pack.clone();
        if listing.origin == Origin::BuiltIn || pack.name.is_empty() {
            pack.name = self.pack_name(listing).into();
        }
        for level in pack.levels.iter_mut().filter(|_| listing.origin == Origin::BuiltIn) {
            let id = format!("level-{}", level.name.as_str());
            (level.name, level.note) = (self.get(&id).into(), self.attribute(&id, "note").unwrap_or_default().into());
        }
        pack
    }

    /// For the player to change.
    pub fn copy_of(&self, listing: &Listing) -> Pack {
        let pack = self.spelled_out(listing);
        let name: String = say!(self, "copy-of", pack = pack.name.as_str());
        Pack { name: name.into(), ..pack }
    }

    /// As tab-separated text.
    pub fn results(&self, play: &Play, pack: &Pack, answers: &[Answer]) -> String {
        let row = |(number, (level, answer)): (usize, (&Level, &Answer))| {
            let (best, help) = match play.bests().record(&level.puzzle) {
                Some(Record::Best(best)) => (best.to_string(), say!(self, "result-unaided")),
                Some(Record::Spotted) => (say!(self, "impossible"), say!(self, "result-unaided")),
                Some(Record::Helped) => (String::new(), say!(self, "result-helped")),
                None => Default::default(),
            };
            let par = match answer {
                _ if play.hides_par(&level.puzzle) => Par::Hidden,
                Ok(solution) => Par::Score(solution.route.score),
                Err(_) => Par::Impossible,
            };
            let (name, code, par) = (as_text(level.name.as_str()), level.puzzle, self.par(par));
            format!("{number}\t{name}\t{code}\t{best}\t{par}\t{help}\n")
        };
        let head = [
            say!(self, "column-level"),
            say!(self, "name"),
            say!(self, "code"),
            say!(self, "counter-best"),
            say!(self, "counter-par"),
            say!(self, "helped"),
        ];
        [head.join("\t") + "\n"].into_iter().chain((1..).zip(pack.levels.iter().zip(answers)).map(row)).collect()
    }
}

/// A spreadsheet takes a cell that begins with a sign, a digit or a quote for a formula, a date or a quotation, unless
/// an apostrophe comes first.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) || name.is_empty() { name.into() } else { format!("'{name}") }
}
