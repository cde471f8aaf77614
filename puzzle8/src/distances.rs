use slide_engine::grid::{Direction, Grid};

use crate::board::Board;

/// The orders of eight tiles that are reachable with the blank on a given cell: half of 8!.
const ORDERS: usize = 20_160;
/// No board needs more, to any goal.
const MOST_MOVES: u32 = 31;

/// The first shortest solution from every arrangement to one goal.
///
/// It takes 1.5 MB and a few milliseconds to compute.
#[derive(Clone)]
pub struct Distances {
    entries: Vec<Entry>,
    /// Whether the tiles of a board that reaches the goal, read without the blank, are in odd order.
    odd: bool,
}

/// A one, and then each move in two bits. So the least entry has the first of the shortest solutions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    const SOLVED: Self = Self(1);
    const UNSEEN: Self = Self(u64::MAX);

    fn after(self, first: Direction) -> Self {
        Self(self.0 + ((3 + first as u64) << (2 * self.distance())))
    }

    #[inline]
    fn distance(self) -> u32 {
        self.0.ilog2() / 2
    }

    #[inline]
    fn moves(self) -> impl ExactSizeIterator<Item = Direction> {
        (0..self.distance())
            .rev()
            .map(move |left| Direction::ALL[(self.0 >> (2 * left) & 3) as usize])
    }
}

impl Distances {
    /// Computes the distances to `goal`, breadth first.
    pub fn to(goal: Board) -> Self {
        let (goal_rank, odd) = rank(goal);
        let mut entries = vec![Entry::UNSEEN; 9 * ORDERS];
        entries[goal_rank] = Entry::SOLVED;
        let mut level = vec![(goal, goal_rank)];
        for _ in 0..MOST_MOVES {
            let mut deeper = Vec::with_capacity(2 * level.len());
            for (board, board_rank) in level {
                let rest = entries[board_rank];
                let back = rest.moves().next();
                for direction in
                    Direction::ALL.into_iter().filter(|&direction| Some(direction) != back)
                {
                    let Some(next) = board.moved(direction) else { continue };
                    // A sideways move leaves the tiles' order as it is.
                    let next_rank = match direction {
                        Direction::Left => board_rank - ORDERS,
                        Direction::Right => board_rank + ORDERS,
                        Direction::Up | Direction::Down => rank(next).0,
                    };
                    let entry = &mut entries[next_rank];
                    if *entry == Entry::UNSEEN {
                        deeper.push((next, next_rank));
                    }
                    *entry = rest.after(direction.opposite()).min(*entry);
                }
            }
            level = deeper;
        }
        Self { entries, odd }
    }

    /// The fewest moves from `board` to the goal, or `None` if there is no way.
    #[inline]
    pub fn distance(&self, board: Board) -> Option<u32> {
        self.entry(board).map(Entry::distance)
    }

    /// A shortest solution, or `None` if there is no way.
    ///
    /// Of several, it is the first in the order of [`Direction::ALL`].
    #[inline]
    pub fn moves(&self, board: Board) -> Option<impl ExactSizeIterator<Item = Direction>> {
        self.entry(board).map(Entry::moves)
    }

    #[inline]
    fn entry(&self, board: Board) -> Option<Entry> {
        let (rank, odd) = rank(board);
        (odd == self.odd).then(|| self.entries[rank])
    }
}

/// A perfect hash of all 9! arrangements: a number below 9!/2, and whether the tiles' order is odd.
///
/// On three columns no move changes that parity, so it tells the two halves apart.
#[inline]
fn rank(board: Board) -> (usize, bool) {
    // Four bits for each tile count the smaller tiles met so far.
    let mut smaller_met = 0_u64;
    let (mut order, mut inversions, mut unmet) = (0, 0, 8);
    for place in 0..8 {
        let tile = u64::from(board.tile(place + usize::from(place >= board.blank())));
        let smaller_later = tile - 1 - (smaller_met >> (4 * tile) & 0xf);
        smaller_met += 0x1_1111_1110 << (4 * tile);
        order = order * unmet + smaller_later as usize;
        inversions += smaller_later;
        unmet -= 1;
    }
    (board.blank() * ORDERS + order / 2, inversions % 2 == 1)
}
