//! A puzzle being written: a form and a code, kept in step with each other.

use crate::rules::code::{self, CodeError};
use crate::rules::{Goal, Jug, JugSpec, Litres, Puzzle};
use crate::solver::{Kind, Length};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JugFields {
    pub capacity: String,
    /// Blank means empty.
    pub start: String,
    /// Blank means any amount.
    pub goal: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    AnyJug,
    EachJug,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub jug_count: usize,
    /// All four, so that taking a jug away and adding it again loses nothing.
    pub jugs: [JugFields; 4],
    pub tap: bool,
    pub goal_kind: GoalKind,
    pub goal: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Capacity(Jug),
    Start(Jug),
    GoalOf(Jug),
    Goal,
}

/// What is wrong with a draft, and in which field if it is in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub field: Option<Field>,
    pub error: CodeError,
}

/// Change `form` and call [`Draft::form_changed`], or `code` and call [`Draft::code_changed`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub form: Form,
    pub code: String,
    pub name: String,
    /// What Surprise me is to make.
    pub kind: Kind,
    pub length: Length,
    puzzle: Result<Puzzle, Flaw>,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        let (kind, length) = (Kind::TwoJugs, Length::Medium);
        Self {
            form: Form::new(puzzle),
            code: puzzle.to_string(),
            name: String::new(),
            kind,
            length,
            puzzle: Ok(puzzle),
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, &Flaw> {
        self.puzzle.as_ref().copied()
    }

    pub fn fill_in(&mut self, puzzle: Puzzle) {
        self.code = puzzle.to_string();
        self.code_changed();
    }

    pub fn code_changed(&mut self) {
        self.puzzle = self.code.parse().map_err(|error| Flaw { field: None, error });
        if let Ok(puzzle) = self.puzzle {
            self.form = Form::new(puzzle);
        }
    }

    pub fn form_changed(&mut self) {
        self.puzzle = self.form.read();
        self.code = self.puzzle().map(|puzzle| puzzle.to_string()).unwrap_or_default();
    }
}

impl Form {
    fn new(puzzle: Puzzle) -> Self {
        let text = |amount: Option<Litres>| amount.map(|amount| amount.to_string()).unwrap_or_default();
        let fields = |jug: Jug| JugFields {
            // A jug that is added later starts out valid.
            capacity: if puzzle.jugs().contains(&jug) { puzzle.capacity(jug) } else { 1 + 3 * jug.index() as Litres }
                .to_string(),
            start: text(Some(puzzle.start()[jug]).filter(|&start| start > 0)),
            goal: text(match puzzle.goal() {
                // Ready for a change to a goal jug by jug.
                Goal::Any(amount) => {
                    (Some(&jug) == puzzle.jugs().iter().max_by_key(|&&jug| puzzle.capacity(jug))).then_some(amount)
                }
                Goal::Exact(amounts) => amounts[jug.index()],
            }),
        };
        Self {
            jug_count: puzzle.jugs().len(),
            jugs: Jug::ALL.map(fields),
            tap: puzzle.has_tap(),
            goal_kind: if let Goal::Any(_) = puzzle.goal() { GoalKind::AnyJug } else { GoalKind::EachJug },
            goal: text(puzzle.goal_list().into_iter().flatten().next()),
        }
    }

    fn read(&self) -> Result<Puzzle, Flaw> {
        let at = |field| move |error| Flaw { field: Some(field), error };
        let optional = |text: &str, field| {
            if text.trim().is_empty() { Ok(None) } else { code::goal_amount(text).map_err(at(field)) }
        };
        let (mut jugs, mut goal) = (Vec::new(), Vec::new());
        for (jug, fields) in Jug::ALL.into_iter().zip(&self.jugs[..self.jug_count]) {
            let capacity = code::litres(&fields.capacity).map_err(at(Field::Capacity(jug)))?;
            jugs.push(JugSpec { start: optional(&fields.start, Field::Start(jug))?.unwrap_or(0), capacity });
            if self.goal_kind == GoalKind::EachJug {
                goal.push(optional(&fields.goal, Field::GoalOf(jug))?);
            }
        }
        if self.goal_kind == GoalKind::AnyJug {
            goal.push(Some(code::litres(&self.goal).map_err(at(Field::Goal))?));
        }
        Puzzle::new(&jugs, &goal, self.tap).map_err(|invalid| Flaw { field: None, error: invalid.into() })
    }
}
