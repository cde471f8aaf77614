//! Reads boards and moves as people write them. `docs/input.md` shows the forms.
//!
//! 1. [`decode`] turns bytes into lines of text.
//! 2. JSON objects and tables with a header are [`records`].
//! 3. All else, and each field of a record, is free [`text`].
//! 4. [`goals`] joins boards to the goals that their [`label`]s state.

mod decode;
mod entry;
mod error;
mod goals;
mod label;
mod moves;
mod reader;
mod records;
mod text;

pub use decode::decode;
pub use entry::{Entry, Note};
pub use error::{ReadError, ReadErrorKind, harmless};
pub use moves::{MovesError, Verdict, check_moves};
pub use reader::Reader;
