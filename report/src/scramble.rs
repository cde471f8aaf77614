//! The forms of a board that was made to order.

use crate::output::{Record, Value};
use crate::task::Task;

/// The record of a board, with its fewest moves if they are proven. Scripts depend on the names.
pub fn scramble_record(task: &Task, length: Option<u64>) -> Record<'_> {
    let (board, length) = (Some(task.board_value()), length.map(Value::Whole));
    Record(vec![("board", board), ("length", length), ("goal", task.goal_value())])
}

/// The board on one line or, `as_grid`, on a line for each row. A single row or column keeps its
/// slashes, or it would read back as a square.
pub fn board_text(task: &Task, as_grid: bool) -> String {
    let text = task.board_value().to_string();
    if as_grid && !task.shape().is_line() { text.replace('/', "\n") } else { text }
}
