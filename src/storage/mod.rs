//! Files that survive crashes, damage and a second window. Nothing here knows a game type.

mod folder;
mod format;
mod saved_file;
mod table;
mod text_file;

pub use folder::{Folder, Trouble};
pub use table::{Saved, Table};
pub use text_file::{ReadError, read_text, write_text};
