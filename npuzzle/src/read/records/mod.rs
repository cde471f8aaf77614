//! Boards in records: [`containers`] picks out [`json`] objects and the rows of a [`table`], and
//! finds the board among their [`fields`].

mod containers;
mod fields;
mod json;
mod table;

pub(super) use containers::Containers;
