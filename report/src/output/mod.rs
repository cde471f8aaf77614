//! The forms that results take: records for programs, and tables and drawings for people.

mod columns;
mod drawing;
mod record;
mod table;
mod units;

pub(crate) use columns::Columns;
pub(crate) use drawing::{can_draw, draw};
pub(crate) use record::Value;
pub use record::{Record, RecordWriter};
pub use table::Table;
pub(crate) use table::{Align, bar};
pub use units::{bytes, counted};
pub(crate) use units::{grouped, rough, seconds};
