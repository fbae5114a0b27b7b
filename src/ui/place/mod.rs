//! Where each pack is played: a quiet picture behind the jugs.

mod landscape;
mod props;

use egui::{Rect, Ui};

pub use self::landscape::scatter;
use self::landscape::{Place, Skyline};
use self::props::Prop;
use crate::levels::{Listing, Origin};
use crate::play::Play;
use crate::rules::{Puzzle, Scoring, Supply};
use crate::ui::theme::rgb;

pub fn paint(ui: &Ui, play: &Play, rect: Rect) {
    landscape::paint(ui, Place::of(play.listing(), play.puzzle()), rect);
}

/// The place of a pack's first level.
pub fn paint_thumbnail(ui: &Ui, listing: &Listing, rect: Rect) {
    if let Some(first) = listing.pack.levels.first() {
        landscape::paint_thumbnail(ui, Place::of(listing, &first.puzzle), rect);
    }
}

impl Place {
    /// Outside the built-in packs, a puzzle is played where its rule was taught.
    fn of(listing: &Listing, puzzle: &Puzzle) -> &'static Self {
        match (listing.origin == Origin::BuiltIn).then(|| listing.pack.name.as_str()) {
            Some("head-start") => &ORCHARD,
            Some("can-it-be-done") => &FOREST,
            Some("habits") => &TOWN,
            Some("masters") => &SUMMIT,
            _ if puzzle.scoring() == Scoring::Water => &POLDER,
            _ if !puzzle.bowls().is_empty() => &MARKET,
            _ => match puzzle.supply() {
                Supply::TapAndDrain => &MEADOW,
                Supply::TapOnly => &COAST,
                Supply::DrainOnly => &DESERT,
                Supply::Neither => &VINEYARD,
            },
        }
    }
}

const MEADOW: Place = Place {
    sky: [rgb(0xD9EBF3), rgb(0x21344A)],
    land: [rgb(0xB3D0A2), rgb(0x16282A)],
    skylines: [(Skyline::Hills, 0.46), (Skyline::Hills, 0.32), (Skyline::Hills, 0.16)],
    orb: Some([0.84, 0.54, 0.1]),
    props: &[
        (Prop::Cloud, 0.3, 0.78),
        (Prop::Cloud, 0.66, 0.7),
        (Prop::Cypress, 0.9, 0.3),
        (Prop::Cypress, 0.945, 0.38),
    ],
};
const MARKET: Place = Place {
    sky: [rgb(0xFBE3D0), rgb(0x372B40)],
    land: [rgb(0xE2B9A2), rgb(0x221C29)],
    skylines: [(Skyline::Roofs, 0.52), (Skyline::Roofs, 0.34), (Skyline::Flat, 0.09)],
    orb: None,
    props: &[(Prop::Bunting, 0.25, 0.92), (Prop::Bunting, 0.75, 0.92)],
};
const ORCHARD: Place = Place {
    sky: [rgb(0xDCE4EC), rgb(0x26323F)],
    land: [rgb(0xA9CDB4), rgb(0x162825)],
    skylines: [(Skyline::Hills, 0.36), (Skyline::Hills, 0.22), (Skyline::Flat, 0.1)],
    orb: None,
    props: &[(Prop::Rain, 0.3, 0.82), (Prop::Rain, 0.86, 0.76), (Prop::Tree, 0.04, 0.3), (Prop::Tree, 0.93, 0.4)],
};
const FOREST: Place = Place {
    sky: [rgb(0xDDEAE6), rgb(0x1F3940)],
    land: [rgb(0xA5C4BB), rgb(0x122529)],
    skylines: [(Skyline::Peaks, 0.56), (Skyline::Hills, 0.3), (Skyline::Hills, 0.14)],
    orb: Some([0.7, 0.76, 0.06]),
    props: &[(Prop::Pine, 0.03, 0.42), (Prop::Pine, 0.85, 0.3), (Prop::Pine, 0.905, 0.5), (Prop::Pine, 0.965, 0.38)],
};
const VINEYARD: Place = Place {
    sky: [rgb(0xF8E8C8), rgb(0x35293F)],
    land: [rgb(0xCDC491), rgb(0x231D29)],
    skylines: [(Skyline::Hills, 0.48), (Skyline::Hills, 0.3), (Skyline::Flat, 0.12)],
    orb: Some([0.14, 0.56, 0.12]),
    props: &[(Prop::Cypress, 0.035, 0.42), (Prop::Cypress, 0.075, 0.32), (Prop::Barrels, 0.93, 0.26)],
};
const DESERT: Place = Place {
    sky: [rgb(0xFCE0BC), rgb(0x3A2C3A)],
    land: [rgb(0xE8BD8C), rgb(0x2A1F22)],
    skylines: [(Skyline::Hills, 0.42), (Skyline::Hills, 0.29), (Skyline::Hills, 0.15)],
    orb: Some([0.8, 0.56, 0.19]),
    props: &[(Prop::Cactus, 0.055, 0.36), (Prop::Cactus, 0.95, 0.24)],
};
const TOWN: Place = Place {
    sky: [rgb(0xE1E5F4), rgb(0x282F4D)],
    land: [rgb(0xB9C0DA), rgb(0x191E31)],
    skylines: [(Skyline::Roofs, 0.48), (Skyline::Roofs, 0.3), (Skyline::Flat, 0.08)],
    orb: Some([0.88, 0.74, 0.06]),
    props: &[(Prop::Cloud, 0.34, 0.8), (Prop::Tree, 0.95, 0.32)],
};
const COAST: Place = Place {
    sky: [rgb(0xFBE9DC), rgb(0x2A3552)],
    land: [rgb(0xB2D9D8), rgb(0x142A38)],
    skylines: [(Skyline::Flat, 0.36), (Skyline::Waves, 0.23), (Skyline::Waves, 0.11)],
    orb: Some([0.86, 0.4, 0.13]),
    props: &[(Prop::Cloud, 0.28, 0.76), (Prop::Cloud, 0.7, 0.84), (Prop::Boat, 0.945, 0.22)],
};
const POLDER: Place = Place {
    sky: [rgb(0xD7EAF5), rgb(0x213850)],
    land: [rgb(0xD3D79E), rgb(0x1E2925)],
    skylines: [(Skyline::Hills, 0.26), (Skyline::Flat, 0.17), (Skyline::Flat, 0.09)],
    orb: None,
    props: &[(Prop::Cloud, 0.26, 0.8), (Prop::Cloud, 0.58, 0.68), (Prop::Cloud, 0.8, 0.86), (Prop::Mill, 0.92, 0.46)],
};
const SUMMIT: Place = Place {
    sky: [rgb(0xF1DFE8), rgb(0x2B3358)],
    land: [rgb(0xB7B6D6), rgb(0x171C33)],
    skylines: [(Skyline::Peaks, 0.64), (Skyline::Peaks, 0.4), (Skyline::Flat, 0.1)],
    orb: Some([0.88, 0.78, 0.07]),
    props: &[(Prop::Cloud, 0.16, 0.8)],
};
