//! The process and the machine that it runs on.

mod family;
pub(crate) mod interrupt;
pub(crate) mod memory;
pub(crate) mod progress;
pub(crate) mod supervisor;
mod terminal;

pub(crate) use terminal::{Stdout, complain, note, printable};
