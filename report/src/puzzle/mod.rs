//! Any puzzle behind one type, so that all the rest is compiled once.

mod blocks;
mod erased;
mod states;
mod tiles;
mod walls;
mod written;

pub use erased::{Answer, Auditor, Boards, Game, Moves, Puzzle, Review, Seen, TraceStep};
pub use written::Written;
