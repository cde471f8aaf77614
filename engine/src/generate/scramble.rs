//! Random boards of some kind, with no repeats if that is wanted.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::source::{Generate, around, solved};
use crate::error::Error;
use crate::fast::Solution;
use crate::limits::StopReason;
use crate::runtime::{Random, Reservation, Solver};

/// Where boards cannot be counted, so many repeats in a row are taken for the end of them.
const MOST_REPEATS: u32 = 200;

/// The boards that a [`Scrambler`] draws from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Sample {
    /// All solvable ones, each as likely as the next.
    #[default]
    Solvable,
    /// All unsolvable ones, each as likely as the next.
    Unsolvable,
    /// Those whose shortest solutions have so many moves. Each distance at which there are boards
    /// is as likely as the next.
    AtDistance(RangeInclusive<u64>),
}

/// Makes boards for a goal. A seed gives the same ones on every platform.
pub struct Scrambler<P: Generate> {
    goal: P,
    solver: Solver,
    random: Random,
    /// Every state at each distance asked for.
    levels: HashMap<u64, Vec<P::State>>,
    /// From this distance on, there are too many states on the way to list them.
    unlisted_from: Option<u64>,
    /// No board is farther than this.
    farthest: u64,
    /// How many boards it has been prepared for.
    wanted: u64,
    /// Holds the memory for the rest, if boards must be distinct.
    distinct: Option<Reservation>,
    seen: HashSet<P::State>,
    seen_at: HashMap<u64, usize>,
}

impl<P: Generate> Scrambler<P> {
    /// A maker of boards for the goal of `problem`. The `solver` proves their distances.
    pub fn new(problem: &P, seed: u64, solver: &Solver) -> Result<Self, Error> {
        Ok(Self {
            goal: solved(problem, solver)?,
            solver: solver.clone(),
            random: Random::new(seed),
            levels: HashMap::new(),
            unlisted_from: None,
            farthest: u64::MAX,
            wanted: 0,
            distinct: None,
            seen: HashSet::new(),
            seen_at: HashMap::new(),
        })
    }

    /// Gets ready to draw so many `wanted` boards, which may have to be `distinct`. It fails if it
    /// is known that there are too few.
    pub fn prepare(&mut self, sample: &Sample, wanted: u64, distinct: bool) -> Result<(), Error> {
        let needed = if distinct { wanted } else { wanted.min(1) };
        let boards = match sample {
            Sample::AtDistance(distances) => self.count_between(distances.clone(), needed)?,
            _ => self.goal.count_states(*sample == Sample::Solvable),
        };
        if let Some(boards) = boards.filter(|&boards| boards < needed) {
            return Err(Error::TooFew { shape: self.goal.shape(), wanted, boards });
        }
        self.wanted = wanted;
        if distinct {
            // A hash table is up to half empty, and has its old self beside it as it grows.
            let each = 4 * size_of::<P::State>() + 2 * P::heap_bytes(&self.goal.state());
            let bytes = usize::try_from(wanted).unwrap_or(usize::MAX).saturating_mul(each);
            self.distinct = Some(self.solver.memory.reserve(bytes)?);
        }
        Ok(())
    }

    /// The next board, with its distance if the `sample` is about distances.
    ///
    /// Such a board is uniform where the states up to its distance are few enough to list, as on 3x3.
    /// Otherwise it is a point on the shortest solution of a farther board.
    pub fn draw(&mut self, sample: &Sample) -> Result<(P, Option<u64>), Error> {
        let mut repeats = 0;
        while repeats < MOST_REPEATS {
            let (board, distance, is_counted) = match sample {
                Sample::AtDistance(range) => {
                    let (first, last) = (*range.start(), self.farthest.min(*range.end()));
                    // One distance takes nothing from the stream.
                    let distance = match last.saturating_sub(first).min(u64::from(u32::MAX - 1)) {
                        0 => first,
                        span => first + self.random.below(span as usize + 1) as u64,
                    };
                    match self.fresh_at(distance) {
                        Err(Error::TooFar { farthest, .. }) if farthest >= first => {
                            self.farthest = farthest;
                            continue;
                        }
                        board => (board?, Some(distance), self.levels.contains_key(&distance)),
                    }
                }
                _ => {
                    let (is_solvable, shape) = (*sample == Sample::Solvable, self.goal.shape());
                    let board = self.goal.shuffled(is_solvable, &mut self.random);
                    let board = board.ok_or(Error::TooFew { shape, wanted: 1, boards: 0 })?;
                    let board = self.if_fresh(board);
                    let is_counted =
                        board.is_some() || self.goal.count_states(is_solvable).is_some();
                    (board, None, is_counted)
                }
            };
            match board {
                Some(board) => return Ok((board, distance)),
                None => repeats += u32::from(!is_counted || self.seen.len() as u64 >= self.wanted),
            }
        }
        Err(Error::NoMoreFound { shape: self.goal.shape(), found: self.seen.len() as u64 })
    }

    fn if_fresh(&mut self, board: P) -> Option<P> {
        (self.distinct.is_none() || self.seen.insert(board.state())).then_some(board)
    }

    /// `None` if the boards at `distance` are used up or, where they are not listed, one came again.
    fn fresh_at(&mut self, distance: u64) -> Result<Option<P>, Error> {
        let Some(listed) = self.count_at(distance)? else {
            let farther = self.goal.farther(distance, &mut self.random, &self.solver)?;
            let shape = self.goal.shape();
            let (start, solution) = farther.ok_or(Error::DistanceUnproven { shape, distance })?;
            let (mut board, excess) = (start.clone(), solution.length(start.metric()) - distance);
            start.split(&solution).take(excess as usize).for_each(|step| _ = board.play(&step));
            return Ok(self.if_fresh(board));
        };
        while self.seen_at.get(&distance) != Some(&listed) {
            let state = self.levels[&distance][self.random.below(listed)].clone();
            if let Some(board) = self.if_fresh(self.goal.at(state)) {
                *self.seen_at.entry(distance).or_default() += usize::from(self.distinct.is_some());
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Counts the boards at `distances` until there are `enough`. `None` if it cannot.
    fn count_between(
        &mut self,
        distances: RangeInclusive<u64>,
        enough: u64,
    ) -> Result<Option<u64>, Error> {
        let mut boards = 0;
        for distance in distances {
            if boards >= enough {
                break;
            }
            match self.count_at(distance) {
                Ok(Some(more)) => boards += more as u64,
                Ok(None) => return Ok(None),
                Err(Error::TooFar { .. }) if boards > 0 => break,
                Err(error) => return Err(error),
            }
        }
        Ok(Some(boards))
    }

    /// How many boards there are at `distance`, if they can be listed.
    fn count_at(&mut self, distance: u64) -> Result<Option<usize>, Error> {
        if !self.levels.contains_key(&distance)
            && self.unlisted_from.is_none_or(|first| distance < first)
        {
            let (shape, mut limits) = (self.goal.shape(), self.solver.options().limits.clone());
            limits.nodes = Some(self.goal.most_listed());
            let depth = usize::try_from(distance).unwrap_or(usize::MAX);
            let all = self.goal.count_states(true).unwrap_or(u64::MAX);
            let reached = around(&self.goal, depth, all, &self.solver.budget_within(&limits));
            let levels = reached.counts.len() as u64;
            match reached.stopped {
                None if levels > distance => _ = self.levels.insert(distance, reached.deepest()),
                None => return Err(Error::TooFar { shape, distance, farthest: levels - 1 }),
                Some(StopReason::Nodes) => self.unlisted_from = Some(levels),
                Some(reason) => return Err(reason.into()),
            }
        }
        Ok(self.levels.get(&distance).map(Vec::len))
    }
}
