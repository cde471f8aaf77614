//! The forms of a board that was made to order.

use slide_npuzzle::{Board, Grid};

use crate::output::{Record, Value};

/// The record of a board, with the fewest moves to `goal` if they are proven. Scripts depend on
/// the names.
pub fn scramble_record<'a>(board: &'a Board, goal: &'a Board, length: Option<u64>) -> Record<'a> {
    Record(vec![
        ("board", Some(Value::streamed(board))),
        ("length", length.map(Value::Whole)),
        ("goal", Some(Value::streamed(goal))),
    ])
}

/// A line for each row. A single row or column keeps its slashes, or it would read back as a square.
pub fn grid_text(board: &Board) -> String {
    let text = board.to_string();
    if board.shape().is_line() { text } else { text.replace('/', "\n") }
}
