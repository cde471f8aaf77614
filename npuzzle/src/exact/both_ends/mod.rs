//! IDA\* from both ends, joined through a Bloom filter.
//!
//! Take a path from one end, with g moves made, and estimates of the way *ahead* and the way *back*.
//! Its *level* is half of (g + ahead) + (g − back), rounded down: the priority of BAE\* (Sadhukhan,
//! 2013). A move changes each estimate by one, so the level never falls along a path. At each state
//! of a solution of C moves, the levels from the two ends add up to C, rounded down to even.
//!
//! So take two limits that add up to one less. The *filler* puts every state within its limit in a
//! filter. The *walker*, from the other end, expands a state if it is within its own limit or the
//! filter holds it. Every state of a shortest solution is one or the other, since a filter never
//! forgets, and so the walker follows it all the way.

mod search;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use search::{BothEnds, Way};
