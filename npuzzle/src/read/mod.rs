//! Reads boards and moves as people write them. `docs/input.md` shows the forms.
//!
//! 1. [`decode`] turns bytes into lines of text.
//! 2. JSON objects and tables with a header are [`records`].
//! 3. All else, and each field of a record, is free [`text`].
//! 4. [`goals`] joins boards to the goals that their [`label`]s state.
//!
//! Boards with named or like tiles have a plainer reader of their own, in [`diagrams`].

mod decode;
mod diagrams;
mod entry;
mod error;
mod goals;
mod label;
mod move_words;
mod moves;
mod reader;
mod records;
mod text;

pub use decode::decode;
pub use diagrams::DiagramReader;
pub use entry::{Entry, Note};
pub use error::{ReadError, ReadErrorKind, harmless};
pub use move_words::MovesError;
pub use moves::{Verdict, check_moves};
pub use reader::Reader;
