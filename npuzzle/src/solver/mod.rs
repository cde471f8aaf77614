//! The entry point: checks solvability, then picks the method.

mod answer;
mod batch;
mod eight;
mod job;
mod named;
mod options;

pub use answer::{Answer, Error};
pub(crate) use job::Job;
pub use options::{Method, Options};

use std::sync::{Mutex, PoisonError, RwLock};

use slide_engine::grid::{Direction, Goal, Grid};
use slide_engine::{Algorithm, Limits, Outcome, Profile, StopReason};

use crate::exact::{Bounds, ConflictSearch, Halt, Ladders, Pick};
use crate::large;
use crate::model::{Board, Heuristic, Moves, Puzzle};
use crate::patterns::Tier;
use crate::runtime::{Budget, Runtime};
use crate::store::{Cache, Store};
use eight::Eights;
use named::Named;

/// Up to this many cells, the automatic method always proves its solution shortest.
const ALWAYS_PROVEN: usize = 16;

/// Solves boards, and keeps the tables that it builds on the way for later ones.
///
/// Threads can share one. When fewer call it than [`Options::threads`], it starts the rest to help
/// with a hard board.
pub struct Solver {
    options: Options,
    pub(crate) store: Store,
    pub(crate) runtime: Runtime,
    ladders: Ladders,
    eights: Eights,
    /// Read-locked by work that keeps to one thread's share of the memory, and write-locked by
    /// work that needs it all.
    memory: RwLock<()>,
    /// Held by a beam that has grown past one thread's share, so that such beams take turns.
    pub(crate) wide_beam: Mutex<()>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new(options: Options) -> Self {
        // More threads than cores would only take turns. Asking costs as much as solving a 3x3.
        let threads = match options.threads.map_or(usize::MAX, usize::from) {
            1 => 1,
            wanted => wanted.min(std::thread::available_parallelism().map_or(1, usize::from)),
        };
        Self {
            store: Store::new(options.cache.clone()),
            runtime: Runtime::new(threads, options.observer.clone()),
            options,
            ladders: Ladders::default(),
            eights: Eights::default(),
            memory: RwLock::default(),
            wide_beam: Mutex::default(),
        }
    }

    /// Solves `board` by [`Method::Auto`].
    ///
    /// Up to 16 cells a solution is always proven shortest. Above that it is the best found within
    /// [`Options::effort`]. Unless a limit is reached or [`Options::any_shortest`] is set, the moves
    /// depend on nothing but the board, the goal and the options, whatever the threads and the cache.
    pub fn solve(&self, board: &Board, goal: &Board) -> Result<Answer, Error> {
        self.solve_with(Method::Auto, board, goal)
    }

    /// Solves `board` by `method`. Solvability is decided first, with no search.
    pub fn solve_with(&self, method: Method, board: &Board, goal: &Board) -> Result<Answer, Error> {
        let budget = self.budget(&self.options.limits);
        if method == Method::Auto
            && let Some(outcome) = self.eights.look_up(board, goal, budget.memory())
        {
            let length = outcome.moves().map_or(0, Moves::len);
            return Ok(Answer::new(outcome, length as u64, None, budget.costs()));
        }
        let (target, goal) = (goal, goal_for(board, goal)?);
        let named = match method {
            Method::Auto => None,
            Method::Named(algorithm, heuristic) => {
                Some(named(algorithm, heuristic, board, target, &goal))
            }
        };
        if !goal.is_reachable_from(board) {
            return Ok(Answer::new(
                Outcome::NoSolution,
                0,
                named.and_then(|named| named.heuristic),
                budget.costs(),
            ));
        }
        match named {
            Some(named) => {
                drop(budget);
                self.solve_named(&named)
            }
            None if board.shape() == slide_puzzle8::Board::SHAPE => {
                Ok(self.search_eight(board, &goal, &budget))
            }
            None => {
                drop(budget);
                Ok(self.solve_any(&Puzzle::new(board, &goal)))
            }
        }
    }

    /// Runs `algorithm` and counts the states that it expands at each depth. `None` if `board` is
    /// unsolvable, since nothing is then searched.
    pub fn profile(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        board: &Board,
        goal: &Board,
    ) -> Result<Option<Profile>, Error> {
        let (target, goal) = (goal, goal_for(board, goal)?);
        let named = named(algorithm, heuristic, board, target, &goal);
        goal.is_reachable_from(board).then(|| named.profile(self, &self.options.limits)).transpose()
    }

    /// Makes sure that `cache` holds the strongest tables that solving to `goal` could use.
    pub fn build_tables(&self, goal: &Board, cache: &Cache) -> Result<(), Error> {
        let tier =
            Tier::all(goal.shape(), goal.blank()).pop().ok_or(Error::NoTables(goal.shape()))?;
        self.store.fill(cache, tier, &self.budget(&self.options.limits))?.map_err(Error::Cache)
    }

    /// The memory that this solver's pattern tables take. They are mapped from the system, so an
    /// allocator that counts does not see them.
    pub fn table_bytes(&self) -> u64 {
        self.store.bytes()
    }

    pub(crate) fn pick(&self) -> Pick {
        if self.options.any_shortest { Pick::Any } else { Pick::First }
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.options.limits
    }

    pub(crate) fn budget<'a>(&'a self, limits: &'a Limits) -> Budget<'a> {
        self.runtime.budget(limits)
    }

    /// A shortest solution within `bounds`, on whichever tables have been earned.
    pub(crate) fn shortest(
        &self,
        puzzle: &Puzzle,
        bounds: &mut Bounds,
        pick: Pick,
        budget: &Budget,
    ) -> (Result<Moves, Halt>, Heuristic) {
        self.ladders.solve(puzzle, bounds, pick, &self.store, budget, &self.runtime.threads)
    }

    fn search_eight(&self, board: &Board, goal: &Goal, budget: &Budget) -> Answer {
        let puzzle = Puzzle::new(board, goal);
        let mut job =
            Job { heuristic: Some(Heuristic::LinearConflict), ..Job::new(self, &puzzle, budget) };
        let result = ConflictSearch::new(puzzle.clone()).run(&mut job.bounds, u64::MAX, budget);
        self.eights.note_search(goal.home(0), budget.expanded());
        let ending = job.conclude(result).map(drop);
        job.into_answer(ending)
    }

    fn solve_any(&self, puzzle: &Puzzle) -> Answer {
        let cells = puzzle.shape.cells();
        let is_large = cells > ALWAYS_PROVEN;
        let is_hungry = is_large
            && self
                .share()
                .is_some_and(|share| large::peak_bytes(puzzle, self.options.effort) > share);
        let _shared =
            (!is_hungry).then(|| self.memory.read().unwrap_or_else(PoisonError::into_inner));
        let _alone = is_hungry.then(|| self.memory.write().unwrap_or_else(PoisonError::into_inner));

        let budget = self.budget(&self.options.limits);
        let mut job = Job::new(self, puzzle, &budget);
        let ending = if puzzle.shape.is_line() {
            job.offer(straight_home(puzzle));
            Ok(())
        } else if is_large {
            large::solve(&mut job, self.options.effort, self.options.optimal)
        } else {
            job.prove()
        };
        job.into_answer(ending)
    }

    /// One thread's part of the memory limit.
    fn share(&self) -> Option<u64> {
        self.options.limits.memory.map(|memory| memory / self.runtime.threads.limit() as u64)
    }

    /// How much memory a named search needs is not known beforehand. So it first runs within one
    /// thread's share, and only if that is too little, again with all other callers held back.
    fn solve_named(&self, named: &Named) -> Result<Answer, Error> {
        let limits = &self.options.limits;
        let Some(share) = self.share().filter(|_| self.runtime.threads.limit() > 1) else {
            return named.solve(self, limits);
        };
        let mut shared_limits = limits.clone();
        shared_limits.memory = Some(share);
        let shared = self.memory.read().unwrap_or_else(PoisonError::into_inner);
        let answer = named.solve(self, &shared_limits)?;
        drop(shared);
        if answer.stopped != Some(StopReason::Memory) {
            return Ok(answer);
        }
        let _alone = self.memory.write().unwrap_or_else(PoisonError::into_inner);
        named.solve(self, limits)
    }
}

fn goal_for(board: &Board, goal: &Board) -> Result<Goal, Error> {
    if board.shape() == goal.shape() {
        Ok(Goal::new(goal))
    } else {
        Err(Error::ShapeMismatch { board: board.shape(), goal: goal.shape() })
    }
}

fn named<'a>(
    algorithm: Algorithm,
    heuristic: Heuristic,
    board: &'a Board,
    target: &'a Board,
    goal: &'a Goal,
) -> Named<'a> {
    Named {
        board,
        target,
        goal,
        algorithm,
        heuristic: algorithm.is_informed().then_some(heuristic),
    }
}

/// In a single row or column, the only solution is for the blank to walk home.
fn straight_home(puzzle: &Puzzle) -> Moves {
    let (blank, home) = (puzzle.blank, puzzle.blank_home());
    let direction =
        Direction::ALL.into_iter().min_by_key(|&direction| blank.step(direction).distance(home));
    direction.into_iter().cycle().take(blank.distance(home) as usize).collect()
}
