use slide_engine::grid::Direction;

use crate::model::{Area, Moves, Puzzle, Spot};

/// On an area longer than this, taking lines from both ends in turn has the blank travel too far.
const LONG: i16 = 64;

/// A puzzle part of the way to solved.
#[derive(Clone)]
pub(super) struct PartialSolution {
    pub(super) puzzle: Puzzle,
    pub(super) moves: Moves,
    /// Outside this every tile is home and stays there. It holds the blank and its home.
    pub(super) unsolved: Area,
}

impl PartialSolution {
    pub(super) fn new(puzzle: Puzzle, expected_moves: usize) -> Self {
        Self {
            unsolved: Area::of(puzzle.shape),
            puzzle,
            moves: Moves::with_capacity(expected_moves),
        }
    }

    #[inline]
    pub(super) fn play(&mut self, direction: Direction) {
        self.puzzle.slide(direction);
        self.moves.push_or_cancel(direction);
    }

    /// The outer line to solve next: across the longer way, which keeps the rest squarish. It is on the
    /// side farther from the blank's home or, on a long area, by the blank. It never takes that home.
    pub(super) fn next_line(&self) -> Frame {
        let (Area { first, last }, home) = (self.unsolved, self.puzzle.blank_home());
        let is_first = |along: fn(Spot) -> i16| {
            let [first, last, home, blank] = [first, last, home, self.puzzle.blank].map(along);
            if last - first >= LONG && first < home && home < last {
                blank - first <= last - blank
            } else {
                home - first >= last - home
            }
        };
        let inward = if self.unsolved.rows() >= self.unsolved.columns() {
            if is_first(|spot| spot.row) { Direction::Down } else { Direction::Up }
        } else if is_first(|spot| spot.column) {
            Direction::Right
        } else {
            Direction::Left
        };
        Frame::new(self.unsolved, inward)
    }

    /// Whether the unsolved area fits in a square of that `side`.
    pub(super) fn is_down_to(&self, side: usize) -> bool {
        self.unsolved.rows().max(self.unsolved.columns()) <= side
    }
}

/// An area, turned so that one of its sides is the top row. Code for the top row then serves all four.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    origin: Spot,
    /// The real direction of each of the frame's.
    directions: [Direction; 4],
    pub(super) rows: i16,
    pub(super) columns: i16,
}

impl Frame {
    /// The frame in which "down" is really `down`.
    pub(super) fn new(area: Area, down: Direction) -> Self {
        let (rows, columns) = (area.rows() as i16, area.columns() as i16);
        let (origin, right, rows, columns) = match down {
            Direction::Down => (area.first, Direction::Right, rows, columns),
            Direction::Up => (area.last, Direction::Left, rows, columns),
            Direction::Right => (area.first, Direction::Down, columns, rows),
            Direction::Left => (area.last, Direction::Up, columns, rows),
        };
        Self { origin, directions: [down.opposite(), down, right.opposite(), right], rows, columns }
    }

    #[inline]
    pub(super) fn real_direction(&self, direction: Direction) -> Direction {
        self.directions[direction as usize]
    }

    #[inline]
    pub(super) fn real(&self, local: Spot) -> Spot {
        let Spot { row, column } = self.origin;
        match self.real_direction(Direction::Down) {
            Direction::Down => Spot::new(row + local.row, column + local.column),
            Direction::Up => Spot::new(row - local.row, column - local.column),
            Direction::Right => Spot::new(row + local.column, column + local.row),
            Direction::Left => Spot::new(row - local.column, column - local.row),
        }
    }

    #[inline]
    pub(super) fn local(&self, real: Spot) -> Spot {
        let (down, right) = (real.row - self.origin.row, real.column - self.origin.column);
        match self.real_direction(Direction::Down) {
            Direction::Down => Spot::new(down, right),
            Direction::Up => Spot::new(-down, -right),
            Direction::Right => Spot::new(right, down),
            Direction::Left => Spot::new(-right, -down),
        }
    }

    /// The frame's own spots.
    #[inline]
    pub(super) fn area(&self) -> Area {
        Area { first: Spot::new(0, 0), last: Spot::new(self.rows - 1, self.columns - 1) }
    }

    /// The real area below the top row.
    pub(super) fn rest(&self) -> Area {
        Area::at(self.real(Spot::new(1, 0))).including(self.real(self.area().last))
    }
}
