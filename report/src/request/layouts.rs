//! The tasks of blocks, cars, and tiles among walls.

use slide_blocks::Problem;
use slide_engine::grid::{Metric, Pieces};
use slide_engine::{Face, Outline, Picture};
use slide_read::Diagram;

use super::settings::Request;
use crate::task::Task;

impl Request {
    pub(super) fn layout(&self, board: &Diagram, goal: Option<Diagram>) -> Result<Task, String> {
        let board = Picture::clone(board).showing(self.pieces());
        self.with_goal(goal, |goal, metric| Problem::new(&board, goal, metric))
    }

    /// One whose scrambles are new layouts.
    pub(super) fn open_layout(&self, goal: Option<Diagram>) -> Result<Task, String> {
        self.with_goal(goal, |goal, metric| {
            Problem::open(self.pieces(), self.framing.size, goal, metric)
        })
    }

    fn with_goal(
        &self,
        goal: Option<Diagram>,
        make: impl FnOnce(Option<&Picture>, Metric) -> Result<Problem, slide_blocks::Mismatch>,
    ) -> Result<Task, String> {
        if goal.as_ref().is_some_and(|goal| !goal.is_named()) {
            return Err("a goal names its pieces, and this one has only shapes".into());
        } else if self.move_order.is_some() {
            return Err(self.wording.say("--move-order is for tiles with no walls"));
        }
        let problem = make(goal.as_deref(), self.metric.unwrap_or(self.pieces().metrics()[0]));
        Ok(Task::new(problem.map_err(|mismatch| mismatch.to_string())?).worded(self.wording))
    }
}

pub(super) fn has_walls(tiles: &Diagram) -> bool {
    tiles.faces().contains(&Face::Wall)
}

/// Whether like tiles may as well be whole pieces. There are then several blanks, and each group
/// is a solid rectangle, or else the `goal` leaves cells open and has each of its own whole.
/// A goal that shows every cell, and gives a group another shape, can only be of tiles.
pub(super) fn may_be_pieces(board: &Diagram, goal: Option<&Diagram>) -> bool {
    let blanks = board.faces().iter().filter(|face| **face == Face::Blank).count();
    let (shape, outlines) =
        (board.shape(), |it: &Diagram| Picture::clone(it).showing(Pieces::Blocks).outlines().ok());
    let Some(own) =
        (blanks > 1 && shape.cells() <= Pieces::MOST_CELLS).then(|| outlines(board)).flatten()
    else {
        return false;
    };
    let is_solid = |Outline { cells, .. }: &Outline| {
        let ((top, left), (bottom, right)) =
            (shape.position(cells[0]), shape.position(cells[cells.len() - 1]));
        let is_inside = |&cell: &usize| (left..=right).contains(&shape.position(cell).1);
        cells.iter().all(is_inside) && cells.len() == (bottom - top + 1) * (right + 1 - left)
    };
    let keeps_shapes = |goal: &Diagram| {
        let is_moved = |home: &Outline| {
            let steps =
                |it: &Outline| Vec::from_iter(it.cells.windows(2).map(|two| two[1] - two[0]));
            own.iter().any(|piece| piece.face == home.face && steps(piece) == steps(home))
        };
        let are_moved = |homes: Vec<Outline>| {
            homes.iter().all(is_moved) && homes.iter().any(|it| it.cells.len() > 1)
        };
        outlines(goal).is_some_and(are_moved)
    };
    let is_all_solid = || own.iter().all(is_solid);
    own.iter().any(|piece| piece.cells.len() > 1)
        && match goal {
            Some(goal) if goal.faces().contains(&Face::Any) => is_all_solid() || keeps_shapes(goal),
            _ => is_all_solid() && goal.is_none_or(keeps_shapes),
        }
}
