//! Which patterns a board's tiles are split into.

use slide_engine::grid::Shape;

use super::pattern::{MAX_CELLS, Pattern, Symmetry};

/// The most patterns that the tiles are split into.
pub(super) const MAX_PATTERNS: usize = 4;

/// A split of the tiles: the home cells of each pattern. Some sets may be empty.
pub(crate) type Partition = [u32; MAX_PATTERNS];

/// Splits that search far fewer nodes than bands of rows do, by upright shape and pattern size.
/// Each letter is a pattern. They are drawn for a blank whose home is the first cell; when it is
/// another, the two cells trade places. A square's second partition is the first one transposed.
const DRAWN: &[((usize, usize), usize, &[&str])] = &[
    ((4, 4), 5, &[".aab aabb acbb cccc"]),
    ((4, 4), 6, &[".abb aabb aabb accc"]),
    // Korf and Felner, "Disjoint pattern database heuristics", 2002.
    ((5, 5), 6, &[".aabb aaabb ccabb ccddd ccddd"]),
];

/// One strength of tables for one kind of goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tier {
    pub(crate) shape: Shape,
    pub(crate) blank_home: usize,
    /// The most tiles in a pattern.
    pub(crate) tiles: usize,
    /// The splits, if they were chosen for one board and not for its goal.
    pub(crate) chosen: Option<[Partition; 2]>,
}

impl Tier {
    /// The tiers for a goal, weakest first. A single row or column and a board of more than
    /// [`MAX_CELLS`] cells have none.
    pub(crate) fn all(shape: Shape, blank_home: usize) -> Vec<Self> {
        let every_tile = shape.cells() - 1;
        // The largest patterns are the largest whose tables stay near 200 MB.
        let sizes: &[usize] = match shape.cells() {
            _ if shape.is_line() => &[],
            ..=9 => &[every_tile],
            10..=12 => &[4, 6, every_tile],
            13..=16 => &[5, 6, 8],
            17..=21 => &[6, 7],
            22..=MAX_CELLS => &[6],
            _ => &[],
        };
        sizes.iter().map(|&tiles| Self { shape, blank_home, tiles, chosen: None }).collect()
    }

    /// The strongest tier that builds in about a second or less.
    pub(crate) fn standard(shape: Shape, blank_home: usize) -> Option<Self> {
        let tiers = Self::all(shape, blank_home);
        tiers.iter().find(|tier| tier.tiles == 6).or(tiers.last()).copied()
    }

    /// The tables that this tier needs, largest first.
    pub(crate) fn patterns(self) -> Vec<Pattern> {
        let canonical = |homes| Pattern::canonical(self.shape, homes, self.blank_home).0;
        let sets = self.partitions().into_iter().flatten().filter(|&set| set != 0);
        let mut patterns: Vec<_> = sets.map(canonical).collect();
        patterns.sort_unstable_by_key(|&pattern| (std::cmp::Reverse(pattern.tiles()), pattern));
        patterns.dedup();
        patterns
    }

    /// This tier for one board, with these `partitions`.
    pub(crate) fn choosing(self, partitions: [Partition; 2]) -> Self {
        Self { chosen: Some(partitions), ..self }
    }

    /// Two splits of the tiles. Each gives a lower bound of its own.
    pub(crate) fn partitions(self) -> [Partition; 2] {
        self.chosen.unwrap_or_else(|| self.usual_partitions())
    }

    fn usual_partitions(self) -> [Partition; 2] {
        let symmetry =
            Symmetry::all(self.shape).min_by_key(|symmetry| symmetry.apply(self.blank_home));
        let symmetry = symmetry.expect("a board can stand upright");
        let upright = symmetry.image();
        let is_square = upright.rows() == upright.columns();
        [0, 1].map(|partition| {
            let drawn_cell = |cell: usize| match upright.position(symmetry.apply(cell)) {
                (row, column) if is_square && partition == 1 => column * upright.columns() + row,
                (row, column) => row * upright.columns() + column,
            };
            let owners = self.owners(
                upright,
                drawn_cell(self.blank_home),
                if is_square { 0 } else { partition },
            );
            let mut sets = [0; MAX_PATTERNS];
            for cell in (0..self.shape.cells()).filter(|&cell| cell != self.blank_home) {
                sets[owners[drawn_cell(cell)]] |= 1 << cell;
            }
            sets
        })
    }

    /// The pattern that each cell of the upright board belongs to.
    fn owners(self, upright: Shape, blank: usize, partition: usize) -> Vec<usize> {
        let key = ((upright.rows(), upright.columns()), self.tiles);
        if let Some((_, _, drawings)) =
            DRAWN.iter().find(|(shape, tiles, _)| (*shape, *tiles) == key)
        {
            let letters = drawings[partition].bytes().filter(|&letter| letter != b' ');
            let mut owners: Vec<_> =
                letters.map(|letter| letter.saturating_sub(b'a').into()).collect();
            owners.swap(0, blank);
            return owners;
        }
        // Bands of rows, filled from the far end for one partition and from the near end for the other.
        let tiles = upright.cells() - 1;
        let band =
            |tile: usize| (if partition == 0 { tiles - 1 - tile } else { tile }) / self.tiles;
        let mut owners: Vec<_> = (0..tiles).map(band).collect();
        owners.insert(blank, 0);
        owners
    }
}
