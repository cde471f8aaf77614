use slide_engine::grid::{Goal, Metric, Permutation, Pieces, Shape};
use slide_engine::runtime::Budget;
use slide_engine::{Error, Estimate, Face, Heuristic, Instance, Picture, StopReason};

use super::heuristics::{Alone, BLOCKING, FAR, HEURISTICS};
use crate::model::{Move, Position, Problem};
use crate::search::Patterns;

impl Instance for Problem {
    type Solution = Vec<Move>;

    fn state(&self) -> Position {
        self.position.clone()
    }

    fn at(&self, position: Position) -> Self {
        Self { layout: self.layout.clone(), position, is_open: self.is_open }
    }

    fn picture(&self, position: &Position) -> Picture {
        self.layout.picture(&position.places)
    }

    fn join(&self, moves: Vec<Move>) -> Vec<Move> {
        moves
    }

    fn split(&self, solution: &Vec<Move>) -> impl Iterator<Item = Move> {
        solution.iter().copied()
    }

    /// Tiles list those of all tiles, so that one table can hold boards with walls and without.
    fn heuristics(&self) -> Vec<Heuristic> {
        if self.pieces() == Pieces::Tiles { Heuristic::ALL } else { HEURISTICS }.to_vec()
    }

    fn heuristic(&self, name: Heuristic, budget: &Budget) -> Result<Estimate<'_, Position>, Error> {
        let alone = Alone::new(self.rules());
        let blocking =
            |alone: &Alone, key: &[u64]| alone.sum(key, FAR, |_| true) + alone.blockers(key);
        Ok(match name {
            Heuristic::Misplaced => Box::new(move |it| alone.sum(&it.key, 1, |_| true)),
            Heuristic::Manhattan => Box::new(move |it| alone.sum(&it.key, FAR, |_| true)),
            BLOCKING => Box::new(move |it| blocking(&alone, &it.key)),
            Heuristic::Patterns => {
                let patterns = self.patterns(budget)?;
                Box::new(move |Position { key, .. }| {
                    let tabled = patterns.estimate(key).map_or(FAR, |moves| moves as u32);
                    (tabled + alone.sum(key, FAR, |kind| !patterns.has(kind)))
                        .max(blocking(&alone, key))
                })
            }
            _ => {
                return Err(Error::refused(format_args!(
                    "blocks, cars and walls have the heuristics misplaced, manhattan, blocking and patterns, not {}",
                    name.name()
                )));
            }
        })
    }

    fn shape(&self) -> Shape {
        self.goal().shape()
    }

    fn metric(&self) -> Metric {
        self.rules().metric
    }

    fn solvability(&self) -> Option<bool> {
        (self.layout.is_hopeless || self.has_wrong_parity() == Some(true)).then_some(false)
    }

    fn play(&mut self, &step: &Move) -> bool {
        let (rules, places) = (&self.layout.rules, &self.position.places);
        let others = || rules.taken(places) ^ rules.place(step.from).cover;
        let is_legal =
            places.contains(&step.from) && (step.from == step.to || rules.allows(step, others()));
        if is_legal {
            self.position.make(step, rules);
        }
        is_legal
    }
}

impl Problem {
    /// They are chosen for the layout as it was given, so that all its states have the same.
    pub(super) fn patterns(&self, budget: &Budget) -> Result<Patterns, StopReason> {
        Patterns::new(self.rules(), &self.rules().key(self.layout.start.iter().copied()), budget)
    }

    /// If each tile has one home and there is one blank: whether the goal is out of reach even
    /// with walls that slide.
    fn has_wrong_parity(&self) -> Option<bool> {
        let (goal, shape) = (self.goal().faces(), self.shape());
        let is_whole =
            self.pieces() == Pieces::Tiles && !shape.is_line() && !goal.contains(&Face::Any);
        let blank = goal.iter().position(|face| *face == Face::Blank).filter(|_| is_whole)?;
        let numbered = |faces: &[Face]| {
            let home = |(cell, face): (usize, &Face)| match face {
                Face::Wall => Some(cell),
                face => goal.iter().position(|wanted| wanted == face),
            };
            let number = |home| ((home + goal.len() - blank) % goal.len()) as u32;
            let numbers: Option<Vec<_>> =
                faces.iter().enumerate().map(|it| home(it).map(number)).collect();
            Permutation::new(shape, &numbers?).ok()
        };
        let board = numbered(self.picture(&self.position).faces())?;
        Some(!Goal::new(&numbered(goal)?).is_reachable_from(&board))
    }
}
