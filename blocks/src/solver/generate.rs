//! Counts the states of a layout, and draws from them or from new layouts.

use std::num::NonZero;

use slide_engine::grid::{Metric, Pieces, Shape};
use slide_engine::runtime::{Budget, Random};
use slide_engine::{
    Counted, Error, Face, Farther, Generate, Options, Picture, Solver, StopReason, walk, wander,
};

use super::breed::Breeder;
use crate::model::{KLOTSKI_EXIT, Mismatch, Position, Problem};
use crate::search::Distances;

/// The most states of a layout that is scrambled by listing them.
const MOST_LISTED: u64 = 1_000_000;
/// The states of all the layouts that are tried for one distance.
const MOST_TRIED: usize = 100_000_000;
/// With no distance to reach, a layout is bred so many times, so that it is rarely trivial.
const ROUNDS: u32 = 10;
const MOST_ROUNDS: u32 = 1000;

impl Generate for Problem {
    fn count_levels(&self, budget: &Budget) -> Option<Result<Counted<Position>, Error>> {
        let count = || {
            let cause = "a census of blocks or cars is of one layout's states, so give the layout";
            let reach = (!self.is_open)
                .then(|| Distances::around(self.rules(), &self.position.key, usize::MAX, budget));
            let table =
                reach.ok_or_else(|| Error::refused(cause))??.distances.ok_or(StopReason::Memory)?;
            Ok((
                table.counts().collect(),
                table.farthest().map(|key| self.position_of(key)).collect(),
            ))
        };
        Some(count())
    }

    fn has_rules_of(&self, other: &Self) -> bool {
        self.rules() == other.rules()
    }

    fn most_listed(&self) -> u64 {
        if self.is_open { 0 } else { MOST_LISTED }
    }

    fn shuffled(&self, is_solvable: bool, random: &mut Random) -> Option<Self> {
        if !self.is_open {
            return is_solvable.then(|| walk(self, 1000 + random.below(2) as u64, random));
        }
        let mut options = Options::default();
        options.threads = Some(NonZero::<usize>::MIN);
        let solver = Solver::new(options);
        let mut breeder = Breeder::new(self);
        for round in 1..MOST_ROUNDS {
            match breeder.next(random, &solver.budget()).ok()? {
                Some((layout, None)) if !is_solvable => return Some(layout),
                _ if is_solvable && round >= ROUNDS && breeder.length > 0 => return breeder.kept,
                _ => {}
            }
        }
        None
    }

    fn farther(&self, distance: u64, random: &mut Random, solver: &Solver) -> Farther<Self> {
        if !self.is_open {
            return wander(self, [distance, 30_000_000], random, solver, |_, _| Ok(None));
        }
        let (mut breeder, budget) = (Breeder::new(self), &solver.budget());
        while breeder.tried < MOST_TRIED {
            if let Some((layout, Some(moves))) = breeder.next(random, budget)?
                && moves.len() as u64 >= distance
            {
                return Ok(Some((layout, moves)));
            }
        }
        Ok(None)
    }
}

impl Problem {
    /// A board with only the pieces of `goal`, whose scrambles are new layouts. With no goal it is
    /// Rush Hour's or Klotski's, by default on their usual board.
    pub fn open(
        pieces: Pieces,
        size: Option<Shape>,
        goal: Option<&Picture>,
        metric: Metric,
    ) -> Result<Self, Mismatch> {
        let is_cars = pieces == Pieces::Cars;
        let usual =
            if is_cars { Shape::new(6, 6) } else { Shape::new(5, 4) }.expect("a valid size");
        let shape = goal.map(Picture::shape).or(size).unwrap_or(usual);
        let exit = shape.rows().div_ceil(2) * shape.columns();
        let face = |cell: usize| match goal.map(|goal| &goal.faces()[cell]) {
            Some(Face::Any) => Face::Blank,
            Some(face) => face.clone(),
            None if is_cars && cell < exit && cell + 2 >= exit => Face::Name("X".into()),
            None if !is_cars && shape == usual && KLOTSKI_EXIT.contains(&cell) => {
                Face::Name("A".into())
            }
            None => Face::Blank,
        };
        let board =
            Picture::new(shape, (0..shape.cells()).map(face).collect()).expect("a face a cell");
        let is_open = goal.is_none_or(|goal| goal.faces().contains(&Face::Any));
        Ok(Self { is_open, ..Self::new(&board.showing(pieces), goal, metric)? })
    }
}
