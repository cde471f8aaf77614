//! An automaton that rejects move sequences for which an earlier one does the same
//! (Taylor and Korf, "Pruning duplicate nodes in depth-first search", 1993).
//!
//! "Earlier" means shorter, or as long and first in the order of [`Direction::ALL`]. The earlier
//! sequence must stay inside the other's bounding box, so that it is legal wherever the other is.
//! The first shortest solution of a board therefore never contains a rejected sequence.

use std::collections::{HashMap, HashSet};

use ahash::RandomState;
use slide_engine::StopReason;
use slide_engine::grid::{Direction, Shape};
use slide_engine::runtime::{Budget, Table, mix};

use crate::model::{Area, Puzzle, Spot};

#[derive(Clone)]
pub(crate) struct MovePruning {
    /// The next state for each direction.
    next: Vec<[PruningState; 4]>,
}

/// A state's number, above a bit for each direction that it does not reject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PruningState(u32);

impl PruningState {
    pub(super) const START: Self = Self(0b1111);
    pub(super) const REJECTED: Self = Self(0);

    #[inline(always)]
    pub(super) fn allowed(self) -> u8 {
        self.0 as u8 % 16
    }
}

/// Up to 15 moves, two bits each, the latest lowest, under a leading 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Sequence(u32);

impl Sequence {
    const EMPTY: Self = Self(1);

    fn len(self) -> u32 {
        self.0.ilog2() / 2
    }

    fn then(self, direction: Direction) -> Self {
        Self(self.0 << 2 | direction as u32)
    }

    /// Every ending, longest first.
    fn suffixes(self) -> impl Iterator<Item = Self> {
        (0..=self.len())
            .rev()
            .map(move |len| Self(self.0 & ((1 << (2 * len)) - 1) | 1 << (2 * len)))
    }

    fn moves(self) -> impl Iterator<Item = Direction> {
        (0..self.len()).rev().map(move |age| Direction::ALL[(self.0 >> (2 * age) & 3) as usize])
    }
}

/// Names the automaton that suits tables of so many tiles. Its cost grows sevenfold with each two
/// moves, so it keeps step with theirs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PruningFor(pub(super) Shape, pub(super) usize);

impl Table for PruningFor {
    type Built = MovePruning;

    fn build(&self, budget: &Budget) -> Result<MovePruning, StopReason> {
        // The bytes are the most that finding the duplicates takes, for each cell of the board.
        let (depth, bytes) = match (self.0.cells(), self.1) {
            (..=16, ..=5) => (8, 16 << 10),
            (..=16, 6) => (10, 128 << 10),
            _ => (12, 1100 << 10),
        };
        let _survey = budget.memory().reserve(bytes * self.0.cells())?;
        Ok(MovePruning::new(self.0, depth))
    }
}

impl MovePruning {
    /// The automaton for sequences of up to `depth` moves, at most 14, that fit on `shape`.
    pub(crate) fn new(shape: Shape, depth: u32) -> Self {
        let mut survey = Survey::new(shape, depth);
        let mut pruning = Self::rejecting(&survey.duplicates);
        for length in 1..=depth {
            let known = survey.duplicates.len();
            survey.extend(&pruning, Walk::start(survey.board.blank), length);
            if survey.duplicates.len() > known {
                pruning = Self::rejecting(&survey.duplicates);
            }
        }
        pruning
    }

    /// The next state for each direction.
    #[inline(always)]
    pub(super) fn after(&self, state: PruningState) -> &[PruningState; 4] {
        &self.next[state.0 as usize / 16]
    }

    /// Where that is, to ask for it early.
    #[inline(always)]
    pub(super) fn row_of(&self, state: PruningState) -> *const [PruningState; 4] {
        self.next.as_ptr().wrapping_add(state.0 as usize / 16)
    }

    /// A state is the longest run of latest moves that begins some duplicate.
    fn rejecting(duplicates: &HashSet<Sequence, RandomState>) -> Self {
        let prefixes = |duplicate: &Sequence| {
            let whole = *duplicate;
            (1..=whole.len()).map(move |cut| Sequence(whole.0 >> (2 * cut)))
        };
        let mut states: Vec<_> = duplicates.iter().flat_map(prefixes).collect();
        states.push(Sequence::EMPTY);
        states.sort_unstable();
        states.dedup();
        let numbers: HashMap<_, _, RandomState> = states.iter().copied().zip(0_u32..).collect();
        let follow = |sequence: Sequence| {
            let is_rejected = sequence.suffixes().any(|suffix| duplicates.contains(&suffix));
            sequence
                .suffixes()
                .find_map(|suffix| numbers.get(&suffix).copied())
                .filter(|_| !is_rejected)
        };
        let next: Vec<_> =
            states.iter().map(|state| Direction::ALL.map(|way| follow(state.then(way)))).collect();
        let state = |number: u32| {
            PruningState(
                next[number as usize]
                    .iter()
                    .rfold(number, |set, it| set << 1 | u32::from(it.is_some())),
            )
        };
        Self {
            next: next
                .iter()
                .map(|row| row.map(|it| it.map_or(PruningState::REJECTED, state)))
                .collect(),
        }
    }
}

/// Tries every sequence from the middle of a board too large for any of them to leave.
struct Survey {
    fits: Shape,
    board: Puzzle,
    /// The first sequence with each effect, by a hash of the effect.
    first_with: HashMap<u64, Sequence, RandomState>,
    duplicates: HashSet<Sequence, RandomState>,
}

#[derive(Clone, Copy)]
struct Walk {
    sequence: Sequence,
    state: PruningState,
    effect: u64,
    visited: Area,
}

impl Walk {
    fn start(middle: Spot) -> Self {
        Self {
            sequence: Sequence::EMPTY,
            state: PruningState::START,
            effect: 0,
            visited: Area::at(middle),
        }
    }
}

impl Survey {
    fn new(fits: Shape, depth: u32) -> Self {
        let side = 2 * depth as usize + 3;
        let shape = Shape::new(side, side).expect("the depth is small");
        let board = Puzzle::solved(shape, Spot::of(shape, shape.cells() / 2));
        Self {
            fits,
            board,
            first_with: HashMap::from_iter([(0, Sequence::EMPTY)]),
            duplicates: HashSet::default(),
        }
    }

    /// Visits, in order, each continuation of `walk` to `length` moves that `pruning` accepts.
    fn extend(&mut self, pruning: &MovePruning, walk: Walk, length: u32) {
        if walk.sequence.len() == length {
            let first = *self.first_with.entry(walk.effect).or_insert(walk.sequence);
            if first != walk.sequence && self.can_replace(first, walk) {
                self.duplicates.insert(walk.sequence);
            }
            return;
        }
        for (direction, state) in Direction::ALL.into_iter().zip(*pruning.after(walk.state)) {
            let (shape, blank) = (self.board.shape, self.board.blank);
            let to = blank.step(direction);
            let visited = walk.visited.including(to);
            if state == PruningState::REJECTED
                || visited.rows() > self.fits.rows()
                || visited.columns() > self.fits.columns()
            {
                continue;
            }
            let tile = self.board.home_of(to).cell(shape);
            let on = |spot: Spot| mix((tile * shape.cells() + spot.cell(shape)) as u64);
            let effect = walk.effect ^ on(to) ^ on(blank);
            self.board.slide(direction);
            self.extend(
                pruning,
                Walk { sequence: walk.sequence.then(direction), state, effect, visited },
                length,
            );
            self.board.slide(direction.opposite());
        }
    }

    /// Whether `earlier` stays where `walk` went and has its effect, which the board now shows.
    /// It is replayed, because equal hashes are no proof.
    fn can_replace(&self, earlier: Sequence, walk: Walk) -> bool {
        let mut replay = Puzzle::solved(self.board.shape, self.board.blank_home());
        let stays_inside = earlier.moves().all(|direction| {
            replay.slide(direction);
            walk.visited.contains(replay.blank)
        });
        stays_inside && replay.homes == self.board.homes
    }
}
