//! Unfinished attempts. Only the moves are saved, and playing them again checks them.

use serde::{Deserialize, Serialize};

use crate::rules::{Action, Game, Puzzle};
use crate::storage::{Folder, Saved, Table};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    /// The letter keys of each move, the Redo list included: `BF BA AE`.
    moves: String,
    /// How many of them have been played.
    at: usize,
    helped: bool,
}

pub struct Attempts(Table<Puzzle, Attempt>);

impl Attempts {
    pub fn open(folder: &Folder) -> Self {
        Self(Table::open(folder, "attempts"))
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.0.get(puzzle).is_some()
    }

    pub fn resume(&self, puzzle: Puzzle) -> Game {
        let mut game = Game::new(puzzle);
        let Some(attempt) = self.0.get(&puzzle) else { return game };
        let action = |word: &str| Action::from_letters(<[u8; 2]>::try_from(word.as_bytes()).ok()?.map(char::from));
        if attempt.helped {
            game.mark_helped();
        }
        game.line_up(attempt.moves.split_whitespace().map_while(action));
        game.go_to(attempt.at);
        if game.is_won() { Game::new(puzzle) } else { game }
    }

    pub fn keep(&mut self, game: &Game) {
        let attempt = (game.can_restart() && !game.is_won()).then(|| {
            let mut moves = String::with_capacity(3 * game.history().steps().len());
            for step in game.history().steps() {
                moves.extend(step.action.letters());
                moves.push(' ');
            }
            moves.pop();
            Attempt { moves, at: game.moves(), helped: game.is_helped() }
        });
        self.0.set(*game.puzzle(), attempt);
    }

    pub fn erase(&mut self) {
        self.0.clear();
    }

    pub fn file(&mut self) -> &mut dyn Saved {
        &mut self.0
    }
}
