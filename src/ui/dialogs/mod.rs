//! Dialogs. One is open at a time, and while it is, game keys are off.

mod editor;
mod help;
mod questions;
mod settings;
mod sheet;

use egui::{Context, Id};

use self::editor::Editor;
use self::help::Page;
use self::questions::{Confirmation, OwnPuzzle};
use self::sheet::Sheet;
use super::picker::Picker;
use super::request::View;
use crate::levels::{Level, Shelf};
use crate::play::{Command, Draft};

pub enum Dialog {
    Levels,
    Settings,
    Help(Page),
    Editor(Box<Editor>),
    OwnPuzzle(OwnPuzzle),
    Confirm(Confirmation),
}

impl Dialog {
    pub fn help() -> Self {
        Self::Help(Page::Rules)
    }

    pub fn why_it_works() -> Self {
        Self::Help(Page::Why)
    }

    pub fn editor(draft: Draft) -> Self {
        Self::Editor(Box::new(Editor::new(draft)))
    }

    pub fn own_puzzle(level: &Level) -> Self {
        Self::OwnPuzzle(OwnPuzzle { puzzle: level.puzzle, name: level.name.as_str().to_owned() })
    }

    pub fn remove_pack(shelf: Shelf) -> Self {
        let question = format!(
            "{} leaves the list. Your bests stay, and so does the file that it came from.",
            shelf.pack.name.short()
        );
        Self::Confirm(Confirmation {
            title: "Remove this pack?",
            question,
            answer: "Remove",
            command: Command::RemovePack(shelf),
        })
    }

    fn erase_progress() -> Self {
        let question = "This clears all bests, solved marks and attempts, and cannot be undone. \
                        Your own puzzles, opened packs and settings stay.";
        Self::Confirm(Confirmation {
            title: "Erase progress?",
            question: question.into(),
            answer: "Erase",
            command: Command::EraseProgress,
        })
    }

    /// The control that has the focus when the dialog opens.
    pub fn home(&self) -> Id {
        match self {
            Self::Editor(_) => Id::unique(editor::CODE),
            Self::OwnPuzzle(_) => Id::unique(questions::NAME),
            Self::Confirm(_) => Id::unique(questions::CANCEL),
            Self::Levels | Self::Settings | Self::Help(_) => sheet::close_id(),
        }
    }

    pub fn show(&mut self, ctx: &Context, view: &mut View<'_>, picker: &mut Picker) {
        match self {
            Self::Levels => Sheet { title: "Levels", width: 440.0 }.show(ctx, view, |ui, view, height| {
                let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height.min(600.0)));
                picker.show(ui, view, rect, true);
            }),
            Self::Settings => Sheet { title: "Settings", width: 460.0 }.show(ctx, view, settings::show),
            Self::Help(page) => {
                Sheet { title: "How to play", width: 600.0 }.show(ctx, view, |ui, _, height| page.show(ui, height))
            }
            Self::Editor(editor) => Sheet { title: "New puzzle", width: 540.0 }
                .show(ctx, view, |ui, view, height| editor.show(ui, view, height)),
            Self::OwnPuzzle(own) => {
                Sheet { title: "My puzzle", width: 420.0 }.show(ctx, view, |ui, view, _| own.show(ui, view))
            }
            Self::Confirm(question) => {
                Sheet { title: question.title, width: 420.0 }.show(ctx, view, |ui, view, _| question.show(ui, view))
            }
        }
    }
}
