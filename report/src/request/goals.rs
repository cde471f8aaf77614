//! Which goal each board is solved to.

use std::sync::Arc;

use slide_engine::Face;
use slide_engine::grid::{Grid, Layout, Shape};
use slide_npuzzle::{Board, Mismatch, Problem};
use slide_read::{Chunk, Diagram, Goal, Spelling, Tiles};

use super::bad_input::BadInput;
use super::names::named;
use super::settings::Request;
use crate::task::{NoSolve, Task};

impl Request {
    /// Asks for the standard goal called `name`, and says whether there is one.
    pub fn ask_for_layout(&mut self, name: &[u8]) -> bool {
        let layout =
            str::from_utf8(name).ok().and_then(|name| named(name, Layout::ALL, Layout::name));
        self.framing.goal = layout.map(Goal::Layout);
        self.framing.goal.is_some()
    }

    /// Asks for the goal written in `source`, which may have a `size` of its own.
    pub fn ask_for_text(
        &mut self,
        source: impl Iterator<Item = Chunk>,
        size: Option<Shape>,
    ) -> Result<(), BadInput> {
        let goal = Goal::read(source, size.or(self.framing.size));
        self.framing.goal = Some(goal.map_err(|error| BadInput::unread("", error, self.wording))?);
        Ok(())
    }

    /// The goal that was asked for, unless it is a standard one.
    fn tiles(&self) -> Option<&Tiles> {
        if let Some(Goal::Tiles(goal)) = &self.framing.goal { Some(goal) } else { None }
    }

    /// The shape of the goal that was asked for, if it has just one.
    pub fn goal_shape(&self) -> Option<Shape> {
        self.framing.goal.as_ref()?.shape()
    }

    /// A board that meets the goal, for work that reads none. It is 3x3 if nothing gives a size.
    pub fn solved(&self) -> Result<Task, Mismatch> {
        self.solved_tiles().map(|problem| self.task_of(problem))
    }

    fn solved_tiles(&self) -> Result<Problem, Mismatch> {
        let shape = self.framing.size.unwrap_or(Shape::new(3, 3).expect("a valid size"));
        match self.framing.goal.clone().unwrap_or(Goal::Layout(Layout::default())).for_shape(shape)
        {
            Tiles::Numbered(goal, spelling) => {
                Ok(Problem::new(goal.clone().into(), Board::from(goal))?.spelt(spelling))
            }
            Tiles::Named(goal) => Problem::solved(&goal),
        }
    }

    /// The task of solving `board`. A goal that was asked for wins over one that is `stated` with it.
    pub fn task(&mut self, board: Tiles, stated: Option<Tiles>) -> Result<Task, Mismatch> {
        let stated = stated.filter(|_| self.framing.goal.is_none());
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
    pub fn task_behind(&self, moves: &str) -> Result<Task, NoSolve> {
        if matches!(self.tiles(), Some(Tiles::Named(goal)) if goal.faces().contains(&Face::Any)) {
            return Err(NoSolve::unclear(
                "a goal with ? does not show where the moves end, so give the board too",
            ));
        }
        let solved = self.solved_tiles().map_err(NoSolve::unclear)?;
        let (shape, before) =
            (solved.shape(), solved.before_moves(moves, self.notation).map_err(NoSolve::unclear)?);
        before.map(|problem| self.task_of(problem)).ok_or_else(|| {
            let options = self.wording.say("--size, --goal and --notation");
            NoSolve::wrong(format!(
                "no {shape} board reaches the goal by these moves; check {options}"
            ))
        })
    }

    /// Not inline, or each front end would compile every search again.
    fn task_of(&self, problem: Problem) -> Task {
        let mut task = Task::new(problem.in_metric(self.metric));
        task.wording = self.wording;
        task
    }

    fn for_shape(&mut self, shape: Shape) -> Arc<Board> {
        let (shape, given) = (self.goal_shape().unwrap_or(shape), &self.framing.goal);
        self.last_goal.take_if(|last| last.shape() != shape);
        let make = || match given {
            Some(Goal::Tiles(Tiles::Numbered(goal, _))) => goal.clone().into(),
            Some(Goal::Layout(layout)) => Board::goal(*layout, shape),
            _ => Board::goal(Layout::default(), shape),
        };
        self.last_goal.get_or_insert_with(|| Arc::new(make())).clone()
    }
}
