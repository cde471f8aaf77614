use smallvec::SmallVec;

/// How many tiles must leave a row or column so that the rest are in their goal order.
///
/// `homes` gives, for each tile that is on the line and belongs there, its place along the line.
/// The tiles that stay are a longest increasing subsequence. Counting crossed pairs instead would
/// overestimate, since one tile that steps aside can let several pass.
///
/// ```
/// assert_eq!(slide_engine::grid::line_conflicts([2, 1, 0]), 2);
/// ```
#[inline]
pub fn line_conflicts(homes: impl IntoIterator<Item = u16>) -> u32 {
    // `ends[n]` is the lowest home at which an increasing run of n + 1 tiles can end.
    let mut ends: SmallVec<[u16; 16]> = SmallVec::new();
    let mut leaving = 0;
    for home in homes {
        if ends.last().is_none_or(|&end| end < home) {
            ends.push(home);
        } else {
            let run = ends.partition_point(|&end| end < home);
            ends[run] = home;
            leaving += 1;
        }
    }
    leaving
}
