//! IDA\* over kinds, on their databases.
//!
//! Blanks reach the same state in very many ways, past tiles that are alike or past each other, so
//! it depends on a table of transpositions. Its moves are in the order of [`Problem::each_move`].

use slide_engine::fast::{Halt, InPlace, InPlaceSearch, Transpositions};
use slide_engine::grid::{Direction, Metric};
use slide_engine::runtime::Budget;
use slide_engine::{Heuristic, StopReason};

use super::database::{FAR, Lines, MAX_CELLS, rank, rank_change};
use super::heuristic::{Entries, KindHeuristic, Sets, sets_of};
use crate::model::{BLANK, Incumbent, Kind, Move, Problem, Rules};
use crate::patterns::cells_of;

/// The longest solution that is looked for, so that what is learned fits a byte.
pub(super) const LONGEST: u64 = FAR as u64 - 3;

/// The weight of each kind's digit in a state's key, if the board is small enough to have one.
pub(super) fn key_weights(rules: &Rules) -> Option<Vec<u128>> {
    if rules.shape.cells() > MAX_CELLS {
        return None;
    }
    let (mut weights, mut keys) = (vec![0; rules.counts.len()], 1_u128);
    for (kind, weight) in weights[..rules.unwanted_kind() as usize].iter_mut().enumerate() {
        *weight = keys;
        keys = keys
            .checked_mul(rules.placements(kind).into())
            .filter(|keys| keys >> Transpositions::KEY_BITS == 0)?;
    }
    Some(weights)
}

/// What follows from a state, and is updated move by move.
#[derive(Clone, Copy)]
struct Node {
    key: u128,
    entries: Entries,
}

/// A move that the databases do not rule out.
#[derive(Clone, Copy)]
struct Child {
    step: Move,
    node: Node,
}

struct KindSearch<'a> {
    rules: &'a Rules,
    heuristic: &'a KindHeuristic,
    lines: Lines,
    key_weights: Vec<u128>,
    /// For each kind, the databases that have it, with the weight of its digit.
    digits: Vec<Vec<(usize, u32)>>,
    root: Node,
    kinds: Vec<Kind>,
    sets: Sets,
}

/// Searches until `best` is proven, it has expanded `allowance` states, or no solution is as short
/// as [`LONGEST`]. The rules must have [`key_weights`].
pub(super) fn search(
    (problem, rules): (&Problem, &Rules),
    heuristic: &KindHeuristic,
    transpositions: &mut Transpositions,
    best: &mut Incumbent,
    allowance: u64,
    budget: &Budget,
) -> Result<(), StopReason> {
    let mut digits = vec![Vec::new(); rules.counts.len()];
    for (number, database) in heuristic.databases.iter().enumerate() {
        database
            .digits
            .iter()
            .for_each(|&(kind, weight)| digits[kind].push((number, weight as u32)));
    }
    let (kinds, key_weights) =
        (problem.kinds(), key_weights(rules).expect("the caller has made sure"));
    let (sets, lines) =
        (sets_of(kinds.iter().copied()), Lines::new(rules.shape, rules.metric.reach()));
    let key = key_weights.iter().zip(sets).map(|(weight, set)| weight * u128::from(rank(set)));
    let root = Node { key: key.sum(), entries: heuristic.entries(&sets) };
    let state = KindSearch { rules, heuristic, lines, key_weights, digits, root, kinds, sets };
    let mut search = InPlaceSearch::new(state, Some(transpositions), allowance, budget);
    let estimate = heuristic.estimate_up_to(u32::MAX, &root.entries);
    best.deepen(Some(Heuristic::Patterns), estimate, |bound| {
        let path = if bound > LONGEST { Err(Halt::Paused) } else { search.attempt(bound) }?;
        Ok(path.map(|path| problem.list(path.iter().map(|it| it.step))))
    })
}

impl InPlace for KindSearch<'_> {
    type Child = Child;

    fn is_goal(&self) -> bool {
        self.rules.is_met_by(self.kinds.iter().copied())
    }

    fn list(&mut self, last: Option<&Child>, left: u32, children: &mut Vec<Child>) -> (usize, u32) {
        // Moves that are not tried lead to the parent or, with several tiles, to its children.
        let mut least = if self.rules.metric == Metric::Single { left + 2 } else { left + 1 };
        let (node, blanks) = (last.map_or(&self.root, |it| &it.node), self.sets[BLANK as usize]);
        let (node, mut generated) = (*node, 0);
        let last = last
            .map(|it| (it.step.cell_after(it.step.length, self.rules.shape), it.step.direction));
        for direction in Direction::ALL {
            for blank in cells_of(blanks) {
                let is_needless = last == Some((blank, direction.opposite()))
                    || (last == Some((blank, direction)) && self.rules.metric == Metric::Multi);
                if is_needless {
                    continue;
                }
                let (first, mut child, mut hole, mut length) = (children.len(), node, blank, 0);
                while let Some(&cell) = self.lines.0[blank][direction as usize].get(length as usize)
                    && blanks >> cell & 1 == 0
                {
                    self.update(&mut child, hole, cell.into());
                    self.swap(hole, cell.into());
                    (hole, length) = (cell.into(), length + 1);
                    let estimate = self.heuristic.estimate_up_to(left - 1, &child.entries);
                    if estimate < left {
                        children
                            .push(Child { step: Move { blank, direction, length }, node: child });
                    } else {
                        least = least.min(estimate + 1);
                    }
                }
                generated += length as usize;
                self.take_back(Move { blank, direction, length });
                if Move::is_longest_first(direction, left == 1) {
                    children[first..].reverse();
                }
            }
        }
        (generated, least)
    }

    #[inline(always)]
    fn make(&mut self, &mut Child { step, .. }: &mut Child, _left: u32) -> bool {
        for made in 0..step.length {
            self.swap(
                step.cell_after(made, self.rules.shape),
                step.cell_after(made + 1, self.rules.shape),
            );
        }
        true
    }

    #[inline(always)]
    fn unmake(&mut self, child: &Child) {
        self.take_back(child.step);
    }

    #[inline(always)]
    fn key(&self, last: Option<&Child>) -> Option<u128> {
        Some(last.map_or(self.root.key, |it| it.node.key))
    }
}

impl KindSearch<'_> {
    /// Changes `node` for the tile on `cell` going into `hole`.
    #[inline(always)]
    fn update(&self, node: &mut Node, hole: usize, cell: usize) {
        for (kind, cells) in [(BLANK, [hole, cell]), (self.kinds[cell], [cell, hole])] {
            if kind != self.rules.unwanted_kind() {
                let (kind, change) = (kind as usize, rank_change(self.sets[kind as usize], cells));
                node.key =
                    node.key.wrapping_add(self.key_weights[kind].wrapping_mul(change as u128));
                for &(database, weight) in &self.digits[kind] {
                    let entry = &mut node.entries[database];
                    *entry = entry.wrapping_add(weight.wrapping_mul(change as u32));
                }
            }
        }
    }

    #[inline(always)]
    fn swap(&mut self, hole: usize, cell: usize) {
        for kind in [BLANK, self.kinds[cell]] {
            self.sets[kind as usize] ^= 1 << hole | 1 << cell;
        }
        self.kinds.swap(hole, cell);
    }

    #[inline(always)]
    fn take_back(&mut self, step: Move) {
        for made in (0..step.length).rev() {
            self.swap(
                step.cell_after(made + 1, self.rules.shape),
                step.cell_after(made, self.rules.shape),
            );
        }
    }
}
