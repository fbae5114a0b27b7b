//! The rules that a puzzle may vary beside its goal.

/// Whether there is a tap to fill from, and a drain to empty into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Supply {
    #[default]
    TapAndDrain,
    TapOnly,
    DrainOnly,
    Neither,
}

/// What the player is to use as little of as they can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scoring {
    #[default]
    Moves,
    Water,
}

/// It is only a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Unit {
    #[default]
    Litres,
    Millilitres,
    Gallons,
    Quarts,
    Pints,
    Cups,
    Ounces,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terms {
    pub supply: Supply,
    pub scoring: Scoring,
    pub unit: Unit,
}

/// Moves, or water moved.
pub type Score = u64;

impl Supply {
    pub const ALL: [Self; 4] = [Self::TapAndDrain, Self::TapOnly, Self::DrainOnly, Self::Neither];

    #[inline]
    pub fn has_tap(self) -> bool {
        matches!(self, Self::TapAndDrain | Self::TapOnly)
    }

    #[inline]
    pub fn has_drain(self) -> bool {
        matches!(self, Self::TapAndDrain | Self::DrainOnly)
    }
}

impl Scoring {
    /// What this many moves cost, which shift `water` in all.
    pub fn score(self, moves: usize, water: impl FnOnce() -> u64) -> Score {
        match self {
            Self::Moves => moves as Score,
            Self::Water => water(),
        }
    }
}

impl Unit {
    pub const ALL: [Self; 7] =
        [Self::Litres, Self::Millilitres, Self::Gallons, Self::Quarts, Self::Pints, Self::Cups, Self::Ounces];

    /// Its word in a code.
    pub fn id(self) -> &'static str {
        match self {
            Self::Litres => "litres",
            Self::Millilitres => "ml",
            Self::Gallons => "gallons",
            Self::Quarts => "quarts",
            Self::Pints => "pints",
            Self::Cups => "cups",
            Self::Ounces => "ounces",
        }
    }
}
