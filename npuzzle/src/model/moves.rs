use std::fmt;
use std::sync::Arc;

use slide_engine::fast::Solution;
use slide_engine::grid::{Direction, Metric};
use smallvec::SmallVec;

use super::geometry::Spot;

const PER_WORD: usize = 32;

/// A list of single steps at two bits each, since a large board takes billions.
///
/// It displays in [`Notation::Blank`](crate::Notation::Blank).
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Moves {
    /// Bits past the last move are zero.
    words: SmallVec<[u64; 2]>,
    len: usize,
    /// On a board with several blanks, where the one is that takes each step.
    blanks: Option<Arc<Vec<Spot>>>,
}

impl Moves {
    /// How many moves there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The moves in order. With several blanks, [`Problem::steps`](crate::Problem::steps) also says
    /// which takes each.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Direction> + DoubleEndedIterator + Clone {
        let words = self.words.as_slice();
        (0..self.len).map(move |index| unpack(words, index))
    }

    /// How many moves these steps are in `metric`.
    #[inline]
    pub fn length(&self, metric: Metric) -> u64 {
        match metric {
            Metric::Multi => self.numbers(metric).last().unwrap_or(0),
            _ => self.len as u64,
        }
    }

    /// For each step, the number of the move that it is part of in `metric`, from 1.
    pub fn numbers(&self, metric: Metric) -> impl Iterator<Item = u64> {
        (0..self.len).scan(0, move |number, step| {
            *number += u64::from(metric == Metric::Single || !self.continues(step));
            Some(*number)
        })
    }

    /// The moves that undo these.
    pub(crate) fn reversed(&self) -> Self {
        self.iter().rev().map(Direction::opposite).collect()
    }

    pub(crate) fn with_capacity(moves: usize) -> Self {
        Self { words: SmallVec::with_capacity(moves.div_ceil(PER_WORD)), ..Self::default() }
    }

    pub(super) fn of_blanks(self, blanks: Vec<Spot>) -> Self {
        Self { blanks: Some(Arc::new(blanks)), ..self }
    }

    #[inline]
    pub(super) fn blank(&self, index: usize) -> Option<Spot> {
        self.blanks.as_ref().map(|blanks| blanks[index])
    }

    /// Whether this step takes the same blank on the same way as the one before.
    #[inline]
    pub(super) fn continues(&self, index: usize) -> bool {
        let Some(before) = index.checked_sub(1) else { return false };
        let direction = self.get(before);
        self.get(index) == direction
            && self.blank(index) == self.blank(before).map(|blank| blank.step(direction))
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Direction {
        unpack(&self.words, index)
    }

    #[inline]
    pub(crate) fn push(&mut self, direction: Direction) {
        match self.len % PER_WORD {
            0 => self.words.push(direction as u64),
            used => self.words[self.len / PER_WORD] |= (direction as u64) << (2 * used),
        }
        self.len += 1;
    }

    /// Adds a move, or takes back the last one if this would undo it.
    #[inline]
    pub(crate) fn push_or_cancel(&mut self, direction: Direction) {
        if self.is_empty() || self.get(self.len - 1) != direction.opposite() {
            return self.push(direction);
        }
        self.len -= 1;
        self.words[self.len / PER_WORD] &= !(3 << (2 * (self.len % PER_WORD)));
        self.words.truncate(self.len.div_ceil(PER_WORD));
    }
}

#[inline]
fn unpack(words: &[u64], index: usize) -> Direction {
    Direction::ALL[(words[index / PER_WORD] >> (2 * (index % PER_WORD)) & 3) as usize]
}

impl Solution for Moves {
    #[inline]
    fn length(&self, metric: Metric) -> u64 {
        self.length(metric)
    }
}

/// The best solution known for one board, and bounds on the shortest.
pub(crate) type Incumbent = slide_engine::fast::Incumbent<Moves>;

/// One with nothing known yet, for a goal that is one board.
#[inline]
pub(crate) fn unsolved(metric: Metric) -> Incumbent {
    // Each step changes the colour of the blank's cell, so all solutions have one parity of steps.
    Incumbent::new(metric, if metric == Metric::Single { 2 } else { 1 })
}

impl FromIterator<Direction> for Moves {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let (mut words, mut word, mut len) = (SmallVec::new(), 0, 0);
        for direction in directions {
            word |= (direction as u64) << (2 * (len % PER_WORD));
            len += 1;
            if len % PER_WORD == 0 {
                words.push(std::mem::take(&mut word));
            }
        }
        if len % PER_WORD > 0 {
            words.push(word);
        }
        Self { words, len, blanks: None }
    }
}

/// The letters of the four moves in each possible byte.
const LETTERS: [[u8; 4]; 256] = {
    let (mut letters, mut index) = ([[0; 4]; 256], 0);
    while index < 4 * 256 {
        letters[index / 4][index % 4] =
            Direction::ALL[(index / 4) >> (2 * (index % 4)) & 3].letter() as u8;
        index += 1;
    }
    letters
};

impl fmt::Display for Moves {
    // A word at a time, because a call to the formatter costs more than finding a move of the 8-puzzle.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(blanks) = &self.blanks {
            return (blanks.iter().zip(self.iter()).enumerate()).try_for_each(
                |(index, (blank, way))| {
                    write!(f, "{}{blank}{way}", if index > 0 { " " } else { "" })
                },
            );
        }
        for (word, first) in self.words.iter().zip((0..).step_by(PER_WORD)) {
            let letters = word.to_le_bytes().map(|byte| LETTERS[usize::from(byte)]);
            let text = str::from_utf8(letters.as_flattened()).map_err(|_| fmt::Error)?;
            f.write_str(&text[..PER_WORD.min(self.len - first)])?;
        }
        Ok(())
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}
