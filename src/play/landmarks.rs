//! What a player meets on the way through the game.

/// What a puzzle may have that the first ones do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Bowls,
    Total,
    AnyOrder,
    TapOnly,
    DrainOnly,
    PoursOnly,
    LeastWater,
    MayBeImpossible,
}

/// What a win has completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Pack,
    /// Every built-in level.
    Game,
}
