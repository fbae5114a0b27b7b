//! What differs from one kind of machine to another. Each program chooses one, and no other room asks which.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod memory;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::play;
pub use memory::Memory;
#[cfg(target_arch = "wasm32")]
pub use web::play;
