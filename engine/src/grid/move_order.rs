use std::str::FromStr;

use super::direction::Direction;

/// The order in which a named algorithm tries the blank's moves. It parses from the four letters,
/// and the default is `UDLR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder([Direction; 4]);

/// Text that is not a [`MoveOrder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move order has each of U, D, L and R once, as in RDLU")]
#[non_exhaustive]
pub struct MoveOrderError;

impl MoveOrder {
    /// The place of `direction` in the order, from 0.
    pub fn rank(self, direction: Direction) -> Option<usize> {
        self.0.iter().position(|&other| other == direction)
    }
}

impl Default for MoveOrder {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for MoveOrder {
    type Err = MoveOrderError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, mut order) = (text.to_ascii_uppercase(), Direction::ALL);
        order.sort_by_key(|direction| text.find(direction.letter()));
        let is_spelled = text.chars().eq(order.map(Direction::letter));
        if is_spelled { Ok(Self(order)) } else { Err(MoveOrderError) }
    }
}
