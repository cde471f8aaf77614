use std::sync::Arc;

use slide_engine::Levels;
use slide_engine::grid::{Direction, Grid, Metric};

use crate::model::Board;
use crate::patterns::{Blocks, Pattern, build, multi};
use crate::solver::{Error, Solver};

/// How many boards lie at each distance from a goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Census {
    /// The number of boards at distance 0, 1, 2 and so on.
    pub counts: Vec<u64>,
    /// Every board at the greatest distance, in order of their tiles.
    pub hardest: Vec<Board>,
    /// What distances are counted in.
    pub metric: Metric,
}

impl Census {
    pub(crate) const MAX_CELLS: usize = 12;
}

impl Solver {
    /// Counts every board that reaches `goal`, which has up to 12 cells or a single row or column.
    pub fn census(&self, goal: &Board) -> Result<Census, Error> {
        self.census_in(Metric::Single, goal)
    }

    /// The same with distances in `metric`.
    pub fn census_in(&self, metric: Metric, goal: &Board) -> Result<Census, Error> {
        let (shape, budget) = (goal.shape(), self.budget());
        let (counts, mut hardest) = if shape.is_line() && metric == Metric::Multi {
            // One move takes the blank anywhere.
            let mut boards = Vec::new();
            for direction in Direction::ALL {
                let mut board = goal.clone();
                boards.extend(std::iter::from_fn(|| board.slide(direction).map(|_| board.clone())));
            }
            (vec![1, boards.len() as u64], boards)
        } else if shape.is_line() {
            let levels =
                crate::variants::alone(&budget, false, |limits| Levels::count(goal, &limits));
            levels.stopped.map_or(Ok((levels.counts, levels.deepest)), Err)?
        } else if shape.cells() > Census::MAX_CELLS {
            return Err(Error::TooLargeForCensus(shape));
        } else if metric == Metric::Multi {
            multi::census(goal, &budget)?
        } else {
            let pattern = Pattern::exact(goal);
            let blocks = Arc::new(Blocks::new(pattern.shape, pattern.tiles(), budget.memory())?);
            let built = build(pattern, blocks, &budget)?;
            let hardest = built.deepest_boards(goal);
            (built.levels, hardest)
        };
        hardest.sort_by(|a, b| a.tiles().cmp(b.tiles()));
        Ok(Census { counts, hardest, metric })
    }
}
