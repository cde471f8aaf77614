//! Moves that take the blank home and leave some tiles wrong, and what can be inserted among them.
//!
//! An insertion is a setup, a closed walk, and the setup taken back. It changes only the tiles that
//! the walk does, wherever in the moves it stands. So it goes where the blank passes those tiles.

use pathfinding::prelude::bfs;
use slide_engine::grid::Direction;

use super::trio::Trio;
use crate::model::{Area, Moves, Puzzle, Spot};

/// About how many moves of insertions make up for one step of Manhattan distance.
const MOVES_PER_STEP: u64 = 6;

pub(super) struct Skeleton {
    start: Puzzle,
    pub(super) moves: Moves,
    /// Where the moves lead. A tile is known by its spot there.
    pub(super) end: Puzzle,
}

/// A place in the moves, after so many of them.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    made: usize,
    /// Where the tiles of interest are then.
    pub(super) trio: Trio,
}

impl Skeleton {
    /// The `ways`, and then the blank's way home. It takes the steps that do the tiles most good.
    pub(super) fn new(start: &Puzzle, ways: impl IntoIterator<Item = Direction>) -> Self {
        let mut skeleton =
            Self { start: start.clone(), moves: Moves::default(), end: start.clone() };
        ways.into_iter().for_each(|way| skeleton.play(way));
        let harm = |Puzzle { blank, homes, shape }: &Puzzle, way| {
            let (from, home) = (blank.step(way), homes[blank.step(way).cell(*shape)]);
            blank.distance(home) > from.distance(home)
        };
        while let Some(way) = skeleton
            .end
            .blank
            .towards(start.blank_home())
            .min_by_key(|&way| harm(&skeleton.end, way))
        {
            skeleton.play(way);
        }
        skeleton
    }

    fn play(&mut self, way: Direction) {
        self.end.slide(way);
        self.moves.push_or_cancel(way);
    }

    /// Whether it is likely to end in fewer moves than going straight home would.
    pub(super) fn pays(&self) -> bool {
        self.promise() < Self::new(&self.start, []).promise()
    }

    /// About how long its solution will be. Two tiles that have changed places must be paired with
    /// two more, perhaps across the board.
    pub(super) fn outlook(&self) -> u64 {
        let Self { end, .. } = self;
        let swapped = end.misplaced().filter(|&(spot, home)| end.home_of(home) == spot).count();
        self.promise() + (swapped * (end.shape.rows() + end.shape.columns()) / 2) as u64
    }

    fn promise(&self) -> u64 {
        self.moves.len() as u64 + MOVES_PER_STEP * u64::from(self.end.manhattan())
    }

    /// Gives two tiles each other's homes.
    pub(super) fn trade(&mut self, pair: [Spot; 2]) {
        let [one, other] = pair.map(|spot| self.end.home_of(spot));
        for home in self.start.homes.iter_mut().chain(&mut self.end.homes) {
            if [one, other].contains(home) {
                *home = if *home == one { other } else { one };
            }
        }
    }

    /// The misplaced tile that is nearest the blank's path, if any is left, and how many spots were tried.
    pub(super) fn nearest_misplaced(&self) -> Option<(Spot, usize)> {
        let (board, mut tried) = (Area::of(self.end.shape), 0);
        let neighbours = |spot: &Option<Spot>| -> Vec<_> {
            tried += 1;
            let Some(spot) = *spot else {
                let step =
                    |blank: &mut Spot, way| Some(Some(std::mem::replace(blank, blank.step(way))));
                return self
                    .moves
                    .iter()
                    .scan(self.start.blank, step)
                    .chain([Some(self.end.blank)])
                    .collect();
            };
            Direction::ALL
                .map(|way| spot.step(way))
                .into_iter()
                .filter(|&it| board.contains(it))
                .map(Some)
                .collect()
        };
        self.end.misplaced().next()?;
        let path =
            bfs(&None, neighbours, |spot| spot.is_some_and(|it| self.end.home_of(it) != it))?;
        Some((path.last().copied()??, tried))
    }

    /// The moment at which `cost` is least for these `tiles`.
    pub(super) fn best_moment(&self, tiles: [Spot; 3], cost: impl Fn(&Trio) -> u32) -> Moment {
        let last = Moment { made: self.moves.len(), trio: Trio { blank: self.end.blank, tiles } };
        let earlier = |&Moment { made, trio }: &Moment| {
            let made = made.checked_sub(1)?;
            Some(Moment { made, trio: trio.after(self.moves.get(made).opposite()) })
        };
        std::iter::successors(Some(last), earlier).min_by_key(|it| cost(&it.trio)).unwrap_or(last)
    }

    /// The puzzle that a closed walk would have to solve, after that `setup`, to leave no tile wrong.
    pub(super) fn left_at(&self, moment: Moment, setup: &[Direction]) -> Puzzle {
        let (mut board, mut goal) =
            (self.end.clone(), Puzzle::solved(self.end.shape, self.end.blank));
        let back = (moment.made..self.moves.len()).rev().map(|it| self.moves.get(it).opposite());
        for way in back.chain(setup.iter().copied()) {
            board.slide(way);
            goal.slide(way);
        }
        let places = goal.reversed();
        board.homes.iter_mut().for_each(|home| *home = places.home_of(*home));
        board
    }

    pub(super) fn inserting(
        &self,
        moment: Moment,
        setup: &[Direction],
        walk: impl IntoIterator<Item = Direction>,
    ) -> Self {
        let (before, after) =
            (self.moves.iter().take(moment.made), self.moves.iter().skip(moment.made));
        let back = setup.iter().rev().map(|way| way.opposite());
        Self::new(
            &self.start,
            before.chain(setup.iter().copied()).chain(walk).chain(back).chain(after),
        )
    }
}
