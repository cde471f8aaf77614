//! Which databases serve a goal, and how they are combined.

use slide_engine::StopReason;
use slide_engine::grid::{Cells, Grid, Metric};
use slide_engine::runtime::Budget;

use super::database::{Database, MAX_CELLS, MAX_KINDS, rank};
use crate::model::{BLANK, Kind, Rules};

/// The most databases in one heuristic.
pub(super) const MAX_DATABASES: usize = 24;
/// How many databases count every move.
const WHOLE: usize = 4;
/// A kind with more placements than this is in no database, since a build lists them.
const MOST_PLACEMENTS: u64 = 1 << 20;

/// Patterns, as lists of kinds. Those of a group add up, and the largest sum is the estimate.
pub(super) struct Plan(Vec<Vec<Vec<usize>>>);

impl Plan {
    /// For a board of up to [`MAX_CELLS`] cells, with up to so many `entries` in each database.
    pub(super) fn new(rules: &Rules, entries: u64) -> Self {
        let first = |kind: usize| rules.cells_wanting(Some(kind as Kind)).trailing_zeros() as usize;
        let mut by_rows = Vec::from_iter(1..rules.unwanted_kind() as usize);
        by_rows.sort_by_key(|&kind| first(kind));
        by_rows.retain(|&kind| rules.placements(kind) <= entries.min(MOST_PLACEMENTS));
        let mut by_columns = by_rows.clone();
        by_columns.sort_by_key(|&kind| rules.shape.position(first(kind)).1);
        // The longest start of `kinds` that fits.
        let fitting = |kinds: &mut dyn Iterator<Item = usize>| {
            let mut size = 1_u64;
            let fits = |&kind: &usize| {
                size = size.saturating_mul(rules.placements(kind));
                size <= entries && rules.placements(kind) <= MOST_PLACEMENTS
            };
            Vec::from_iter(kinds.take(MAX_KINDS).take_while(fits))
        };
        let whole = |number: usize| {
            let order = if number.is_multiple_of(2) { &by_rows } else { &by_columns };
            let turned = order.iter().cycle().skip(number * order.len() / WHOLE).take(order.len());
            let mut pattern = fitting(&mut [BLANK as usize].into_iter().chain(turned.copied()));
            pattern.sort_unstable();
            pattern
        };
        let partition = |mut rest: &[usize]| {
            let patterns = std::iter::from_fn(|| {
                let pattern = fitting(&mut rest.iter().copied());
                rest = &rest[pattern.len()..];
                Some(pattern).filter(|pattern| !pattern.is_empty())
            });
            Vec::from_iter(patterns.take((MAX_DATABASES - WHOLE) / 2))
        };

        // Moves of unwanted tiles are lost to a sum, and so are moves of several tiles.
        let (mut groups, is_single) = (Vec::new(), rules.metric == Metric::Single);
        if is_single && rules.unwanted() < rules.shape.cells() / 2 {
            groups.extend([partition(&by_rows), partition(&by_columns)]);
        }
        if !is_single || rules.unwanted() > 0 {
            groups.extend((0..WHOLE).map(whole).filter(|it| !it.is_empty()).map(|it| vec![it]));
        }
        groups.sort_unstable();
        groups.dedup();
        Self(groups)
    }

    /// Those of all the databases.
    pub(super) fn entries(&self, rules: &Rules) -> u64 {
        let entries = |pattern: &Vec<usize>| {
            pattern.iter().map(|&kind| rules.placements(kind)).product::<u64>()
        };
        self.0.iter().flatten().map(entries).sum()
    }

    pub(super) fn build(
        &self,
        rules: &Rules,
        budget: &Budget,
    ) -> Result<KindHeuristic, StopReason> {
        let mut built = Vec::from_iter(self.0.iter().flatten().map(|pattern| (pattern, None)));
        budget.threads().for_each(
            built.iter_mut(),
            || (),
            |(), (pattern, slot)| {
                Database::build(rules, pattern, budget).map(|database| *slot = Some(database))
            },
        )?;
        Ok(KindHeuristic {
            databases: built.into_iter().filter_map(|(_, database)| database).collect(),
            group_sizes: self.0.iter().map(Vec::len).collect(),
        })
    }
}

/// An admissible heuristic for one goal and metric.
pub(crate) struct KindHeuristic {
    pub(super) databases: Vec<Database>,
    group_sizes: Vec<usize>,
}

/// A board's entry in each database.
pub(super) type Entries = [u32; MAX_DATABASES];

impl KindHeuristic {
    pub(crate) fn estimate(&self, kinds: &Cells) -> u32 {
        self.estimate_up_to(u32::MAX, &self.entries(&sets_of(kinds.tiles())))
    }

    pub(super) fn bytes(&self) -> u64 {
        self.databases.iter().map(|database| database.distances.len() as u64).sum()
    }

    pub(super) fn entries(&self, sets: &Sets) -> Entries {
        let mut entries = [0; MAX_DATABASES];
        for (entry, database) in entries.iter_mut().zip(&self.databases) {
            *entry = database
                .digits
                .iter()
                .map(|&(kind, weight)| rank(sets[kind]) as u32 * weight as u32)
                .sum();
        }
        entries
    }

    /// The estimate, or any lower bound above `enough`.
    #[inline(always)]
    pub(super) fn estimate_up_to(&self, enough: u32, entries: &Entries) -> u32 {
        let mut distances = (self.databases.iter().zip(entries))
            .map(|(database, &entry)| u32::from(database.distances[entry as usize]));
        let mut most = 0;
        for &size in &self.group_sizes {
            most = most.max(distances.by_ref().take(size).sum());
            if most > enough {
                break;
            }
        }
        most
    }
}

/// The cells of each kind. There is one more kind than cells if no tile is unwanted.
pub(super) type Sets = [u64; MAX_CELLS + 1];

pub(super) fn sets_of(kinds: impl Iterator<Item = Kind>) -> Sets {
    let mut sets = [0; MAX_CELLS + 1];
    kinds.enumerate().for_each(|(cell, kind)| sets[kind as usize] |= 1 << cell);
    sets
}
