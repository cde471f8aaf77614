//! What the network is told about a cell: the way home of the tile on it, in one byte.

/// Rows to go, and columns, each fall in a class from `-FARTHEST` to `FARTHEST`.
pub(crate) const FARTHEST: i8 = 7;
const CLASSES: u8 = 2 * FARTHEST as u8 + 1;
/// The least distance of each class after zero. Far tiles need less detail.
const CLASS_STARTS: [u8; FARTHEST as usize] = [1, 2, 3, 4, 5, 7, 10];

/// The class of each signed distance, as a byte.
const CLASS: [i8; 256] = {
    let (mut classes, mut class, mut distance) = ([0; 256], 0, 1);
    while distance < 128 {
        if class < CLASS_STARTS.len() && distance == CLASS_STARTS[class] as usize {
            class += 1;
        }
        (classes[distance], classes[256 - distance]) = (class as i8, -(class as i8));
        distance += 1;
    }
    classes
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Way(pub(crate) u8);

impl Way {
    /// A cell off the board.
    pub(crate) const WALL: Self = Self(CLASSES * CLASSES);
    pub(crate) const BLANK: Self = Self(Self::WALL.0 + 1);

    /// The way that leads so many cells `down` and `right`.
    #[inline(always)]
    pub(super) fn new(down: isize, right: isize) -> Self {
        Self::of_classes(CLASS[usize::from(down as u8)], CLASS[usize::from(right as u8)])
    }

    #[inline(always)]
    pub(crate) fn of_classes(down: i8, right: i8) -> Self {
        Self((down + FARTHEST) as u8 * CLASSES + (right + FARTHEST) as u8)
    }
}
