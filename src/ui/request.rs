//! What views and keys can ask for.

use super::controls::Control;
use super::dialogs::Dialog;
use crate::play::{Command, Play, Sentence, Turn};

pub enum Request {
    Play(Command),
    Control(Control),
    Say(Sentence),
    Open(Box<Dialog>),
    CloseDialog,
    CopyMoves,
    Export,
    RelaySpeech(bool),
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Play(command)
    }
}

impl From<Turn> for Request {
    fn from(turn: Turn) -> Self {
        Self::Play(turn.into())
    }
}

impl From<Control> for Request {
    fn from(control: Control) -> Self {
        Self::Control(control)
    }
}

impl From<Dialog> for Request {
    fn from(dialog: Dialog) -> Self {
        Self::Open(Box::new(dialog))
    }
}

/// What every view is given: the game to read, and somewhere to leave requests.
pub struct View<'a> {
    pub play: &'a Play,
    pub requests: Vec<Request>,
}

impl View<'_> {
    pub fn send(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    pub fn on_click(&mut self, response: &egui::Response, request: impl Into<Request>) {
        if response.clicked() {
            self.send(request);
        }
    }
}
