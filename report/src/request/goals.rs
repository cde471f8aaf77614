//! Which goal each board is solved to.

use std::io::Read;
use std::sync::Arc;

use slide_npuzzle::{
    Board, Diagram, Error, Face, Grid, Layout, Metric, Mismatch, Notation, Problem, Shape,
};
use slide_read::{Goal, Spelling, Tiles};

use super::bad_input::BadInput;
use crate::task::{NoSolve, Task};
use crate::wording::Wording;

/// Gives each board its goal and its metric.
pub struct Goals {
    pub(super) given: Option<Goal>,
    /// Most batches have one shape, and so one goal.
    last: Option<Arc<Board>>,
    metric: Metric,
    pub(super) wording: Wording,
}

impl Goals {
    /// Until a goal is asked for, a board has the one that its input states, or else the usual one.
    pub fn new(metric: Metric, wording: Wording) -> Self {
        Self { given: None, last: None, metric, wording }
    }

    /// Asks for the standard goal called `name`, and says whether there is one.
    pub fn ask_for_layout(&mut self, name: &[u8]) -> bool {
        let is_named = |layout: &&Layout| name.eq_ignore_ascii_case(layout.name().as_bytes());
        self.given = Layout::ALL.iter().find(is_named).copied().map(Goal::Layout);
        self.given.is_some()
    }

    /// Asks for any other goal.
    pub fn ask_for(&mut self, goal: Tiles) {
        self.given = Some(Goal::Tiles(goal));
    }

    /// Asks for the goal written in `source`.
    pub fn ask_for_text(&mut self, source: impl Read, size: Option<Shape>) -> Result<(), BadInput> {
        let goal = Goal::read(source, size);
        self.given = Some(goal.map_err(|error| BadInput::unread("", error, self.wording))?);
        Ok(())
    }

    /// The goal that was asked for, unless it is a standard one.
    pub fn tiles(&self) -> Option<&Tiles> {
        if let Some(Goal::Tiles(goal)) = &self.given { Some(goal) } else { None }
    }

    /// Whether the boards must have the goal's own tiles, and so are no ordinary boards.
    pub fn has_own_tiles(&self) -> bool {
        self.given.as_ref().and_then(Goal::own_tiles).is_some()
    }

    /// The shape of the goal that was asked for, if it has just one.
    pub fn shape(&self) -> Option<Shape> {
        self.given.as_ref()?.shape()
    }

    /// Fails if `work` cannot take the goal.
    pub fn require_ordinary(&self, work: &'static str) -> Result<(), String> {
        let Some(Tiles::Named(goal)) = self.tiles() else { return Ok(()) };
        let cause = why_not_ordinary(goal);
        let option = self.wording.say("--goal");
        Err(format!("{}; in {option}, {cause}", Error::OnlyOrdinary(work)))
    }

    /// The goal for `work` that reads no boards. `shape` applies unless the goal has its own.
    pub fn standalone(&mut self, shape: Shape, work: &'static str) -> Result<Arc<Board>, String> {
        self.require_ordinary(work).map(|()| self.for_shape(shape))
    }

    /// The task of solving `board`. A goal that was asked for wins over one that is `stated` with it.
    #[inline]
    pub fn task(&mut self, board: Tiles, stated: Option<Tiles>) -> Result<Task, Mismatch> {
        let stated = stated.filter(|_| self.given.is_none());
        let problem = match (board, stated) {
            (Tiles::Numbered(board, spelling), Some(Tiles::Numbered(goal, _))) => {
                Problem::new(board.into(), Board::from(goal))?.spelt(spelling)
            }
            (Tiles::Numbered(board, spelling), None)
                if !matches!(self.tiles(), Some(Tiles::Named(_))) =>
            {
                let goal = self.for_shape(board.shape());
                Problem::new(board.into(), goal)?.spelt(spelling)
            }
            (board, stated) => {
                let goal = stated.or_else(|| self.tiles().cloned()).map(Tiles::into_diagram);
                let goal = goal.unwrap_or_else(|| Diagram::from(&*self.for_shape(board.shape())));
                // A goal with numbers takes letters for the numbers that they stand for.
                let board = match board {
                    Tiles::Numbered(board, _) if goal.is_numbered() => {
                        Tiles::Numbered(board, Spelling::Numbers)
                    }
                    board => board,
                };
                Problem::from_diagrams(&board.into_diagram(), &goal)?
            }
        };
        Ok(self.task_of(problem))
    }

    /// The task that the written `moves` solve.
    pub fn task_behind(
        &mut self,
        moves: &str,
        shape: Shape,
        notation: Notation,
    ) -> Result<Task, NoSolve> {
        let goal = self.given.clone().unwrap_or(Goal::Layout(Layout::default()));
        let solved = self.task(goal.for_shape(shape), None);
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

    #[inline]
    fn task_of(&self, problem: Problem) -> Task {
        Task { wording: self.wording, ..Task::new(problem.in_metric(self.metric)) }
    }

    #[inline]
    fn for_shape(&mut self, shape: Shape) -> Arc<Board> {
        let (shape, given) = (self.shape().unwrap_or(shape), &self.given);
        self.last.take_if(|last| last.shape() != shape);
        let make = || match given {
            Some(Goal::Tiles(Tiles::Numbered(goal, _))) => goal.clone().into(),
            Some(Goal::Layout(layout)) => Board::goal(*layout, shape),
            _ => Board::goal(Layout::default(), shape),
        };
        self.last.get_or_insert_with(|| Arc::new(make())).clone()
    }
}

fn why_not_ordinary(goal: &Diagram) -> String {
    let number = |face: &Face| match face {
        Face::Blank => Ok(0),
        Face::Number(number) => Ok(*number),
        Face::Any => Err("there is a ?".to_owned()),
        _ => Err("the tiles have names".to_owned()),
    };
    let numbers: Result<Vec<_>, _> = goal.faces().iter().map(number).collect();
    let board =
        numbers.and_then(|tiles| Board::new(goal.shape(), &tiles).map_err(|it| it.to_string()));
    board.err().unwrap_or_default()
}
