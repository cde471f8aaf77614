//! Everything that is written to stdout.

pub(crate) mod comparison;
pub(crate) mod drawing;
pub(crate) mod lines;
pub(crate) mod record;
pub(crate) mod records;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod units;
