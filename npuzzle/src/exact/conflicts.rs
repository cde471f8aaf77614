//! IDA\* with Manhattan distance and linear conflicts, both updated move by move. It needs no
//! table and works on any shape.

use std::sync::LazyLock;

use slide_engine::fast::{InPlace, InPlaceSearch};
use slide_engine::grid::{Direction, Shape, line_conflicts};
use slide_engine::runtime::Budget;
use slide_engine::{Heuristic, StopReason};

use super::pruning::{MovePruning, PruningState};
use crate::model::{Area, Incumbent, Puzzle, Spot};

/// Short enough to cost nothing beside the start of a process.
static PRUNING: LazyLock<MovePruning> =
    LazyLock::new(|| MovePruning::new(Shape::new(7, 7).expect("a valid size"), 6));

pub(crate) fn prepare_pruning() {
    LazyLock::force(&PRUNING);
}

pub(crate) struct ConflictSearch {
    puzzle: Puzzle,
    /// Outside this every tile is home and in no one's way, so on a large board most of each line
    /// need not be read. It only grows.
    disturbed: Area,
    /// For each row, then each column, how many tiles must step out of it.
    conflicts: Vec<u32>,
    estimate: u32,
    is_part: bool,
}

/// A move, with what is needed to take it back.
#[derive(Clone, Copy)]
pub(crate) struct Child {
    direction: Direction,
    pruning_state: PruningState,
    /// The estimate after it, if no conflict changes. Once it is made, the estimate before it.
    estimate: u32,
    /// The line whose conflicts may change, and their count before.
    line: Option<(u16, u16)>,
}

impl ConflictSearch {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let disturbed = puzzle.disturbed();
        let lines = puzzle.shape.rows() + puzzle.shape.columns();
        let mut search = Self {
            estimate: puzzle.manhattan(),
            puzzle,
            disturbed,
            conflicts: Vec::new(),
            is_part: false,
        };
        search.conflicts = (0..lines).map(|line| search.count_conflicts(line)).collect();
        search.estimate += 2 * search.conflicts.iter().sum::<u32>();
        search
    }

    /// For a piece of a larger board. Its bounds say nothing of that board, so it reports none.
    pub(crate) fn of_part(puzzle: Puzzle) -> Self {
        Self { is_part: true, ..Self::new(puzzle) }
    }

    /// Searches until `best` is proven, or it has expanded `allowance` states.
    pub(crate) fn run(
        self,
        best: &mut Incumbent,
        allowance: u64,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (estimate, is_part) = (self.estimate, self.is_part);
        let mut search = InPlaceSearch::new(self, None, allowance, budget);
        search.is_quiet = is_part;
        best.deepen(Some(Heuristic::LinearConflict), estimate, |bound| {
            Ok(search.attempt(bound)?.map(|path| path.iter().map(|it| it.direction).collect()))
        })
    }

    #[inline]
    fn count_conflicts(&self, line: usize) -> u32 {
        let Area { first, last } = self.disturbed;
        let home_of = |spot: Spot| (spot != self.puzzle.blank).then(|| self.puzzle.home_of(spot));
        match line.checked_sub(self.puzzle.shape.rows()) {
            None => {
                let row = line as i16;
                let homes = (first.column..last.column + 1)
                    .filter_map(|column| home_of(Spot::new(row, column)));
                line_conflicts(homes.filter(|home| home.row == row).map(|home| home.column as u16))
            }
            Some(column) => {
                let column = column as i16;
                let homes =
                    (first.row..last.row + 1).filter_map(|row| home_of(Spot::new(row, column)));
                line_conflicts(
                    homes.filter(|home| home.column == column).map(|home| home.row as u16),
                )
            }
        }
    }
}

impl InPlace for ConflictSearch {
    type Child = Child;

    fn is_goal(&self) -> bool {
        self.estimate == 0
    }

    #[inline]
    fn list(&mut self, last: Option<&Child>, left: u32, children: &mut Vec<Child>) -> (usize, u32) {
        let (shape, to, pruning) = (self.puzzle.shape, self.puzzle.blank, &*PRUNING);
        let (state, mut generated) = (last.map_or(PruningState::START, |it| it.pruning_state), 0);
        for direction in Direction::ALL {
            let (pruning_state, from) =
                (pruning.after(state)[direction as usize], to.step(direction));
            let is_allowed = pruning_state != PruningState::REJECTED;
            let Some(cell) = from.checked_cell(shape).filter(|_| is_allowed) else { continue };
            generated += 1;
            let home = self.puzzle.homes[cell];
            let estimate = self.estimate + to.distance(home) - from.distance(home);
            // A tile changes the conflicts of a line only by entering or leaving its own.
            let line = match direction {
                Direction::Up | Direction::Down => {
                    [from.row, to.row].contains(&home.row).then_some(home.row as usize)
                }
                Direction::Left | Direction::Right => [from.column, to.column]
                    .contains(&home.column)
                    .then(|| shape.rows() + home.column as usize),
            };
            let line = line.map(|line| (line as u16, self.conflicts[line] as u16));
            let may_resolve_one = line.is_some_and(|(_, conflicts)| conflicts > 0);
            if estimate < left + 2 * u32::from(may_resolve_one) {
                children.push(Child { direction, pruning_state, estimate, line });
            }
        }
        (generated, left + 1)
    }

    #[inline]
    fn make(&mut self, child: &mut Child, left: u32) -> bool {
        self.puzzle.slide(child.direction);
        self.disturbed = self.disturbed.including(self.puzzle.blank);
        std::mem::swap(&mut self.estimate, &mut child.estimate);
        if let Some((line, before)) = child.line {
            let conflicts = self.count_conflicts(line.into());
            self.conflicts[usize::from(line)] = conflicts;
            self.estimate = self.estimate + 2 * conflicts - 2 * u32::from(before);
        }
        let fits = self.estimate <= left;
        if !fits {
            self.unmake(child);
        }
        fits
    }

    #[inline]
    fn unmake(&mut self, child: &Child) {
        self.puzzle.slide(child.direction.opposite());
        self.estimate = child.estimate;
        if let Some((line, conflicts)) = child.line {
            self.conflicts[usize::from(line)] = conflicts.into();
        }
    }
}
