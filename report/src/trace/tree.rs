//! The shape of a search, kept without its boards, which follow from the moves.

use std::iter::successors;
use std::ops::Range;

use slide_npuzzle::{Board, Direction, Moves, Node, Step};

/// What a browser still shows smoothly. Later steps are not kept.
pub(super) const MOST_STEPS: usize = 100_000;

#[derive(Default)]
pub(super) struct Tree {
    /// Every state that the search kept, parents first.
    pub(super) branches: Vec<Branch>,
    pub(super) steps: Vec<Expansion>,
    /// The root of the half that began at the goal.
    pub(super) from_goal: Option<usize>,
}

pub(super) struct Branch {
    /// The branch that it grew from, and by which move.
    pub(super) origin: Option<(usize, Direction)>,
    /// The number of the step that expanded it, if one did.
    pub(super) step: Option<u64>,
    pub(super) h: Option<f64>,
    pub(super) f: Option<f64>,
}

pub(super) struct Expansion {
    pub(super) children: Range<usize>,
    pub(super) frontier: u64,
}

impl Tree {
    pub(super) fn add(&mut self, step: &Step<Board, Direction>) {
        if self.steps.len() == MOST_STEPS {
            return;
        }
        let known = step.parent.and_then(|parent| self.child(parent, step.node.last_move?));
        let expanded = known.unwrap_or_else(|| self.grow(None, &step.node));
        self.branches[expanded].step = Some(step.number);
        self.from_goal = self.from_goal.or(step.from_goal.then_some(expanded));
        let first = self.branches.len();
        step.children.iter().for_each(|child| _ = self.grow(Some(expanded), child));
        self.steps
            .push(Expansion { children: first..self.branches.len(), frontier: step.frontier });
    }

    fn grow(&mut self, parent: Option<usize>, node: &Node<Board, Direction>) -> usize {
        let origin = parent.zip(node.last_move);
        self.branches.push(Branch { origin, step: None, h: node.h, f: node.f });
        self.branches.len() - 1
    }

    /// The branch that step `number` grew by `direction`.
    pub(super) fn child(&self, number: u64, direction: Direction) -> Option<usize> {
        let mut children = self.steps.get(number as usize - 1)?.children.clone();
        children.find(|&child| self.branches[child].origin.is_some_and(|(_, way)| way == direction))
    }

    /// `last` and all that it grew from.
    pub(super) fn line_to(&self, last: usize) -> Vec<usize> {
        successors(Some(last), |&branch| Some(self.branches[branch].origin?.0)).collect()
    }

    /// The branches that `moves` pass from the start and, taken back, from the goal.
    pub(super) fn lines_along(&self, moves: &Moves) -> Vec<usize> {
        let follow = |root: Option<usize>, moves: &mut dyn Iterator<Item = Direction>| {
            Vec::from_iter(successors(root, |&at| {
                self.child(self.branches[at].step?, moves.next()?)
            }))
        };
        let back = follow(self.from_goal, &mut moves.iter().rev().map(Direction::opposite));
        [follow(Some(0), &mut moves.iter()), back].concat()
    }
}
