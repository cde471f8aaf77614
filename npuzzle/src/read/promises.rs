//! What size and count lines have promised, and whether the boards keep it.

use slide_engine::grid::{Grid, Shape};

use super::entry::Entry;
use super::error::Fault;
use super::resolve::count;
use super::row::Cell;

#[derive(Default)]
pub(super) struct Promises {
    /// A size line that waits for its board.
    pub(super) size_line: Option<(Shape, Cell)>,
    /// A lone number that waits for a board to show whether it is a size or a count.
    pub(super) number: Option<Cell>,
    count: Option<Cell>,
    /// How many boards there have been, good and bad.
    pub(super) boards: u64,
}

impl Promises {
    /// The line that still waits for a board, if one does.
    pub(super) fn waiting(&self) -> Option<Cell> {
        self.number.or(self.size_line.map(|line| line.1))
    }

    /// Decides what the waiting number was, given the shape of the board after it. Size wins over
    /// count, and only the input's first line can be a count.
    pub(super) fn settle_number(&mut self, shape: Option<Shape>) -> Result<(), Fault> {
        let Some(cell) = self.number.take() else { return Ok(()) };
        let n = cell.value as usize;
        if shape.is_some_and(|shape| Shape::new(n, n) == Ok(shape)) {
            return Ok(());
        }
        if self.boards == 0 && self.count.is_none() {
            self.count = Some(cell);
            return Ok(());
        }
        let found = shape.map_or("no board".into(), |shape| format!("a {shape} board"));
        Err(Fault::at(&cell, format!("{n} promises a {n}x{n} board, but {found} follows")))
    }

    /// Holds the next board to what was promised. `size` is the one that the caller gave.
    pub(super) fn judge(
        &mut self,
        read: Result<Entry, Fault>,
        size: Option<Shape>,
    ) -> Result<Entry, Fault> {
        let size_line = self.size_line.take();
        let judged = match read {
            Ok(entry) => self.settle_number(Some(entry.board.shape())).map(|()| entry),
            // A bad board cannot show what the number before it was.
            Err(mut fault) => {
                fault.cause += &match (size_line, self.number.take(), size) {
                    (Some((size, cell)), ..) => {
                        format!(" (line {} gives the size as {size})", cell.line)
                    }
                    (None, Some(cell), _) => {
                        format!(" (line {} gives a size or count of {})", cell.line, cell.value)
                    }
                    (None, None, Some(size)) => format!(" (--size is {size})"),
                    (None, None, None) => String::new(),
                };
                Err(fault)
            }
        };
        self.boards += 1;
        judged
    }

    /// Adds to `output`, which has what is not yet handed out, whatever the input's end leaves unkept.
    pub(super) fn conclude(&self, output: &mut Vec<Result<Entry, Fault>>) {
        let fault = if let Some(cell) = self.waiting() {
            Fault::at(&cell, "this looks like a size or a count, but no board follows it".into())
        } else if let Some(cell) = self.count.filter(|cell| u64::from(cell.value) != self.boards) {
            // A lone board that is not what its size line said gets no answer.
            let found = match output.pop_if(|last| self.boards == 1 && last.is_ok()) {
                Some(Ok(entry)) => format!("one {} board", entry.board.shape()),
                _ => count(self.boards as usize, "board"),
            };
            let (n, boards) = (cell.value, count(cell.value as usize, "board"));
            Fault::at(
                &cell,
                format!("{n} promises a {n}x{n} board or {boards}, but the input has {found}"),
            )
        } else if self.boards == 0 {
            Fault::on_line(1, "there is no board in the input".into())
        } else {
            return;
        };
        output.push(Err(fault));
    }
}
