use std::fmt::Display;
use std::sync::Arc;

use crate::domain::Domain;
use crate::error::Error;
use crate::generate::Generate;
use crate::heuristic::Heuristic;
use crate::instance::{Estimate, Instance};
use crate::picture::Picture;
use crate::runtime::Budget;
use crate::solve::Solvable;
use crate::state::{Neighbours, State};

type Shared<S, T> = Arc<dyn Fn(&S) -> T + Send + Sync>;

/// A start and a goal of any [`State`], for a [`Solver`](crate::Solver). It counts moves, not their costs.
///
/// A state is drawn as it displays: a word for each cell, and a `/` or a new line between rows.
#[derive(Clone)]
pub struct Problem<S> {
    start: S,
    goal: Option<S>,
    is_goal: Shared<S, bool>,
    heuristics: Vec<(&'static str, Shared<S, u32>)>,
}

impl<S: State + Send + Sync + 'static> Problem<S> {
    /// From `start` to any state that passes `is_goal`. A census and scrambles are of the states
    /// that `start` reaches.
    pub fn new(start: S, is_goal: impl Fn(&S) -> bool + Send + Sync + 'static) -> Self {
        Self { start, goal: None, is_goal: Arc::new(is_goal), heuristics: Vec::new() }
    }

    /// From `start` to the one state `goal`.
    pub fn between(start: S, goal: S) -> Self {
        Self { goal: Some(goal.clone()), ..Self::new(start, move |state| *state == goal) }
    }

    /// Adds an estimate of the moves left, which must never be too high. It is then
    /// [`Heuristic::Other`] with that `name`, and the automatic method uses the last one added.
    #[must_use]
    pub fn guided(
        mut self,
        name: &'static str,
        estimate: impl Fn(&S) -> u32 + Send + Sync + 'static,
    ) -> Self {
        self.heuristics.push((name, Arc::new(estimate)));
        self
    }
}

impl<S: State> Domain for Problem<S> {
    type State = S;
    type Move = S::Move;

    const REVERSIBLE: bool = S::REVERSIBLE;

    fn neighbours(&self, state: &S) -> Neighbours<S> {
        state.neighbours()
    }

    fn is_goal(&self, state: &S) -> bool {
        (self.is_goal)(state)
    }

    fn goals(&self) -> impl Iterator<Item = S> {
        self.goal.iter().cloned()
    }

    fn heap_bytes(state: &S) -> usize {
        state.heap_bytes()
    }

    fn most_neighbours(&self) -> usize {
        self.start.neighbours().len().max(4)
    }
}

impl<S> Instance for Problem<S>
where
    S: State<Move: Clone + PartialEq + Send + Sync> + Display + Send + Sync + 'static,
{
    type Solution = Vec<S::Move>;

    fn state(&self) -> S {
        self.start.clone()
    }

    fn at(&self, start: S) -> Self {
        Self { start, ..self.clone() }
    }

    fn picture(&self, state: &S) -> Picture {
        Picture::of_words(&state.to_string())
    }

    fn join(&self, moves: Vec<S::Move>) -> Vec<S::Move> {
        moves
    }

    fn split(&self, solution: &Vec<S::Move>) -> impl Iterator<Item = S::Move> {
        solution.iter().cloned()
    }

    fn heuristics(&self) -> Vec<Heuristic> {
        self.heuristics.iter().map(|&(name, _)| Heuristic::Other(name)).collect()
    }

    fn heuristic(&self, name: Heuristic, _budget: &Budget) -> Result<Estimate<'_, S>, Error> {
        match self.heuristics.iter().find(|(own, _)| *own == name.name()) {
            Some((_, estimate)) => Ok(Box::new(&**estimate)),
            None => Err(Error::refused(format_args!(
                "this puzzle has no heuristic called {}",
                name.name()
            ))),
        }
    }
}

impl<S> Solvable for Problem<S> where Self: Instance {}

impl<S> Generate for Problem<S> where Self: Instance {}
