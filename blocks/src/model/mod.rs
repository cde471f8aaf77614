//! Layouts, their rules and their moves.

mod goal;
mod layout;
mod mask;
mod problem;
mod rules;
mod slides;

pub(crate) use goal::KLOTSKI_EXIT;
pub use goal::Mismatch;
pub(crate) use mask::Mask;
pub use problem::{Position, Problem, Step};
pub(crate) use rules::{Key, Kind, Places, Rules};
pub use slides::Move;
