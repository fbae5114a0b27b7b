//! Answers from the solver, without ever making a frame wait.
//!
//! Whoever needs an answer asks for it in every frame, and gets `None` until it is there. A search that fits in
//! one slice is answered on the spot, and larger ones take turns on the worker. A question that nobody asked in the last
//! frame is forgotten and its search is stopped, so no caller has to cancel anything or guard against a stale answer.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::host::{Host, Waker};
use super::worker::Worker;
use crate::rules::{Amount, Puzzle, Score, State};
use crate::solver::{self, Impossible, Reachable, Route, Task};

/// A search gives way to a more urgent one. The last is the most urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Picker,
    Map,
    Board,
    Asked,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    Route(Puzzle, State),
    Verdict(Puzzle),
    Reachable(Puzzle),
    Measurable(Puzzle),
}

#[derive(Clone)]
enum Answer {
    Route(Option<Arc<Route>>),
    Verdict(Arc<Result<Route, Impossible>>),
    Reachable(Arc<Reachable>),
    Measurable(Arc<Vec<RangeInclusive<Amount>>>),
}

impl Question {
    fn task(self) -> Task<Answer> {
        match self {
            Self::Route(puzzle, from) => {
                solver::solve(puzzle, from).map(|outcome| Answer::Route(outcome.ok().map(Arc::new)))
            }
            Self::Verdict(puzzle) => solver::judge(puzzle).map(|verdict| Answer::Verdict(verdict.into())),
            Self::Reachable(puzzle) => solver::reachable(puzzle).map(|states| Answer::Reachable(states.into())),
            Self::Measurable(puzzle) => solver::measurable(puzzle).map(|amounts| Answer::Measurable(amounts.into())),
        }
    }
}

struct Entry {
    answer: Option<Answer>,
    /// How urgently it was asked for in this frame, if at all.
    asked: Option<Urgency>,
}

pub struct Searches {
    entries: RefCell<HashMap<Question, Entry>>,
    /// A par is only a number, so it is never forgotten.
    pars: RefCell<HashMap<Puzzle, Option<Score>>>,
    running: Option<(Question, Worker<Answer>)>,
    started: Cell<usize>,
    host: Arc<dyn Host>,
    wake: Waker,
}

impl Searches {
    pub(super) fn new(host: Arc<dyn Host>, wake: Waker) -> Self {
        Self { entries: RefCell::default(), pars: RefCell::default(), running: None, started: Cell::new(0), host, wake }
    }

    /// `Some(None)` if there is none.
    pub fn route(&self, puzzle: Puzzle, from: State, urgency: Urgency) -> Option<Option<Arc<Route>>> {
        let Answer::Route(outcome) = self.ask(Question::Route(puzzle, from), urgency)? else { return None };
        Some(outcome)
    }

    /// `Some(None)` if the puzzle is impossible.
    pub fn par(&self, puzzle: Puzzle, urgency: Urgency) -> Option<Option<Score>> {
        if let Some(par) = self.known_par(&puzzle) {
            return Some(par);
        }
        let par = self.route(puzzle, puzzle.start(), urgency)?.map(|route| route.score);
        self.pars.borrow_mut().insert(puzzle, par);
        Some(par)
    }

    /// The same, without starting a search.
    pub fn known_par(&self, puzzle: &Puzzle) -> Option<Option<Score>> {
        self.pars.borrow().get(puzzle).copied()
    }

    pub fn verdict(&self, puzzle: Puzzle) -> Option<Arc<Result<Route, Impossible>>> {
        let Answer::Verdict(verdict) = self.ask(Question::Verdict(puzzle), Urgency::Asked)? else { return None };
        Some(verdict)
    }

    pub fn reachable(&self, puzzle: Puzzle) -> Option<Arc<Reachable>> {
        let Answer::Reachable(states) = self.ask(Question::Reachable(puzzle), Urgency::Map)? else { return None };
        Some(states)
    }

    pub fn measurable(&self, puzzle: Puzzle) -> Option<Arc<Vec<RangeInclusive<Amount>>>> {
        let Answer::Measurable(amounts) = self.ask(Question::Measurable(puzzle), Urgency::Board)? else { return None };
        Some(amounts)
    }

    /// How many searches have been started in all.
    pub fn started(&self) -> usize {
        self.started.get()
    }

    pub fn is_working(&self) -> bool {
        self.running.is_some()
    }

    fn ask(&self, question: Question, urgency: Urgency) -> Option<Answer> {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.entry(question).or_insert_with(|| {
            self.started.update(|count| count + 1);
            Entry { answer: question.task().advance(), asked: None }
        });
        entry.asked = entry.asked.max(Some(urgency));
        entry.answer.clone()
    }

    /// Takes the worker's answer, if it has one.
    pub(super) fn begin_frame(&mut self) {
        let Some((question, worker)) = &self.running else { return };
        let Some(result) = worker.result() else { return };
        if let Some(entry) = self.entries.get_mut().get_mut(question) {
            entry.answer = result;
        }
        self.running = None;
    }

    /// Forgets what nobody asked for, and sets the worker on the most urgent of the rest.
    pub(super) fn end_frame(&mut self) {
        let entries = self.entries.get_mut();
        entries.retain(|_, entry| entry.asked.is_some());
        let unanswered = entries.iter().filter(|(_, entry)| entry.answer.is_none());
        let most_urgent = unanswered.map(|(&question, entry)| (question, entry.asked)).max_by_key(|&(_, asked)| asked);
        match (&self.running, most_urgent) {
            // The next search starts once this one has let go of its memory.
            (Some((question, worker)), _) => {
                let asked = entries.get(question).and_then(|entry| entry.asked);
                if asked.is_none() || asked < most_urgent.and_then(|(_, asked)| asked) {
                    worker.stop();
                }
            }
            (None, Some((question, _))) => {
                self.running = Some((question, Worker::start(&*self.host, self.wake.clone(), question.task())));
            }
            (None, None) => {}
        }
        entries.values_mut().for_each(|entry| entry.asked = None);
    }
}
