//! Boards in records. [`input`] picks out [`json`] objects and the rows of a [`table`], which [`csv`]
//! cuts. Their [`fields`] have names that say what each is for, and a [`record`] has their values.

mod csv;
mod fields;
mod input;
mod json;
mod record;
mod table;

pub(crate) use input::Input;
