//! The process and the machine that it runs on.

pub(crate) mod interrupt;
pub(crate) mod memory;
pub(crate) mod progress;
mod terminal;

pub(crate) use terminal::{Stdout, complain, note, printable};
