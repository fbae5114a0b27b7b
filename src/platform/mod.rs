//! What differs from one kind of machine to another. The programs choose one and pass it in.

pub mod desktop;
