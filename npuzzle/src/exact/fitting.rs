//! Chooses the two partitions that suit one board best.

use slide_engine::StopReason;
use slide_engine::runtime::Budget;

use crate::model::Puzzle;
use crate::patterns::{Tier, compact_partitions};

/// How many compact partitions are tried. Twice as many gain little, and need twice the tables.
const TRIED: usize = 8;

/// The tier like `usual`, on any pair of partitions, for which the iteration for `bound` is
/// forecast smallest. Only tables of six tiles are cheap enough to try.
pub(crate) fn fitted(
    usual: Tier,
    puzzle: &Puzzle,
    bound: u64,
    budget: &Budget,
) -> Result<Option<Tier>, StopReason> {
    if usual.tiles != 6 {
        return Ok(None);
    }
    let mut partitions = Vec::from(usual.partitions());
    partitions.extend(compact_partitions(usual.shape, usual.blank_home).into_iter().take(TRIED));
    partitions.iter_mut().for_each(|sets| sets.sort_unstable());
    partitions.sort_unstable();
    partitions.dedup();
    let tried = |pair| {
        let space = budget.table(&usual.choosing(pair))?;
        budget.check().map(|()| (space.forecast(bound, puzzle), pair, space))
    };
    // These hold the tables while the pairs are tried.
    let singles: Vec<_> = partitions.iter().map(|&it| tried([it, it])).collect::<Result<_, _>>()?;
    let &(_, [first, _], _) = singles.iter().min_by_key(|it| it.0).expect("a tier has partitions");
    let pairs = partitions.iter().filter(|&&it| it != first).map(|&second| [first, second]);
    let pairs: Vec<_> = pairs.chain([usual.partitions()]).map(tried).collect::<Result<_, _>>()?;
    Ok(pairs.iter().rev().min_by_key(|it| it.0).map(|it| usual.choosing(it.1)))
}
