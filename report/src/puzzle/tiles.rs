//! Numbered and named tiles.

use std::fmt::{self, Display};

use serde_json::json;
use slide_engine::grid::{Cells, Metric, Pieces};
use slide_engine::{Face, Picture};
use slide_npuzzle::{Move, Moves, Notation, Problem, Verdict};

use super::written::Written;

impl Written for Problem {
    fn write_moves(
        &self,
        moves: &Moves,
        notation: Notation,
        f: &mut fmt::Formatter,
    ) -> fmt::Result {
        self.display(moves, notation).fmt(f)
    }

    fn read_moves(&self, text: &str, notation: Notation) -> Result<(Moves, Verdict), String> {
        self.read_moves(text, notation).map_err(|error| error.to_string())
    }

    fn describe(
        &self,
        state: &Cells,
        last: Option<&Move>,
        notation: Notation,
    ) -> (Picture, Option<String>) {
        self.describe(state, last.copied(), notation)
    }

    fn narrate(&self, &step: &Move) -> (String, Vec<usize>) {
        let cells = Vec::from_iter(step.steps(self.shape()).map(|step| step.blank));
        let tiles = Vec::from_iter(cells.iter().map(|&cell| self.face_on(cell).to_string()));
        let way = format!("{:?}", step.direction.opposite()).to_lowercase();
        (
            format!(
                "{} {} {way}",
                if tiles.len() == 1 { "Tile" } else { "Tiles" },
                tiles.join(" ")
            ),
            cells,
        )
    }

    fn pieces(&self) -> Option<Pieces> {
        Some(Pieces::Tiles)
    }

    fn board(&self) -> Picture {
        self.board()
    }

    fn goal(&self) -> Option<Picture> {
        Some(self.goal())
    }

    fn plain(&self) -> Option<[&dyn Display; 2]> {
        self.boards_as_written().map(|(board, goal)| [board as _, goal as _])
    }

    fn key(&self, notation: Notation) -> Option<&'static str> {
        Some(match (notation, self.names_cells(notation)) {
            (Notation::Blank, true) => {
                "Each move is a blank's row and column, and the way it moves: Up, Down, Left, Right."
            }
            (_, true) => {
                "Each move is a tile's row and column, and the way it slides: Up, Down, Left, Right."
            }
            (Notation::Tile, _) => {
                "Each letter is the way a tile slides (Up, Down, Left, Right), and R2 is R twice."
            }
            (Notation::Numbers, _) if self.boards_as_written().is_none() => {
                "Each is the tile to push into the blank."
            }
            (Notation::Numbers, _) => "Each number is the tile to push into the blank.",
            _ => "Each letter is the way the blank moves: Up, Down, Left, Right.",
        })
    }

    fn obstacle(&self) -> &'static str {
        if self.shape().is_line() {
            "in a single line tiles cannot pass each other, and these are out of order"
        } else {
            "its parity differs from the goal's, as if two tiles had been swapped, and no move changes that"
        }
    }

    fn animation(&self, moves: Option<&Moves>, notation: Notation) -> Option<serde_json::Value> {
        let (board, none) = (self.board(), Moves::default());
        let (moves, text) = (moves.unwrap_or(&none), |face: &Face| {
            (*face != Face::Blank).then(|| face.to_string())
        });
        // Each tile and blank gets a number of its own, a blank first.
        let mut pieces = Vec::from_iter(board.faces().iter().zip(0..));
        pieces.sort_unstable();
        let mut numbers = vec![0; pieces.len()];
        (0_u32..).zip(&pieces).for_each(|(number, &(_, cell))| numbers[cell] = number);
        let words = || {
            Vec::from_iter(self.display(moves, notation).to_string().split(' ').map(String::from))
        };
        Some(json!({
            "columns": self.shape().columns(),
            "tiles": numbers,
            "faces": Vec::from_iter(pieces.iter().map(|(face, _)| text(face))),
            "goal": Vec::from_iter(self.goal().faces().iter().map(text)),
            "moves": String::from_iter(moves.iter().map(|direction| direction.letter())),
            "blanks": (self.blanks() > 1).then(|| Vec::from_iter(self.steps(moves).map(|step| step.blank))),
            "words": self.names_cells(notation).then(words),
            "numbers": (self.metric() == Metric::Multi).then(|| Vec::from_iter(moves.numbers(self.metric()))),
            "notation": notation.name(),
            // The page lists each step, and so has no runs.
            "key": self.key(notation).map(|key| key.replace(", and R2 is R twice", "")),
        }))
    }
}
