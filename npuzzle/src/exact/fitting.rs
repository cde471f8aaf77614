//! Chooses the two partitions that suit one board best.

use std::sync::Arc;

use slide_engine::StopReason;

use super::solver::ExactSolver;
use super::space::SearchSpace;
use crate::model::Puzzle;
use crate::patterns::compact_partitions;
use crate::runtime::Budget;

/// How many compact partitions are tried. Twice as many gain little, and need twice the tables.
const TRIED: usize = 8;

impl ExactSolver {
    /// Like `usual`, on the partitions with which the iteration for `bound` is foreseen smallest.
    pub(crate) fn fitted(
        &self,
        usual: &Arc<SearchSpace>,
        puzzle: &Puzzle,
        bound: u64,
        budget: &Budget,
    ) -> Result<Arc<SearchSpace>, StopReason> {
        let tier = usual.heuristic.tier;
        if tier.tiles != 6 {
            return Ok(usual.clone());
        }
        let mut partitions = Vec::from(tier.partitions());
        partitions.extend(compact_partitions(tier.shape, tier.blank_home).into_iter().take(TRIED));
        partitions.iter_mut().for_each(|sets| sets.sort_unstable());
        partitions.sort_unstable();
        partitions.dedup();
        let tried = |pair| {
            let space = self.space(tier.choosing(pair), budget)?;
            budget.check().map(|()| (space.forecast(bound, puzzle), pair[1], space))
        };
        // These hold the tables while the pairs are tried.
        let singles: Vec<_> =
            partitions.iter().map(|&it| tried([it, it])).collect::<Result<_, _>>()?;
        let &(_, first, _) = singles.iter().min_by_key(|it| it.0).expect("a tier has partitions");
        let mut best = (usual.forecast(bound, puzzle), usual.clone());
        for &second in partitions.iter().filter(|&&second| second != first) {
            let (nodes, _, space) = tried([first, second])?;
            if nodes < best.0 {
                best = (nodes, space);
            }
        }
        Ok(best.1)
    }
}
