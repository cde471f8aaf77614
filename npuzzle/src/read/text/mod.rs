//! Boards in free text.
//!
//! 1. A line is cut into [`tokens`], and its [`words`] are told from its tiles.
//! 2. [`structure`] makes typed [`line`](mod@line)s of those: rows, sizes and labels.
//! 3. The [`rules`] find boards in a [`window`] of typed lines. They judge a board's [`extent`], and
//!    check it as a [`grid`] or as one [`flat`] row, perhaps in another [`spelling`].
//! 4. [`output`] labels the boards, and holds them to the [`promises`] of sizes and counts.

mod extent;
mod flat;
mod free_text;
mod grid;
mod history;
mod line;
mod output;
mod promises;
mod rules;
mod spelling;
mod structure;
mod tidy;
mod tokens;
mod window;
mod words;

pub(super) use free_text::FreeText;
pub(super) use structure::is_rule;
