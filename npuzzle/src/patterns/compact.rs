//! Splits of a board into compact patterns, among which a hard board can choose.

use std::cmp::Reverse;

use slide_engine::grid::Shape;

use super::blocks::sets;
use super::partition::Partition;
use super::pattern::Geometry;

const TILES: usize = 6;

/// The splits into three patterns of six tiles and one of the rest, the most compact first. Tiles
/// that lie close together get in each other's way, which is what a table knows about.
pub(crate) fn compact_partitions(shape: Shape, blank_home: usize) -> Vec<Partition> {
    let (geometry, blank) = (Geometry::of(shape), 1 << blank_home);
    let Some(rest @ 1..=TILES) = (shape.cells() - 1).checked_sub(3 * TILES) else {
        return Vec::new();
    };
    // It has a square of four cells, one of which may be the blank's.
    let is_compact = |&set: &u32| geometry.joins(set) >= 6 || geometry.joins(set | blank) >= 7;
    let pieces =
        Vec::from_iter(sets(geometry, TILES).filter(|set| set & blank == 0).filter(is_compact));
    let mut partitions = Vec::new();
    let after = |number: usize, used: u32| {
        (number..pieces.len()).filter({
            let pieces = &pieces;
            move |&next| pieces[next] & used == 0
        })
    };
    for a in after(0, 0) {
        for b in after(a, pieces[a]) {
            for c in after(b, pieces[a] | pieces[b]) {
                let last = geometry.all ^ blank ^ pieces[a] ^ pieces[b] ^ pieces[c];
                let fits = if rest == TILES {
                    is_compact(&last) && last > pieces[c]
                } else {
                    geometry.joins(last) + 1 >= rest as u32
                };
                partitions.extend(fits.then_some([pieces[a], pieces[b], pieces[c], last]));
            }
        }
    }
    partitions
        .sort_by_key(|sets| Reverse(sets.iter().map(|&set| geometry.joins(set)).sum::<u32>()));
    partitions
}

#[cfg(test)]
mod tests {
    use super::{Shape, compact_partitions};

    #[test]
    fn every_tile_is_in_one_pattern() {
        for (rows, columns) in [(5, 5), (4, 6), (8, 3), (2, 11)] {
            let (shape, all) =
                (Shape::new(rows, columns).unwrap(), (1_u32 << (rows * columns)) - 1);
            for blank in [0, 1, columns + 1, rows * columns / 2] {
                let partitions = compact_partitions(shape, blank);
                assert!(!partitions.is_empty(), "{shape}, {blank}");
                for sets in partitions {
                    assert_eq!(sets.iter().fold(1 << blank, |cells, set| cells | set), all);
                    assert_eq!(
                        sets.iter().map(|set| set.count_ones()).sum::<u32>() + 1,
                        all.count_ones()
                    );
                }
            }
        }
    }
}
