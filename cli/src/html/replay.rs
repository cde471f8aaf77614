//! The page of `solve --html`.

use std::path::Path;

use serde_json::{Value, json};
use slide_npuzzle::{Answer, Grid, Notation};

use super::save;
use crate::exit::{Failure, Status};
use crate::input::Task;
use crate::output::text::verdict;
use crate::system::note;

/// What a browser still shows smoothly.
const MOST_BOARDS: usize = 100;
const MOST_CELLS: usize = 10_000;
const MOST_MOVES: u64 = 5_000_000;

#[derive(Default)]
pub(crate) struct Replay {
    boards: Vec<Value>,
    moves: u64,
    left_out: u64,
}

impl Replay {
    pub(crate) fn add(&mut self, task: &Task, answer: &Answer, notation: Notation) {
        let moves = self.moves + answer.length().unwrap_or(0);
        if self.boards.len() == MOST_BOARDS
            || task.board.shape().cells() > MOST_CELLS
            || moves > MOST_MOVES
        {
            self.left_out += 1;
            return;
        }
        self.moves = moves;
        self.boards.push(json!({
            "columns": task.board.shape().columns(),
            "tiles": task.board.tiles().collect::<Vec<_>>(),
            "goal": task.goal.tiles().collect::<Vec<_>>(),
            "moves": answer.moves().map(ToString::to_string).unwrap_or_default(),
            "notation": notation.name(),
            "verdict": verdict(task, answer),
        }));
    }

    pub(crate) fn save(self, path: &Path) -> Result<(), Failure> {
        let limits = format!(
            "a page holds up to {MOST_BOARDS} boards of up to {MOST_CELLS} cells, and {MOST_MOVES} moves"
        );
        match (self.boards.len(), self.left_out) {
            (0, 0) => return Ok(()),
            (0, _) => {
                return Err(Failure::new(
                    Status::Failed,
                    format_args!("no page was written: {limits}"),
                ));
            }
            (_, 0) => {}
            (_, left_out) => {
                note(format_args!("note: the page leaves out {left_out} of the boards: {limits}"))
            }
        }
        // With no `<` in it, no text can end the script that holds it.
        let data = Value::from(self.boards).to_string().replace('<', "\\u003c");
        let (markup, script) = (include_str!("replay.html"), include_str!("replay.js"));
        let body = format!(
            "{markup}<script type=\"application/json\" id=\"data\">{data}</script>\n<script>\n{script}</script>\n"
        );
        save(path, "Sliding puzzle solution", include_str!("replay.css"), &body)
    }
}
