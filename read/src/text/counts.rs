//! Says what a lone number is: the size of the next board, its index, or a count of boards.

use slide_engine::grid::Shape;

use crate::error::{ReadError, count};

/// The input's first number, if it may count its boards.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub(crate) number: u64,
    pub(crate) line: u64,
    /// Whether the board after it has that size, so that it need count nothing.
    pub(crate) may_be_size: bool,
}

#[derive(Default)]
pub(crate) struct Counts {
    /// How many boards there have been, good and bad.
    pub(crate) boards: u64,
    pub(crate) count: Option<Count>,
    /// The first board's index, once the second has shown that it was one.
    pub(crate) first_index: Option<u64>,
    /// A number that waits for a board, and its line.
    pub(super) waiting: Option<(u64, u64)>,
    /// Whether words stood above that number, so that it may be theirs.
    pub(super) is_labelled: bool,
    /// The number before the last board, if each board has had one, and whether it was a size.
    last: Option<(u64, bool)>,
}

impl Counts {
    /// Fails if an earlier number is left with no meaning.
    pub(super) fn take_number(&mut self, number: u64, line: u64) -> Result<(), ReadError> {
        self.waiting.take_if(|_| std::mem::take(&mut self.is_labelled));
        match self.waiting.replace((number, line)) {
            Some((number, line)) if self.boards == 0 && self.count.is_none() => {
                self.count = Some(Count { number, line, may_be_size: false });
                Ok(())
            }
            earlier => earlier.map_or(Ok(()), |(number, line)| Err(stray(number, line))),
        }
    }

    #[inline]
    pub(super) fn take_plain_board(&mut self) {
        (self.boards, self.last) = (self.boards + 1, None);
    }

    /// Takes a board of this `shape`, or a bad one. Returns its index, or fails if the number
    /// before it has no meaning.
    pub(super) fn take_board(&mut self, shape: Option<Shape>) -> Result<Option<u64>, ReadError> {
        self.boards += 1;
        let last = self.last.take();
        let Some((number, line)) = self.waiting.take() else { return Ok(None) };
        let is_labelled = std::mem::take(&mut self.is_labelled);
        let is_side = |shape: Shape| [shape.rows(), shape.columns()] == [number as usize; 2];
        let may_be_size = shape.map_or(self.boards == 1 || last.is_some(), is_side);
        let is_index = last.is_some_and(|(last, was_size)| {
            (number == last + 1 || (number < 100 && !may_be_size)) && !was_size
        });
        self.last = Some((number, may_be_size && !is_index));
        if self.boards == 1 && self.count.is_none() {
            self.count = Some(Count { number, line, may_be_size });
        } else if is_index {
            self.first_index = self.first_index.or(self.count.take().map(|count| count.number));
        } else if may_be_size {
            self.count.take_if(|count| count.may_be_size);
        } else if !is_labelled {
            self.last = None;
            return Err(stray(number, line));
        }
        Ok(is_index.then_some(number))
    }

    /// Fails if the input ends with a number that no board follows. Judges end theirs with 0.
    pub(super) fn end(&mut self) -> Result<(), ReadError> {
        let last = self
            .waiting
            .take()
            .filter(|&(number, _)| (number > 0 && !self.is_labelled) || self.boards == 0);
        last.map_or(Ok(()), |(number, line)| Err(stray(number, line)))
    }
}

fn stray(number: u64, line: u64) -> ReadError {
    let what = if number < 1 << 30 { number.to_string() } else { "this number".into() };
    ReadError::bad(
        line,
        format!("{what} is not a board, nor the size or the index of one after it"),
    )
}

impl Count {
    /// The error if there are so many `boards`. `only` is the shape of the one, if there is just one.
    pub(crate) fn error(self, boards: u64, only: Option<Shape>) -> ReadError {
        let (n, found) = (self.number, count(boards as usize, "board"));
        let found = only.map_or(found, |shape| format!("one {shape} board"));
        let promised = format!("{n} promises a {n}x{n} board or {}", count(n as usize, "board"));
        ReadError::bad(self.line, format!("{promised}, but the input has {found}"))
    }
}
