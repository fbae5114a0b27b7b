//! The table of moves and the routes of the coach, for the ear and for a spreadsheet.

use super::catalogue::{Words, say};
use crate::play::{Branch, Play};
use crate::rules::{Game, Step, Vessel};

const MOST_MOVES_SPOKEN: usize = 32;

impl Words {
    /// The moves so far as tab-separated text, which a spreadsheet takes as a table.
    pub fn move_table(&self, game: &Game) -> String {
        let vessels = game.puzzle().vessels();
        let letters: String = vessels.clone().map(|vessel| self.column(vessel) + "\t").collect();
        let rows = (0..=game.moves()).map(|number| {
            let (step, state) = game.after(number);
            let amounts: String = vessels.clone().map(|vessel| format!("{}\t", state[vessel])).collect();
            let note = step.filter(|step| step.is_one_way(game.puzzle())).map(|_| say!(self, "table-one-way"));
            format!("{number}\t{}\t{amounts}{}\n", self.row_name(step), note.unwrap_or_default())
        });
        let [number, action, note] =
            [say!(self, "column-move"), say!(self, "column-action"), say!(self, "column-note")];
        std::iter::once(format!("{number}\t{action}\t{letters}{note}\n")).chain(rows).collect()
    }

    pub fn move_row(&self, game: &Game, number: usize) -> String {
        let (step, state) = game.after(number);
        let (action, amounts) = (self.row_name(step), self.state(game.puzzle(), state));
        match step.is_some_and(|step| step.is_one_way(game.puzzle())) {
            true => say!(self, "table-row-one-way", number = number, action = action, amounts = amounts),
            false => say!(self, "table-row", number = number, action = action, amounts = amounts),
        }
    }

    /// `6 moves, starting with Fill B`, or without the length while par is hidden.
    pub fn route(&self, play: &Play, branch: &Branch) -> String {
        let action = self.action(branch.first.action);
        match play.hides_par(play.puzzle()) {
            true => say!(self, "route", "hidden", action = action),
            false => say!(self, "route", action = action, length = self.score(play.puzzle(), branch.score())),
        }
    }

    pub fn route_in_full(&self, play: &Play, branch: &Branch) -> String {
        let route = self.route(play, branch);
        let moves = self.list(branch.steps().take(MOST_MOVES_SPOKEN).map(|step| self.action(step.action)));
        match branch.moves() <= MOST_MOVES_SPOKEN {
            true => say!(self, "route-in-full", route = route, moves = moves),
            false => say!(self, "route-in-part", route = route, moves = moves),
        }
    }

    pub fn column(&self, vessel: Vessel) -> String {
        match vessel {
            Vessel::Jug(jug) => jug.to_string(),
            Vessel::Bowl(bowl) => say!(self, "column-bowl", bowl = bowl.name()),
        }
    }

    fn row_name(&self, step: Option<Step>) -> String {
        step.map_or_else(|| say!(self, "table-start"), |step| self.action(step.action))
    }
}
