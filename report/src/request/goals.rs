//! Which goal each board is solved to.

use std::io::{Cursor, Read};
use std::sync::Arc;

use slide_npuzzle::{
    Board, Diagram, Error, Face, Grid, Layout, Metric, Mismatch, Notation, Note, Problem, Reader,
    Shape,
};

use super::bad_input::BadInput;
use crate::task::{NoSolve, Task};
use crate::wording::Wording;

/// More than any diagram takes.
const DIAGRAM_BYTES: u64 = 2 << 20;

/// Gives each board its goal and its metric.
pub struct Goals {
    given: Option<Given>,
    /// Most batches have one shape, and so one goal.
    last: Option<Arc<Board>>,
    metric: Metric,
    pub(super) wording: Wording,
}

enum Given {
    Layout(Layout),
    Board(Arc<Board>),
    /// With why it is no ordinary board.
    Diagram(Diagram, String),
}

impl Goals {
    /// Until a goal is asked for, a board has the one that its input states, or else the usual one.
    pub fn new(metric: Metric, wording: Wording) -> Self {
        Self { given: None, last: None, metric, wording }
    }

    /// Asks for the standard goal called `name`, and says whether there is one.
    pub fn ask_for_layout(&mut self, name: &[u8]) -> bool {
        let is_named = |layout: &&Layout| name.eq_ignore_ascii_case(layout.name().as_bytes());
        self.given = Layout::ALL.iter().find(is_named).copied().map(Given::Layout);
        self.given.is_some()
    }

    /// Asks for an ordinary goal.
    pub fn ask_for_board(&mut self, goal: Board) {
        self.given = Some(Given::Board(Arc::new(goal)));
    }

    /// Asks for a goal that is no ordinary board, for the reason `cause`.
    pub fn ask_for_diagram(&mut self, goal: Diagram, cause: &str) {
        let cause = if has(&goal, &Face::Any) {
            "there is a ?"
        } else if has_names(&goal) {
            "the tiles have names"
        } else {
            cause
        };
        self.given = Some(Given::Diagram(goal, cause.to_owned()));
    }

    /// Asks for the goal written in `source`, which errors call `name`. Whatever reads as an
    /// ordinary board is one, unless it has a `?` for a cell.
    pub fn ask_for_text(
        &mut self,
        name: &str,
        mut source: impl Read,
        size: Option<Shape>,
    ) -> Result<(), BadInput> {
        let wording = self.wording;
        let refuse = |error| BadInput::unread("", error, wording);
        let mut start = Vec::new();
        let read = source.by_ref().take(DIAGRAM_BYTES).read_to_end(&mut start);
        read.map_err(|error| format!("{name}: {error}"))?;
        let (diagram, has_query) = (Diagram::read(start.as_slice(), size), start.contains(&b'?'));
        match (Reader::new(Cursor::new(start).chain(source)).size(size).only(), diagram) {
            (_, Ok(goal)) if has(&goal, &Face::Any) => self.ask_for_diagram(goal, ""),
            (Ok(entry), _) => self.ask_for_board(entry.board),
            (Err(error), Ok(goal)) if has(&goal, &Face::Blank) => {
                self.ask_for_diagram(goal, error.cause());
            }
            (Err(error), Ok(goal)) if has_names(&goal) => {
                let advice = "if its tiles have names, it needs a blank: write 0 or _";
                return Err(refuse(error).advising(advice));
            }
            (Err(_), Err(error)) if has_query => return Err(refuse(error)),
            (Err(error), _) => return Err(refuse(error)),
        }
        Ok(())
    }

    /// The goal that was asked for, if it is no ordinary board.
    pub fn diagram(&self) -> Option<&Diagram> {
        match &self.given {
            Some(Given::Diagram(goal, _)) => Some(goal),
            _ => None,
        }
    }

    /// The same, if its boards are no ordinary boards either.
    pub fn with_own_tiles(&self) -> Option<&Diagram> {
        self.diagram().filter(|goal| !goal.is_numbered())
    }

    /// The shape of the goal that was asked for, if it has just one.
    pub fn shape(&self) -> Option<Shape> {
        match &self.given {
            Some(Given::Board(goal)) => Some(goal.shape()),
            _ => self.diagram().map(Diagram::shape),
        }
    }

    /// Fails if `work` cannot take the goal.
    pub fn require_ordinary(&self, work: &'static str) -> Result<(), String> {
        let Some(Given::Diagram(_, cause)) = &self.given else { return Ok(()) };
        let option = self.wording.say("--goal");
        Err(format!("{}; in {option}, {cause}", Error::OnlyOrdinary(work)))
    }

    /// The goal for `work` that reads no boards. `shape` applies unless the goal has its own.
    pub fn standalone(&mut self, shape: Shape, work: &'static str) -> Result<Arc<Board>, String> {
        self.require_ordinary(work).map(|()| self.for_shape(shape))
    }

    /// The task of solving `board`. A goal that was asked for wins over one that is `stated` with it.
    #[inline]
    pub fn task(&mut self, board: Board, stated: Option<Board>) -> Result<Task, Mismatch> {
        let goal = match (&self.given, stated) {
            (Some(Given::Diagram(goal, _)), _) => {
                return self.task_between(&Diagram::from(&board), goal);
            }
            (None, Some(stated)) => Arc::new(stated),
            _ => self.for_shape(board.shape()),
        };
        Problem::new(board, goal).map(|problem| self.task_of(problem))
    }

    /// The task of taking any `board` to any `goal`.
    pub fn task_between(&self, board: &Diagram, goal: &Diagram) -> Result<Task, Mismatch> {
        Problem::from_diagrams(board, goal).map(|problem| self.task_of(problem))
    }

    /// The task that the written `moves` solve.
    pub fn task_behind(
        &mut self,
        moves: &str,
        shape: Shape,
        notation: Notation,
    ) -> Result<Task, NoSolve> {
        let solved = match self.diagram() {
            Some(goal) => self.task_between(goal, goal),
            None => {
                let goal = self.for_shape(shape);
                self.task(Board::clone(&goal), None)
            }
        };
        let solved = solved.map_err(|_| {
            NoSolve::unclear(
                "a goal with ? does not show where the moves end, so give the board too",
            )
        })?;
        let before = solved.problem.before_moves(moves, notation).map_err(NoSolve::unclear)?;
        before.map(|problem| self.task_of(problem)).ok_or_else(|| {
            let options = self.wording.say("--size, --goal and --notation");
            NoSolve::wrong(format!(
                "no {shape} board reaches the goal by these moves; check {options}"
            ))
        })
    }

    /// Whether a goal that was asked for leaves no room for this doubt.
    pub(super) fn settles(&self, note: Note) -> bool {
        self.given.is_some() && note == Note::MayBePairs
    }

    #[inline]
    fn task_of(&self, problem: Problem) -> Task {
        Task { wording: self.wording, ..Task::new(problem.in_metric(self.metric)) }
    }

    #[inline]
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

fn has(goal: &Diagram, face: &Face) -> bool {
    goal.faces().contains(face)
}

fn has_names(goal: &Diagram) -> bool {
    goal.faces().iter().any(|face| matches!(face, Face::Name(_)))
}
