//! IDA\* over kinds, with a table of transpositions (Reinefeld and Marsland, 1994).
//!
//! Blanks reach the same state in very many ways, past tiles that are alike or past each other. With
//! the table, an iteration expands each state about once. It finds the first shortest solution in
//! the order of [`Rules::slides`], whatever the databases and the size of the table.

use slide_engine::grid::{Direction, Metric};
use slide_engine::runtime::Budget;
use slide_engine::{Heuristic, StopReason};

use super::database::{FAR, Lines, rank, rank_change};
use super::heuristic::{Entries, KindHeuristic, Sets, sets_of};
use super::rules::{MAX_CELLS, Rules, Slide};
use super::transpositions::{KEY_BITS, Transpositions};
use crate::exact::{Halt, Incumbent};
use crate::model::{BLANK, Kind, Problem, UNWANTED};
use crate::patterns::cells_of;

const EXPANSIONS_PER_CHECK: u64 = 256;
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
        keys =
            keys.checked_mul(rules.placements(kind).into()).filter(|keys| keys >> KEY_BITS == 0)?;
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

pub(super) struct KindSearch<'a> {
    rules: &'a Rules,
    heuristic: &'a KindHeuristic,
    transpositions: &'a mut Transpositions,
    budget: &'a Budget<'a>,
    lines: Lines,
    key_weights: Vec<u128>,
    /// For each kind, the databases that have it, with the weight of its digit.
    digits: Vec<Vec<(usize, u32)>>,
    kinds: Vec<Kind>,
    sets: Sets,
    /// The children of every state on the path.
    children: Vec<Child>,
    path: Vec<Slide>,
    bound: u64,
    pause_at: u64,
    /// What may be expanded before the budget is asked again, and what has been since it was.
    allowed: u64,
    expanded: u64,
    generated: u64,
}

impl<'a> KindSearch<'a> {
    /// The rules must have [`key_weights`].
    pub(super) fn new(
        rules: &'a Rules,
        heuristic: &'a KindHeuristic,
        transpositions: &'a mut Transpositions,
        budget: &'a Budget<'a>,
    ) -> Self {
        let mut digits = vec![Vec::new(); rules.counts.len()];
        for (number, database) in heuristic.databases.iter().enumerate() {
            database
                .digits
                .iter()
                .for_each(|&(kind, weight)| digits[kind].push((number, weight as u32)));
        }
        Self {
            rules,
            heuristic,
            transpositions,
            budget,
            lines: Lines::new(rules.shape, rules.metric.reach()),
            key_weights: key_weights(rules).expect("the caller has made sure"),
            digits,
            kinds: Vec::new(),
            sets: sets_of(&[]),
            children: Vec::new(),
            path: Vec::new(),
            bound: 0,
            pause_at: 0,
            allowed: 0,
            expanded: 0,
            generated: 0,
        }
    }

    /// Searches until `best` is proven, it has expanded `allowance` states, or no solution is as
    /// short as [`LONGEST`].
    pub(super) fn run(
        mut self,
        problem: &Problem,
        best: &mut Incumbent,
        allowance: u64,
    ) -> Result<(), StopReason> {
        self.pause_at = self.budget.expanded().saturating_add(allowance);
        self.kinds = problem.kinds();
        self.sets = sets_of(&self.kinds);
        let key = self
            .key_weights
            .iter()
            .zip(self.sets)
            .map(|(weight, set)| weight * u128::from(rank(set)));
        let root = Node { key: key.sum(), entries: self.heuristic.entries(&self.sets) };
        let estimate = self.heuristic.estimate_up_to(u32::MAX, &root.entries);
        let ending = best.deepen(Heuristic::Patterns, estimate, |bound| {
            self.bound = bound;
            if bound > LONGEST {
                return Err(Halt::Paused);
            }
            let is_solved = self.search(&root, bound as u8)?.is_none();
            Ok(is_solved.then(|| Slide::moves(problem, &self.path)))
        });
        self.settle();
        ending
    }

    /// Leaves a solution of `left` more moves on the path, or else returns how many it takes at
    /// least. That it takes no fewer than `left` follows from the bound's being proven.
    fn search(&mut self, node: &Node, left: u8) -> Result<Option<u8>, Halt> {
        if left == 0 {
            return Ok((!self.rules.is_met_by(&self.kinds)).then_some(1));
        }
        let known = self.transpositions.get(node.key);
        if known > left {
            return Ok(Some(known));
        }
        self.count_expansion()?;
        // Moves that are not tried lead to the parent or, with several tiles, to its children.
        let untried = if self.rules.metric == Metric::Single { left + 2 } else { left + 1 };
        let first = self.children.len();
        let mut least = self.expand(node, left).min(untried.into()) as u8;
        for index in first..self.children.len() {
            let Child { slide, node } = self.children[index];
            self.play(slide);
            self.path.push(slide);
            let Some(needed) = self.search(&node, left - 1)? else { return Ok(None) };
            least = least.min(needed + 1);
            self.path.pop();
            self.take_back(slide);
        }
        self.children.truncate(first);
        self.transpositions.set(node.key, least);
        Ok(Some(least))
    }

    /// Lists the children that may do with fewer than `left` moves. Returns the fewest that a
    /// solution through another has.
    fn expand(&mut self, node: &Node, left: u8) -> u32 {
        let (mut least, blanks) = (u32::MAX, self.sets[BLANK as usize]);
        let last = self.path.last().map(|&slide| (self.end_of(slide), slide.direction));
        for direction in Direction::ALL {
            for blank in cells_of(blanks) {
                let is_needless = last == Some((blank, direction.opposite()))
                    || (last == Some((blank, direction)) && self.rules.metric == Metric::Multi);
                if is_needless {
                    continue;
                }
                let (first, mut child, mut hole, mut length) =
                    (self.children.len(), *node, blank, 0);
                while let Some(&cell) = self.lines.0[blank][direction as usize].get(length)
                    && blanks >> cell & 1 == 0
                {
                    self.update(&mut child, hole, cell.into());
                    self.swap(hole, cell.into());
                    (hole, length) = (cell.into(), length + 1);
                    let estimate =
                        self.heuristic.estimate_up_to(u32::from(left) - 1, &child.entries);
                    if estimate < left.into() {
                        self.transpositions.prefetch(child.key);
                        self.children
                            .push(Child { slide: Slide { blank, direction, length }, node: child });
                    } else {
                        least = least.min(estimate + 1);
                    }
                }
                self.generated += length as u64;
                self.take_back(Slide { blank, direction, length });
                if Slide::is_longest_first(direction, left == 1) {
                    self.children[first..].reverse();
                }
            }
        }
        least
    }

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

    fn end_of(&self, slide: Slide) -> usize {
        self.cell_after(slide.length, slide)
    }

    #[inline(always)]
    fn play(&mut self, slide: Slide) {
        for step in 0..slide.length {
            self.swap(self.cell_after(step, slide), self.cell_after(step + 1, slide));
        }
    }

    #[inline(always)]
    fn take_back(&mut self, slide: Slide) {
        for step in (0..slide.length).rev() {
            self.swap(self.cell_after(step + 1, slide), self.cell_after(step, slide));
        }
    }

    fn count_expansion(&mut self) -> Result<(), Halt> {
        if self.expanded == self.allowed {
            self.settle();
            if self.budget.expanded() >= self.pause_at {
                return Err(Halt::Paused);
            }
            self.allowed = self.budget.allow(EXPANSIONS_PER_CHECK)?;
            self.transpositions.grow(self.budget);
            self.budget.report_search(self.bound);
        }
        self.expanded += 1;
        Ok(())
    }

    /// Tells the budget what has been spent.
    fn settle(&mut self) {
        let [expanded, generated] = [&mut self.expanded, &mut self.generated].map(std::mem::take);
        self.budget.spend(expanded, generated, self.transpositions.len() + self.children.len());
    }
}
