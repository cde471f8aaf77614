//! A board and its goal as one thing, which is all that the solvers see.

use slide_engine::grid::{Direction, Goal, Grid, Shape};

use super::board::Board;
use super::geometry::{Area, Spot};

/// A board on which each tile is known by its home, so that every goal looks the same.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) shape: Shape,
    /// The home of whatever is on each cell, the blank included.
    pub(crate) homes: Vec<Spot>,
    pub(crate) blank: Spot,
}

impl Puzzle {
    pub(crate) fn new(board: &impl Grid, goal: &Goal) -> Self {
        let shape = board.shape();
        let homes = board.tiles().map(|tile| Spot::of(shape, goal.home(tile))).collect();
        Self { shape, homes, blank: Spot::of(shape, board.blank()) }
    }

    /// The one in which whatever is on each cell has that home, if it is solvable.
    pub(crate) fn with_homes(shape: Shape, homes: &[usize], blank: usize) -> Option<Self> {
        let (mut start, mut goal) = (Vec::from_iter(0..homes.len() as u32), vec![0; homes.len()]);
        start.swap(0, blank);
        homes.iter().zip(&start).for_each(|(&home, &tile)| goal[home] = tile);
        let [start, goal] =
            [start, goal].map(|it| Board::new(shape, &it).expect("each cell is one tile's home"));
        let goal = Goal::new(&goal);
        goal.is_reachable_from(&start).then(|| Self::new(&start, &goal))
    }

    pub(crate) fn solved(shape: Shape, blank: Spot) -> Self {
        Self { shape, homes: Area::of(shape).spots().collect(), blank }
    }

    /// The puzzle that leads from this one's goal to its start.
    pub(crate) fn reversed(&self) -> Self {
        let mut homes = self.homes.clone();
        for (spot, home) in Area::of(self.shape).spots().zip(&self.homes) {
            homes[home.cell(self.shape)] = spot;
        }
        Self { shape: self.shape, homes, blank: self.blank_home() }
    }

    #[inline]
    pub(crate) fn home_of(&self, spot: Spot) -> Spot {
        self.homes[spot.cell(self.shape)]
    }

    pub(crate) fn blank_home(&self) -> Spot {
        self.home_of(self.blank)
    }

    /// Each tile's spot and home. The blank is left out.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Spot, Spot)> {
        Area::of(self.shape)
            .spots()
            .zip(self.homes.iter().copied())
            .filter(|(spot, _)| *spot != self.blank)
    }

    /// Those that are not home.
    pub(crate) fn misplaced(&self) -> impl Iterator<Item = (Spot, Spot)> {
        self.tiles().filter(|(spot, home)| spot != home)
    }

    /// Whether most tiles are home, or those that are not are near it.
    pub(crate) fn is_nearly_solved(&self) -> bool {
        let misplaced = self.misplaced().count();
        self.manhattan() as usize <= 2 * misplaced || 2 * misplaced <= self.workspace().cells()
    }

    pub(crate) fn manhattan(&self) -> u32 {
        self.tiles().map(|(spot, home)| spot.distance(home)).sum()
    }

    /// The smallest area that holds the blank and every misplaced tile, and so all their homes too.
    pub(crate) fn disturbed(&self) -> Area {
        self.misplaced().fold(Area::at(self.blank), |area, (spot, _)| area.including(spot))
    }

    /// The same with a margin, which gives the blank room to turn.
    pub(crate) fn workspace(&self) -> Area {
        self.disturbed().grown_within(Area::of(self.shape))
    }

    /// Makes a move that stays on the board.
    #[inline]
    pub(crate) fn slide(&mut self, direction: Direction) {
        let to = self.blank.step(direction);
        debug_assert!(Area::of(self.shape).contains(to));
        self.homes.swap(self.blank.cell(self.shape), to.cell(self.shape));
        self.blank = to;
    }

    /// The puzzle within `area`, outside which every tile is home.
    pub(crate) fn cropped(&self, area: Area) -> Self {
        Self {
            shape: Shape::new(area.rows(), area.columns())
                .expect("an area with a tile to move is a board"),
            homes: area.spots().map(|spot| area.local(self.home_of(spot))).collect(),
            blank: area.local(self.blank),
        }
    }
}
