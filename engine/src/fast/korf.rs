//! Korf's IDA\* with Manhattan distance. It takes the same steps as `search/korf.rs`.
//!
//! Whether a child is within the bound is as good as random, and a search that makes and unmakes
//! moves mispredicts that branch at most states. Here each child has the whole board in one word.
//! It is always written to the stack, and only the stack's height depends on the bound.

use pathfinding::num_traits::{AsPrimitive, PrimInt};
use web_time::Instant;

use crate::grid::{Direction, Goal, Grid};
use crate::limits::StopReason;
use crate::outcome::{Costs, Outcome, Report};
use crate::runtime::Budget;

const EXPANSIONS_PER_CHECK: u64 = 1 << 16;

/// A node but for its board. From the lowest byte up: the blank's cell times eight plus the move
/// that led here, how many siblings come after it, two bytes of depth, and then its slack. That is
/// how many more tiles may move away from home, so a node beyond the bound is negative.
type Place = i64;
const LATER: u32 = 8;
const DEPTH: u32 = 16;
const SLACK: u32 = 32;
/// In the place of a move, for the start.
const NO_MOVE: usize = 4;

/// A move of the blank.
#[derive(Clone, Copy)]
struct Exit {
    /// What it adds to its parent's depth and slack, with the rest of the child's place.
    place: Place,
    /// A bit for each tile that it would take away from home.
    away: u32,
    /// Where the tile lies in the board.
    shift: u32,
}

/// The moves after one other, in move order. Those past the `count` lead beyond any bound.
#[derive(Clone, Copy)]
struct Exits {
    all: [Exit; 4],
    count: u32,
    /// Where the blank lies in the board.
    shift: u32,
}

/// The report of a search from a `board` that can reach the `goal`, if it has at most 25 cells.
pub(crate) fn korf(board: &impl Grid, goal: &Goal, budget: &Budget) -> Option<Report<Direction>> {
    match board.shape().cells() {
        ..=16 => Some(Search::<u64>::new(board, goal, budget).run(goal.manhattan(board))),
        17..=25 => Some(Search::<u128>::new(board, goal, budget).run(goal.manhattan(board))),
        _ => None,
    }
}

struct Search<'a, Word> {
    start: (Word, Place),
    exits: Vec<Exits>,
    budget: &'a Budget<'a>,
    /// The expansions at each depth.
    depths: Vec<u64>,
    /// The most nodes that waited, the most with those on the path, and the greatest depth.
    most: [usize; 3],
}

impl<'a, Word: PrimInt + AsPrimitive<u32> + From<u32>> Search<'a, Word> {
    const BITS: usize = if size_of::<Word>() == 8 { 4 } else { 5 };

    fn new(board: &impl Grid, goal: &Goal, budget: &'a Budget) -> Self {
        let (shape, mut ways) = (board.shape(), Direction::ALL);
        ways.sort_by_key(|&way| budget.solver().options().move_order.rank(way));
        let exits = |index: usize| {
            let (cell, last) = (index / 8, index % 8);
            let onward = ways.into_iter().filter(|way| way.opposite() as usize != last);
            let steps = onward.filter_map(|way| Some((shape.step(cell, way)?, way)));
            let (count, nowhere) =
                (steps.clone().count(), Exit { place: Place::MIN / 2, away: 0, shift: 0 });
            let mut all = [nowhere; 4];
            for ((exit, (to, way)), later) in all.iter_mut().zip(steps).zip((0..count).rev()) {
                let is_away = |&tile: &u32| {
                    shape.distance(cell, goal.home(tile)) > shape.distance(to, goal.home(tile))
                };
                *exit = Exit {
                    place: (1 << DEPTH | later << LATER | (8 * to + way as usize)) as Place,
                    away: (1..shape.cells() as u32).filter(is_away).map(|tile| 1 << tile).sum(),
                    shift: (to * Self::BITS) as u32,
                };
            }
            Exits { all, count: count as u32, shift: (cell * Self::BITS) as u32 }
        };
        let put = |word: Word, (cell, tile): (usize, u32)| {
            word | Into::<Word>::into(tile) << (cell * Self::BITS)
        };
        let start = (
            board.tiles().enumerate().fold(Word::zero(), put),
            (8 * board.blank() + NO_MOVE) as Place,
        );
        let exits = (0..8 * shape.cells()).map(exits).collect();
        Self { start, exits, budget, depths: Vec::new(), most: [1, 1, 0] }
    }

    fn run(mut self, estimate: u32) -> Report<Direction> {
        let (started, mut slack) = (Instant::now(), 0);
        let (outcome, bound) = loop {
            let bound = estimate as usize + 2 * slack;
            match self.iterate(bound, slack) {
                Ok(Some(path)) => break (Outcome::Solved(path), bound as u64),
                Ok(None) => slack += 1,
                Err(reason) => break (Outcome::Stopped(reason), bound as u64),
            }
        };
        let unmade: i64 = outcome.moves().into_iter().flatten().map(|it| it >> LATER & 0xff).sum();
        let (spent, is_watched) = (self.budget.costs(), self.budget.solver().options().stats);
        let [waiting, stored, depth] = self.most.map(|it| it as u64);
        self.depths.retain(|&count| is_watched && count > 0);
        Report {
            lower_bound: bound,
            costs: Costs {
                generated: 1 + spent.generated - unmade as u64,
                stored,
                elapsed: started.elapsed(),
                max_depth: is_watched.then_some(depth),
                max_frontier: is_watched.then_some(waiting),
                ..spent
            },
            path_cost: outcome.moves().map(|_| bound),
            outcome: outcome
                .map(|path| path.iter().map(|it| Direction::ALL[(it % 8) as usize]).collect()),
            depths: [self.depths, Vec::new()],
        }
    }

    /// The places on the first path of `bound` moves to the goal, if there is one.
    fn iterate(&mut self, bound: usize, slack: usize) -> Result<Option<Vec<Place>>, StopReason> {
        self.depths.resize(bound, 0);
        let (mut stack, mut path) = (vec![self.start; 3 * bound + 4], vec![0; bound + 1]);
        stack[0].1 |= (slack as Place) << SLACK;
        let (mut height, mut most) = (1, self.most);
        let (mut allowed, mut expanded, mut generated) = (0, 0, 0);
        let ending = loop {
            let Some(top) = usize::checked_sub(height, 1) else { break Ok(None) };
            let (board, place) = stack[top];
            let depth = usize::from((place >> DEPTH) as u16);
            path[depth] = place;
            if depth == bound {
                break Ok(Some(path.split_off(1)));
            } else if expanded == allowed {
                self.budget.spend(std::mem::take(&mut expanded), std::mem::take(&mut generated), 0);
                self.budget.report_search(bound as u64);
                match self.budget.allow(EXPANSIONS_PER_CHECK) {
                    Ok(more) => allowed = more,
                    Err(reason) => break Err(reason),
                }
            }
            let Exits { all, count, shift: blank } = &self.exits[usize::from(place as u8)];
            let (room, mut kept) = (&mut stack[top..top + 4], 0);
            let mut push = |exit: &Exit| {
                let tile = (board >> exit.shift as usize).as_() % (1 << Self::BITS);
                let place = (place & -1 << DEPTH) + exit.place
                    - (Place::from(exit.away >> tile & 1) << SLACK);
                let tile: Word = tile.into();
                room[kept % 4] =
                    (board ^ tile << exit.shift as usize ^ tile << *blank as usize, place);
                kept += usize::from(place >= 0);
            };
            if *count == 4 {
                push(&all[3]);
            }
            all[..3].iter().rev().for_each(push);
            (height, expanded, generated) =
                (top + kept, expanded + 1, generated + u64::from(*count));
            self.depths[depth] += 1;
            most = [
                most[0].max(height),
                most[1].max(height + depth + 1),
                most[2].max(depth + kept.min(1)),
            ];
        };
        self.most = most;
        self.budget.spend(expanded, generated, most[1]);
        ending
    }
}
