//! What searches need from the machine: limits, threads, memory and the processor.

mod budget;
pub(crate) mod cpu;
mod crew;
mod event;
mod pages;
mod random;

pub(crate) use budget::Budget;
pub(crate) use crew::{Crew, lock};
pub use event::{Event, Observer};
pub(crate) use pages::Pages;
pub(crate) use random::{Random, mix};
