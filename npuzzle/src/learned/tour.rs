//! The paths to a beam's states, which take the place of their boards.
//!
//! In depth-first order, a state's path differs from the one before in only its last few moves. So one
//! board visits them all by taking moves back and making others, whatever its size.

use slide_engine::grid::Direction;

use super::position::Position;

/// The path to one state: so many moves of the trunk, and then its own.
#[derive(Default)]
pub(crate) struct Branch {
    pub(crate) fork: usize,
    pub(crate) moves: Vec<Direction>,
}

/// For each state, the moves at the end of its path that the state before does not share.
#[derive(Default)]
struct Endings {
    lengths: Vec<u32>,
    moves: Vec<Direction>,
}

impl Endings {
    fn iter(&self) -> impl Iterator<Item = &[Direction]> {
        let mut rest = &self.moves[..];
        self.lengths.iter().map_while(move |&length| rest.split_off(..length as usize))
    }
}

pub(crate) struct Tour<const ROW: usize> {
    /// The moves that all paths start with. It only grows.
    trunk: Vec<Direction>,
    /// The first state's ending is all of its path after the trunk.
    endings: Endings,
    /// The last level's, kept for its memory.
    spare: Endings,
    /// At the end of the trunk, between visits.
    pub(super) position: Position<ROW>,
}

impl<const ROW: usize> Tour<ROW> {
    /// With the start as its only state.
    pub(super) fn new(position: Position<ROW>) -> Self {
        let endings = Endings { lengths: vec![0], moves: Vec::new() };
        Self { trunk: Vec::new(), endings, spare: Endings::default(), position }
    }

    /// The moves from the end of the trunk to any state.
    fn height(&self) -> usize {
        self.endings.lengths[0] as usize
    }

    /// The moves from the start to any state.
    pub(crate) fn depth(&self) -> usize {
        self.trunk.len() + self.height()
    }

    /// Replaces the states by `children`: each a state's number and a move, in order, at least one.
    pub(super) fn grow(&mut self, children: impl Iterator<Item = (usize, Direction)>) {
        let (height, Endings { lengths, moves }) = (self.height(), &mut self.spare);
        lengths.clear();
        moves.clear();
        let (mut path, mut passed) = (vec![Direction::Up; height + 1], 0);
        let mut endings = self.endings.iter();
        for (parent, direction) in children {
            let mut fork = height;
            for ending in endings.by_ref().take(parent + 1 - passed) {
                fork = fork.min(height - ending.len());
                path[height - ending.len()..height].copy_from_slice(ending);
            }
            (passed, path[height]) = (parent + 1, direction);
            lengths.push((height + 1 - fork) as u32);
            moves.extend_from_slice(&path[fork..]);
        }
        drop(endings);

        lengths[0] = lengths[1..].iter().copied().max().unwrap_or(0);
        for direction in moves.drain(..height + 1 - lengths[0] as usize) {
            self.position.slide(direction);
            self.trunk.push(direction);
        }
        std::mem::swap(&mut self.endings, &mut self.spare);
    }

    /// Shows `visit` the number and the board of each state.
    #[inline(always)]
    pub(super) fn walk(&mut self, mut visit: impl FnMut(usize, &Position<ROW>)) {
        let (height, position) = (self.height(), &mut self.position);
        let mut path: Vec<Direction> = Vec::with_capacity(height);
        for (number, ending) in self.endings.iter().enumerate() {
            for direction in path.drain(height - ending.len()..).rev() {
                position.slide(direction.opposite());
            }
            for &direction in ending {
                position.slide(direction);
                path.push(direction);
            }
            visit(number, position);
        }
        path.iter().rev().for_each(|direction| position.slide(direction.opposite()));
    }

    pub(crate) fn branch(&self, number: usize) -> Branch {
        let (height, mut moves) = (self.height(), Vec::new());
        for ending in self.endings.iter().take(number + 1) {
            moves.truncate(height - ending.len());
            moves.extend_from_slice(ending);
        }
        Branch { fork: self.trunk.len(), moves }
    }

    /// The whole path of a `branch` from this level or an earlier one.
    pub(crate) fn path(&self, branch: &Branch) -> Vec<Direction> {
        [&self.trunk[..branch.fork], &branch.moves].concat()
    }
}
