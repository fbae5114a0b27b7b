//! What differs from one kind of machine to another. Each program chooses one, and no other room asks which.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod memory;

pub use memory::Memory;
