//! Brings three tiles into a square with the blank, where one turn has them trade places.

use slide_engine::StopReason;
use slide_engine::fast::{Beam, beam_search};
use slide_engine::grid::Direction::{self, Down, Left, Right, Up};
use slide_engine::grid::Shape;
use slide_engine::runtime::{Budget, mix};

use crate::model::{Area, Spot};

/// Enough to see round a tile, and to find the last few moves.
pub(super) const WIDTH: usize = 32;

/// Where the blank and three tiles are. No other tile matters.
#[derive(Clone, Copy)]
pub(super) struct Trio {
    pub(super) blank: Spot,
    pub(super) tiles: [Spot; 3],
}

impl Trio {
    /// The most memory that gathering takes on `shape`: each state's record and hash, at each level.
    pub(super) fn bytes(shape: Shape) -> u64 {
        (48 * WIDTH * levels(14 * (shape.rows() + shape.columns()))) as u64
    }

    #[inline]
    pub(super) fn after(self, way: Direction) -> Self {
        let blank = self.blank.step(way);
        Self { blank, tiles: self.tiles.map(|tile| if tile == blank { self.blank } else { tile }) }
    }

    /// About how many moves gather them: the blank fetches two, in turn, to the third.
    pub(super) fn estimate(&self) -> u32 {
        let fetching = |[first, second, anchor]: [usize; 3]| {
            let (anchor, mut blank, mut moves) = (self.tiles[anchor], self.blank, 0);
            for tile in [first, second].map(|tile| self.tiles[tile]) {
                if tile.distance(anchor) > 1 {
                    moves += blank.distance(tile) + carrying(tile, anchor);
                    blank = anchor;
                }
            }
            moves + blank.distance(anchor).saturating_sub(2)
        };
        let orders = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];
        orders.map(fetching).into_iter().fold(u32::MAX, u32::min) + self.sprawl().min(3)
    }

    /// Moves that gather them, and the turn after which each tile is in the place of the next.
    pub(super) fn cycle(
        self,
        shape: Shape,
        budget: &Budget,
    ) -> Result<Option<[Vec<Direction>; 2]>, StopReason> {
        let (start, levels) =
            (State { trio: self, last: None, turns: 0 }, levels(self.estimate() as usize));
        let setup = beam_search(&Gathering(Area::of(shape)), start, WIDTH, levels, budget)?;
        Ok(setup.map(|setup| {
            let gathered = setup.iter().copied().fold(self, Self::after);
            let is_first =
                |along: fn(Spot) -> i16| along(gathered.area().first) == along(gathered.blank);
            let vertical = if is_first(|spot| spot.row) { Down } else { Up };
            let horizontal = if is_first(|spot| spot.column) { Right } else { Left };
            let mut turn = vec![vertical, horizontal, vertical.opposite(), horizontal.opposite()];
            if turn.iter().copied().fold(gathered, Self::after).tiles[0] != gathered.tiles[1] {
                turn = vec![horizontal, vertical, horizontal.opposite(), vertical.opposite()];
            }
            [setup, turn]
        }))
    }

    fn area(&self) -> Area {
        self.tiles.into_iter().fold(Area::at(self.blank), Area::including)
    }

    /// The rows and columns that they take beyond a square's. It is zero once they are gathered.
    fn sprawl(&self) -> u32 {
        let area = self.area();
        (area.rows().saturating_sub(2) + area.columns().saturating_sub(2)) as u32
    }
}

/// The moves that take a tile next to another: five for a straight step, and six for two that turn.
fn carrying(tile: Spot, to: Spot) -> u32 {
    let [down, across] =
        [tile.row.abs_diff(to.row), tile.column.abs_diff(to.column)].map(u32::from);
    5 * (down.max(across) - 1) + down.min(across)
}

fn levels(estimate: usize) -> usize {
    estimate * 5 / 4 + 60
}

/// On a board with this area.
struct Gathering(Area);

#[derive(Clone)]
struct State {
    trio: Trio,
    last: Option<Direction>,
    turns: u32,
}

impl Beam for Gathering {
    type State = State;
    /// The estimate, the turns, since each is a move in the multi-tile metric, and a hash.
    type Rank = (u32, u32, u64);
    type Move = Direction;

    fn is_goal(&self, state: &State) -> bool {
        state.trio.sprawl() == 0
    }

    fn expand(&self, state: &State, mut add: impl FnMut(Self::Rank, Direction)) {
        for way in Direction::ALL {
            let next = state.trio.after(way);
            if self.0.contains(next.blank) && state.last != Some(way.opposite()) {
                let mixed =
                    |hash, spot: Spot| mix(hash ^ ((spot.row as u64) << 16 | spot.column as u64));
                let hash = next.tiles.into_iter().fold(mixed(1 << 32, next.blank), mixed);
                add((next.estimate(), state.turns + u32::from(state.last != Some(way)), hash), way);
            }
        }
    }

    fn hash(&(.., hash): &Self::Rank) -> u64 {
        hash
    }

    fn play(&self, parent: &State, (_, turns, _): Self::Rank, way: Direction, next: &mut State) {
        *next = State { trio: parent.trio.after(way), last: Some(way), turns };
    }
}
