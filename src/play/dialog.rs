//! The dialogs, with what has been typed or chosen in them. One is open at a time.

use super::draft::Draft;
use crate::levels::{Id, Library, Listing, Origin};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Levels,
    Settings,
    Help(Page),
    Editor(Box<Draft>),
    /// Asks before the editor closes on words that are not saved.
    Discard(Box<Draft>),
    Pack(PackSheet),
    /// Warns that this would show answers which are hidden.
    Spoiler(Id, Spoiler),
    RemovePack(Id),
    EraseProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Rules,
    Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackSheet {
    pub id: Id,
    /// As it is being typed.
    pub name: String,
    /// Its second page is open, which is all that a read-only pack has.
    pub is_handing_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiler {
    AddFromBoard,
    Copy,
    Worksheet,
}

impl Dialog {
    pub(super) fn pack(listing: &Listing) -> Self {
        Self::Pack(PackSheet::new(listing, listing.origin != Origin::Own))
    }

    /// The dialog that closing this one leads back to.
    pub(super) fn reopens(&self, library: &Library) -> Option<Self> {
        match self {
            Self::Editor(draft) => {
                library.listing(draft.destination.filter(|to| to.returns_to_pack)?.pack).map(Self::pack)
            }
            Self::Discard(draft) => Some(Self::Editor(draft.clone())),
            Self::Spoiler(id, Spoiler::AddFromBoard) => library.listing(*id).map(Self::pack),
            Self::Spoiler(id, _) | Self::RemovePack(id) => {
                Some(Self::Pack(PackSheet::new(library.listing(*id)?, true)))
            }
            Self::Levels | Self::Settings | Self::Help(_) | Self::Pack(_) | Self::EraseProgress => None,
        }
    }
}

impl PackSheet {
    fn new(listing: &Listing, is_handing_out: bool) -> Self {
        Self { id: listing.id, name: listing.pack.name.as_str().into(), is_handing_out }
    }
}
