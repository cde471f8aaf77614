use serde_json::json;
use slide_npuzzle::{Answer, Grid, Notation, harmless};

use super::text::verdict;
use crate::html::Player;
use crate::task::Task;

/// What a browser still shows smoothly.
const MOST_BOARDS: usize = 100;
const MOST_CELLS: usize = 10_000;
const MOST_MOVES: u64 = 5_000_000;

/// A page that plays solutions.
#[derive(Default)]
pub struct Replay {
    boards: Vec<serde_json::Value>,
    moves: u64,
    left_out: u64,
}

impl Replay {
    /// Adds a board, if the page has room for it.
    pub fn add(&mut self, task: &Task, answer: &Answer, notation: Notation) {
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
            "verdict": task.label.iter().map(|label| harmless(label) + ": ").collect::<String>() + &verdict(task, answer),
        }));
    }

    /// Says how many boards the page has no room for, and why, if there are any.
    pub fn omission(&self) -> Option<String> {
        let limits = format!(
            "up to {MOST_BOARDS} boards of up to {MOST_CELLS} cells, and {MOST_MOVES} moves"
        );
        (self.left_out > 0).then(|| {
            format!("the page leaves out {} of the boards: it holds {limits}", self.left_out)
        })
    }

    /// The page, unless it has no board.
    pub fn html(self) -> Option<String> {
        let player = Player {
            markup: include_str!("replay.html"),
            style: include_str!("replay.css"),
            script: include_str!("replay.js"),
        };
        (!self.boards.is_empty())
            .then(|| player.page("Sliding puzzle solution", "", &self.boards.into()))
    }
}
