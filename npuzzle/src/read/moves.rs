//! Reads moves as people write them, and plays them.

use slide_engine::grid::{Direction, Grid};

use crate::model::{Board, Notation};

/// What some written moves do to a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// They are legal and end on the goal.
    Solves {
        /// How many single moves there are.
        length: u64,
    },
    /// They are legal and end elsewhere.
    EndsElsewhere {
        /// How many single moves there are.
        length: u64,
        /// Where they end.
        board: Board,
    },
    /// One cannot be made.
    Illegal {
        /// Which single move is the first that cannot, counting from 1.
        number: u64,
        /// The move as it was written.
        written: String,
        /// The board that it meets.
        board: Board,
    },
}

/// Text that is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {position} of the moves is {found:?}: expected {expected}")]
pub struct MovesError {
    position: usize,
    found: char,
    expected: &'static str,
}

/// Plays the moves in `text` on `start`.
///
/// Letters, or the words `up`, `down`, `left` and `right`, may be in either case and have run
/// lengths (`R2`). They name the way the tile goes in
/// [`Notation::Tile`], and otherwise the way the blank goes. Numbers alone are the tiles to push.
///
/// ```
/// use slide_npuzzle::{Board, Notation, Verdict, check_moves};
///
/// let (start, goal): (Board, Board) = ("123456078".parse()?, "123456780".parse()?);
/// for text in ["RR", "r2", "Right, right", "7, 8"] {
///     assert_eq!(check_moves(&start, &goal, text, Notation::Blank)?, Verdict::Solves { length: 2 });
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_moves(
    start: &Board,
    goal: &Board,
    text: &str,
    notation: Notation,
) -> Result<Verdict, MovesError> {
    // A slip of the pen is reported as such, even after an illegal move.
    words(text).try_for_each(|word| word.map(drop))?;
    let (mut board, mut length) = (start.clone(), 0);
    for (written, letter, number) in words(text).flatten() {
        let (direction, run) = match letter {
            Some(direction) if notation == Notation::Tile => (Some(direction.opposite()), number),
            Some(direction) => (Some(direction), number),
            None => {
                let holds_tile = |cell| u64::from(board.tile(cell)) == number;
                let beside = |&way: &Direction| {
                    board.shape().step(board.blank(), way).is_some_and(holds_tile)
                };
                (Direction::ALL.into_iter().find(beside), 1)
            }
        };
        for _ in 0..run {
            length += 1;
            if direction.and_then(|direction| board.slide(direction)).is_none() {
                return Ok(Verdict::Illegal {
                    number: length,
                    written: written.chars().take(20).collect(),
                    board,
                });
            }
        }
    }
    Ok(if board == *goal {
        Verdict::Solves { length }
    } else {
        Verdict::EndsElsewhere { length, board }
    })
}

/// Each move as its text, its letter if it has one, and its run length or tile.
fn words(text: &str) -> impl Iterator<Item = Result<(&str, Option<Direction>, u64), MovesError>> {
    let is_separator = |c: char| c.is_whitespace() || ",;[]()\"'\u{feff}\u{fffd}".contains(c);
    let letter_of =
        |c: char| Direction::ALL.into_iter().find(|way| way.letter() == c.to_ascii_uppercase());
    let in_numbers =
        text.trim_start_matches(is_separator).starts_with(|c: char| c.is_ascii_digit());
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_separator(c) || (!in_numbers && "->→".contains(c)));
        let (first, from_word) = (rest.chars().next()?, std::mem::take(&mut rest));
        let refuse = |at: &str, expected| {
            let position = text[..text.len() - at.len()].chars().count() + 1;
            Some(Err(MovesError { position, found: at.chars().next()?, expected }))
        };
        let letter = letter_of(first);
        if in_numbers && !first.is_ascii_digit() {
            return refuse(from_word, "a tile's number");
        } else if !in_numbers && letter.is_none() {
            return refuse(from_word, "U, D, L or R");
        }
        let is_spelt = |name: &&str| {
            from_word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
        };
        let spelt = ["up", "down", "left", "right"].into_iter().find(is_spelt);
        let from_digits = &from_word[spelt.map_or(usize::from(letter.is_some()), str::len)..];
        let after = from_digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = match &from_digits[..from_digits.len() - after.len()] {
            "" => 1,
            digits => digits.parse().unwrap_or(u64::MAX),
        };
        if letter.is_some() && number == 0 {
            return refuse(from_digits, "a run length of 1 or more");
        }
        rest = after;
        Some(Ok((&from_word[..from_word.len() - after.len()], letter, number)))
    })
}
