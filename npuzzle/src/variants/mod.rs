//! Every problem but the ordinary one: other goals, and the multi-tile metric on large boards.
//!
//! Tiles are known here only by their kind. A proof is IDA\* on pattern databases over kinds,
//! unless the goal comes down to a few ordinary ones. A short solution gives each tile a home,
//! which makes an ordinary puzzle.

mod arrangements;
mod beam;
mod blanks;
mod database;
mod formulas;
mod heuristic;
mod homeless;
mod homes;
mod idastar;
mod instance;
mod line;
mod prover;
mod reduction;
mod short;

pub(crate) use arrangements::{arrangement_count, arrangements, prove_nearest};
pub(crate) use instance::{no_tables, ordinary_heuristic};
pub(crate) use prover::{prove, try_proof};
pub(crate) use short::short_solution;
