//! Unfinished attempts. Only the moves are saved, and playing them again checks them.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::rules::{Action, Game, History, Puzzle};
use crate::storage::{Format, SavedMap, Storage};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    /// One character for each move, the Redo list included. See [`symbol`].
    route: String,
    /// How many of them have been played.
    at: usize,
    helped: bool,
    /// The attempt that Restart has put away, for Undo to bring back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    put_away: Option<(String, usize, bool)>,
    /// When it last changed, in milliseconds since 1970. Between two windows, the later one counts.
    #[serde(default)]
    time: u64,
}

/// As versions 1 and 2 had it, with the letter keys of each move: `BF BA AE`.
#[derive(Deserialize)]
struct SpelledAttempt<'a> {
    moves: &'a str,
    at: usize,
    helped: bool,
    #[serde(default)]
    put_away: Option<(&'a str, usize, bool)>,
    #[serde(default)]
    time: u64,
}

struct AttemptsFile;

impl Format for AttemptsFile {
    const FILE: &'static str = "attempts.ron";
    const VERSION: u64 = 3;
    type Key = Puzzle;
    type Value = Attempt;

    fn merge(first: Attempt, second: Attempt) -> Attempt {
        std::cmp::max_by_key(first, second, |attempt| (attempt.time, attempt.helped))
    }

    fn upgrade(_version: u64, _key: &str, value: &RawValue) -> Option<Attempt> {
        let SpelledAttempt { moves, at, helped, put_away, time } = value.into_rust().ok()?;
        let action = |word: &str| Action::from_letters(<[u8; 2]>::try_from(word.as_bytes()).ok()?.map(char::from));
        let route = |moves: &str| {
            let mut route = String::with_capacity(moves.len().div_ceil(3));
            route.extend(moves.split_whitespace().map_while(action).map(symbol));
            route
        };
        let put_away = put_away.map(|(moves, at, helped)| (route(moves), at, helped));
        Some(Attempt { route: route(moves), at, helped, put_away, time })
    }
}

/// What another window has done to an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elsewhere {
    Changed,
    Removed,
}

pub struct Attempts(SavedMap<AttemptsFile>);

impl Attempts {
    pub fn open(storage: &Storage) -> Self {
        Self(storage.open())
    }

    pub fn resume(&self, puzzle: Puzzle) -> Game {
        let mut game = Game::new(puzzle);
        let Some(attempt) = self.0.get(&puzzle) else { return game };
        if let Some((moves, at, helped)) = &attempt.put_away {
            replay(&mut game, moves, *at, *helped);
            game.restart();
        }
        replay(&mut game, &attempt.route, attempt.at, attempt.helped);
        if game.is_won() { Game::new(puzzle) } else { game }
    }

    pub fn keep(&mut self, game: &Game, now: u64) {
        let puzzle = *game.puzzle();
        // Later than the attempt that it follows on from, even if that came from a clock which runs ahead.
        let time = self.time_of(&puzzle).map_or(now, |before| now.max(before.saturating_add(1)));
        let unfinished = |history: &&History| !history.played().last().is_some_and(|step| puzzle.is_goal(step.after));
        let put_away =
            game.put_away().filter(unfinished).map(|old| (route_of(old), old.played().len(), old.is_helped()));
        let attempt = (!game.is_won() && (game.can_restart() || put_away.is_some())).then(|| Attempt {
            route: route_of(game.history()),
            at: game.moves(),
            helped: game.is_helped(),
            put_away,
            time,
        });
        self.0.overrule(puzzle, move |saved| saved.filter(|saved| saved.time > time).or(attempt.as_ref()).cloned());
    }

    /// Picks up what other windows have saved, and tells what that means for this puzzle.
    pub fn refresh(&mut self, puzzle: &Puzzle) -> Option<Elsewhere> {
        let mark = |attempts: &Self| {
            attempts.0.read(|all| all.get(puzzle).map(|one| (one.time, one.at, one.helped, one.route.len())))
        };
        let before = mark(self);
        self.0.refresh();
        match mark(self) {
            after if after == before => None,
            Some(_) => Some(Elsewhere::Changed),
            None => Some(Elsewhere::Removed),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.read(|attempts| attempts.is_empty())
    }

    pub fn erase(&mut self) {
        self.0.clear();
    }

    fn time_of(&self, puzzle: &Puzzle) -> Option<u64> {
        self.0.read(|attempts| Some(attempts.get(puzzle)?.time))
    }
}

fn replay(game: &mut Game, route: &str, at: usize, helped: bool) {
    let actions: Vec<_> = game.puzzle().actions().map(|action| (symbol(action), action)).collect();
    if helped {
        game.mark_helped();
    }
    game.line_up(route.chars().map_while(|wanted| Some(actions.iter().find(|(symbol, _)| *symbol == wanted)?.1)));
    game.go_to(at);
}

fn route_of(history: &History) -> String {
    history.steps().iter().map(|step| symbol(step.action)).collect()
}

/// Each jug has ten in a row: for filling, emptying, pouring into A to D, and serving bowls 1 to 4.
fn symbol(action: Action) -> char {
    let target = match action {
        Action::Fill(_) => 0,
        Action::Empty(_) => 1,
        Action::Pour(_, into) => 2 + into.index(),
        Action::Serve(_, into) => 6 + into.index(),
    };
    b"0123456789abcdefghijklmnopqrstuvwxyzABCD"[10 * action.jug().index() + target].into()
}
