//! IDA\* with Manhattan distance and linear conflicts, both updated move by move. It needs no
//! table and works on any shape.

use std::sync::LazyLock;

use slide_engine::grid::{Direction, Shape, line_conflicts};
use slide_engine::runtime::Budget;
use slide_engine::{Event, Heuristic, StopReason};

use super::incumbent::{Halt, Incumbent};
use super::pruning::MovePruning;
use crate::model::{Area, Moves, Puzzle, Spot};

/// Short enough to cost nothing beside the start of a process.
static PRUNING: LazyLock<MovePruning> =
    LazyLock::new(|| MovePruning::new(Shape::new(7, 7).expect("a valid size"), 6));

const EXPANSIONS_PER_CHECK: u64 = 1024;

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

/// A move on the current path, with what is needed to take it back.
#[derive(Clone, Copy)]
struct Step {
    direction: Direction,
    pruning_state: u16,
    estimate_before: u32,
    /// The line whose conflicts changed, and their count before.
    line_before: Option<(usize, u32)>,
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
        mut self,
        best: &mut Incumbent,
        allowance: u64,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let pause_at = budget.expanded().saturating_add(allowance);
        best.deepen(Heuristic::LinearConflict, self.estimate, |bound| {
            self.attempt(bound, pause_at, budget)
        })
    }

    fn attempt(
        &mut self,
        bound: u64,
        pause_at: u64,
        budget: &Budget,
    ) -> Result<Option<Moves>, Halt> {
        let board = Area::of(self.puzzle.shape);
        let mut path: Vec<Step> = Vec::new();
        let mut untried = 0;
        while self.estimate > 0 {
            if budget.expanded() >= pause_at {
                return Err(Halt::Paused);
            }
            let allowed = budget.allow(EXPANSIONS_PER_CHECK)?;
            if !self.is_part {
                budget.report(Event::Searching { bound, expanded: budget.expanded() });
            }
            let (mut expanded, mut generated, mut deepest) = (0, 0, 0);
            while self.estimate > 0 && (expanded < allowed || untried > 0) {
                expanded += u64::from(untried == 0);
                let Some(&direction) = Direction::ALL.get(untried) else {
                    let Some(step) = path.pop() else {
                        budget.spend(expanded, generated, deepest);
                        return Ok(None);
                    };
                    self.undo(step);
                    untried = step.direction as usize + 1;
                    continue;
                };
                let state = PRUNING.next(
                    path.last().map_or(MovePruning::START, |step| step.pruning_state),
                    untried,
                );
                untried += 1;
                if state != MovePruning::REJECTED
                    && board.contains(self.puzzle.blank.step(direction))
                {
                    generated += 1;
                    if let Some(step) =
                        self.try_move(direction, state, bound - path.len() as u64 - 1)
                    {
                        path.push(step);
                        deepest = deepest.max(path.len() + 1);
                        untried = 0;
                    }
                }
            }
            budget.spend(expanded, generated, deepest);
        }
        Ok(Some(path.iter().map(|step| step.direction).collect()))
    }

    /// Makes the move if the estimate after it is within `moves_left`.
    #[inline]
    fn try_move(
        &mut self,
        direction: Direction,
        pruning_state: u16,
        moves_left: u64,
    ) -> Option<Step> {
        let (to, from) = (self.puzzle.blank, self.puzzle.blank.step(direction));
        let home = self.puzzle.home_of(from);
        let estimate = self.estimate + to.distance(home) - from.distance(home);
        // A tile changes the conflicts of a line only by entering or leaving its own.
        let line = match direction {
            Direction::Up | Direction::Down => {
                [from.row, to.row].contains(&home.row).then_some(home.row as usize)
            }
            Direction::Left | Direction::Right => [from.column, to.column]
                .contains(&home.column)
                .then(|| self.puzzle.shape.rows() + home.column as usize),
        };
        let line_before = line.map(|line| (line, self.conflicts[line]));
        let may_resolve_one = line_before.is_some_and(|(_, conflicts)| conflicts > 0);
        if u64::from(estimate) > moves_left + 2 * u64::from(may_resolve_one) {
            return None;
        }

        let step = Step { direction, pruning_state, estimate_before: self.estimate, line_before };
        self.puzzle.slide(direction);
        self.disturbed = self.disturbed.including(from);
        self.estimate = estimate;
        if let Some((line, before)) = line_before {
            self.conflicts[line] = self.count_conflicts(line);
            self.estimate = estimate + 2 * self.conflicts[line] - 2 * before;
        }
        if u64::from(self.estimate) > moves_left {
            self.undo(step);
            return None;
        }
        Some(step)
    }

    #[inline]
    fn undo(&mut self, step: Step) {
        self.puzzle.slide(step.direction.opposite());
        self.estimate = step.estimate_before;
        if let Some((line, conflicts)) = step.line_before {
            self.conflicts[line] = conflicts;
        }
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
