//! Holds boards to the sizes and the count that the input states.

use slide_engine::grid::Shape;

use crate::read::error::{ReadError, ReadErrorKind, count};

/// Each promise is kept with its line.
#[derive(Default)]
pub(super) struct Promises {
    /// The size that the caller gave.
    pub(super) given: Option<Shape>,
    /// How many boards there have been, good and bad.
    pub(super) boards: u64,
    pub(super) count: Option<(u32, u64)>,
    /// A size that waits for its board. One that cannot be takes the board's place.
    size: Option<Result<(Shape, u64), ReadError>>,
    /// A lone number that waits for a board to show whether it is a size or a count.
    number: Option<(u32, u64)>,
}

impl Promises {
    /// The size that the next board must have.
    pub(super) fn size(&self) -> Option<Shape> {
        if let Some(Ok((size, _))) = self.size { Some(size) } else { self.given }
    }

    /// Fails if an earlier number is left with no meaning.
    pub(super) fn state_number(&mut self, number: u32, line: u64) -> Result<(), ReadError> {
        let earlier = self.settle_number(None);
        self.number = Some((number, line));
        earlier
    }

    /// Fails if an earlier number is left with no meaning.
    pub(super) fn state_size(
        &mut self,
        rows: usize,
        columns: usize,
        line: u64,
    ) -> Result<(), ReadError> {
        self.size = Some(match (Shape::new(rows, columns), self.given) {
            (Ok(size), Some(given)) if size != given => {
                Err(broken(line, format!("the input says {size}, but the size given is {given}")))
            }
            (Ok(size), _) => Ok((size, line)),
            (Err(error), _) => {
                Err(broken(line, format!("this reads as the size {rows}x{columns}, but {error}")))
            }
        });
        self.settle_number(None)
    }

    /// Takes a valid board of this `shape`.
    pub(super) fn keep(&mut self, shape: Shape) -> Result<(), ReadError> {
        let kept = self.size.take().transpose().and(self.settle_number(Some(shape)));
        self.boards += 1;
        kept
    }

    /// Whether no size or number waits for a board.
    pub(super) fn are_settled(&self) -> bool {
        self.size.is_none() && self.number.is_none()
    }

    /// Takes a bad board, and adds to its `error` what was promised.
    pub(super) fn explain(&mut self, error: ReadError) -> ReadError {
        self.boards += 1;
        let promise = match (self.size.take(), self.number.take(), self.given) {
            (Some(Err(impossible)), ..) => return impossible,
            (Some(Ok((size, line))), ..) => format!("line {line} gives the size as {size}"),
            (_, Some((number, line)), _) => {
                format!("line {line} gives a size or count of {number}")
            }
            (.., Some(size)) => format!("the size given is {size}"),
            _ => return error,
        };
        error.with(&format!(" ({promise})"))
    }

    /// Decides what the waiting number was, given the shape of the board after it: the board's own
    /// number, else its size, else a count if it is the input's first.
    fn settle_number(&mut self, shape: Option<Shape>) -> Result<(), ReadError> {
        let Some((n, line)) = self.number.take() else { return Ok(()) };
        let is_next = u64::from(n) == self.boards + 1 && self.count.is_some_and(|it| it.0 + 1 == n);
        let is_size = shape.is_some_and(|shape| Shape::new(n as usize, n as usize) == Ok(shape));
        if is_next || (!is_size && self.boards == 0 && self.count.is_none()) {
            self.count = Some((n, line));
        } else if !is_size {
            let found = shape.map_or("no board".into(), |shape| format!("a {shape} board"));
            return Err(broken(line, format!("{n} promises a {n}x{n} board, but {found} follows")));
        }
        Ok(())
    }

    /// Fails if the input ends with a size or a count that no board follows.
    pub(super) fn end(&mut self) -> Result<(), ReadError> {
        let size = self.size.take().transpose()?.map(|size| size.1);
        let cause = "this looks like a size or a count, but no board follows it";
        self.number.map(|number| number.1).or(size).map_or(Ok(()), |line| Err(broken(line, cause)))
    }

    /// The error for a wrong count. `only` is the shape of the input's board, if it has just one.
    pub(super) fn miscount(&self, only: Option<Shape>) -> Option<ReadError> {
        let (n, line) = self.count.filter(|count| u64::from(count.0) != self.boards)?;
        let found =
            only.map_or(count(self.boards as usize, "board"), |it| format!("one {it} board"));
        let boards = count(n as usize, "board");
        Some(broken(
            line,
            format!("{n} promises a {n}x{n} board or {boards}, but the input has {found}"),
        ))
    }
}

fn broken(line: u64, cause: impl AsRef<str>) -> ReadError {
    ReadError::new(ReadErrorKind::BadBoard, line, cause)
}
