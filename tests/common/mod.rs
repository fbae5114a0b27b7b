#![allow(dead_code, reason = "each test program uses its own share")]

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;
use water_jug::levels::{Id, Listing};
use water_jug::platform::desktop::{Desktop, RealDisk};
use water_jug::play::{Command, Dialog, Draft, Event, Host, Opening, Play};
use water_jug::rules::{Action, GoalKind, JugSpec, Puzzle, Scoring, Spec, State, Supply, Terms, Unit};
use water_jug::solver;
use water_jug::storage::Problem;
use water_jug::text::Words;

pub type Machine = water_jug::platform::Memory;

pub static WORDS: LazyLock<Words> = LazyLock::new(Words::english);

pub fn puzzle(code: &str) -> Puzzle {
    code.parse().unwrap_or_else(|error| panic!("{code:?}: {error:?}"))
}

pub fn state(amounts: &[u32]) -> State {
    State(std::array::from_fn(|jug| amounts.get(jug).copied().unwrap_or(0)))
}

/// Moves as their letter keys: `BF BA` is Fill B, then Pour B into A.
pub fn actions(moves: &str) -> Vec<Action> {
    let action = |word: &str| Action::from_letters(word.chars().collect::<Vec<_>>().try_into().unwrap()).unwrap();
    moves.split_whitespace().map(action).collect()
}

pub fn route_from(puzzle: &Puzzle, from: State) -> Option<Vec<Action>> {
    solver::solve(*puzzle, from).finish().ok().map(|route| route.actions)
}

pub fn shortest(puzzle: &Puzzle) -> Option<Vec<Action>> {
    route_from(puzzle, puzzle.start())
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(354), failure_persistence: None, ..ProptestConfig::default() }
}

/// Small puzzles of every kind, impossible ones included.
pub fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    use prop::sample::select;
    let jug = (1u32..=9, 0u32..=16).prop_map(|(capacity, start)| (capacity, if start <= capacity { start } else { 0 }));
    let amounts = prop::collection::vec(prop::option::weighted(0.9, 0u32..=8), 1..=4);
    let kind = select(vec![GoalKind::Plain, GoalKind::Plain, GoalKind::Total, GoalKind::AnyOrder, GoalKind::Serve]);
    let terms = (select(&Supply::ALL), select(&[Scoring::Moves, Scoring::Water]), select(&Unit::ALL));
    let parts = (prop::collection::vec(jug, 2..=4), select(&[1, 1, 1, 2]), kind, amounts, terms);
    parts.prop_filter_map("a small puzzle", |(jugs, grain, kind, mut amounts, (supply, scoring, unit))| {
        match kind {
            GoalKind::Total => amounts = vec![Some(amounts.iter().flatten().sum())],
            GoalKind::Plain if amounts.len() > 1 => amounts.resize(jugs.len(), None),
            _ => {}
        }
        let jugs = jugs
            .into_iter()
            .map(|(capacity, start)| JugSpec { capacity: capacity * grain, start: start * grain })
            .collect();
        Puzzle::new(&Spec { jugs, kind, amounts, terms: Terms { supply, scoring, unit } })
            .ok()
            .filter(|puzzle| puzzle.most_states() < 2000)
    })
}

pub fn launch_with(host: Arc<dyn Host>, words: &Words) -> Play {
    Play::new(Opening::start(host, Arc::new(|| ())), None, words.namer())
}

pub fn launch_in(folder: Option<PathBuf>) -> Play {
    launch_with(Arc::new(Desktop::new(folder, Arc::new(RealDisk))), &WORDS)
}

/// On a machine where nothing happens outside the frames.
pub fn playing(code: &str) -> Play {
    playing_on(&Machine::default(), code)
}

pub fn playing_on(machine: &Machine, code: &str) -> Play {
    let mut play = launch_with(Arc::new(machine.clone()), &WORDS);
    play.open(code);
    play
}

/// A config folder that does not exist yet, as on a first launch.
pub struct Profile(TempDir);

impl Profile {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn folder(&self) -> PathBuf {
        self.0.path().join("water-jug")
    }

    /// A path outside the config folder.
    pub fn elsewhere(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn launch(&self) -> Play {
        launch_in(Some(self.folder()))
    }

    pub fn launch_on(&self, code: &str) -> Play {
        let mut play = self.launch();
        play.open(code);
        play
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.folder()).unwrap();
        fs::write(self.folder().join(name), content).unwrap();
    }

    pub fn write_entries(&self, name: &str, entries: &str) {
        self.write(name, format!("(version: 1, entries: {{ {entries} }})"));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder().join(name)).unwrap()
    }
}

pub trait Player {
    fn open(&mut self, code: &str);
    fn add(&mut self, code: &str, name: &str);
    fn make(&mut self, moves: &str);
    fn solve(&mut self);
    fn save_now(&mut self);
    fn my_puzzles(&self) -> &Listing;
    /// The status line as it is spoken, in English.
    fn said(&self) -> String;
    fn events(&self) -> &[Event];
    fn problems(&self) -> Vec<(&str, Problem)>;
    fn best(&self, code: &str) -> Option<u64>;
    /// Runs frames, each of which asks `question`, until it has an answer.
    fn until<T>(&mut self, question: impl Fn(&Play) -> Option<T>) -> T;
}

impl Player for Play {
    fn open(&mut self, code: &str) {
        self.run(Command::PlayCode(code.into()));
        assert_eq!(*self.puzzle(), puzzle(code));
    }

    fn add(&mut self, code: &str, name: &str) {
        let mut draft = Draft::new(puzzle(code));
        draft.name = name.into();
        self.run(Command::Show(Dialog::Editor(draft.into())));
        self.run(Command::PlayDraft);
    }

    fn make(&mut self, moves: &str) {
        actions(moves).into_iter().for_each(|action| _ = self.run(Command::Act(action)));
    }

    fn solve(&mut self) {
        route_from(self.puzzle(), self.game().state())
            .unwrap()
            .into_iter()
            .for_each(|action| _ = self.run(Command::Act(action)));
    }

    fn save_now(&mut self) {
        self.run(Command::Save);
    }

    fn my_puzzles(&self) -> &Listing {
        self.library().listing(Id::MY_PUZZLES).unwrap()
    }

    fn said(&self) -> String {
        WORDS.spoken_status(self)
    }

    fn events(&self) -> &[Event] {
        self.status().events()
    }

    fn problems(&self) -> Vec<(&str, Problem)> {
        self.status().notices().map(|trouble| (trouble.file, trouble.problem.clone())).collect()
    }

    fn best(&self, code: &str) -> Option<u64> {
        self.bests().best(&puzzle(code))
    }

    fn until<T>(&mut self, question: impl Fn(&Play) -> Option<T>) -> T {
        let deadline = std::time::Instant::now() + std::time::Duration::from_secs(120);
        loop {
            self.begin_frame(0.0);
            let answer = question(self);
            self.end_frame();
            match answer {
                Some(answer) => return answer,
                None => assert!(std::time::Instant::now() < deadline, "no answer came"),
            }
            std::thread::yield_now();
        }
    }
}

#[track_caller]
pub fn assert_has(text: impl AsRef<str>, part: &str) {
    let text = text.as_ref();
    // `par 1` is not found in `par 12`.
    let is_whole = |(at, _): (usize, &str)| {
        let splits = |inside: Option<char>, outside: Option<char>| {
            [inside, outside].iter().all(|c| c.is_some_and(|c| c.is_ascii_digit()))
        };
        !splits(part.chars().next(), text[..at].chars().last())
            && !splits(part.chars().last(), text[at + part.len()..].chars().next())
    };
    assert!(text.match_indices(part).any(is_whole), "{text:?} lacks {part:?}");
}

pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
    loop {
        match probe() {
            Some(answer) => return answer,
            None => assert!(std::time::Instant::now() < deadline, "gave up waiting for {what}"),
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
