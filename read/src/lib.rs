//! Reads sliding puzzles and their moves as people write them. `docs/input.md` shows the forms.
//!
//! Each part of the input is a tile, a setting that is used, or a label. Where two readings would
//! give different answers, the [`Reader`] gives neither, and its error says what would settle it.
//!
//! 1. `lines` cuts the text into lines.
//! 2. JSON objects and tables with a header are `records`.
//! 3. All else, and each field of a record, is free `text`.
//! 4. `pairing` joins boards to goals, by the `order` that their `label`s show.

mod chunks;
mod diagram;
mod error;
mod found;
mod framing;
mod label;
mod lines;
pub mod moves;
mod order;
mod pairing;
mod reader;
mod records;
mod size;
mod text;
mod tiles;
mod words;

pub use chunks::{Chunk, Decoded, chunks, decode};
pub use diagram::Diagram;
pub use error::{ReadError, ReadErrorKind, sanitise};
pub use framing::Framing;
pub use pairing::Entry;
pub use reader::{Reader, ordinary_board};
pub use slide_engine::Face;
pub use slide_engine::grid::Permutation;
pub use text::{layout, one_face};
pub use tiles::{Goal, Spelling, Tiles};
