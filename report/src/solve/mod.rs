//! One board's answer, in each format.

mod lines;
mod names;
mod record;
mod replay;
mod text;

pub use lines::{write_count, write_moves};
pub(crate) use names::Names;
pub(crate) use record::record_with;
pub use record::{answer_record, unread_record};
pub use replay::Replay;
pub(crate) use text::{costs_of, task_text, why_unsolvable, write_outcome, write_solution};
pub use text::{stats, steps, verdict, write_answer, write_listed};
