//! A [`Problem`] as the engine sees it, with its heuristics.

use slide_engine::grid::{Cells, Direction, Goal, Grid, Metric, Shape};
use slide_engine::runtime::Budget;
use slide_engine::{Error, Estimate, Face, Heuristic, Instance, Picture};

use super::prover::databases;
use crate::model::{Board, Incumbent, Move, Moves, Problem, unsolved};
use crate::patterns::Tier;

impl Instance for Problem {
    type Solution = Moves;

    fn state(&self) -> Cells {
        self.only_goal()
            .map_or_else(|| Cells::new(self.shape(), &self.kinds()), |_| self.board.clone())
    }

    /// The tiles that the goal does not ask for keep their order.
    fn at(&self, state: Cells) -> Self {
        let mut there = self.clone();
        there.board = state;
        if self.only_goal().is_none() {
            let last = self.rules().unwanted_kind();
            let mut unwanted = self.board.tiles().filter(|&tile| tile >= last);
            let named = |kind| if kind == last { unwanted.next().unwrap_or(kind) } else { kind };
            there.board = Cells::new(self.shape(), &Vec::from_iter(there.board.tiles().map(named)));
        }
        there
    }

    /// An ordinary board has numbers, even if it is spelt in letters.
    fn picture(&self, state: &Cells) -> Picture {
        let is_numbered = self.boards().is_some();
        Picture::of(
            state,
            |kind| if is_numbered { Face::of(kind) } else { self.face_of_kind(kind) },
        )
    }

    fn join(&self, moves: Vec<Move>) -> Moves {
        self.list(moves)
    }

    fn split(&self, solution: &Moves) -> impl Iterator<Item = Move> {
        let mut steps = self.steps(solution).zip(solution.numbers(self.metric)).peekable();
        std::iter::from_fn(move || {
            let (first, number) = steps.next()?;
            let more = std::iter::from_fn(|| steps.next_if(|(_, next)| *next == number)).count();
            Some(Move { length: 1 + more as u32, ..first })
        })
    }

    fn heuristics(&self) -> Vec<Heuristic> {
        Heuristic::ALL.to_vec()
    }

    fn heuristic(&self, name: Heuristic, budget: &Budget) -> Result<Estimate<'_, Cells>, Error> {
        if name == Heuristic::Patterns && !self.is_solvable() {
            return Err(Error::Unsolvable);
        } else if let Some(goal) = self.ordinary_goal() {
            return ordinary_heuristic(name, goal, budget);
        }
        let rules = self.rules();
        Ok(match name {
            Heuristic::Misplaced => Box::new(move |kinds| rules.misplaced(kinds)),
            Heuristic::Manhattan => Box::new(move |kinds| rules.manhattan(kinds)),
            Heuristic::Patterns => {
                let too_large = || {
                    Error::refused("other goals and metrics have pattern tables for up to 64 cells")
                };
                let databases = databases(rules, budget)?.ok_or_else(too_large)?;
                Box::new(move |kinds| databases.estimate(kinds))
            }
            _ => {
                return Err(Error::refused(format_args!(
                    "{} is only for the ordinary puzzle; other goals and metrics have misplaced, manhattan and patterns",
                    name.name()
                )));
            }
        })
    }

    #[inline]
    fn shape(&self) -> Shape {
        self.shape()
    }

    #[inline]
    fn metric(&self) -> Metric {
        self.metric
    }

    fn solvability(&self) -> Option<bool> {
        Some(self.is_solvable())
    }

    fn incumbent(&self) -> Incumbent {
        match self.ordinary_goal() {
            Some(goal) => Incumbent {
                lower: Goal::new(goal).manhattan(&self.board).into(),
                ..unsolved(self.metric)
            },
            None => Incumbent {
                lower: self.rules().manhattan(&self.state()).into(),
                ..Incumbent::new(self.metric, 1)
            },
        }
    }

    fn moves(&self, is_last: bool) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(&self.board, is_last, |step| moves.push(step));
        moves
    }

    fn play(&mut self, step: &Move) -> bool {
        (1..=self.metric.reach()).contains(&(step.length as usize)) && self.play(*step)
    }

    fn direction(step: &Move) -> Option<Direction> {
        Some(step.direction)
    }
}

/// A heuristic for the ordinary puzzle, on boards of any type.
pub(crate) fn ordinary_heuristic<S: Grid + 'static>(
    name: Heuristic,
    target: &Board,
    budget: &Budget,
) -> Result<Estimate<'static, S>, Error> {
    let (shape, goal) = (target.shape(), Goal::new(target));
    let formula: fn(&Goal, &S) -> u32 = match name {
        Heuristic::Misplaced => Goal::misplaced,
        Heuristic::Gaschnig => Goal::gaschnig,
        Heuristic::Euclidean => Goal::euclidean,
        // It is a third of a named search's time, and quicker to look up than to work out.
        Heuristic::Manhattan if shape.cells() <= 16 => {
            let mut distances = [[0; 16]; 16];
            for (cell, tile) in
                (0..shape.cells()).flat_map(|cell| (1..shape.cells()).map(move |tile| (cell, tile)))
            {
                distances[cell][tile] = shape.distance(cell, goal.home(tile as u32)) as u32;
            }
            return Ok(Box::new(move |board| {
                board
                    .tiles()
                    .zip(&distances)
                    .map(|(tile, from_cell)| from_cell[tile as usize % 16])
                    .sum()
            }));
        }
        Heuristic::Manhattan => Goal::manhattan,
        Heuristic::LinearConflict => Goal::linear_conflict,
        Heuristic::Patterns => {
            let tier = Tier::standard(shape, target.blank());
            let space = budget.table(&tier.ok_or_else(|| no_tables(shape, Metric::Single))?)?;
            return Ok(Box::new(move |board| {
                space.heuristic.estimate(board.tiles().map(|it| goal.home(it)))
            }));
        }
        other => {
            return Err(Error::refused(format_args!(
                "numbered tiles have no heuristic called {}",
                other.name()
            )));
        }
    };
    Ok(Box::new(move |board| formula(&goal, board)))
}

pub(crate) fn no_tables(shape: Shape, metric: Metric) -> Error {
    let (kind, cells) = if metric == Metric::Multi { ("multi-tile", 16) } else { ("pattern", 25) };
    Error::refused(format_args!(
        "there are no {kind} tables for {shape}: they need at most {cells} cells, on two or more rows and columns"
    ))
}
