//! A beam search for a goal that leaves cells open. It brings the wanted tiles home a line at a time.
//!
//! A state's score is its tiles' Manhattan distance, with more weight on the lines that are due,
//! and the blank's distance from the nearest tile that is due and not home.

use std::iter::repeat_n;

use slide_engine::fast::{Beam, beam_search};
use slide_engine::grid::{Direction, Metric, Shape};
use slide_engine::runtime::{Budget, mix};
use slide_engine::{Effort, Event, StopReason};

use crate::model::{Area, BLANK, Moves, Puzzle, Rules, Spot};

const NARROWEST: usize = 16;
/// A small goal gets no wider a beam than one that takes this many moves.
const LEAST_LEVELS: usize = 400;
/// A state's bytes beyond its cells: its children, and its records in the history.
const STATE_BYTES: usize = 1024;
/// A step of a tile that is due counts for this many of a later tile, or of the blank.
const DUE_WEIGHT: u32 = 2;

#[derive(Clone)]
struct State {
    /// The home of whatever is on each cell.
    homes: Vec<Spot>,
    blank: Spot,
    /// The tiles that are due and not home.
    astray: Vec<Spot>,
    last: Option<Direction>,
    sums: Sums,
}

/// What is updated step by step.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sums {
    /// Of the blank and the tiles that are due. Leaving out the rest keeps the beam from circling.
    hash: u64,
    /// The distance of the tiles that are due.
    due: u32,
    later: u32,
}

fn width(rules: &Rules, effort: Effort) -> usize {
    let (cells, across) = (rules.shape.cells(), rules.shape.rows() + rules.shape.columns());
    let children = across.min(rules.metric.reach().saturating_mul(4));
    let levels = (cells - rules.unwanted()) * across / 2;
    let work = [8, 160, 1600][effort as usize] * 1_000_000;
    work / levels.max(LEAST_LEVELS) / (8 * children + cells / 4)
}

/// Whether `effort` pays for a beam that is wide enough to be of use.
pub(super) fn fits(rules: &Rules, effort: Effort) -> bool {
    width(rules, effort) >= NARROWEST
}

/// Moves that bring home the tiles of `puzzle` that the `rules` want, unless the beam stalls.
pub(super) fn solve(
    puzzle: &Puzzle,
    rules: &Rules,
    effort: Effort,
    budget: &Budget,
) -> Result<Option<Moves>, StopReason> {
    let (shape, width) = (rules.shape, width(rules, effort));
    let bytes = width
        * (2 * shape.cells() * size_of::<Spot>() + STATE_BYTES * (shape.rows() + shape.columns()));
    let _room = budget.reserve_all(bytes as u64)?;
    let stages = stages(puzzle, rules);
    let last = stages.iter().flatten().copied().max().unwrap_or(0);
    let (mut puzzle, mut moves) = (puzzle.clone(), Moves::default());
    for stage in 0..=last {
        budget.report(Event::Shortening { done: stage.into(), total: last.into() });
        let is_blank_due =
            stage == last && rules.wanted[puzzle.blank_home().cell(shape)] == Some(BLANK);
        let blank_home = is_blank_due.then(|| puzzle.blank_home());
        let beam = Stage { shape, metric: rules.metric, stages: &stages, stage, blank_home, width };
        let Some(steps) = beam.run(&puzzle, budget)? else { return Ok(None) };
        for direction in steps.into_iter().flat_map(|(way, length)| repeat_n(way, length.into())) {
            puzzle.slide(direction);
            moves.push_or_cancel(direction);
        }
    }
    Ok(Some(moves))
}

/// When each cell is due, if it wants a tile, or a blank that counts as one. Outer lines go first,
/// away from the blank's home.
fn stages(puzzle: &Puzzle, rules: &Rules) -> Vec<Option<u16>> {
    let (mut stages, mut rest, home) =
        (vec![None; rules.wanted.len()], Area::of(rules.shape), puzzle.blank_home());
    for stage in 0.. {
        for cell in rest.spots().map(|spot| spot.cell(rules.shape)) {
            stages[cell] =
                rules.wanted[cell].filter(|_| cell != home.cell(rules.shape)).map(|_| stage);
        }
        let is_tall = rest.rows() >= rest.columns();
        let Area { first, last } = &mut rest;
        let (first, last, home) = if is_tall {
            (&mut first.row, &mut last.row, home.row)
        } else {
            (&mut first.column, &mut last.column, home.column)
        };
        match *last - *first {
            ..3 => break,
            _ if home - *first >= *last - home => *first += 1,
            _ => *last -= 1,
        }
    }
    stages
}

struct Stage<'a> {
    shape: Shape,
    metric: Metric,
    stages: &'a [Option<u16>],
    stage: u16,
    /// Where the blank must end, if it must.
    blank_home: Option<Spot>,
    width: usize,
}

impl Stage<'_> {
    /// The moves that finish the stage.
    fn run(
        &self,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<Option<Vec<(Direction, u16)>>, StopReason> {
        let mut sums = Sums { hash: hash(puzzle.blank, puzzle.blank_home()), ..Sums::default() };
        puzzle.tiles().for_each(|(spot, home)| self.count(&mut sums, spot, home, 1));
        let astray = puzzle
            .tiles()
            .filter(|&(spot, home)| self.is_astray(spot, home))
            .map(|it| it.0)
            .collect();
        let start =
            State { homes: puzzle.homes.clone(), blank: puzzle.blank, astray, last: None, sums };
        // Carrying a tile takes up to five steps for each of its own.
        let levels = 5 * sums.due as usize + 10 * (self.shape.rows() + self.shape.columns());
        beam_search(self, start, self.width, levels, budget)
    }

    /// Adds the tile on `spot` to `sums`, or with a `sign` of -1 takes it out.
    #[inline(always)]
    fn count(&self, sums: &mut Sums, spot: Spot, home: Spot, sign: i32) {
        let Some(stage) = self.stages[home.cell(self.shape)] else { return };
        let change = sign * spot.distance(home) as i32;
        if stage <= self.stage {
            sums.due = sums.due.wrapping_add_signed(change);
            sums.hash ^= hash(spot, home);
        } else {
            sums.later = sums.later.wrapping_add_signed(change);
        }
    }

    /// How far a blank on `hole` is from its next work.
    fn blank_distance(&self, state: &State, hole: Spot, sums: Sums) -> u32 {
        if sums.due == 0 {
            return self.blank_home.map_or(0, |home| hole.distance(home));
        }
        state.astray.iter().map(|&spot| hole.distance(spot).max(1)).min().unwrap_or(1)
    }

    fn is_astray(&self, spot: Spot, home: Spot) -> bool {
        spot != home && self.stages[home.cell(self.shape)].is_some_and(|stage| stage <= self.stage)
    }
}

#[inline(always)]
fn hash(spot: Spot, home: Spot) -> u64 {
    mix([spot.row, spot.column, home.row, home.column]
        .iter()
        .fold(0, |all, &part| all << 16 | part as u64))
}

impl Beam for Stage<'_> {
    type State = State;
    /// The score comes first.
    type Rank = (u32, Sums);
    /// The way that the blank goes, and how far.
    type Move = (Direction, u16);

    fn is_goal(&self, state: &State) -> bool {
        state.sums.due == 0 && self.blank_home.is_none_or(|home| home == state.blank)
    }

    fn hash((_, sums): &Self::Rank) -> u64 {
        sums.hash
    }

    fn expand(&self, state: &State, mut add: impl FnMut(Self::Rank, Self::Move)) {
        let (board, own_home) = (Area::of(self.shape), state.homes[state.blank.cell(self.shape)]);
        for direction in Direction::ALL {
            let is_straight_on = state.last == Some(direction) && self.metric == Metric::Multi;
            if is_straight_on || state.last == Some(direction.opposite()) {
                continue;
            }
            let (mut sums, mut hole) = (state.sums, state.blank);
            for length in (1..).take(self.metric.reach()) {
                let spot = hole.step(direction);
                if !board.contains(spot) {
                    break;
                }
                let home = state.homes[spot.cell(self.shape)];
                self.count(&mut sums, spot, home, -1);
                self.count(&mut sums, hole, home, 1);
                sums.hash ^= hash(hole, own_home) ^ hash(spot, own_home);
                hole = spot;
                let score =
                    DUE_WEIGHT * sums.due + sums.later + self.blank_distance(state, hole, sums);
                add((score, sums), (direction, length));
            }
        }
    }

    fn play(
        &self,
        parent: &State,
        (_, sums): Self::Rank,
        (direction, length): Self::Move,
        next: &mut State,
    ) {
        next.homes.copy_from_slice(&parent.homes);
        next.astray.clone_from(&parent.astray);
        (next.blank, next.last, next.sums) = (parent.blank, Some(direction), sums);
        for _ in 0..length {
            let (hole, spot) = (next.blank, next.blank.step(direction));
            next.homes.swap(hole.cell(self.shape), spot.cell(self.shape));
            next.astray.retain(|&other| other != spot);
            next.astray
                .extend(self.is_astray(hole, next.homes[hole.cell(self.shape)]).then_some(hole));
            next.blank = spot;
        }
    }
}
