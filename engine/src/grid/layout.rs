use super::direction::Direction;
use super::shape::Shape;

/// A standard goal, which exists for every shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// `1 2 3/4 5 6/7 8 0`.
    #[default]
    BlankLast,
    /// `0 1 2/3 4 5/6 7 8`.
    BlankFirst,
    /// A clockwise spiral that ends at the blank: `1 2 3/8 0 4/7 6 5`.
    Snail,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::BlankLast, Self::BlankFirst, Self::Snail];

    /// `blank-last`, `blank-first` or `snail`.
    pub fn name(self) -> &'static str {
        match self {
            Self::BlankLast => "blank-last",
            Self::BlankFirst => "blank-first",
            Self::Snail => "snail",
        }
    }

    /// The tiles of this layout on `shape`, row by row.
    pub fn tiles(self, shape: Shape) -> Vec<u32> {
        let cells = shape.cells() as u32;
        match self {
            Self::BlankLast => (1..cells).chain([0]).collect(),
            Self::BlankFirst => (0..cells).collect(),
            Self::Snail => spiral(shape),
        }
    }
}

fn spiral(shape: Shape) -> Vec<u32> {
    const CLOCKWISE: [Direction; 4] =
        [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut tiles = vec![0; shape.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..shape.cells() as u32 {
        tiles[cell] = tile;
        cell = loop {
            match shape.step(cell, CLOCKWISE[turns % 4]) {
                Some(next) if tiles[next] == 0 => break next,
                _ => turns += 1,
            }
        };
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::{Layout, Shape};

    #[test]
    fn the_snail_winds_inwards_on_any_shape() {
        let snail = |rows, columns| Layout::Snail.tiles(Shape::new(rows, columns).unwrap());
        assert_eq!(snail(3, 3), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
        assert_eq!(snail(3, 4), [1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6]);
        assert_eq!(snail(2, 2), [1, 2, 0, 3]);
        assert_eq!(snail(3, 1), [1, 2, 0]);
    }
}
