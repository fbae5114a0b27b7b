//! The whole window, with no display.

#[path = "../common/mod.rs"]
mod common;

mod dialogs;
mod driver;
mod keyboard;
mod learning;
mod moments;
mod monkey;
mod playing;
mod pressing;
mod rules;
mod screens;
mod sizes;
mod teaching;
