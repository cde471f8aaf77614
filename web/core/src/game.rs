//! Hints during a game, and its review at the end.

use std::cell::RefCell;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_npuzzle::{Effort, Hints, Move, Notation, Problem, Verdict};
use slide_report::Reviewed;

use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::solver;

/// How many moves a hint shows.
const AHEAD: usize = 4;
/// How long a player may wait for a better plan.
const HINT_TIME: Duration = Duration::from_millis(1500);

thread_local! {
    static COACH: RefCell<Option<Coach>> = const { RefCell::new(None) };
}

/// Each request tells the whole game, so it makes no difference which came before.
#[derive(Deserialize)]
pub(crate) struct Game {
    puzzle: Puzzle,
    /// The blank's.
    moves: String,
}

/// Keeps its plan between hints, so that following them leads to the goal.
struct Coach {
    puzzle: Puzzle,
    hints: Hints,
    played: Vec<Move>,
}

impl Game {
    pub(crate) fn hint(self) -> Result<Value, Refusal> {
        let problem = self.puzzle.task()?.problem;
        let (moves, verdict) = problem.read_moves(&self.moves, Notation::Blank)?;
        if let Verdict::Illegal { number, .. } = verdict {
            return Err(format!("move {number} cannot be made").into());
        }
        let steps = Vec::from_iter(problem.steps(&moves));
        let known = COACH.take().filter(|coach| coach.puzzle == self.puzzle);
        let is_new = known.is_none();
        let mut coach = known.map_or_else(|| Coach::new(self.puzzle, problem), Ok)?;
        let is_on_plan = coach.follow(steps) && !is_new;
        coach.hints.hint(if is_on_plan { Duration::ZERO } else { HINT_TIME });
        let plan = coach.hints.plan();
        COACH.set(Some(coach));
        let next = String::from_iter(plan.iter().take(AHEAD).map(|direction| direction.letter()));
        Ok(json!({ "next": next, "left": plan.len() }))
    }

    pub(crate) fn review(&self) -> Result<Value, Refusal> {
        let task = self.puzzle.task()?;
        let moves = task.read_solve(&self.moves, Notation::Blank).map_err(|no| no.cause)?;
        let review = solver(|_| ()).review(&task.problem, &moves)?;
        let reviewed =
            Reviewed { task: &task, moves: &moves, review: &review, notation: Notation::Numbers };
        Ok(json!({ "replay": reviewed.replay().data() }))
    }
}

impl Coach {
    fn new(puzzle: Puzzle, problem: Problem) -> Result<Self, Refusal> {
        let hints = Hints::new(solver(|options| options.effort = Effort::Quick), problem)?;
        Ok(Self { puzzle, hints, played: Vec::new() })
    }

    /// Takes back what was undone and plays what is new. Says whether all of that was the plan.
    fn follow(&mut self, steps: Vec<Move>) -> bool {
        let (shape, before) = (self.hints.problem().shape(), self.hints.plan().len());
        let common = self.played.iter().zip(&steps).take_while(|(old, new)| old == new).count();
        let undo = |&Move { blank, direction }: &Move| {
            Some(Move { blank: shape.step(blank, direction)?, direction: direction.opposite() })
        };
        let undone = self.played[common..].iter().rev().filter_map(undo);
        let changes = Vec::from_iter(undone.chain(steps[common..].iter().copied()));
        changes.iter().for_each(|&step| _ = self.hints.play(step));
        self.played = steps;
        self.hints.plan().len() + changes.len() == before
    }
}
