//! One puzzle in play: its game, the jug in hand, and the help that is on show.

use super::coach::{Advice, Branch, Coach, has_map};
use super::event::{Event, Refusal};
use super::searches::Searches;
use super::target::{Target, digit_actions};
use crate::rules::{Action, Game, Illegal, Jug, Step, Undone};
use crate::solver::Impossible;

/// Seconds from one move of a shown solution to the next.
const SOLUTION_PACE: f64 = 1.0;

/// The latest change of state, for the picture to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Opened,
    Forward(Step),
    Backward(Step),
    Jump,
}

/// What a turn led to.
pub enum Reply {
    Said(Event),
    /// The attempt is now marked as helped.
    Helped(Event),
    /// The state has changed.
    Moved(Event),
    /// The puzzle has rightly been called impossible.
    Spotted(Impossible),
}

pub type Turn = Result<Reply, Refusal>;

/// What a turn needs from outside the round.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub searches: &'a Searches,
    pub now: f64,
    pub animation: bool,
    pub hides_par: bool,
    /// Whether the puzzle can be done at all is the player's to find out.
    pub is_in_doubt: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    /// To be told that the puzzle is impossible.
    Verdict,
    Hint,
    Routes,
    Solution {
        plays_itself: bool,
    },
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
    /// The place in their list of the coach's route that is on the map.
    shown_route: Option<usize>,
    /// The player has asked for pictures that give the puzzle away.
    is_explained: bool,
    /// The reason, from a right answer of "impossible" until the next move.
    spotted: Option<Impossible>,
    /// The coach has yet to say whether this is a dead end.
    awaits_dead_end: bool,
}

impl Round {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            coach: Coach::default(),
            change: Change::Opened,
            in_hand: None,
            hint: None,
            wish: None,
            next_move_at: None,
            shown_route: None,
            is_explained: false,
            spotted: None,
            awaits_dead_end: true,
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

    pub fn spotted(&self) -> Option<&Impossible> {
        self.spotted.as_ref()
    }

    pub fn next_move_at(&self) -> Option<f64> {
        self.next_move_at
    }

    /// A solution is playing, or will as soon as it has been found.
    pub fn is_showing_solution(&self) -> bool {
        self.next_move_at.is_some() || self.wish == Some(Wish::Solution { plays_itself: true })
    }

    pub fn shown_route(&self) -> Option<usize> {
        self.shown_route
    }

    pub(super) fn is_explained(&self) -> bool {
        self.is_explained
    }

    /// `None` while they are switched off or still being searched for.
    pub fn branches(&self, searches: &Searches) -> Option<Vec<Branch>> {
        self.shown_route.and_then(|_| Branch::all(&self.game, searches))
    }

    pub(super) fn check_redo(&self) -> Result<(), Refusal> {
        self.game.history().upcoming().map(drop).ok_or(Refusal::NothingToRedo)
    }

    pub(super) fn check_restart(&self) -> Result<(), Refusal> {
        self.game.can_restart().then_some(()).ok_or(Refusal::AtTheStart)
    }

    pub(super) fn check_map(&self) -> Result<(), Refusal> {
        has_map(self.game.puzzle()).then_some(()).ok_or(Refusal::NoMap)
    }

    pub(super) fn check_routes(&self) -> Result<(), Refusal> {
        self.check_map()?;
        if self.game.is_won() { Ok(()) } else { Ok(self.game.check_unfinished()?) }
    }

    /// Goes on with whatever was waiting for the clock or for a search.
    pub(super) fn tick(&mut self, setup: Setup<'_>) -> Option<Reply> {
        if self.next_move_at.is_some_and(|due| setup.now >= due) {
            let reply = self.redo().ok();
            self.next_move_at = self.game.history().upcoming().map(|_| setup.now + SOLUTION_PACE);
            reply
        } else if self.wish.is_some() {
            self.grant_wish(setup)
        } else {
            (self.awaits_dead_end && self.is_dead_end(setup)).then_some(Reply::Said(Event::DeadEnd))
        }
    }

    /// If that is not known yet, a later tick tells.
    pub(super) fn is_dead_end(&mut self, setup: Setup<'_>) -> bool {
        // Only a puzzle that can be done has dead ends, so the warning would give that away.
        let answer = if setup.is_in_doubt { Some(false) } else { self.coach.is_dead_end(&self.game, setup.searches) };
        self.awaits_dead_end = answer.is_none();
        answer == Some(true)
    }

    pub(super) fn pause(&mut self) {
        self.next_move_at = None;
        if let Some(Wish::Solution { plays_itself }) = &mut self.wish {
            *plays_itself = false;
        }
    }

    pub(super) fn act(&mut self, action: Action) -> Turn {
        self.in_hand = None;
        let step = self.game.play(action)?;
        self.moved(Change::Forward(step), Event::Moved(step))
    }

    pub(super) fn press_digit(&mut self, digit: u8) -> Turn {
        let (bowls, actions) = (self.game.puzzle().bowls(), digit_actions(self.game.puzzle()));
        let place = usize::from(digit).wrapping_sub(1);
        match (bowls.get(place), actions.get(place)) {
            (Some(&bowl), _) => self.touch(Target::Bowl(bowl)),
            (_, Some(&action)) => self.act(action),
            (None, None) => Err(Refusal::NoSuchDigit { last: bowls.len().max(actions.len()) }),
        }
    }

    pub(super) fn touch(&mut self, target: Target) -> Turn {
        self.game.check_unfinished()?;
        let puzzle = self.game.puzzle();
        match (self.in_hand, target) {
            (_, Target::Jug(jug)) if !puzzle.jugs().contains(&jug) => Err(Illegal::NoSuch(jug.into()).into()),
            (Some(held), _) if target == Target::Jug(held) => self.put_down(),
            (Some(held), _) => self.act(target.action(held)),
            (None, Target::Jug(jug)) => {
                self.in_hand = Some(jug);
                let choices = puzzle.actions_of(jug).filter(|&action| self.game.check(action).is_ok()).collect();
                Ok(Reply::Said(Event::PickedUp { jug, choices }))
            }
            (None, _) => Err(puzzle.offers(target.action(Jug::A)).map_or_else(Into::into, |()| Refusal::NothingInHand)),
        }
    }

    pub(super) fn put_down(&mut self) -> Turn {
        Ok(Reply::Said(Event::PutDown(self.in_hand.take().ok_or(Refusal::NothingInHand)?)))
    }

    pub(super) fn undo(&mut self) -> Turn {
        match self.game.undo().ok_or(Refusal::NothingToUndo)? {
            Undone::Move(step) => self.moved(Change::Backward(step), Event::Undid(step.action)),
            Undone::Restart => self.moved(Change::Jump, Event::UndidRestart { moves: self.game.moves() }),
        }
    }

    pub(super) fn redo(&mut self) -> Turn {
        let step = self.game.redo().ok_or(Refusal::NothingToRedo)?;
        self.moved(Change::Forward(step), Event::Moved(step))
    }

    pub(super) fn go_to(&mut self, moves: usize) -> Turn {
        if moves == self.game.moves() {
            return Ok(Reply::Said(Event::WentTo { moves }));
        }
        self.game.go_to(moves);
        self.moved(Change::Jump, Event::WentTo { moves: self.game.moves() })
    }

    pub(super) fn restart(&mut self) -> Turn {
        self.game.restart();
        self.moved(Change::Jump, Event::Restarted { can_undo: self.game.can_undo() })
    }

    pub(super) fn ask_for_hint(&mut self, setup: Setup<'_>) -> Turn {
        self.wish_for(Wish::Hint, setup)
    }

    pub(super) fn call_impossible(&mut self, setup: Setup<'_>) -> Turn {
        self.wish_for(Wish::Verdict, setup)
    }

    pub(super) fn ask_for_solution(&mut self, setup: Setup<'_>) -> Turn {
        self.wish_for(Wish::Solution { plays_itself: setup.animation }, setup)
    }

    /// Before a win the routes are help, which costs the best only once there is a route to show.
    pub(super) fn toggle_routes(&mut self, setup: Setup<'_>) -> Turn {
        if self.shown_route.take().is_some() {
            Ok(Reply::Said(Event::RoutesHidden))
        } else if self.game.is_won() {
            self.shown_route = Some(0);
            Ok(Reply::Said(Event::RoutesShown { from_start: true }))
        } else {
            self.wish_for(Wish::Routes, setup)
        }
    }

    pub(super) fn choose_route(&mut self, number: usize) -> Turn {
        *self.shown_route.as_mut().ok_or(Refusal::NoMap)? = number;
        Ok(Reply::Said(Event::RouteChosen(number)))
    }

    pub(super) fn explain(&mut self) -> Turn {
        self.is_explained = true;
        Ok(self.tell(Event::Explained, true))
    }

    fn moved(&mut self, change: Change, event: Event) -> Turn {
        (self.change, self.spotted) = (change, None);
        (self.in_hand, self.hint, self.wish, self.awaits_dead_end) = (None, None, None, true);
        // Help must not stay on show for an attempt that can still set a best.
        self.shown_route = self.shown_route.and((self.game.is_helped() || self.game.is_won()).then_some(0));
        self.is_explained &= self.game.is_helped();
        self.coach.follow(&self.game);
        Ok(Reply::Moved(event))
    }

    fn wish_for(&mut self, wish: Wish, setup: Setup<'_>) -> Turn {
        self.wish = Some(wish);
        Ok(self.grant_wish(setup).unwrap_or(Reply::Said(Event::Searching)))
    }

    fn tell(&mut self, event: Event, counts_as_help: bool) -> Reply {
        if !counts_as_help {
            return Reply::Said(event);
        }
        self.game.mark_helped();
        Reply::Helped(event)
    }

    fn grant_wish(&mut self, setup: Setup<'_>) -> Option<Reply> {
        let advice = self.coach.advice(&self.game, setup.searches)?;
        let wish = self.wish.take()?;
        let route = match advice {
            Advice::Follow(route) => route,
            Advice::Impossible(reason) if wish == Wish::Verdict => {
                (self.spotted, self.in_hand) = (Some(reason.clone()), None);
                return Some(Reply::Spotted(reason));
            }
            Advice::Impossible(reason) => return Some(self.tell(Event::Impossible(Some(reason)), setup.is_in_doubt)),
            Advice::DeadEnd if wish == Wish::Verdict => return Some(self.tell(Event::ThereIsAWay, true)),
            Advice::DeadEnd => return Some(self.tell(Event::DeadEnd, setup.is_in_doubt)),
        };
        self.game.mark_helped();
        self.in_hand = None;
        // From the start, the distance is par.
        let (action, distance) = (*route.front()?, (!setup.hides_par).then_some(route.len()));
        Some(Reply::Helped(match wish {
            Wish::Verdict => Event::ThereIsAWay,
            Wish::Hint => {
                self.hint = Some(action);
                Event::Hint { action, distance }
            }
            Wish::Routes => {
                self.shown_route = Some(0);
                Event::RoutesShown { from_start: false }
            }
            Wish::Solution { plays_itself } => {
                self.game.line_up(route.iter().copied());
                self.next_move_at = plays_itself.then_some(setup.now + SOLUTION_PACE / 2.0);
                Event::Solution { distance, plays_itself }
            }
        }))
    }
}
