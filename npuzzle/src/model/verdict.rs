//! Plays moves as people write them.

use slide_engine::Picture;
use slide_engine::grid::{Direction, Grid, Metric, Shape};
use slide_read::moves::{MovesError, Style, Word, is_separator, words};
use slide_read::{Face, sanitise};

use super::geometry::Spot;
use super::moves::Moves;
use super::notation::Notation;
use super::problem::Problem;
use super::step::Move;

/// What some written moves do to a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They are legal and end on the goal.
    Solves {
        /// How many moves there are.
        length: u64,
    },
    /// They are legal and end elsewhere.
    EndsElsewhere {
        /// How many moves there are.
        length: u64,
        /// Where they end.
        board: Picture,
    },
    /// One cannot be made.
    Illegal {
        /// Which move is the first that cannot, counting from 1.
        number: u64,
        /// The move as it was written.
        written: String,
        /// The board that it meets.
        board: Picture,
    },
}

impl Problem {
    /// Plays the moves in `text`. Returns them as far as they are legal, and what they do in the metric.
    ///
    /// Letters, or the words `up`, `down`, `left` and `right`, may be in either case and have run
    /// lengths (`R2`). They name the way the tile goes in
    /// [`Notation::Tile`], and otherwise the way the blank goes. Numbers alone are the tiles to push.
    ///
    /// ```
    /// use slide_npuzzle::{Board, Notation, Problem, Verdict};
    ///
    /// let problem = Problem::new("123456078".parse()?, "123456780".parse::<Board>()?)?;
    /// for text in ["RR", "r2", "Right, right", "7, 8"] {
    ///     assert_eq!(problem.read_moves(text, Notation::Blank)?.1, Verdict::Solves { length: 2 });
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_moves(
        &self,
        text: &str,
        notation: Notation,
    ) -> Result<(Moves, Verdict), MovesError> {
        let (mut moves, mut blanks) = (Moves::default(), Vec::new());
        let verdict = self.play_words(self.words(text, notation)?, notation, |step| {
            moves.push(step.direction);
            blanks.extend((self.blanks() > 1).then(|| Spot::of(self.shape(), step.blank)));
        });
        Ok((if self.blanks() > 1 { moves.of_blanks(blanks) } else { moves }, verdict))
    }

    /// The problem that the moves in `text` take to this board, if they can be taken back from here.
    pub fn before_moves(&self, text: &str, notation: Notation) -> Result<Option<Self>, MovesError> {
        let undone = |(written, word)| match word {
            Word::Way { cell, direction, run } => {
                // The cell named is the blank's, or else that of the first tile, beside the blank.
                let run_end = |cell: Spot, way, steps: u64| {
                    (0..steps.min(Shape::MAX_SIDE as u64)).fold(cell, |cell, _| cell.step(way))
                };
                let cell = cell.map(|(row, column)| match (Spot::new(row, column), notation) {
                    (cell, Notation::Blank) => run_end(cell, direction, run),
                    (cell, _) => run_end(cell.step(direction), direction.opposite(), run - 1),
                });
                let cell = cell.map(|cell| (cell.row, cell.column));
                (written, Word::Way { cell, direction: direction.opposite(), run })
            }
            tile => (written, tile),
        };
        let words = Vec::from_iter(self.words(text, notation)?.map(undone));
        let mut before = self.clone();
        let verdict =
            self.play_words(words.into_iter().rev(), notation, |step| _ = before.play(step));
        Ok((!matches!(verdict, Verdict::Illegal { .. })).then_some(before))
    }

    fn words<'a>(
        &self,
        text: &'a str,
        notation: Notation,
    ) -> Result<impl Iterator<Item = (&'a str, Word)> + use<'a>, MovesError> {
        let first = text.trim_start_matches(is_separator);
        let after_digits = first.trim_start_matches(|c: char| c.is_ascii_digit());
        let has_names = self.boards_as_written().is_none() && self.has_distinct_tiles();
        let style = match after_digits.len() < first.len() {
            _ if has_names && notation == Notation::Numbers => Style::Names,
            _ if self.blanks() > 1 => Style::Cells,
            true if after_digits.starts_with(':') || !self.has_distinct_tiles() => Style::Cells,
            true => Style::Numbers,
            false => Style::Letters,
        };
        // A slip of the pen is reported as such, even after an illegal move.
        words(text, style).try_for_each(|word| word.map(drop))?;
        Ok(words(text, style).flatten())
    }

    fn play_words<'a>(
        &self,
        words: impl Iterator<Item = (&'a str, Word)>,
        notation: Notation,
        mut played: impl FnMut(Move),
    ) -> Verdict {
        let (mut board, mut length, mut onward) = (self.clone(), 0, None);
        for (written, word) in words {
            let (mut next, run) = board.first_step(word, notation);
            for _ in 0..run {
                length +=
                    u64::from(self.metric() == Metric::Single || next.is_none() || next != onward);
                let Some(step) = next.filter(|&step| board.play(step)) else {
                    let (written, board) =
                        (sanitise(written).chars().take(20).collect(), board.board());
                    return Verdict::Illegal { number: length, written, board };
                };
                played(step);
                onward = Some(Move { blank: step.undone(self.shape()).blank, ..step });
                next = onward;
            }
        }
        if board.is_solved() {
            Verdict::Solves { length }
        } else {
            Verdict::EndsElsewhere { length, board: board.board() }
        }
    }

    /// The step that `word` starts with, if it names one, and how many there are.
    fn first_step(&self, word: Word, notation: Notation) -> (Option<Move>, u64) {
        let (shape, blank) = (self.shape(), self.board.blank());
        match word {
            Word::Way { cell: None, direction, run } => {
                let direction =
                    if notation == Notation::Tile { direction.opposite() } else { direction };
                (Some(Move::step(blank, direction)), run)
            }
            Word::Way { cell: Some((row, column)), direction, run } => {
                let cell = Spot::new(row, column);
                let (blank, direction) = match notation {
                    Notation::Blank => (cell, direction),
                    _ => (cell.step(direction), direction.opposite()),
                };
                (blank.checked_cell(shape).map(|blank| Move::step(blank, direction)), run)
            }
            Word::Tile(face) => {
                // Letters stand for numbers, so either names a tile.
                let is_named = |tile| {
                    self.face(tile) == face || (self.boards().is_some() && Face::of(tile) == face)
                };
                let holds_tile = |cell| is_named(self.board.tile(cell));
                let is_beside = |&way: &Direction| shape.step(blank, way).is_some_and(holds_tile);
                (
                    Direction::ALL
                        .into_iter()
                        .find(is_beside)
                        .map(|direction| Move::step(blank, direction)),
                    1,
                )
            }
        }
    }
}
