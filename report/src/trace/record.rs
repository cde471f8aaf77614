use crate::output::{Record, Value};
use crate::puzzle::TraceStep;

/// Scripts depend on the names.
pub(super) const FIELDS: [&str; 8] = ["step", "board", "parent", "move", "g", "h", "f", "frontier"];

/// The record of one step of a search.
pub fn step_record(step: &TraceStep) -> Record<'_> {
    use Value::{Real, Text, Whole, Written};
    let node = &step.node;
    let values = [
        Some(Whole(step.number)),
        Some(Written(node.picture.to_string())),
        step.parent.map(Whole),
        node.last_move.as_deref().map(Text),
        Some(Whole(node.g)),
        node.h.map(Real),
        node.f.map(Real),
        Some(Whole(step.frontier)),
    ];
    Record(FIELDS.into_iter().zip(values).collect())
}
