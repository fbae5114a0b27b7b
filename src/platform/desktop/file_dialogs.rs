//! The system's dialogs for opening and saving a file. They answer in their own time.

use std::path::PathBuf;
use std::thread::JoinHandle;

use rfd::{AsyncFileDialog, FileHandle};

use crate::levels::file;
use crate::play::{Command, FileChoice, Refusal};
use crate::text::{Words, say};

#[derive(Default)]
pub struct FileDialogs {
    /// The thread that waits on the open dialog, if there is one.
    waiting: Option<JoinHandle<()>>,
}

impl FileDialogs {
    pub fn open(
        &mut self,
        words: &Words,
        choice: FileChoice,
        parent: &eframe::Frame,
        answer: impl Fn(Command) + Send + 'static,
    ) {
        if self.waiting.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        // macOS wants the dialog made on the main thread. Only the waiting moves to another.
        let dialog = AsyncFileDialog::new().set_parent(parent);
        self.waiting = Some(match choice {
            FileChoice::LevelFile => {
                let dialog = dialog
                    .set_title(say!(words, "open-file"))
                    .add_filter(say!(words, "level-files"), &["ron", "RON", "txt"]);
                wait(dialog.pick_file(), Command::OpenFile, answer)
            }
            FileChoice::Export => {
                let dialog = dialog.set_title(say!(words, "export")).add_filter(say!(words, "level-files"), &["ron"]);
                wait(dialog.set_file_name(say!(words, "export-file-name") + ".ron").save_file(), export, answer)
            }
        });
    }
}

fn wait(
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: fn(PathBuf) -> Command,
    answer: impl Fn(Command) + Send + 'static,
) -> JoinHandle<()> {
    std::thread::spawn(move || {
        answer(pollster::block_on(dialog).map_or(Command::Refuse(Refusal::NoFileChosen), |file| then(file.into())));
    })
}

fn export(mut path: PathBuf) -> Command {
    if !file::has_level_file_name(&path) {
        path.as_mut_os_string().push(".ron");
        // The dialog has not asked about replacing this one.
        if path.exists() {
            return Command::Refuse(Refusal::FileNameTaken);
        }
    }
    Command::Export(path)
}
