//! Boards in free text.
//!
//! 1. The [`lexer`] cuts a [`line`](mod@line) into tokens, and the [`alphabet`] says which may be tiles.
//! 2. [`layout`] sets the [`prose`] aside, and makes [`row`]s of the [`runs`] of cells that remain.
//! 3. Rows that follow each other are a [`block`], which is cut to each board's [`extent`].
//! 4. Each of the [`forms`] gives its reading of those rows, as a [`grid`] or as one [`flat`] row.
//! 5. [`output`] gives each board its words, and [`counts`] says what a lone number before it is.
//!
//! Blocks, cars and walls take the shorter way of [`pieces`] to the last step.

mod alphabet;
mod block;
mod counts;
mod dialect;
mod extent;
mod flat;
mod forms;
mod free_text;
mod grid;
mod layout;
mod lexer;
mod line;
mod output;
mod pieces;
mod prose;
mod row;
mod runs;
mod tidy;
mod whole;

pub(crate) use alphabet::Alphabet;
pub(crate) use dialect::Dialect;
pub(crate) use free_text::{Boards, FreeText};
pub(crate) use lexer::is_rule;
pub(crate) use output::Output;
pub(crate) use whole::{goal_in, or_diagram, walled};
pub use whole::{layout, one_face};
