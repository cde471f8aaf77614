//! The rules, as the engine sees them.

use slide_engine::grid::{Cells, Direction, Grid};
use slide_engine::{Domain, Successors};
use smallvec::SmallVec;

use super::problem::{Problem, Target};
use super::rules::BLANK;
use super::step::{Move, tiles_in_line};

impl Problem {
    /// Shows `add` each move of `board` in order. Several blanks take turns within each letter.
    #[inline]
    pub(crate) fn each_move(&self, board: &Cells, is_last: bool, mut add: impl FnMut(Move)) {
        let (shape, reach) = (board.shape(), self.metric.reach());
        let mut add_line = |blank, direction, longest: u32| {
            let is_reversed = Move::is_longest_first(direction, is_last);
            for turn in 0..longest {
                add(Move {
                    blank,
                    direction,
                    length: if is_reversed { longest - turn } else { turn + 1 },
                });
            }
        };
        if self.blanks() == 1 {
            let (row, column) = shape.position(board.blank());
            let tiles = [row, shape.rows() - 1 - row, column, shape.columns() - 1 - column];
            for direction in Direction::ALL {
                add_line(board.blank(), direction, tiles[direction as usize].min(reach) as u32);
            }
            return;
        }
        let blanks: SmallVec<[usize; 4]> =
            (0..shape.cells()).filter(|&cell| board.tile(cell) == BLANK).collect();
        for direction in Direction::ALL {
            for &blank in &blanks {
                add_line(blank, direction, tiles_in_line(board, blank, direction, reach));
            }
        }
    }
}

/// A state has the kind of each tile.
impl Domain for Problem {
    type State = Cells;
    type Move = Move;

    const REVERSIBLE: bool = true;

    #[inline]
    fn neighbours(&self, state: &Cells) -> Successors<Self> {
        let mut neighbours = Successors::<Self>::new();
        self.each_move(state, false, |step| {
            let mut next = state.clone();
            step.make(&mut next);
            neighbours.push((step, next));
        });
        neighbours
    }

    #[inline]
    fn is_goal(&self, state: &Cells) -> bool {
        match &self.target {
            Target::Board(goal) => *state == goal.0,
            Target::Kinds(rules) => rules.is_met_by(state.tiles()),
        }
    }

    fn goals(&self) -> impl Iterator<Item = Cells> {
        let many = self.only_goal().is_none().then(|| self.rules().goals()).into_iter().flatten();
        let only = self.only_goal().map(|goal| goal.0.clone());
        only.into_iter().chain(many.map(|kinds| Cells::new(self.shape(), &kinds)))
    }

    fn heap_bytes(state: &Cells) -> usize {
        state.heap_bytes()
    }

    fn most_neighbours(&self) -> usize {
        let in_line = |side: usize| (side - 1).min(self.metric.reach().saturating_mul(2));
        self.blanks() * (in_line(self.shape().rows()) + in_line(self.shape().columns()))
    }
}
