//! Windows, macOS and Linux.

pub mod arguments;
#[cfg_attr(not(target_os = "linux"), path = "no_bus.rs")]
mod bus;
mod disk;
mod file_dialogs;
mod folder;
mod fonts;
mod han;
mod host;
mod programs;
mod window;

pub use disk::{Disk, RealDisk};
pub use host::Desktop;
pub use programs::{play, solve};
