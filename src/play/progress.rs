//! Where the player stands in the game as a whole: new to it or to a rule, or at the end of a pack.

use super::landmarks::{Milestone, Rule};
use super::session::Play;
use crate::levels::{Listing, Origin};
use crate::rules::{Goal, Puzzle, Scoring, Supply};

impl Play {
    /// Whether no move has ever been made.
    pub fn is_newcomer(&self) -> bool {
        self.profile.attempts.is_empty() && !self.bests().any(|_| true)
    }

    /// The rules of the puzzle in play that were in none of those solved before it.
    pub fn new_rules(&self) -> &[Rule] {
        &self.new_rules
    }

    pub fn milestone(&self) -> Option<Milestone> {
        self.milestone.filter(|_| self.is_finished())
    }

    /// The stars of the built-in levels: how many are earned, and how many there are.
    pub fn star_count(&self) -> (usize, usize) {
        let built_in = self.library().listings().iter().take_while(|listing| listing.origin == Origin::BuiltIn);
        let stars = (0..built_in.count()).flat_map(|pack| self.stars(pack));
        stars.fold((0, 0), |(earned, all), is_earned| (earned + usize::from(is_earned), all + 1))
    }

    pub(super) fn find_new_rules(&mut self) {
        let is_new = |rule: &Rule| !self.bests().any(|solved| self.rules_of(solved).any(|known| known == *rule));
        self.new_rules = self.rules_of(self.puzzle()).filter(is_new).collect();
    }

    /// To be asked after a level has been solved for the first time.
    pub(super) fn reached_milestone(&self) -> Option<Milestone> {
        let is_solved =
            |listing: &Listing| listing.pack.levels.iter().all(|level| self.bests().record(&level.puzzle).is_some());
        let mut built_in = self.library().listings().iter().filter(|listing| listing.origin == Origin::BuiltIn);
        match self.listing() {
            listing if listing.pack.levels.len() < 2 || !is_solved(listing) => None,
            Listing { origin: Origin::BuiltIn, .. } if built_in.all(is_solved) => Some(Milestone::Game),
            _ => Some(Milestone::Pack),
        }
    }

    fn rules_of(&self, puzzle: &Puzzle) -> impl Iterator<Item = Rule> + use<> {
        let goal = match puzzle.goal() {
            Goal::Any(_) | Goal::Exact(_) => None,
            Goal::Total(_) => Some(Rule::Total),
            Goal::AnyOrder(_) => Some(Rule::AnyOrder),
            Goal::Serve(_) => Some(Rule::Bowls),
        };
        let supply = match puzzle.supply() {
            Supply::TapAndDrain => None,
            Supply::TapOnly => Some(Rule::TapOnly),
            Supply::DrainOnly => Some(Rule::DrainOnly),
            Supply::Neither => Some(Rule::PoursOnly),
        };
        let scoring = (puzzle.scoring() == Scoring::Water).then_some(Rule::LeastWater);
        let doubt = self.library().may_be_impossible(puzzle).then_some(Rule::MayBeImpossible);
        [goal, supply, scoring, doubt].into_iter().flatten()
    }
}
