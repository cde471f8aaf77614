//! Whether a board is solvable, and whether an answer to it is right.

mod judgement;
mod marking;

pub use judgement::Judgement;
