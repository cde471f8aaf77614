//! Which goal each board is solved to.

use std::sync::Arc;

use slide_engine::Face;
use slide_engine::grid::{Grid, Layout, Metric, Pieces, Shape};
use slide_npuzzle::{Board, Mismatch, Problem};
use slide_read::{Chunk, Diagram, Goal, Spelling, Tiles};

use super::bad_input::BadInput;
use super::layouts::{has_walls, may_be_pieces};
use super::names::named;
use super::settings::Request;
use crate::task::{NoSolve, Task};
use crate::wording::Wording;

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
        let goal = Goal::read(source, size.or(self.framing.size), self.framing.pieces);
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

    /// A board that meets the goal, for work that reads none. Tiles are 3x3 if nothing gives a size.
    pub fn solved(&self) -> Result<Task, String> {
        match self.tiles() {
            _ if self.pieces() != Pieces::Tiles => {
                self.open_layout(self.goal_for(Shape::new(5, 4).ok(), None))
            }
            Some(Tiles::Named(walled)) if has_walls(walled) => {
                self.layout(&walled.filled(), Some(walled.clone()))
            }
            _ => self.task_of(self.solved_tiles().map_err(|it| it.to_string())?),
        }
    }

    /// The goal that was asked for or else the one `stated`, on a board of that `shape` if it is a standard one.
    fn goal_for(&self, shape: Option<Shape>, stated: Option<Tiles>) -> Option<Diagram> {
        let asked = self.framing.goal.clone().zip(shape).map(|(goal, shape)| goal.for_shape(shape));
        asked.or(stated).map(Tiles::into_diagram)
    }

    fn solved_tiles(&self) -> Result<Problem, Mismatch> {
        let shape = self.framing.size.unwrap_or(Shape::new(3, 3).expect("a valid size"));
        match self.framing.goal.clone().unwrap_or(Goal::Layout(Layout::default())).for_shape(shape)
        {
            Tiles::Numbered(goal, spelling) => {
                Ok(Problem::new(goal.clone().into(), Board::from(goal))?.spelt(spelling))
            }
            Tiles::Named(goal) => Problem::from_diagrams(&goal.filled(), &goal),
        }
    }

    /// The task of solving `board`. A goal that was asked for wins over one that is `stated` with it.
    pub fn task(&mut self, board: Tiles, stated: Option<Tiles>) -> Result<Task, String> {
        let stated = stated.filter(|_| self.framing.goal.is_none());
        let is_walled = |tiles: &Tiles| matches!(tiles, Tiles::Named(it) if has_walls(it));
        let goal = stated.as_ref().or(self.tiles());
        if self.pieces() != Pieces::Tiles || is_walled(&board) || goal.is_some_and(is_walled) {
            let (goal, board) = (self.goal_for(Some(board.shape()), stated), board.into_diagram());
            self.refuse_torn(&board, goal.as_ref())?;
            return self.layout(&board, goal);
        } else if let (Tiles::Named(board), Some(Tiles::Named(goal))) = (&board, goal) {
            self.refuse_torn(board, Some(goal))?;
        }
        let problem = self.tiles_problem(board, stated).map_err(|it| it.to_string())?;
        self.task_of(problem)
    }

    fn refuse_torn(&self, board: &Diagram, goal: Option<&Diagram>) -> Result<(), String> {
        if self.framing.pieces.is_some() || !may_be_pieces(board, goal) {
            return Ok(());
        }
        let (whole, loose) = (self.wording.whole_pieces(), self.wording.setting("puzzle", "tiles"));
        let loose = if self.wording == Wording::Form {
            String::new()
        } else {
            format!("; {loose} keeps them apart")
        };
        Err(format!("cells with the same name may be one piece or like tiles; {whole}{loose}"))
    }

    fn tiles_problem(&mut self, board: Tiles, stated: Option<Tiles>) -> Result<Problem, Mismatch> {
        Ok(match (board, stated) {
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
        })
    }

    /// The task that the written `moves` solve.
    pub fn task_behind(&self, moves: &str) -> Result<Task, NoSolve> {
        if self.pieces() != Pieces::Tiles
            || matches!(self.tiles(), Some(Tiles::Named(goal)) if has_walls(goal))
        {
            return Err(NoSolve::unclear("a review of blocks, cars or walls needs the board"));
        } else if matches!(self.tiles(), Some(Tiles::Named(goal)) if goal.faces().contains(&Face::Any))
        {
            return Err(NoSolve::unclear(
                "a goal with ? does not show where the moves end, so give the board too",
            ));
        }
        let solved = self.solved_tiles().map_err(NoSolve::unclear)?;
        let (shape, before) =
            (solved.shape(), solved.before_moves(moves, self.notation).map_err(NoSolve::unclear)?);
        let problem = before.ok_or_else(|| {
            let options = self.wording.say("--size, --goal and --notation");
            NoSolve::wrong(format!(
                "no {shape} board reaches the goal by these moves; check {options}"
            ))
        })?;
        self.task_of(problem).map_err(NoSolve::unclear)
    }

    /// Not inline, or each front end would compile every search again.
    fn task_of(&self, problem: Problem) -> Result<Task, String> {
        match self.metric.unwrap_or_default() {
            metric @ (Metric::Single | Metric::Multi) => {
                Ok(Task::new(problem.in_metric(metric)).worded(self.wording))
            }
            other => Err(format!(
                "tiles have the metrics single and multi; {} is for blocks and cars",
                other.name()
            )),
        }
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
