//! The boards that a program is given.

use std::collections::HashSet;

use slide_engine::grid::{Metric, Pieces};
use slide_engine::{Error, Face, Picture, Sample};
use slide_npuzzle::Problem;

use super::exam::{Case, Exam};
use super::rules::Opening;
use crate::puzzle::Boards;
use crate::task::Task;

/// Up to this many cells, the boards go as far as any does.
const WHOLLY_COVERED: usize = 10;
/// Otherwise they go this far: for the ordinary puzzle, and for others, whose far boards take long to make.
const FARTHEST: [u64; 2] = [40, 16];
/// Each board is held whole, and with its input.
const MOST_CELLS: usize = 10_000;
/// Draws for each board that is wanted. Some distances have only one or two.
const TRIES: usize = 8;
/// So many rows have a board with the blank at each end.
const ROWS_WITH_ENDS: usize = 4;

/// Boards with no repeats.
#[derive(Default)]
struct Chosen {
    tasks: Vec<Task>,
    seen: HashSet<Picture>,
}

impl Chosen {
    fn add(&mut self, task: Task) {
        if self.seen.insert(task.board()) {
            self.tasks.push(task);
        }
    }

    /// Adds up to `count` of the `sample`. Says whether there are such boards.
    fn draw(
        &mut self,
        boards: &mut dyn Boards,
        sample: &Sample,
        count: usize,
    ) -> Result<bool, Error> {
        let wanted = self.tasks.len().saturating_add(count);
        let mut repeats = 0;
        while self.tasks.len() < wanted && repeats < TRIES {
            let before = self.tasks.len();
            match boards.draw(sample) {
                Ok((board, _)) => self.add(board.into()),
                Err(Error::Stopped(reason)) => return Err(reason.into()),
                Err(_) => return Ok(false),
            }
            repeats = if self.tasks.len() > before { 0 } else { repeats + 1 };
        }
        Ok(true)
    }
}

impl Exam {
    /// The cases of these `tasks`, the easiest first.
    pub fn cases(&self, tasks: Vec<Task>) -> Result<Vec<Case>, Error> {
        let mut cases =
            tasks.into_iter().map(|task| self.case(&[], task)).collect::<Result<Vec<_>, _>>()?;
        cases.sort_by_key(Case::rank);
        // Several boards in one run show what a program forgets to clear.
        if self.rules.opening == Opening::Count && cases.len() > 1 {
            let last = cases.len() - 1;
            for [before @ .., judged] in [[last / 8, 0, last / 4], [last / 4, last, last / 3]] {
                let before = before.map(|at| cases[at].task.board());
                cases.push(self.case(&before, cases[judged].task.clone())?);
            }
        }
        Ok(cases)
    }

    /// So many boards at each distance up to the `farthest`, and those that catch the usual faults.
    pub fn seeded(&self, count: usize, farthest: Option<u64>) -> Result<Vec<Task>, Error> {
        let goal = self.request.solved().map_err(Error::refused)?;
        let (shape, is_tiles) = (goal.shape(), self.request.pieces() == Pieces::Tiles);
        if shape.cells() > MOST_CELLS {
            return Err(Error::refused(
                "seeded boards have at most 10,000 cells; give larger ones before the --",
            ));
        }
        let is_ordinary = goal.metric() == Metric::Single
            && goal.get::<Problem>().is_some_and(|it| it.boards().is_some());
        let is_covered = is_tiles && shape.cells() <= WHOLLY_COVERED;
        let usual = if is_covered { u64::MAX } else { FARTHEST[usize::from(!is_ordinary)] };
        let (mut boards, mut chosen, mut reached) =
            (goal.scrambler(self.seed, &self.solver)?, Chosen::default(), 0);
        for distance in 0..=farthest.unwrap_or(usual) {
            if !chosen.draw(&mut *boards, &Sample::AtDistance(distance..=distance), count)? {
                break;
            }
            reached = distance;
        }
        if is_tiles {
            let rows = (0..shape.rows().min(ROWS_WITH_ENDS)).map(|row| row * shape.columns());
            let mut ends =
                Vec::from_iter(rows.flat_map(|first| [first, first + shape.columns() - 1]));
            let near = Sample::AtDistance(0..=reached.min(12));
            for _ in 0..TRIES * TRIES * ends.len() {
                let (task, wanted) = (Task::from(boards.draw(&near)?.0), ends.len());
                let board = task.board();
                ends.retain(|&end| {
                    board.faces()[end] != Face::Blank || chosen.seen.contains(&board)
                });
                if ends.len() < wanted {
                    chosen.add(task);
                }
            }
            self.exchanged(&goal.board())
                .filter(Task::is_unsolvable)
                .into_iter()
                .for_each(|it| chosen.add(it));
        }
        chosen.draw(&mut *boards, &Sample::Unsolvable, count)?;
        Ok(chosen.tasks)
    }

    /// `board` with its last two tiles exchanged.
    fn exchanged(&self, board: &Picture) -> Option<Task> {
        let mut faces = board.faces().to_vec();
        let mut tiles = (0..faces.len()).rev().filter(|&cell| board.faces()[cell].is_piece());
        faces.swap(tiles.next()?, tiles.next()?);
        self.task(&Picture::new(board.shape(), faces).ok()?, |_| ())
    }

    /// Boards that are nearer the goal than that of `case`, the nearest first. Those on its way
    /// there are likely to share what made it fail. Each `round` after 0 adds more random ones.
    pub(super) fn nearer(&self, case: &Case, round: u64) -> Result<Vec<Task>, Error> {
        let (Case { task, answer, .. }, mut chosen) = (case, Chosen::default());
        let Some(moves) = answer.moves().filter(|_| case.boards == 1) else {
            return Ok(Vec::new());
        };
        let (mut boards, way) = (
            task.scrambler(self.seed.wrapping_add(round), &self.solver)?,
            task.way(moves, FARTHEST[0]),
        );
        for (distance, on_the_way) in (0..).zip(way.into_iter().rev()) {
            chosen.add(on_the_way.into());
            if round > 0 && task.pieces() == Some(Pieces::Tiles) {
                chosen.draw(
                    &mut *boards,
                    &Sample::AtDistance(distance..=distance),
                    2 << round.min(10),
                )?;
            }
        }
        Ok(chosen.tasks)
    }
}
