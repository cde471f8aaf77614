//! Which goal each board is solved to.

use std::io::{Cursor, Read};
use std::sync::Arc;

use slide_npuzzle::{
    Board, Diagram, Entry, Error, Face, Grid, Layout, Mismatch, Note, Problem, Reader, Shape,
};

use crate::advice::explained;
use crate::args::Target;
use crate::exit::Failure;
use crate::source::Source;

/// More than any diagram takes.
const DIAGRAM_BYTES: u64 = 2 << 20;

pub(crate) struct Goals {
    given: Option<Given>,
    /// Most batches have one shape, and so one goal.
    last: Option<Arc<Board>>,
}

enum Given {
    Layout(Layout),
    Board(Arc<Board>),
    /// With why it is no ordinary board.
    Diagram(Diagram, String),
}

impl Goals {
    pub(crate) fn new(target: &Target) -> Result<Self, Failure> {
        let Some(text) = &target.goal else { return Ok(Self { given: None, last: None }) };
        let given = match Layout::ALL.iter().find(|layout| text.eq_ignore_ascii_case(layout.name()))
        {
            Some(&layout) => Given::Layout(layout),
            None => read(&Source::of(text), target.size).map_err(|cause| {
                Failure::usage(format_args!(
                    "--goal takes blank-last, blank-first, snail or a board\n{cause}"
                ))
            })?,
        };
        Ok(Self { given: Some(given), last: None })
    }

    /// The goal, if its boards need the reader of diagrams.
    pub(crate) fn with_own_tiles(&self) -> Option<&Diagram> {
        match &self.given {
            Some(Given::Diagram(goal, _)) if !goal.is_numbered() => Some(goal),
            _ => None,
        }
    }

    /// Fails if `work` cannot take the goal.
    pub(crate) fn require_ordinary(&self, work: &'static str) -> Result<(), Failure> {
        let Some(Given::Diagram(_, cause)) = &self.given else { return Ok(()) };
        Err(Failure::usage(format_args!("{}; in --goal, {cause}", Error::OnlyOrdinary(work))))
    }

    /// A board that was read, with its goal. One that was asked for wins over one that the input states.
    pub(crate) fn problem(&mut self, entry: Entry) -> Result<Problem, Mismatch> {
        let goal = match (&self.given, entry.goal) {
            (Some(Given::Diagram(goal, _)), _) => {
                return Problem::from_diagrams(&Diagram::from(&entry.board), goal);
            }
            (None, Some(stated)) => Arc::new(stated),
            _ => self.for_shape(entry.board.shape()),
        };
        Problem::new(entry.board, goal)
    }

    /// Whether a goal that was asked for leaves no room for this doubt.
    pub(crate) fn settles(&self, note: Note) -> bool {
        self.given.is_some() && note == Note::MayBePairs
    }

    /// The goal for `work` that reads no boards. `side` applies if nothing gives a size.
    pub(crate) fn standalone(
        target: &Target,
        side: usize,
        work: &'static str,
    ) -> Result<Arc<Board>, Failure> {
        let shape =
            target.size.map_or_else(|| Shape::new(side, side), Ok).map_err(Failure::usage)?;
        let mut goals = Self::new(target)?;
        goals.require_ordinary(work).map(|()| goals.for_shape(shape))
    }

    /// The goal as a board of `shape` that is solved already.
    pub(crate) fn solved(&mut self, shape: Shape) -> Result<Problem, Mismatch> {
        if let Some(Given::Diagram(goal, _)) = &self.given {
            return Problem::from_diagrams(goal, goal);
        }
        let goal = self.for_shape(shape);
        Problem::new(Board::clone(&goal), goal)
    }

    fn for_shape(&mut self, shape: Shape) -> Arc<Board> {
        let layout = match &self.given {
            Some(Given::Board(board)) => return board.clone(),
            Some(Given::Layout(layout)) => *layout,
            _ => Layout::default(),
        };
        self.last.take_if(|last| last.shape() != shape);
        self.last.get_or_insert_with(|| Arc::new(Board::goal(layout, shape))).clone()
    }
}

/// Whatever reads as an ordinary board is one, unless it has a `?` for a cell.
fn read(source: &Source, size: Option<Shape>) -> Result<Given, String> {
    let (mut rest, mut start) = (source.bytes()?, Vec::new());
    let read = rest.by_ref().take(DIAGRAM_BYTES).read_to_end(&mut start);
    read.map_err(|error| format!("{}: {error}", source.name()))?;
    let (diagram, has_query) = (Diagram::read(start.as_slice(), size), start.contains(&b'?'));
    let has = |goal: &Diagram, face| goal.faces().contains(&face);
    let has_names = |goal: &Diagram| goal.faces().iter().any(|face| matches!(face, Face::Name(_)));
    match (Reader::new(Cursor::new(start).chain(rest)).size(size).only(), diagram) {
        (_, Ok(goal)) if has(&goal, Face::Any) => {
            Ok(Given::Diagram(goal, "there is a ?".to_owned()))
        }
        (Ok(entry), _) => Ok(Given::Board(Arc::new(entry.board))),
        (Err(error), Ok(goal)) if has(&goal, Face::Blank) => {
            let cause = if has_names(&goal) { "the tiles have names" } else { error.cause() };
            Ok(Given::Diagram(goal, cause.to_owned()))
        }
        (Err(error), Ok(goal)) if has_names(&goal) => Err(format!(
            "{}\nif its tiles have names, it needs a blank: write 0 or _",
            explained(&error)
        )),
        (Err(_), Err(error)) if has_query => Err(explained(&error)),
        (Err(error), _) => Err(explained(&error)),
    }
}
