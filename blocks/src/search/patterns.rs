//! Estimates from leaving pieces out. That takes no way away, so they are never too high.

use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::runtime::{Budget, Random, Table};

use super::distances::{Distances, Tabled};
use super::flood::{Bound, Test};
use super::walks::walk;
use crate::model::{Kind, Mask, Move, Rules};

/// Of so many pieces that a table might take next, it takes the one that raises it most on a
/// sample of states, each so many random moves from the start.
const CANDIDATES: usize = 4;
const SAMPLE: usize = 200;
const SAMPLE_DEPTH: usize = 30;

/// Tables with no piece in common. A move is of one piece, so their distances add up.
#[derive(Clone)]
pub(crate) struct Patterns(pub(super) Vec<Arc<Distances>>);

impl Patterns {
    /// The pieces that the goal names, in as few tables as hold them. If that is one, it also takes
    /// as many as fit of those that are in the way from `start`.
    pub(crate) fn new(
        rules: &Arc<Rules>,
        start: &[u64],
        budget: &Budget,
    ) -> Result<Self, StopReason> {
        let tabled = |kinds: &[Kind]| Tabled(rules.of(kinds.to_vec()).into());
        let fits = |kinds: &[Kind]| tabled(kinds).price(budget) < u64::MAX;
        let build =
            |kinds: &[Kind]| budget.table(&tabled(kinds)).map(|built| Option::clone(&built));
        if fits(&rules.kinds)
            && let Some(whole) = build(&rules.kinds)?
        {
            return Ok(Self(vec![whole]));
        }
        let mut groups = vec![Vec::new()];
        for kind in rules.kinds.iter().filter(|kind| !kind.targets.is_empty()) {
            let last = groups.len() - 1;
            groups[last].push(kind.clone());
            if !fits(&groups[last]) {
                groups[last].pop();
                groups.extend(Some(vec![kind.clone()]).filter(|alone| fits(alone)));
            }
        }
        let mut tables = Vec::new();
        for group in &groups {
            tables.extend(build(group)?);
        }
        let mut random = Random::new(0);
        let ends = (0..SAMPLE)
            .map(|_| walk(rules, start, SAMPLE_DEPTH, &mut random, budget).map(|it| it.0));
        let sample: Vec<_> = ends.collect::<Result<_, _>>()?;
        while let [table] = &mut tables[..] {
            let with = |kind| [&table.rules.kinds[..], &[kind]].concat();
            let met = table.attempt(rules, start).map(|(_, met)| met).unwrap_or_default();
            let mut larger = Vec::new();
            for kinds in
                met.into_iter().rev().map(with).filter(|kinds| fits(kinds)).take(CANDIDATES)
            {
                larger.extend(build(&kinds)?);
            }
            let strength =
                |it: &Arc<Distances>| sample.iter().filter_map(|key| it.get(key)).sum::<usize>();
            let Some(larger) = larger.into_iter().max_by_key(strength) else { break };
            *table = larger;
        }
        Ok(Self(tables))
    }

    /// `None` proves that there is no solution.
    pub(crate) fn estimate(&self, key: &[u64]) -> Option<usize> {
        self.0.iter().map(|table| table.get(key)).sum()
    }

    /// Whether a table has pieces of this `kind`.
    pub(crate) fn has(&self, kind: &Kind) -> bool {
        self.0.iter().any(|table| table.rules.kinds.contains(kind))
    }

    /// Admits only the states from which a solution may be no longer than `length`.
    pub(super) fn bound(&self, rules: &Rules, length: usize) -> Within<'_> {
        let mut owners = vec![usize::MAX; rules.places.len()];
        for (number, table) in self.0.iter().enumerate() {
            let places = table.rules.kinds.iter().flat_map(|kind| kind.places.clone());
            places.for_each(|place| owners[usize::from(place)] = number);
        }
        let distances = vec![0; self.0.len()];
        Within { tables: &self.0, owners, length, distances, slack: 0, has_cut: false }
    }
}

impl Distances {
    /// A shortest solution from `start` for the table's pieces, and the other kinds of the `whole`
    /// that it runs into, in the order in which it does. With none, it solves the whole.
    pub(super) fn attempt(&self, whole: &Rules, start: &[u64]) -> Option<(Vec<Move>, Vec<Kind>)> {
        let others = whole.kinds.iter().filter(|kind| !self.rules.kinds.contains(kind));
        let cover = |kind: &Kind| {
            let mut cover = Mask::default();
            Rules::each_of(kind, start, |place| cover |= whole.place(place).cover);
            cover
        };
        let (mut unmet, mut met) =
            (Vec::from_iter(others.map(|kind| (kind, cover(kind)))), Vec::new());
        let moves = self.descend(start, |key, moves| {
            let taken = whole.taken(&self.rules.unpack(key));
            let swept = |step: Move| {
                whole.taken(
                    &whole.route(step, taken ^ whole.place(step.from).cover).unwrap_or_default(),
                )
            };
            let choices = moves.iter().map(|&step| (step, swept(step)));
            let fewest = choices
                .min_by_key(|(_, swept)| unmet.iter().filter(|it| it.1.meets(*swept)).count());
            let (step, swept) =
                fewest.expect("a state that is no goal has a move that leads nearer");
            met.extend(unmet.extract_if(.., |it| it.1.meets(swept)));
            step
        })?;
        let is_astray =
            |(kind, cover): &(&Kind, Mask)| cover.meets(whole.cleared) || !kind.targets.is_empty();
        met.extend(unmet.into_iter().filter(is_astray));
        Some((moves, met.into_iter().map(|(kind, _)| kind.clone()).collect()))
    }
}

/// A move changes an estimate by one at most, so only a state with no move to spare has its children looked up.
pub(super) struct Within<'a> {
    tables: &'a [Arc<Distances>],
    /// By place, the table that has it.
    owners: Vec<usize>,
    length: usize,
    /// Those of the state that is being expanded, and how many moves it has to spare.
    distances: Vec<usize>,
    slack: usize,
    /// Whether any state may have been left out.
    pub(super) has_cut: bool,
}

impl<'a> Bound<'a> for Within<'a> {
    #[inline(always)]
    fn prefetch(&self, key: &[u64]) {
        self.tables.iter().for_each(
            #[inline(always)]
            |table| table.prefetch(key),
        );
    }

    #[inline(always)]
    fn enter(&mut self, key: &[u64], depth: usize) {
        self.slack = self.length + 1 - depth;
        for (table, distance) in self.tables.iter().zip(&mut self.distances) {
            *distance = table.get(key).expect("a state that was admitted is in each table");
            self.slack -= *distance;
        }
        self.has_cut |= self.slack < 2;
    }

    fn report(&self, budget: &Budget) {
        budget.report_search(self.length as u64);
    }

    #[inline(always)]
    fn judge(&self, step: Move) -> Result<bool, Test<'a>> {
        let owner = self.owners[usize::from(step.from)];
        if self.slack > 1 || owner == usize::MAX {
            return Ok(self.slack > 0);
        }
        Err(self.tables[owner].below(self.distances[owner] + self.slack))
    }
}
