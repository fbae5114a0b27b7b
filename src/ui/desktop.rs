//! What the desktop answers in its own time: file dialogs, and on Linux its theme.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::request::Request;
use crate::levels::file;
use crate::play::{Command, Tone};

#[derive(Clone, Copy)]
pub enum FileDialog {
    Open,
    Export,
}

pub struct Desktop {
    /// The dialog that is to be opened at the end of the frame.
    pub wish: Option<FileDialog>,
    follows_screen_readers: bool,
    sender: Sender<Request>,
    answers: Receiver<Request>,
    /// The thread that waits on the open file dialog, if there is one.
    dialog: Option<std::thread::JoinHandle<()>>,
}

impl Default for Desktop {
    fn default() -> Self {
        let (sender, answers) = mpsc::channel();
        Self { wish: None, follows_screen_readers: false, sender, answers, dialog: None }
    }
}

impl Desktop {
    pub fn answer(&self) -> Option<Request> {
        self.answers.try_recv().ok()
    }

    pub fn open_dialog(&mut self, ctx: &Context, parent: &eframe::Frame) {
        match self.wish.take() {
            Some(FileDialog::Open) => {
                let dialog = || level_files("Open level file", parent).pick_file();
                self.ask_for_path(ctx, dialog, |path| Command::OpenFile(path).into());
            }
            Some(FileDialog::Export) => {
                let dialog = || level_files("Export my puzzles", parent).set_file_name("Jug puzzles.ron").save_file();
                self.ask_for_path(ctx, dialog, export);
            }
            None => {}
        }
    }

    fn ask_for_path<F>(&mut self, ctx: &Context, dialog: impl FnOnce() -> F, then: fn(PathBuf) -> Request)
    where
        F: Future<Output = Option<FileHandle>> + Send + 'static,
    {
        if self.dialog.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        // macOS wants the dialog made on the main thread. Only the waiting moves to another.
        let (dialog, send) = (dialog(), self.courier(ctx));
        self.dialog = Some(std::thread::spawn(move || {
            let cancelled = || Request::Say(Tone::Plain.says("No file was chosen."));
            send(pollster::block_on(dialog).map_or_else(cancelled, |file| then(file.into())));
        }));
    }

    /// winit reports the theme on every system but Linux.
    pub fn follow_system_theme(&self, ctx: &Context) {
        let send = self.courier(ctx);
        #[cfg(target_os = "linux")]
        crate::platform::desktop::bus::watch_theme(move |dark| {
            send(Command::Set(crate::play::Setting::SystemIsDark(dark)).into())
        });
    }

    pub fn follow_screen_readers(&mut self, ctx: &Context) {
        if !std::mem::replace(&mut self.follows_screen_readers, true) {
            let send = self.courier(ctx);
            #[cfg(target_os = "linux")]
            crate::platform::desktop::bus::watch_screen_readers(move |deaf| send(Request::RelaySpeech(deaf)));
        }
    }

    fn courier(&self, ctx: &Context) -> impl Fn(Request) + Send + use<> {
        let (sender, ctx) = (self.sender.clone(), ctx.clone());
        move |request| {
            if sender.send(request).is_ok() {
                ctx.request_repaint();
            }
        }
    }
}

fn level_files(title: &str, parent: &eframe::Frame) -> AsyncFileDialog {
    AsyncFileDialog::new().set_parent(parent).set_title(title).add_filter("Level files", &["ron", "RON", "txt"])
}

fn export(mut path: PathBuf) -> Request {
    if !file::has_level_file_name(&path) {
        path.as_mut_os_string().push(".ron");
        // The dialog has not asked about replacing this one.
        if path.exists() {
            return Request::Say(
                Tone::Warning.says("That name is taken. To replace the file, choose it in the dialog."),
            );
        }
    }
    Command::Export(path).into()
}
