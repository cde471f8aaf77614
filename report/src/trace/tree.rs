//! The shape of a search. Of each board it keeps only what changed.

use std::collections::HashMap;
use std::iter::successors;
use std::ops::Range;

use slide_engine::{Face, Picture};

use crate::puzzle::{Seen, TraceStep};

/// What a browser still shows smoothly. Later steps are not kept.
pub(super) const MOST_STEPS: usize = 100_000;
/// Larger boards would not fit on a phone's screen, so their nodes show only figures.
const LARGEST_SIDE: usize = 10;

#[derive(Default)]
pub(super) struct Tree {
    /// Every state that the search kept, parents first.
    pub(super) branches: Vec<Branch>,
    pub(super) steps: Vec<Expansion>,
    /// The root of the half that began at the goal.
    pub(super) from_goal: Option<usize>,
    /// Each face but the blank has a number, from 1.
    pub(super) faces: HashMap<Face, u32>,
    /// The branch on which the search would end if it ended now.
    pub(super) ending: Option<usize>,
}

pub(super) struct Branch {
    pub(super) parent: Option<usize>,
    pub(super) last_move: Option<String>,
    /// A cell and its face, for each that differs from the parent's.
    pub(super) changes: Vec<[u32; 2]>,
    /// Of the state.
    hash: u64,
    /// The number of the step that expanded it, if one did.
    pub(super) step: Option<u64>,
    pub(super) h: Option<f64>,
    pub(super) f: Option<f64>,
}

pub(super) struct Expansion {
    children: Range<usize>,
    pub(super) frontier: u64,
}

pub(super) fn is_drawn(board: &Picture) -> bool {
    board.shape().rows().max(board.shape().columns()) <= LARGEST_SIDE
}

impl Tree {
    /// `ending` is the child on which the search may end.
    pub(super) fn add(&mut self, step: &TraceStep, ending: Option<usize>) {
        if self.steps.len() == MOST_STEPS {
            self.ending = self.ending.filter(|_| ending.is_none());
            return;
        }
        let node = &step.node;
        let known = step.parent.and_then(|parent| {
            let mut children = self.steps.get(parent as usize - 1)?.children.clone();
            children
                .find(|&it| (self.branches[it].hash, self.branches[it].step) == (node.hash, None))
        });
        let expanded = known.unwrap_or_else(|| self.grow(None, node));
        self.branches[expanded].step = Some(step.number);
        self.from_goal = self.from_goal.or(step.from_goal.then_some(expanded));
        let first = self.branches.len();
        step.children
            .iter()
            .for_each(|child| _ = self.grow(Some((expanded, &node.picture)), child));
        self.steps
            .push(Expansion { children: first..self.branches.len(), frontier: step.frontier });
        self.ending = ending.map(|child| first + child).or(self.ending);
    }

    fn grow(&mut self, parent: Option<(usize, &Picture)>, node: &Seen) -> usize {
        let (Seen { picture, last_move, h, f, .. }, (parent, before)) = (node, parent.unzip());
        let mut changes = Vec::new();
        for (cell, face) in picture.faces().iter().enumerate().take_while(|_| is_drawn(picture)) {
            if before.and_then(|it| it.faces().get(cell)).unwrap_or(&Face::Blank) != face {
                let next = self.faces.len() as u32 + 1;
                let number = if *face == Face::Blank {
                    0
                } else {
                    *self.faces.entry(face.clone()).or_insert(next)
                };
                changes.push([cell as u32, number]);
            }
        }
        let (hash, last_move) = (node.hash, last_move.clone());
        self.branches.push(Branch { parent, last_move, changes, hash, step: None, h: *h, f: *f });
        self.branches.len() - 1
    }

    /// The branches by which the search got to its end, from the start and perhaps from the goal.
    pub(super) fn solution(&self) -> Vec<usize> {
        let line_to =
            |last: Option<usize>| successors(last, |&branch| self.branches[branch].parent);
        let root = |branch: usize| line_to(Some(branch)).last();
        let is_other_end = |&other: &usize| {
            self.ending.is_some_and(|it| {
                self.branches[it].hash == self.branches[other].hash && root(it) != root(other)
            })
        };
        let met = self.from_goal.and_then(|_| (0..self.branches.len()).find(is_other_end));
        line_to(self.ending).chain(line_to(met)).collect()
    }
}
