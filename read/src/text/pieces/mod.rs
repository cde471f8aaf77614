//! Layouts of blocks and cars, and tiles among walls.
//!
//! These have no numbering to show where a board ends, and `#` is a cell of theirs. So [`scan`] says
//! what each line is, [`sheet`] says which lines belong together, and [`draw`] makes a layout of rows,
//! or [`listed`] of a list of cars. Records, labels and goals are as for any other board.

mod draw;
mod listed;
mod row;
mod scan;
mod sheet;

pub(super) use sheet::Sheet;
