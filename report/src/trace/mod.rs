//! A search step by step: as text, records, a Graphviz graph, or a page that draws its tree.

mod dot;
mod page;
mod record;
mod tree;
mod writer;

pub use record::step_record;
pub use writer::{Trace, TraceFormat};
