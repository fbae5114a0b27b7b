//! The words for new rules, stars, days and finished packs.

use time::Date;

use super::catalogue::{Words, say};
use crate::levels::Made;
use crate::play::{Milestone, Play, Rule};
use crate::solver::Band;

impl Words {
    pub fn rule(&self, rule: Rule) -> String {
        match rule {
            Rule::Bowls => say!(self, "rule-bowls"),
            Rule::Total => say!(self, "rule-total"),
            Rule::AnyOrder => say!(self, "rule-any-order"),
            Rule::TapOnly => say!(self, "rule-tap-only"),
            Rule::DrainOnly => say!(self, "rule-drain-only"),
            Rule::PoursOnly => say!(self, "rule-pours-only"),
            Rule::LeastWater => say!(self, "rule-least-water"),
            Rule::MayBeImpossible => say!(self, "rule-may-be-impossible"),
        }
    }

    pub fn milestone(&self, play: &Play, milestone: Milestone) -> String {
        match milestone {
            Milestone::Pack => say!(self, "pack-finished", pack = self.pack_name(play.listing())),
            Milestone::Game => say!(self, "game-finished", stars = self.star_count(play)),
        }
    }

    pub fn star_count(&self, play: &Play) -> String {
        let (earned, count) = play.star_count();
        say!(self, "star-count", earned = earned, count = count)
    }

    pub fn band(&self, band: Band) -> String {
        match band {
            Band::Easy => say!(self, "band-easy"),
            Band::Medium => say!(self, "band-medium"),
            Band::Hard => say!(self, "band-hard"),
        }
    }

    /// `Saturday · Hard`
    pub fn day_and_band(&self, date: Date) -> String {
        let weekday = date.weekday().number_from_monday();
        say!(self, "day-and-band", weekday = weekday, band = self.band(Made::Day(date).band()))
    }
}
