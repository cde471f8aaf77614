//! A beam search over a whole board, steered by a small network that learned from its own solutions.
//!
//! The network proves nothing. Whatever its weights, a path that the beam calls a solution is one.

mod beam;
pub(crate) mod network;
pub(crate) mod position;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod tour;
mod transpositions;
pub(crate) mod way;

pub(crate) use beam::{Beam, PATIENCE};
pub(crate) use network::Network;
