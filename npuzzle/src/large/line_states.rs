//! The states of the line beam, and their scores.
//!
//! A score is the potential of all tiles, so that moves made on the way also help the rest, plus the
//! line's own distance from home, plus the blank's distance to a tile of the line.

use slide_engine::grid::Direction;

use super::beam::BackPointer;
use super::partial::{Frame, PartialSolution};
use super::potential::Potential;
use crate::model::Spot;
use crate::runtime::mix;

/// What a step of a line's tile, and of the blank, counts for. Found by trial on random boards.
const LINE_WEIGHT: i32 = Potential::UNIT * 9 / 4;
const BLANK_WEIGHT: i32 = Potential::UNIT * 19 / 8;
/// The row given to a line's tile that is home, so that it draws the blank no more.
const FAR_AWAY: i16 = 10_000;

/// A board as a few sums, and the slot that holds its tiles. Spots are the frame's.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) potential: i32,
    pub(super) line_distance: i32,
    pub(super) hash: u64,
    /// Of the line's tiles alone.
    pub(super) line_hash: u64,
    pub(super) blank: Spot,
    pub(super) back: BackPointer,
    last_move: Option<Direction>,
    slot: u32,
}

pub(super) struct States {
    frame: Frame,
    potential: Potential,
    /// The spot of each cell.
    spots: Vec<Spot>,
    /// Boards in equal slots: each cell's tile, named by its home cell, then the rows and then the
    /// columns of the line's tiles.
    slots: Vec<i16>,
    slot_len: usize,
    free_slots: Vec<u32>,
}

impl States {
    pub(super) fn new(frame: Frame, capacity: usize) -> Self {
        let spots: Vec<_> = frame.area().spots().collect();
        let slot_len = spots.len() + 2 * frame.columns as usize;
        let potential = Potential::gentle(frame.rows as usize);
        Self {
            frame,
            potential,
            spots,
            slots: Vec::with_capacity(capacity * slot_len),
            slot_len,
            free_slots: Vec::new(),
        }
    }

    /// The state of `partial`, with its score.
    pub(super) fn seed(&mut self, partial: &PartialSolution, number: usize) -> (State, i32) {
        let (slot, blank) = (self.allocate(), self.frame.local(partial.puzzle.blank));
        let mut state = State {
            potential: 0,
            line_distance: 0,
            hash: 0,
            line_hash: 0,
            blank,
            back: BackPointer::seed(number),
            last_move: None,
            slot,
        };
        for spot in self.frame.area().spots().filter(|&spot| spot != blank) {
            let home = self.frame.local(partial.puzzle.home_of(self.frame.real(spot)));
            let tile = self.cell(home);
            self.put(slot, tile, spot);
            state.potential += self.potential.between(spot.row, home.row)
                + self.potential.between(spot.column, home.column);
            state.hash ^= self.hash(tile, spot);
            if home.row == 0 {
                state.line_distance += spot.distance(home) as i32;
                state.line_hash ^= self.hash(tile, spot);
            }
        }
        (state, self.score(&state, false))
    }

    /// The state after a move, with its score, unless the move is illegal or undoes the last. It
    /// shares its parent's slot until it is [realised](Self::realise).
    #[inline(always)]
    pub(super) fn child(
        &self,
        parent: &State,
        number: usize,
        direction: Direction,
    ) -> Option<(State, i32)> {
        let (from, to) = (parent.blank.step(direction), parent.blank);
        if parent.last_move == Some(direction.opposite()) || !self.frame.area().contains(from) {
            return None;
        }
        let tile = self.board(parent.slot)[self.cell(from)] as usize;
        let home = self.spots[tile];
        let gain = match direction {
            Direction::Up | Direction::Down => self.potential.gain(from.row, to.row, home.row),
            Direction::Left | Direction::Right => {
                self.potential.gain(from.column, to.column, home.column)
            }
        };
        let moved = self.hash(tile, from) ^ self.hash(tile, to);
        let mut child = State {
            potential: parent.potential - gain,
            hash: parent.hash ^ moved,
            blank: from,
            back: BackPointer::child(number, direction),
            last_move: Some(direction),
            ..*parent
        };
        if home.row == 0 {
            child.line_distance += to.distance(home) as i32 - from.distance(home) as i32;
            child.line_hash ^= moved;
        }
        Some((child, self.score(&child, home.row == 0 && home != to)))
    }

    /// Gives each chosen state a board of its own. A parent's last child takes over the parent's.
    pub(super) fn realise(&mut self, parents: &[State], chosen: &mut [State]) {
        let mut children = vec![0_u8; parents.len()];
        chosen
            .iter()
            .filter(|state| state.last_move.is_some())
            .for_each(|state| children[state.back.parent()] += 1);
        let childless = parents.iter().zip(&children).filter(|(_, children)| **children == 0);
        self.free_slots.extend(childless.map(|(parent, _)| parent.slot));
        for state in chosen {
            let Some(direction) = state.last_move else { continue };
            let siblings = &mut children[state.back.parent()];
            *siblings -= 1;
            if *siblings > 0 {
                let original = state.slot as usize * self.slot_len;
                state.slot = self.allocate();
                self.slots.copy_within(
                    original..original + self.slot_len,
                    state.slot as usize * self.slot_len,
                );
            }
            let tile = self.board(state.slot)[self.cell(state.blank)] as usize;
            self.put(state.slot, tile, state.blank.step(direction.opposite()));
        }
    }

    /// `is_beside_tile` says that the last move left a tile of the line next to the blank and not
    /// home, which the slot does not show yet.
    #[inline(always)]
    fn score(&self, state: &State, is_beside_tile: bool) -> i32 {
        let (rows, columns) =
            self.board(state.slot)[self.spots.len()..].split_at(self.frame.columns as usize);
        // The slot is still the parent's, so it shows the tile that just slid on the blank's cell.
        // That tile's gap of -1 wraps to `u16::MAX`, which keeps it out of the minimum with no branch.
        let gap = |(&row, &column): (&i16, &i16)| {
            ((row - state.blank.row).abs() + (column - state.blank.column).abs() - 1) as u16
        };
        let nearest = if is_beside_tile {
            0
        } else {
            rows.iter().zip(columns).map(gap).fold(FAR_AWAY as u16, u16::min)
        };
        state.potential + LINE_WEIGHT * state.line_distance + BLANK_WEIGHT * i32::from(nearest)
    }

    #[inline(always)]
    fn put(&mut self, slot: u32, tile: usize, spot: Spot) {
        let (cell, cells, line) = (self.cell(spot), self.spots.len(), self.frame.columns as usize);
        let board = &mut self.slots[slot as usize * self.slot_len..][..self.slot_len];
        board[cell] = tile as i16;
        if tile < line {
            board[cells + tile] = if cell == tile { FAR_AWAY } else { spot.row };
            board[cells + line + tile] = spot.column;
        }
    }

    fn allocate(&mut self) -> u32 {
        self.free_slots.pop().unwrap_or_else(|| {
            self.slots.resize(self.slots.len() + self.slot_len, 0);
            (self.slots.len() / self.slot_len - 1) as u32
        })
    }

    #[inline(always)]
    fn board(&self, slot: u32) -> &[i16] {
        &self.slots[slot as usize * self.slot_len..][..self.slot_len]
    }

    #[inline(always)]
    fn cell(&self, spot: Spot) -> usize {
        spot.row as usize * self.frame.columns as usize + spot.column as usize
    }

    #[inline(always)]
    fn hash(&self, tile: usize, spot: Spot) -> u64 {
        mix((tile << 16 | self.cell(spot)) as u64)
    }
}
