//! Counts and makes boards.

use std::sync::Arc;

use slide_engine::grid::{Cells, Direction, Goal, Grid, Metric};
use slide_engine::runtime::{Budget, Random, Table};
use slide_engine::{Domain, Error, Farther, Generate, Solver, StopReason, wander};

use super::strategy::ALWAYS_PROVEN;
use crate::exact::ConflictSearch;
use crate::model::{Board, Move, Problem, Puzzle, unsolved};
use crate::patterns::{Blocks, Pattern, build, multi};

/// States that the proofs for one board may expand: on tables, without, and over the kinds of 16 cells.
const PROOF_WITH_TABLES: u64 = 1_000_000_000;
const PROOF_WITHOUT: u64 = 3_000_000;
const PROOF_OVER_KINDS: u64 = 50_000_000;
const ATTEMPTS: usize = 40;
/// Up to this many cells, a table of every tile is a census.
const CENSUS_CELLS: usize = 12;
/// The most moves that a board needs when the blank's home is a corner (OEIS A151944).
const DIAMETERS: [(usize, usize, u64); 4] = [(2, 7, 108), (2, 8, 140), (3, 5, 84), (4, 4, 80)];

impl Generate for Problem {
    fn count_states(&self, are_solvable: bool) -> Option<u64> {
        let (cells, blanks) = (self.shape().cells(), self.blanks());
        let all = self
            .only_goal()
            .map_or_else(|| orders(self.rules().counts.clone()), |_| orders((0..cells).map(|_| 1)));
        let solvable = if self.shape().is_line() {
            // Tiles keep their order, which is known if the goal leaves no choice.
            self.goals().nth(1).is_none().then(|| orders([blanks, cells - blanks]))?
        } else if all == u64::MAX || self.exchanged().is_solvable() {
            return Some(if are_solvable || all == u64::MAX { all } else { 0 });
        } else {
            all / 2
        };
        Some(if are_solvable {
            solvable
        } else if all == u64::MAX {
            all
        } else {
            all - solvable
        })
    }

    fn count_levels(&self, budget: &Budget) -> Option<Result<(Vec<u64>, Vec<Cells>), Error>> {
        let (shape, goal) = (self.shape(), self.only_goal().filter(|it| !it.shape().is_line())?);
        if shape.cells() > CENSUS_CELLS {
            let limit = "a census covers a single row or column, or up to 12 cells";
            return Some(Err(Error::refused(format_args!(
                "{limit}; {shape} has {}",
                shape.cells()
            ))));
        }
        Some(
            budget
                .table(&CensusOf(goal.clone(), self.metric))
                .map(Arc::unwrap_or_clone)
                .map_err(Error::from),
        )
    }

    /// Each is as likely as the next.
    fn shuffled(&self, is_solvable: bool, random: &mut Random) -> Option<Self> {
        let (shape, mut tiles) = (self.shape(), Vec::from_iter(self.board.tiles()));
        if is_solvable && shape.is_line() {
            tiles.retain(|&tile| tile != 0);
            (0..self.blanks()).for_each(|_| tiles.insert(random.below(tiles.len() + 1), 0));
            return Some(self.with_tiles(&tiles));
        }
        let mut shuffle = || {
            random.shuffle(&mut tiles);
            self.with_tiles(&tiles)
        };
        // If any board is unsolvable, at least half are.
        let unsolvable =
            |shuffle| std::iter::repeat_with(shuffle).take(64).find(|it: &Self| !it.is_solvable());
        if is_solvable { Some(shuffle().made_solvable()) } else { unsolvable(shuffle) }
    }

    fn farther(&self, distance: u64, random: &mut Random, solver: &Solver) -> Farther<Self> {
        let (shape, cells) = (self.shape(), self.shape().cells());
        let (row, column) = shape.position(self.board.blank());
        let from_corner =
            row.min(shape.rows() - 1 - row) + column.min(shape.columns() - 1 - column);
        let sides = (shape.rows().min(shape.columns()), shape.rows().max(shape.columns()));
        let diameter = DIAMETERS.iter().find(|(short, long, _)| (*short, *long) == sides);
        let too_far = |farthest| Error::TooFar { shape, distance, farthest };
        match (self.only_goal(), diameter.map(|it| it.2 + from_corner as u64)) {
            (Some(_), Some(farthest)) if distance > farthest => Err(too_far(farthest)),
            (Some(goal), _) if cells <= ALWAYS_PROVEN => {
                wander(self, [distance, PROOF_WITH_TABLES], random, solver, |tries, random| {
                    if cells > CENSUS_CELLS {
                        return Ok(Some(self.hard_looking(20 * (tries + 1) * (tries + 1), random)));
                    }
                    let (counts, hardest) =
                        &*solver.budget().table(&CensusOf(goal.clone(), self.metric))?;
                    if distance >= counts.len() as u64 {
                        return Err(too_far(counts.len() as u64 - 1));
                    }
                    Ok(Some(
                        self.with_tiles(&Vec::from_iter(
                            hardest[random.below(hardest.len())].tiles(),
                        )),
                    ))
                })
            }
            (Some(_), _) if self.metric == Metric::Single => {
                self.farther_without_tables(distance, random, solver)
            }
            _ => {
                // A state takes longer, and has more moves, the larger it is.
                let work =
                    (cells.div_ceil(ALWAYS_PROVEN) * self.most_neighbours().div_ceil(8)) as u64;
                wander(
                    self,
                    [distance, PROOF_OVER_KINDS / work / work.isqrt()],
                    random,
                    solver,
                    |_, _| Ok(None),
                )
            }
        }
    }
}

impl Problem {
    fn with_tiles(&self, tiles: &[u32]) -> Self {
        let mut changed = self.clone();
        changed.board = Cells::new(self.shape(), tiles);
        changed
    }

    /// With two fixed tiles exchanged, which pairs each unsolvable board with one solvable one.
    fn exchanged(&self) -> Self {
        let mut changed = self.clone();
        if let [Some(first), Some(second)] =
            [1, 2].map(|tile| self.board.tiles().position(|it| it == tile))
        {
            changed.board.swap(first, second);
        }
        changed
    }

    fn made_solvable(self) -> Self {
        if self.is_solvable() { self } else { self.exchanged() }
    }

    /// A random board after `swaps` tries to raise its estimate. This one is the goal.
    fn hard_looking(&self, swaps: usize, random: &mut Random) -> Self {
        let (goal, mut board) =
            (Goal::new(&self.board), self.shuffled(true, random).expect("some are solvable"));
        for _ in 0..swaps {
            let (mut changed, cells) = (board.clone(), self.shape().cells());
            let [a, b, c] = [(); 3].map(|()| random.below(cells));
            changed.board.swap(a, b);
            changed.board.swap(b, c);
            board = std::cmp::max_by_key(board, changed.made_solvable(), |it| {
                goal.linear_conflict(&it.board)
            });
        }
        board
    }

    /// Wanders as far as a search with no tables can follow, and failing that takes only steps
    /// that lead a tile away from home, which proves their number at once.
    fn farther_without_tables(
        &self,
        distance: u64,
        random: &mut Random,
        solver: &Solver,
    ) -> Farther<Self> {
        let (budget, goal, mut board) = (solver.budget(), Goal::new(&self.board), self.clone());
        let (mut short_by, mut outwards) = (distance.min(self.shape().cells() as u64 * 20), false);
        for _ in 0..ATTEMPTS {
            walk(&mut board.board, short_by, outwards.then_some(&goal), random);
            let mut best = unsolved(Metric::Single);
            ConflictSearch::new(Puzzle::new(&board.board, &goal)).run(
                &mut best,
                PROOF_WITHOUT,
                &budget,
            )?;
            match best.moves {
                Some(solution) if best.upper >= distance => return Ok(Some((board, solution))),
                Some(_) if !outwards => short_by = short_by.min(distance - best.upper),
                _ if outwards && budget.expanded() > 4 * PROOF_WITHOUT => break,
                _ => (board, short_by, outwards) = (self.clone(), distance, true),
            }
        }
        Ok(None)
    }
}

/// Up to `steps` random moves in place, none undoing the last. Each leads a tile `away` from a goal,
/// if one is given.
fn walk(board: &mut Cells, steps: u64, away: Option<&Goal>, random: &mut Random) {
    let (shape, mut back) = (board.shape(), None);
    for _ in 0..steps {
        let is_open = |&direction: &Direction| {
            let Some(from) = shape.step(board.blank(), direction) else { return false };
            let home = away.map(|goal| goal.home(board.tile(from)));
            Some(direction) != back
                && home
                    .is_none_or(|it| shape.distance(board.blank(), it) > shape.distance(from, it))
        };
        let open = Vec::from_iter(Direction::ALL.into_iter().filter(is_open));
        if open.is_empty() {
            break;
        }
        let direction = open[random.below(open.len())];
        Move::step(board.blank(), direction).make(board);
        back = Some(direction.opposite());
    }
}

/// How many orders there are of so many things of each kind, up to `u64::MAX`.
fn orders(counts: impl IntoIterator<Item = usize>) -> u64 {
    let mut factors = (1..).zip(counts.into_iter().flat_map(|count| 1..=count as u128));
    let next =
        |orders: u64, (all, alike): (u128, u128)| u64::try_from(u128::from(orders) * all / alike);
    factors.try_fold(1, next).unwrap_or(u64::MAX)
}

/// Names the number of boards at each distance from an ordinary goal, and the farthest.
#[derive(Clone, PartialEq, Eq, Hash)]
struct CensusOf(Board, Metric);

impl Table for CensusOf {
    type Built = (Vec<u64>, Vec<Cells>);

    fn build(&self, budget: &Budget) -> Result<Self::Built, StopReason> {
        let Self(goal, metric) = self;
        let (counts, mut hardest) = if *metric == Metric::Multi {
            multi::census(goal, budget)?
        } else {
            let pattern = Pattern::exact(goal);
            let blocks = Arc::new(Blocks::new(pattern.shape, pattern.tiles(), budget.memory())?);
            let built = build(pattern, blocks, budget)?;
            let hardest = built.deepest_boards(goal);
            (built.levels, hardest)
        };
        hardest.sort_unstable_by(|a, b| a.tiles().cmp(b.tiles()));
        Ok((counts, hardest.iter().map(|board| Cells::clone(board)).collect()))
    }
}
