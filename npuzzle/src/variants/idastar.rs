//! IDA\* over kinds, on their databases.
//!
//! Blanks reach the same state in very many ways, past tiles that are alike or past each other, so
//! it depends on a table of transpositions. Its moves are in the order of [`Rules::slides`].

use slide_engine::fast::{Halt, InPlace, InPlaceSearch, Transpositions};
use slide_engine::grid::{Direction, Metric};
use slide_engine::runtime::Budget;
use slide_engine::{Heuristic, StopReason};

use super::database::{FAR, Lines, rank, rank_change};
use super::heuristic::{Entries, KindHeuristic, Sets, sets_of};
use super::rules::{MAX_CELLS, Rules, Slide};
use crate::model::{BLANK, Incumbent, Kind, Problem, UNWANTED};
use crate::patterns::cells_of;

/// The longest solution that is looked for, so that what is learned fits a byte.
pub(super) const LONGEST: u64 = FAR as u64 - 3;

/// The weight of each kind's digit in a state's key, if the board is small enough to have one.
pub(super) fn key_weights(rules: &Rules) -> Option<Vec<u128>> {
    if rules.shape.cells() > MAX_CELLS {
        return None;
    }
    let (mut weights, mut keys) = (vec![0; rules.counts.len()], 1_u128);
    for kind in (0..weights.len()).filter(|&kind| kind != UNWANTED as usize) {
        weights[kind] = keys;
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
    slide: Slide,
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
    let (sets, lines) = (sets_of(&kinds), Lines::new(rules.shape, rules.metric.reach()));
    let key = key_weights.iter().zip(sets).map(|(weight, set)| weight * u128::from(rank(set)));
    let root = Node { key: key.sum(), entries: heuristic.entries(&sets) };
    let state = KindSearch { rules, heuristic, lines, key_weights, digits, root, kinds, sets };
    let mut search = InPlaceSearch::new(state, Some(transpositions), allowance, budget);
    let estimate = heuristic.estimate_up_to(u32::MAX, &root.entries);
    best.deepen(Some(Heuristic::Patterns), estimate, |bound| {
        let path = if bound > LONGEST { Err(Halt::Paused) } else { search.attempt(bound) }?;
        Ok(path.map(|path| Slide::moves(problem, &Vec::from_iter(path.iter().map(|it| it.slide)))))
    })
}

impl InPlace for KindSearch<'_> {
    type Child = Child;

    fn is_goal(&self) -> bool {
        self.rules.is_met_by(&self.kinds)
    }

    fn list(&mut self, last: Option<&Child>, left: u32, children: &mut Vec<Child>) -> (usize, u32) {
        // Moves that are not tried lead to the parent or, with several tiles, to its children.
        let mut least = if self.rules.metric == Metric::Single { left + 2 } else { left + 1 };
        let (node, blanks) = (last.map_or(&self.root, |it| &it.node), self.sets[BLANK as usize]);
        let (node, mut generated) = (*node, 0);
        let last = last.map(|it| (self.cell_after(it.slide.length, it.slide), it.slide.direction));
        for direction in Direction::ALL {
            for blank in cells_of(blanks) {
                let is_needless = last == Some((blank, direction.opposite()))
                    || (last == Some((blank, direction)) && self.rules.metric == Metric::Multi);
                if is_needless {
                    continue;
                }
                let (first, mut child, mut hole, mut length) = (children.len(), node, blank, 0);
                while let Some(&cell) = self.lines.0[blank][direction as usize].get(length)
                    && blanks >> cell & 1 == 0
                {
                    self.update(&mut child, hole, cell.into());
                    self.swap(hole, cell.into());
                    (hole, length) = (cell.into(), length + 1);
                    let estimate = self.heuristic.estimate_up_to(left - 1, &child.entries);
                    if estimate < left {
                        children
                            .push(Child { slide: Slide { blank, direction, length }, node: child });
                    } else {
                        least = least.min(estimate + 1);
                    }
                }
                generated += length;
                self.take_back(Slide { blank, direction, length });
                if Slide::is_longest_first(direction, left == 1) {
                    children[first..].reverse();
                }
            }
        }
        (generated, least)
    }

    #[inline(always)]
    fn make(&mut self, &mut Child { slide, .. }: &mut Child, _left: u32) -> bool {
        for step in 0..slide.length {
            self.swap(self.cell_after(step, slide), self.cell_after(step + 1, slide));
        }
        true
    }

    #[inline(always)]
    fn unmake(&mut self, child: &Child) {
        self.take_back(child.slide);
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
            if kind != UNWANTED {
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

    /// The cell that the blank is on after so many `steps` of `slide`.
    #[inline(always)]
    fn cell_after(&self, steps: usize, slide: Slide) -> usize {
        let line = &self.lines.0[slide.blank][slide.direction as usize];
        steps.checked_sub(1).map_or(slide.blank, |step| line[step].into())
    }

    #[inline(always)]
    fn take_back(&mut self, slide: Slide) {
        for step in (0..slide.length).rev() {
            self.swap(self.cell_after(step + 1, slide), self.cell_after(step, slide));
        }
    }
}
