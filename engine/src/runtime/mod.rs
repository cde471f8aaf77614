//! What searches need from the machine: a budget, threads, memory, tables and the processor.
//!
//! A puzzle needs these only if it has searches or tables of its own.

mod budget;
pub mod cpu;
mod growing;
mod memory;
mod meter;
mod outlook;
mod pages;
mod random;
mod shelf;
mod solver;
mod tables;
mod threads;

pub use budget::Budget;
pub use growing::Growing;
pub use memory::{Memory, Reservation};
pub(crate) use meter::Meter;
pub use pages::Pages;
pub use random::{Random, mix};
pub use solver::Solver;
pub use tables::Table;
pub use threads::{Permit, Threads, lock};
