//! One puzzle in play: its game, the jug in hand, and the help that is on show.

use super::coach::{Advice, Coach};
use super::command::digit_actions;
use super::{Route, Searches, Sentence, Target, Tone, Turn, has_map};
use crate::rules::{Action, Game, Jug, Refusal, Step, Undone, words};

/// Seconds from one move of a shown solution to the next.
const SOLUTION_PACE: f64 = 1.0;
const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
const NOTHING_TO_REDO: &str = "There is nothing to redo.";
const DEAD_END: &str = "Dead end: the goal is out of reach from here, so press Undo.";

/// The latest change of state, for the picture to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Opened,
    Forward(Step),
    Backward(Step),
    Jump,
}

/// What a turn led to.
pub(super) enum Reply {
    Said(Sentence),
    /// The attempt is now marked as helped.
    Helped(Sentence),
    /// The state has changed. The session ends this sentence, once it has dealt with a win.
    Moved(String),
}

/// What a turn needs from outside the round.
#[derive(Clone, Copy)]
pub(super) struct Setup<'a> {
    pub searches: &'a Searches,
    pub now: f64,
    pub animation: bool,
    pub hides_par: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Hint,
    Routes,
    Solution { plays_itself: bool },
}

pub struct Round {
    game: Game,
    coach: Coach,
    change: Change,
    in_hand: Option<Jug>,
    hint: Option<Action>,
    /// Help that has been asked for and is waiting for a search.
    wish: Option<Wish>,
    /// While a solution plays, when its next move is due.
    next_move_at: Option<f64>,
    shows_routes: bool,
    /// `None` until the coach has answered.
    dead_end: Option<bool>,
}

impl Round {
    pub(super) fn new(game: Game) -> Self {
        let (coach, change) = (Coach::default(), Change::Opened);
        Self {
            game,
            coach,
            change,
            in_hand: None,
            hint: None,
            wish: None,
            next_move_at: None,
            shows_routes: false,
            dead_end: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn change(&self) -> Change {
        self.change
    }

    pub fn in_hand(&self) -> Option<Jug> {
        self.in_hand
    }

    pub fn hint(&self) -> Option<Action> {
        self.hint
    }

    pub fn next_move_at(&self) -> Option<f64> {
        self.next_move_at
    }

    /// A solution is playing, or will as soon as it has been found.
    pub fn is_showing_solution(&self) -> bool {
        self.next_move_at.is_some() || self.wish == Some(Wish::Solution { plays_itself: true })
    }

    pub fn shows_routes(&self) -> bool {
        self.shows_routes
    }

    /// `None` while they are switched off or still being searched for.
    pub fn routes(&self, searches: &Searches) -> Option<Vec<Route>> {
        self.shows_routes.then(|| Route::all(&self.game, searches))?
    }

    /// Why the button for this turn is unavailable, if it is.
    pub fn refusal(&self, turn: Turn) -> Option<String> {
        let game = &self.game;
        match turn {
            Turn::Undo if !game.can_undo() => Some(NOTHING_TO_UNDO.into()),
            Turn::UndoHeld if game.moves() == 0 => Some(NOTHING_TO_UNDO.into()),
            Turn::Redo if game.history().upcoming().is_none() => Some(NOTHING_TO_REDO.into()),
            Turn::Restart if !game.can_restart() => Some("You are at the start already.".into()),
            Turn::Hint | Turn::ShowSolution | Turn::Touch(_) => {
                game.check_unfinished().err().map(|refusal| refusal.to_string())
            }
            _ => None,
        }
    }

    pub(super) fn run(&mut self, turn: Turn, setup: Setup<'_>) -> Result<Reply, Sentence> {
        self.pause();
        if let Some(refusal) = self.refusal(turn) {
            return Err(Tone::Warning.says(refusal));
        }
        Ok(match turn {
            Turn::Act(action) => self.act(action)?,
            Turn::Digit(digit) => self.act(self.action_for(digit)?)?,
            Turn::Touch(target) => self.touch(target)?,
            Turn::PutDown => self.touch(Target::Jug(self.in_hand.ok_or_else(|| self.ask_to_pick_up())?))?,
            Turn::Undo | Turn::UndoHeld => match self.game.undo().ok_or_else(|| Tone::Warning.says(NOTHING_TO_UNDO))? {
                Undone::Move(step) => self.moved(Change::Backward(step), format!("Undid {}.", step.action)),
                Undone::Restart => {
                    self.moved(Change::Jump, format!("Brought back your attempt, at move {}.", self.game.moves()))
                }
            },
            Turn::Redo => self.redo().ok_or_else(|| Tone::Warning.says(NOTHING_TO_REDO))?,
            Turn::GoTo(moves) if moves == self.game.moves() => {
                Reply::Said(Tone::Plain.says(format!("This is move {moves}. {}", self.amounts())))
            }
            Turn::GoTo(moves) => {
                self.game.go_to(moves);
                self.moved(Change::Jump, format!("Went to move {}.", self.game.moves()))
            }
            Turn::Restart => {
                self.game.restart();
                self.shows_routes = false;
                let undo = if self.game.can_undo() { " Undo brings your attempt back." } else { "" };
                self.moved(Change::Jump, format!("Restarted.{undo}"))
            }
            Turn::Hint => self.wish_for(Wish::Hint, setup),
            Turn::ShowSolution => self.wish_for(Wish::Solution { plays_itself: setup.animation }, setup),
            Turn::Pause => Reply::Said(Tone::Help.says("Paused. Redo and Undo step through the solution.")),
            Turn::ToggleRoutes => self.toggle_routes(setup)?,
            Turn::Say => Reply::Said(Tone::Plain.says(self.situation())),
        })
    }

    /// Goes on with whatever was waiting for the clock or for a search.
    pub(super) fn tick(&mut self, setup: Setup<'_>) -> Option<Reply> {
        if self.next_move_at.is_some_and(|due| setup.now >= due) {
            let reply = self.redo();
            self.next_move_at = self.game.history().upcoming().map(|_| setup.now + SOLUTION_PACE);
            return reply;
        }
        if self.wish.is_some() {
            return self.grant_wish(setup);
        }
        let warning = self.dead_end.is_none().then(|| self.dead_end_warning(setup.searches))??;
        Some(Reply::Said(Tone::Warning.says(format!("{warning} {}", self.amounts()))))
    }

    pub(super) fn dead_end_warning(&mut self, searches: &Searches) -> Option<&'static str> {
        self.dead_end = self.coach.is_dead_end(&self.game, searches);
        self.dead_end?.then_some(DEAD_END)
    }

    pub(super) fn amounts(&self) -> String {
        words::amounts(self.game.puzzle(), self.game.state())
    }

    /// The goal and the amounts.
    pub(super) fn situation(&self) -> String {
        format!("The goal is {}. {}", words::goal(self.game.puzzle()), self.amounts())
    }

    fn pause(&mut self) {
        self.next_move_at = None;
        if let Some(Wish::Solution { plays_itself }) = &mut self.wish {
            *plays_itself = false;
        }
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        self.in_hand = None;
        let step = self.game.play(action)?;
        Ok(self.moved(Change::Forward(step), words::happened(step)))
    }

    fn redo(&mut self) -> Option<Reply> {
        let step = self.game.redo()?;
        Some(self.moved(Change::Forward(step), words::happened(step)))
    }

    fn moved(&mut self, change: Change, sentence: String) -> Reply {
        self.change = change;
        (self.in_hand, self.hint, self.wish, self.dead_end) = (None, None, None, None);
        // Routes that were shown for free after a win must not stay on for an attempt that can still set a best.
        self.shows_routes &= self.game.is_helped() || self.game.is_won();
        self.coach.follow(&self.game);
        Reply::Moved(sentence)
    }

    fn action_for(&self, digit: u8) -> Result<Action, Sentence> {
        let actions = digit_actions(self.game.puzzle());
        actions.get(usize::from(digit).wrapping_sub(1)).copied().ok_or_else(|| match actions.len() {
            0 => Tone::Warning
                .says(format!("This board is played with letters. Press {} to pick up a jug.", self.letters())),
            last => Tone::Warning.says(format!("The action keys are 1 to {last}.")),
        })
    }

    fn touch(&mut self, target: Target) -> Result<Reply, Sentence> {
        let puzzle = self.game.puzzle();
        let sentence = match (self.in_hand, target) {
            (_, Target::Jug(jug)) if !puzzle.jugs().contains(&jug) => {
                return Err(Tone::Warning.says(format!("{} Press {}.", Refusal::NoSuchJug(jug), self.letters())));
            }
            (Some(held), Target::Jug(jug)) if held == jug => {
                self.in_hand = None;
                format!("Put down {jug}.")
            }
            (Some(held), _) => return Ok(self.act(target.action(held))?),
            (None, Target::Jug(jug)) => {
                self.in_hand = Some(jug);
                format!("Picked up {jug}. Now choose {}.", words::listed(self.places_for(jug), "or"))
            }
            (None, _) if puzzle.has_tap() => return Err(self.ask_to_pick_up()),
            (None, _) => return Err(Refusal::NoTap.into()),
        };
        Ok(Reply::Said(Tone::Plain.says(sentence)))
    }

    /// Where `jug` can be taken, in words.
    fn places_for(&self, jug: Jug) -> impl Iterator<Item = String> {
        let available = self.game.puzzle().actions_of(jug).filter(|&action| self.game.check(action).is_ok());
        let places = available.map(|action| match action {
            Action::Fill(_) => "the tap (F)".into(),
            Action::Empty(_) => "the drain (E)".into(),
            Action::Pour(_, into) => format!("jug {into}"),
        });
        places.chain([format!("{jug} again to put it down")])
    }

    fn ask_to_pick_up(&self) -> Sentence {
        Tone::Warning.says(format!("Pick up a jug first: click it, or press {}.", self.letters()))
    }

    fn letters(&self) -> String {
        words::listed(self.game.puzzle().jugs(), "or")
    }

    fn wish_for(&mut self, wish: Wish, setup: Setup<'_>) -> Reply {
        self.wish = Some(wish);
        self.grant_wish(setup).unwrap_or_else(|| Reply::Said(Tone::Help.says("Working out the shortest route…")))
    }

    fn grant_wish(&mut self, setup: Setup<'_>) -> Option<Reply> {
        let advice = self.coach.advice(&self.game, setup.searches)?;
        let wish = self.wish.take()?;
        let route = match advice {
            Advice::Follow(route) => route,
            Advice::DeadEnd => return Some(Reply::Said(Tone::Warning.says(DEAD_END))),
            Advice::Impossible(reason) => {
                return Some(Reply::Said(Tone::Warning.says(format!("This puzzle is impossible: {reason}"))));
            }
        };
        self.game.mark_helped();
        self.in_hand = None;
        // From the start, the length of the route is par.
        let (first, moves) = (*route.front()?, (!setup.hides_par).then(|| words::moves(route.len())));
        let sentence = match wish {
            Wish::Hint => {
                self.hint = Some(first);
                let distance = moves.map(|moves| format!(" The goal is {moves} away.")).unwrap_or_default();
                format!("Hint: {first}.{distance}")
            }
            Wish::Routes => {
                self.shows_routes = true;
                "The map shows the shortest route after each next move.".into()
            }
            Wish::Solution { plays_itself } => {
                self.game.line_up(route.iter().copied());
                self.next_move_at = plays_itself.then_some(setup.now + SOLUTION_PACE / 2.0);
                let how = if plays_itself { "Any key or click pauses it." } else { "Press Redo for each move." };
                let what = moves
                    .map_or("Here is the solution.".into(), |moves| format!("The solution from here takes {moves}."));
                format!("{what} {how}")
            }
        };
        Some(Reply::Helped(Tone::Help.says(sentence)))
    }

    /// Before a win the routes are help, which costs the best only once there is a route to show.
    fn toggle_routes(&mut self, setup: Setup<'_>) -> Result<Reply, Sentence> {
        if !has_map(self.game.puzzle()) {
            return Err(Tone::Warning.says("This puzzle has no map to show routes on."));
        } else if std::mem::take(&mut self.shows_routes) {
            return Ok(Reply::Said(Tone::Plain.says("Routes are hidden.")));
        } else if self.game.is_won() {
            self.shows_routes = true;
            return Ok(Reply::Said(Tone::Help.says("The map shows the shortest route after each first move.")));
        }
        self.game.check_unfinished()?;
        Ok(self.wish_for(Wish::Routes, setup))
    }
}
