//! What the engine asks of a puzzle: its estimates, the choice of search, and new layouts.

mod breed;
mod generate;
mod heuristics;
mod instance;
mod strategy;

pub use heuristics::{BLOCKING, HEURISTICS};
