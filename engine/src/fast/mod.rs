//! The fast searches, for a puzzle that tunes its own. Each is written once, over a small trait.
//!
//! | Search | Needs | Suits |
//! |---|---|---|
//! | [`IdaStar`] | A [`Kernel`] | Small nodes and table look-ups, in batches on every thread |
//! | [`InPlaceSearch`] | An [`InPlace`] state | Large states, or many ways to each |
//! | [`beam_search`] | A [`Beam`] | A short solution with no proof |
//!
//! Each proof improves an [`Incumbent`], and finds the first shortest solution in move order.

mod beam;
mod depth_first;
mod explored;
mod forecast;
mod idastar;
mod in_place;
mod incumbent;
mod korf;
mod transpositions;
mod tree;

pub use beam::{Beam, beam_search};
pub use depth_first::first_goal;
pub use forecast::sample;
pub use idastar::{IdaStar, Pick};
pub use in_place::{InPlace, InPlaceSearch};
pub use incumbent::{Halt, Incumbent, Solution};
pub(crate) use korf::korf;
pub use transpositions::Transpositions;
pub use tree::{BATCH, Kernel, Tree};
