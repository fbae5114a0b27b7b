//! The system's dialogs for opening and saving a file. They answer in their own time.

use std::path::PathBuf;
use std::thread::JoinHandle;

use rfd::{AsyncFileDialog, FileHandle};

use crate::levels::file;
use crate::play::{Command, FileKind, Refusal};
use crate::text::{Words, say};
use crate::ui::FileRequest;

#[derive(Default)]
pub struct FileDialogs {
    /// The thread that waits on the open dialog, if there is one.
    waiting: Option<JoinHandle<()>>,
}

impl FileDialogs {
    pub fn open(
        &mut self,
        words: &Words,
        request: FileRequest,
        parent: &eframe::Frame,
        answer: impl Fn(Command) + Send + 'static,
    ) {
        if self.waiting.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        // macOS wants the dialog made on the main thread. Only the waiting moves to another.
        let dialog = AsyncFileDialog::new().set_parent(parent);
        let with_filter = |kind: FileKind| match kind {
            FileKind::Levels => dialog.add_filter(say!(words, "level-files"), &["ron", "RON", "txt"]),
            FileKind::Progress => dialog.add_filter(say!(words, "progress"), &["ron", "txt"]),
            FileKind::Worksheet => dialog.add_filter(say!(words, "web-pages"), &["html"]),
        };
        self.waiting = Some(match request {
            FileRequest::Open(kind) => {
                wait(with_filter(kind).pick_file(), move |path| Command::open(kind, path), answer)
            }
            FileRequest::Save { kind, name, text } => {
                wait(with_filter(kind).set_file_name(name).save_file(), move |path| save(path, kind, text), answer)
            }
        });
    }
}

fn wait(
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(PathBuf) -> Command + Send + 'static,
    answer: impl Fn(Command) + Send + 'static,
) -> JoinHandle<()> {
    std::thread::spawn(move || {
        answer(pollster::block_on(dialog).map_or(Command::Refuse(Refusal::NoFileChosen), |file| then(file.into())));
    })
}

fn save(mut path: PathBuf, kind: FileKind, text: String) -> Command {
    let has_ending = match kind {
        FileKind::Levels | FileKind::Progress => file::has_level_file_name(&path),
        FileKind::Worksheet => path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind.ending())),
    };
    if !has_ending {
        path.add_extension(kind.ending());
        // The dialog has not asked about replacing this one.
        if path.exists() {
            return Command::Refuse(Refusal::FileNameTaken);
        }
    }
    Command::WriteFile(path, text)
}
