//! Every problem but the ordinary one: other goals, and the multi-tile metric on large boards.
//!
//! Tiles are known here only by their kind. A proof is IDA\* on pattern databases over kinds,
//! unless the goal comes down to a few ordinary ones. A short solution gives each tile a home,
//! which makes an ordinary puzzle.

mod alone;
mod arrangements;
mod beam;
mod database;
mod heuristic;
mod idastar;
mod line;
mod prover;
mod reduction;
mod rules;
mod short;
mod tray;

pub use alone::Profile;
pub(crate) use alone::alone;
pub(crate) use arrangements::{arrangements, prove_nearest};
pub(crate) use heuristic::KindHeuristic;
pub(crate) use prover::{heuristic, prove, try_proof};
pub(crate) use rules::{Rules, Slide};
pub(crate) use short::short_solution;
pub(crate) use tray::Tray;
