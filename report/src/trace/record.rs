use slide_npuzzle::{Board, Diagram, Direction, Grid, Node, Notation, Step};
use slide_read::Spelling;

use crate::output::{Record, Value};

/// Scripts depend on the names.
pub(super) const FIELDS: [&str; 8] = ["step", "board", "parent", "move", "g", "h", "f", "frontier"];

/// The record of one step of a search.
pub fn step_record(
    step: &Step<Board, Direction>,
    notation: Notation,
    spelling: Spelling,
) -> Record<'_> {
    use Value::{Real, Whole};
    let node = &step.node;
    let values = [
        Some(Whole(step.number)),
        Some(match spelling {
            Spelling::Numbers => Value::streamed(&node.state),
            _ => Value::streamed(Diagram::of(&node.state, |tile| spelling.face(tile))),
        }),
        step.parent.map(Whole),
        move_name(node, notation, spelling).map(Value::streamed),
        Some(Whole(node.g)),
        node.h.map(Real),
        node.f.map(Real),
        Some(Whole(step.frontier)),
    ];
    Record(FIELDS.into_iter().zip(values).collect())
}

/// The move that led to `node`.
pub(super) fn move_name(
    node: &Node<Board, Direction>,
    notation: Notation,
    spelling: Spelling,
) -> Option<String> {
    let (board, back) = (&node.state, node.last_move?.opposite());
    Some(match notation {
        Notation::Tile => back.to_string(),
        Notation::Numbers => {
            spelling.face(board.tile(board.shape().step(board.blank(), back)?)).to_string()
        }
        _ => back.opposite().to_string(),
    })
}
