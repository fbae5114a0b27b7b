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
        Self::OwnPuzzle(OwnPuzzle { level: level.clone(), name: level.name.as_str().to_owned() })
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

    pub fn title(&self) -> &'static str {
        match self {
            Self::Levels => "Levels",
            Self::Settings => "Settings",
            Self::Help(_) => "How to play",
            Self::Editor(_) => "New puzzle",
            Self::OwnPuzzle(_) => "My puzzle",
            Self::Confirm(question) => question.title,
        }
    }

    pub fn show(&mut self, ctx: &Context, view: &mut View<'_>, picker: &mut Picker) {
        let width = if matches!(self, Self::Help(_) | Self::Editor(_)) { 570.0 } else { 440.0 };
        let sheet = Sheet { title: self.title(), width, is_form: matches!(self, Self::Editor(_) | Self::OwnPuzzle(_)) };
        sheet.show(ctx, view, |ui, view, height| match self {
            Self::Levels => {
                let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height.min(600.0)));
                picker.show(ui, view, rect, true);
            }
            Self::Settings => settings::show(ui, view, height),
            Self::Help(page) => page.show(ui, height),
            Self::Editor(editor) => editor.show(ui, view, height),
            Self::OwnPuzzle(own) => own.show(ui, view),
            Self::Confirm(question) => question.show(ui, view),
        });
    }
}
