//! A browser. The page that loads it is in `packaging/site`.

mod dom;
mod files;
mod host;
mod keys;
mod mirror;
mod page;
mod screen;
mod start;

pub use start::play;
