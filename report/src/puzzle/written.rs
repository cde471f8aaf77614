use std::fmt::{self, Display};

use slide_engine::grid::Pieces;
use slide_engine::{Generate, Picture};
use slide_npuzzle::{Notation, Verdict};

/// How a puzzle's boards and moves are written. With this it is a [`Task`](crate::Task).
pub trait Written: Generate {
    /// Writes `moves`, which are played from here.
    fn write_moves(
        &self,
        moves: &Self::Solution,
        notation: Notation,
        f: &mut fmt::Formatter,
    ) -> fmt::Result;

    /// Plays the moves in `text`. Returns them as far as they are legal, and what they do.
    fn read_moves(
        &self,
        text: &str,
        notation: Notation,
    ) -> Result<(Self::Solution, Verdict), String>;

    /// A state of a search, and the move that led to it.
    fn describe(
        &self,
        state: &Self::State,
        last: Option<&Self::Move>,
        notation: Notation,
    ) -> (Picture, Option<String>);

    /// What `step`, which has just been made, did in words, and the cells to mark.
    fn narrate(&self, step: &Self::Move) -> (String, Vec<usize>) {
        (
            self.describe(&self.state(), Some(step), Notation::default()).1.unwrap_or_default(),
            Vec::new(),
        )
    }

    /// What its cells show, if it is one of the puzzles that a [`Request`](crate::Request) reads.
    fn pieces(&self) -> Option<Pieces> {
        None
    }

    /// The board.
    fn board(&self) -> Picture {
        self.picture(&self.state())
    }

    /// The goal, if it can be drawn.
    fn goal(&self) -> Option<Picture> {
        self.goals().next().map(|goal| self.picture(&goal))
    }

    /// The board and the goal, if they and the moves hold none of the user's text. They are then
    /// written as they come, however long they are.
    fn plain(&self) -> Option<[&dyn Display; 2]> {
        None
    }

    /// How to read the moves.
    fn key(&self, _notation: Notation) -> Option<&'static str> {
        None
    }

    /// Why it has no solution, if it has none.
    fn obstacle(&self) -> &'static str {
        "no state that it reaches meets the goal"
    }

    /// What `replay.js` slides its pieces by. Without it, a replay shows each board in turn.
    fn animation(
        &self,
        _moves: Option<&Self::Solution>,
        _notation: Notation,
    ) -> Option<serde_json::Value> {
        None
    }
}
