//! Which goal each board is solved to.

use std::sync::Arc;

use slide_npuzzle::{Board, Entry, Grid, Layout, Note, Shape};

use crate::advice::explained;
use crate::args::Target;
use crate::exit::Failure;
use crate::source::Source;

pub(crate) struct Goals {
    given: Option<Given>,
    /// Most batches have one shape, and so one goal.
    last: Option<Arc<Board>>,
}

enum Given {
    Layout(Layout),
    Board(Arc<Board>),
}

impl Goals {
    pub(crate) fn new(target: &Target) -> Result<Self, Failure> {
        let Some(text) = &target.goal else { return Ok(Self { given: None, last: None }) };
        let given = match Layout::ALL.iter().find(|layout| text.eq_ignore_ascii_case(layout.name()))
        {
            Some(&layout) => Given::Layout(layout),
            None => {
                let source = Source::of(text);
                let refuse = |cause| {
                    Failure::usage(format_args!(
                        "--goal takes blank-last, blank-first, snail or a board\n{cause}"
                    ))
                };
                let reader = source.open(target.size).map_err(refuse)?;
                Given::Board(Arc::new(
                    reader.only().map_err(|error| refuse(explained(&error)))?.board,
                ))
            }
        };
        Ok(Self { given: Some(given), last: None })
    }

    /// The goal for a board that was read. One that was asked for wins over one that the input states.
    pub(crate) fn for_entry(&mut self, entry: &mut Entry) -> Arc<Board> {
        match entry.goal.take().filter(|_| self.given.is_none()) {
            Some(stated) => Arc::new(stated),
            None => self.for_shape(entry.board.shape()),
        }
    }

    /// Whether a goal that was asked for leaves no room for this doubt.
    pub(crate) fn settles(&self, note: Note) -> bool {
        self.given.is_some() && note == Note::MayBePairs
    }

    /// The goal for a command that reads no boards. `side` applies if nothing gives a size.
    pub(crate) fn standalone(target: &Target, side: usize) -> Result<Arc<Board>, Failure> {
        let shape =
            target.size.map_or_else(|| Shape::new(side, side), Ok).map_err(Failure::usage)?;
        Ok(Self::new(target)?.for_shape(shape))
    }

    fn for_shape(&mut self, shape: Shape) -> Arc<Board> {
        let layout = match &self.given {
            Some(Given::Board(board)) => return board.clone(),
            Some(Given::Layout(layout)) => *layout,
            None => Layout::default(),
        };
        self.last.take_if(|last| last.shape() != shape);
        self.last.get_or_insert_with(|| Arc::new(Board::goal(layout, shape))).clone()
    }
}
