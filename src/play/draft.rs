//! A puzzle being written: a form and a code, kept in step with each other.

use crate::levels::{Id, Level, UserText};
use crate::rules::code::{self, CodeError};
use crate::rules::{Amount, Goal, GoalKind, Jug, JugSpec, Puzzle, Spec, Terms};
use crate::solver::Band;

/// What the form asks for as the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalForm {
    AnyJug,
    EachJug,
    Total,
    AnyOrder,
    Bowls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Capacity(Jug),
    /// Blank means empty.
    Start(Jug),
    /// Blank means any amount.
    GoalOf(Jug),
    Goal,
    /// One of the amounts for any order, counted from 0. A blank one is left out.
    Listed(usize),
    Bowl(usize),
}

/// It has the fields of four jugs and of every goal, so that changing one's mind loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub jug_count: usize,
    pub goal_form: GoalForm,
    pub terms: Terms,
    capacities: [String; 4],
    starts: [String; 4],
    goals: [String; 4],
    goal: String,
    listed: [String; 4],
}

/// What is wrong with a draft, and in which field if it is in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub field: Option<Field>,
    pub error: CodeError,
}

/// Where a level goes when it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    pub pack: Id,
    /// The level that it replaces.
    pub level: Option<Id>,
    pub returns_to_pack: bool,
}

/// Change `form` and call [`Draft::form_changed`], or `code` and call [`Draft::code_changed`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub form: Form,
    pub code: String,
    pub name: String,
    pub prompt: String,
    pub note: String,
    /// Without one, the puzzle is to be played.
    pub destination: Option<Destination>,
    /// The rules that most puzzles leave alone are on show.
    pub shows_rules: bool,
    /// What Surprise me is to make.
    pub band: Band,
    puzzle: Result<Puzzle, Flaw>,
    saved_words: [UserText; 3],
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        let (form, code) = (Form::new(puzzle), puzzle.to_string());
        let (name, prompt, note, destination, saved_words) = Default::default();
        let (shows_rules, band) = (!form.is_plain(), Band::Easy);
        Self { shows_rules, form, code, name, prompt, note, destination, band, puzzle: Ok(puzzle), saved_words }
    }

    pub fn of_level(level: &Level, destination: Destination) -> Self {
        let saved_words = [&level.name, &level.prompt, &level.note].map(Clone::clone);
        let [name, prompt, note] = saved_words.each_ref().map(|text| text.as_str().into());
        let destination = Some(destination);
        Self { name, prompt, note, saved_words, destination, shows_rules: false, ..Self::new(level.puzzle) }
    }

    /// The name, the prompt and the note.
    pub(super) fn words(&self) -> [UserText; 3] {
        [&self.name, &self.prompt, &self.note].map(|text| text.as_str().into())
    }

    pub(super) fn is_reworded(&self) -> bool {
        self.words() != self.saved_words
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
            self.shows_rules |= !self.form.is_plain();
        }
    }

    pub fn form_changed(&mut self) {
        self.puzzle = self.form.read();
        self.code = self.puzzle().map(|puzzle| puzzle.to_string()).unwrap_or_default();
    }
}

impl Form {
    fn new(puzzle: Puzzle) -> Self {
        let text = |amount: Option<Amount>| amount.map(|amount| amount.to_string()).unwrap_or_default();
        let (spec, largest) = (puzzle.spec(), puzzle.jugs().iter().max_by_key(|&&jug| puzzle.capacity(jug)));
        let named: Vec<_> = spec.amounts.iter().flatten().copied().collect();
        let goal_form = match puzzle.goal() {
            Goal::Any(_) => GoalForm::AnyJug,
            Goal::Exact(_) => GoalForm::EachJug,
            Goal::Total(_) => GoalForm::Total,
            Goal::AnyOrder(_) => GoalForm::AnyOrder,
            Goal::Serve(_) => GoalForm::Bowls,
        };
        // The fields that are not on show start out with something that makes sense.
        let capacity = |jug: Jug| spec.jugs.get(jug.index()).map_or(1 + 3 * jug.index() as Amount, |jug| jug.capacity);
        let goal_of = |jug: Jug| match goal_form {
            GoalForm::EachJug => puzzle.goal_for(jug),
            _ => named.first().copied().filter(|_| Some(&jug) == largest),
        };
        Self {
            jug_count: spec.jugs.len(),
            goal_form,
            terms: spec.terms,
            capacities: Jug::ALL.map(|jug| capacity(jug).to_string()),
            starts: Jug::ALL.map(|jug| text(Some(puzzle.start()[jug]).filter(|&start| start > 0))),
            goals: Jug::ALL.map(|jug| text(goal_of(jug))),
            goal: text(named.first().copied()),
            listed: std::array::from_fn(|place| text(named.get(place).copied())),
        }
    }

    pub fn jugs(&self) -> impl Iterator<Item = Jug> + use<> {
        Jug::ALL.into_iter().take(self.jug_count)
    }

    pub fn goal_fields(&self) -> Vec<Field> {
        match self.goal_form {
            GoalForm::AnyJug | GoalForm::Total => vec![Field::Goal],
            GoalForm::EachJug => self.jugs().map(Field::GoalOf).collect(),
            GoalForm::AnyOrder => (0..self.jug_count).map(Field::Listed).collect(),
            GoalForm::Bowls => (0..self.listed.len()).map(Field::Bowl).collect(),
        }
    }

    pub fn text(&mut self, field: Field) -> &mut String {
        match field {
            Field::Capacity(jug) => &mut self.capacities[jug.index()],
            Field::Start(jug) => &mut self.starts[jug.index()],
            Field::GoalOf(jug) => &mut self.goals[jug.index()],
            Field::Goal => &mut self.goal,
            Field::Listed(place) | Field::Bowl(place) => &mut self.listed[place],
        }
    }

    fn is_plain(&self) -> bool {
        self.terms == Terms::default() && self.goal_form == GoalForm::AnyJug
    }

    fn read(&mut self) -> Result<Puzzle, Flaw> {
        let (mut jugs, unit) = (Vec::new(), self.terms.unit);
        let flaw = |field, error| Flaw { field: Some(field), error };
        let amount = |form: &mut Self, field| code::amount(form.text(field), unit).map_err(|error| flaw(field, error));
        for jug in self.jugs() {
            let capacity = amount(self, Field::Capacity(jug))?.ok_or(flaw(Field::Capacity(jug), CodeError::Missing))?;
            jugs.push(JugSpec { start: amount(self, Field::Start(jug))?.unwrap_or(0), capacity });
        }
        let mut amounts =
            self.goal_fields().into_iter().map(|field| amount(self, field)).collect::<Result<Vec<_>, _>>()?;
        let kind = match self.goal_form {
            GoalForm::AnyJug | GoalForm::EachJug => GoalKind::Plain,
            GoalForm::Total => GoalKind::Total,
            GoalForm::AnyOrder => GoalKind::AnyOrder,
            GoalForm::Bowls => GoalKind::Serve,
        };
        amounts.retain(|amount| amount.is_some() || kind == GoalKind::Plain);
        Puzzle::new(&Spec { jugs, kind, amounts, terms: self.terms })
            .map_err(|invalid| Flaw { field: None, error: invalid.into() })
    }
}
