//! What searches need from the machine: limits, threads, memory and the processor.

mod budget;
pub(crate) mod cpu;
mod event;
mod kept;
mod memory;
mod outlook;
mod pages;
mod random;
mod threads;

pub(crate) use budget::{Budget, Runtime};
pub use event::{Event, Observer};
pub(crate) use kept::Kept;
pub(crate) use memory::{Memory, Reservation};
pub(crate) use pages::Pages;
pub(crate) use random::{Random, mix};
pub(crate) use threads::{Threads, lock};
