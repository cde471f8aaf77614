use std::collections::HashMap;

use slide_engine::fast::Pick;
use slide_engine::grid::{Direction, Goal, Grid, Metric, Shape};
use slide_engine::runtime::Random;
use slide_engine::{Levels, StopReason};

use super::census::Census;
use crate::exact;
use crate::exact::ConflictSearch;
use crate::model::{Board, Moves, Puzzle, Spot, unsolved};
use crate::solver::{Error, Solver};

/// Boards are listed, to draw uniformly from, if their cells add up to no more than this.
const LISTED_CELLS: u64 = 2_000_000;
/// States that the proofs for one board may expand: up to 16 cells, and above.
const PROOF_WITH_TABLES: u64 = 1_000_000_000;
const PROOF_WITHOUT: u64 = 3_000_000;
const ATTEMPTS: usize = 40;

/// The most moves that a board needs when the blank's home is a corner (OEIS A151944).
const DIAMETERS: [(usize, usize, u64); 4] = [(2, 7, 108), (2, 8, 140), (3, 5, 84), (4, 4, 80)];

/// Makes solvable boards. A seed gives the same boards on every platform.
///
/// ```
/// use slide_npuzzle::{Board, Layout, Scrambler, Solver};
///
/// let (goal, solver) = (Board::goal(Layout::BlankLast, "4x4".parse()?), Solver::default());
/// let board = Scrambler::new(&goal, 7).at_distance(20, &solver)?;
/// assert_eq!(solver.solve(&board, &goal)?.length(), Some(20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scrambler {
    target: Board,
    goal: Goal,
    pub(super) random: Random,
    /// Every board at each distance asked for.
    levels: HashMap<u64, Vec<Board>>,
    /// From this distance on, there are too many boards on the way to list them.
    unlisted_from: Option<u64>,
    census: Option<Census>,
}

impl Scrambler {
    /// A maker of boards that reach `goal`.
    pub fn new(goal: &Board, seed: u64) -> Self {
        Self {
            target: goal.clone(),
            goal: Goal::new(goal),
            random: Random::new(seed),
            levels: HashMap::new(),
            unlisted_from: None,
            census: None,
        }
    }

    /// A board drawn uniformly from all solvable ones.
    pub fn uniform(&mut self) -> Board {
        let shape = self.target.shape();
        let mut tiles: Vec<_> = self.target.tiles().collect();
        if shape.is_line() {
            tiles.remove(self.target.blank());
            tiles.insert(self.random.below(shape.cells()), 0);
        } else {
            self.random.shuffle(&mut tiles);
        }
        self.made_solvable(tiles)
    }

    /// A board drawn uniformly from all unsolvable ones. `None` if there is only one tile.
    pub fn unsolvable(&mut self) -> Option<Board> {
        let (shape, mut tiles) = (self.target.shape(), Vec::from_iter(self.target.tiles()));
        // With two tiles or more, at least half of all boards are unsolvable.
        (tiles.len() > 2).then(|| {
            loop {
                self.random.shuffle(&mut tiles);
                let board = Board::new(shape, &tiles).expect("the tiles were only reordered");
                if !self.goal.is_reachable_from(&board) {
                    break board;
                }
            }
        })
    }

    /// A board whose shortest solution is proven to have exactly `distance` moves.
    ///
    /// It is uniform where the boards up to that distance are few enough to list, as on 3x3.
    /// Otherwise it is a point on the shortest solution of a farther board, which `solver` finds.
    pub fn at_distance(&mut self, distance: u64, solver: &Solver) -> Result<Board, Error> {
        let shape = self.target.shape();
        if let Some(boards) = self.count_at(distance, solver)? {
            return Ok(self.levels[&distance][self.random.below(boards)].clone());
        }
        let farthest = self.known_limit();
        if distance > farthest {
            return Err(Error::TooFar { shape, distance, farthest });
        }
        let farther = if shape.cells() <= 16 {
            self.farther_with_tables(distance, solver)?
        } else {
            self.farther_without(distance, solver)?
        };
        let (mut board, solution) = farther.ok_or(Error::DistanceUnproven { shape, distance })?;
        for direction in solution.iter().take(solution.len() - distance as usize) {
            board.slide(direction);
        }
        Ok(board)
    }

    /// How many boards there are at `distance`, if they can be listed.
    pub(super) fn count_at(
        &mut self,
        distance: u64,
        solver: &Solver,
    ) -> Result<Option<usize>, Error> {
        if !self.levels.contains_key(&distance)
            && self.unlisted_from.is_none_or(|first| distance < first)
        {
            self.list(distance, solver)?;
        }
        Ok(self.levels.get(&distance).map(Vec::len))
    }

    fn list(&mut self, distance: u64, solver: &Solver) -> Result<(), Error> {
        let shape = self.target.shape();
        let mut limits = solver.options().limits.clone();
        limits.nodes = Some(LISTED_CELLS / shape.cells() as u64);
        let depth = usize::try_from(distance).unwrap_or(usize::MAX);
        let count = |limits| Levels::count_to(depth, &self.target, &limits);
        let levels = crate::variants::alone(&solver.budget_within(&limits), false, count);
        let farthest = levels.counts.len() as u64 - 1;
        match levels.stopped {
            None if farthest == distance => _ = self.levels.insert(distance, levels.deepest),
            None => return Err(Error::TooFar { shape, distance, farthest }),
            Some(StopReason::Nodes) => self.unlisted_from = Some(farthest + 1),
            Some(reason) => return Err(reason.into()),
        }
        Ok(())
    }

    /// A distance that no board exceeds, from published diameters.
    fn known_limit(&self) -> u64 {
        let shape = self.target.shape();
        let sides = (shape.rows().min(shape.columns()), shape.rows().max(shape.columns()));
        let (row, column) = shape.position(self.target.blank());
        let from_corner =
            row.min(shape.rows() - 1 - row) + column.min(shape.columns() - 1 - column);
        let known = DIAMETERS.iter().find(|(short, long, _)| (*short, *long) == sides);
        known.map_or(u64::MAX, |(_, _, diameter)| diameter + from_corner as u64)
    }

    /// Wanders ever farther. When that stops gaining, as it does near the distance of a random
    /// board, it turns to boards that look hard.
    fn farther_with_tables(
        &mut self,
        distance: u64,
        solver: &Solver,
    ) -> Result<Option<(Board, Moves)>, Error> {
        let shape = self.target.shape();
        let mut limits = solver.options().limits.clone();
        limits.nodes = Some(PROOF_WITH_TABLES);
        let budget = solver.budget_within(&limits);
        let prove = |board: Board, goal: &Goal| {
            let mut best = unsolved(Metric::Single);
            match (
                exact::prove(&Puzzle::new(&board, goal), &mut best, Pick::First, &budget),
                best.moves,
            ) {
                (Ok(()), Some(solution)) => Ok((board, solution)),
                (Ok(()) | Err(StopReason::Nodes), _) => {
                    Err(Error::DistanceUnproven { shape, distance })
                }
                (Err(reason), _) => Err(Error::Stopped(reason)),
            }
        };
        let mut best = (self.target.clone(), Moves::default());
        for attempt in 0..2 * ATTEMPTS {
            let short_by = (distance - best.1.len() as u64).min(200) as usize;
            let board = match attempt.checked_sub(ATTEMPTS) {
                None => self.walk(best.0.clone(), short_by + 4, false),
                Some(_) if shape.cells() <= Census::MAX_CELLS => self.hardest(distance, solver)?,
                Some(tries) => self.hard_looking(20 * (tries + 1) * (tries + 1)),
            };
            best = std::cmp::max_by_key(best, prove(board, &self.goal)?, |(_, solution)| {
                solution.len()
            });
            if best.1.len() as u64 >= distance {
                return Ok(Some(best));
            }
        }
        Ok(None)
    }

    /// Wanders as far as a search with no tables can follow, and failing that takes only steps
    /// that lead a tile away from home, which proves their number at once.
    fn farther_without(
        &mut self,
        distance: u64,
        solver: &Solver,
    ) -> Result<Option<(Board, Moves)>, Error> {
        let budget = solver.budget();
        let (shape, mut board) = (self.target.shape(), self.target.clone());
        let mut short_by = distance.min(shape.cells() as u64 * 20) as usize;
        let mut outwards = false;
        for _ in 0..ATTEMPTS {
            board = self.walk(board, short_by, outwards);
            let mut best = unsolved(Metric::Single);
            ConflictSearch::new(Puzzle::new(&board, &self.goal)).run(
                &mut best,
                PROOF_WITHOUT,
                &budget,
            )?;
            match best.moves {
                Some(solution) if solution.len() as u64 >= distance => {
                    return Ok(Some((board, solution)));
                }
                Some(solution) if !outwards => {
                    short_by = (distance - solution.len() as u64).min(short_by as u64) as usize
                }
                _ if outwards && budget.expanded() > 4 * PROOF_WITHOUT => break,
                _ => {
                    (board, short_by, outwards) =
                        (self.target.clone(), distance.min(u32::MAX.into()) as usize, true)
                }
            }
        }
        Ok(None)
    }

    /// Up to `steps` random moves, none undoing the last. `outwards`, each leads a tile away from home.
    fn walk(&mut self, mut board: Board, steps: usize, outwards: bool) -> Board {
        let shape = board.shape();
        let mut back = None;
        for _ in 0..steps {
            let is_open = |&direction: &Direction| {
                let Some(from) = shape.step(board.blank(), direction) else { return false };
                let home = Spot::of(shape, self.goal.home(board.tile(from)));
                let leads_away = || {
                    Spot::of(shape, board.blank()).distance(home)
                        > Spot::of(shape, from).distance(home)
                };
                Some(direction) != back && (!outwards || leads_away())
            };
            let open: Vec<_> = Direction::ALL.into_iter().filter(is_open).collect();
            if open.is_empty() {
                break;
            }
            let direction = open[self.random.below(open.len())];
            board.slide(direction);
            back = Some(direction.opposite());
        }
        board
    }

    fn hardest(&mut self, distance: u64, solver: &Solver) -> Result<Board, Error> {
        let census = match &self.census {
            Some(census) => census,
            None => self.census.insert(solver.census(&self.target)?),
        };
        let farthest = census.counts.len() as u64 - 1;
        if distance > farthest {
            return Err(Error::TooFar { shape: self.target.shape(), distance, farthest });
        }
        Ok(census.hardest[self.random.below(census.hardest.len())].clone())
    }

    /// A random board after `swaps` tries to raise its estimate.
    fn hard_looking(&mut self, swaps: usize) -> Board {
        let mut board = self.uniform();
        for _ in 0..swaps {
            let mut tiles: Vec<_> = board.tiles().collect();
            let [a, b, c] = [(); 3].map(|()| self.random.below(tiles.len()));
            tiles.swap(a, b);
            tiles.swap(b, c);
            let changed = self.made_solvable(tiles);
            board = std::cmp::max_by_key(board, changed, |board| self.goal.linear_conflict(board));
        }
        board
    }

    /// Swapping two fixed tiles pairs each unsolvable board with one solvable one.
    fn made_solvable(&self, mut tiles: Vec<u32>) -> Board {
        let board = |shape: Shape, tiles: &[u32]| {
            Board::new(shape, tiles).expect("the tiles were only reordered")
        };
        let drawn = board(self.target.shape(), &tiles);
        if self.goal.is_reachable_from(&drawn) {
            return drawn;
        }
        tiles.iter_mut().filter(|tile| matches!(tile, 1 | 2)).for_each(|tile| *tile = 3 - *tile);
        board(self.target.shape(), &tiles)
    }
}
