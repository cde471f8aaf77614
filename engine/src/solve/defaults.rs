//! How a puzzle that has no searches of its own is solved: by its neighbours and its strongest heuristic.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::named::by_astar;
use crate::effort::Effort;
use crate::error::Error;
use crate::fast::{Beam, IdaStar, Incumbent, Kernel, Tree, beam_search};
use crate::heuristic::Heuristic;
use crate::instance::{Estimate, Instance};
use crate::limits::StopReason;
use crate::runtime::Budget;

/// About how many states A* may generate before IDA* takes over.
const STORED: usize = 500_000;
/// How many moves a node remembers.
const REMEMBERED: usize = 4;
/// The longest solution that a beam looks for.
const MOST_LEVELS: usize = 1000;

/// A* comes first, since it alone copes with many ways to each state, and finds that the states of
/// a small puzzle have run out. A larger one goes on to IDA*, on every thread.
pub(super) fn prove<P: Instance>(
    problem: &P,
    best: &mut Incumbent<P::Solution>,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (guided, start) = (Guided::new(problem, budget)?, problem.state());
    let allowance = STORED / problem.neighbours(&start).len().max(1);
    best.heuristic = guided.name;
    match by_astar(problem, &guided.estimator, best, allowance as u64, budget) {
        Ok(()) => {}
        Err(StopReason::Memory) => budget.truncate(StopReason::Memory),
        stopped => return stopped,
    }
    let (estimate, is_solved) = (guided.estimate(&start), problem.is_goal(&start));
    let root = Node { state: start, parent: None, first_moves: [0; REMEMBERED], depth: 0 };
    let roots = |bound| (bound > 0 || is_solved).then(|| root.clone());
    IdaStar::new(guided.name, budget).run(&guided, (estimate, roots), |it| problem.join(it), best)
}

/// Offers `best` what a beam finds on the strongest heuristic, if anything.
pub fn by_beam<P: Instance>(
    problem: &P,
    best: &mut Incumbent<P::Solution>,
    effort: Effort,
    budget: &Budget,
) -> Result<(), StopReason> {
    let (guided, mut state) = (Guided::new(problem, budget)?, problem.state());
    let width = [100, 1000, 10_000][effort as usize];
    let children = width * problem.neighbours(&state).len();
    let bytes = 32 * (width * MOST_LEVELS + children)
        + 2 * width * (size_of_val(&state) + P::heap_bytes(&state));
    let _room = budget.reserve_all(bytes as u64)?;
    if let Some(numbers) = beam_search(&guided, state.clone(), width, MOST_LEVELS, budget)? {
        best.offer(
            problem.join(numbers.into_iter().map(|it| guided.advance(&mut state, it)).collect()),
        );
    }
    Ok(())
}

/// A move is known here by its number among the neighbours.
struct Guided<'a, P: Instance> {
    problem: &'a P,
    name: Option<Heuristic>,
    estimator: Estimate<'a, P::State>,
}

impl<'a, P: Instance> Guided<'a, P> {
    fn new(problem: &'a P, budget: &Budget) -> Result<Self, StopReason> {
        for name in problem.heuristics().into_iter().rev() {
            match problem.heuristic(name, budget) {
                Ok(estimator) => return Ok(Self { problem, name: Some(name), estimator }),
                Err(Error::Stopped(reason)) => return Err(reason),
                Err(_) => {}
            }
        }
        Ok(Self { problem, name: None, estimator: Box::new(|_| 0) })
    }

    fn estimate(&self, state: &P::State) -> u32 {
        (self.estimator)(state)
    }

    fn advance(&self, state: &mut P::State, number: u32) -> P::Move {
        let (step, next) = self.problem.neighbours(state).swap_remove(number as usize);
        *state = next;
        step
    }
}

#[derive(Clone)]
struct Node<S> {
    state: S,
    parent: Option<S>,
    first_moves: [u32; REMEMBERED],
    depth: u16,
}

impl<P: Instance> Tree for Guided<'_, P> {
    type Node = Node<P::State>;
    type Scratch = ();

    fn scratch(&self) -> Box<()> {
        Box::new(())
    }

    fn depth(node: &Self::Node) -> u16 {
        node.depth
    }

    fn expand(
        &self,
        parents: &mut [Self::Node],
        bound: u16,
        (): &mut (),
        out: &mut Vec<Self::Node>,
    ) -> usize {
        let mut generated = 0;
        for Node { state: here, parent, first_moves, depth } in parents {
            let (neighbours, left) = (self.problem.neighbours(here), bound - *depth - 1);
            generated += neighbours.len();
            for (number, (_, state)) in neighbours.into_iter().enumerate().rev() {
                let may_arrive = match left {
                    0 => self.problem.is_goal(&state),
                    _ => parent.as_ref() != Some(&state) && self.estimate(&state) <= left.into(),
                };
                if may_arrive {
                    let mut first_moves = *first_moves;
                    first_moves
                        .get_mut(usize::from(*depth))
                        .into_iter()
                        .for_each(|it| *it = number as u32);
                    out.push(Node {
                        state,
                        parent: Some(here.clone()),
                        first_moves,
                        depth: *depth + 1,
                    });
                }
            }
        }
        generated
    }
}

impl<P: Instance> Kernel for Guided<'_, P> {
    type Move = P::Move;

    const REMEMBERED: u16 = REMEMBERED as u16;

    fn follow(&self, root: &mut Self::Node, goal: &Self::Node, moves: &mut Vec<P::Move>) {
        for &number in goal.first_moves.iter().take(goal.depth.into()) {
            root.parent = Some(root.state.clone());
            moves.push(self.advance(&mut root.state, number));
        }
    }
}

impl<P: Instance> Beam for Guided<'_, P> {
    type State = P::State;
    /// The estimate, with a goal before any other state, and a hash that is the same in every run.
    type Rank = (u32, bool, u64);
    type Move = u32;

    fn is_goal(&self, state: &P::State) -> bool {
        self.problem.is_goal(state)
    }

    fn expand(&self, state: &P::State, mut add: impl FnMut(Self::Rank, u32)) {
        for (number, (_, next)) in (0..).zip(self.problem.neighbours(state)) {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&next);
            add((self.estimate(&next), !self.problem.is_goal(&next), hash), number);
        }
    }

    fn hash(&(.., hash): &Self::Rank) -> u64 {
        hash
    }

    fn play(&self, parent: &P::State, _: Self::Rank, number: u32, next: &mut P::State) {
        next.clone_from(parent);
        self.advance(next, number);
    }
}
