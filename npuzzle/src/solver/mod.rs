//! What the engine asks of numbered tiles: the choice of method, and new boards.

mod eight;
mod facade;
mod generate;
mod strategy;

pub use facade::Solver;
