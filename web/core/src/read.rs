//! Boards for the form to show: those that were typed, and scrambles.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_npuzzle::{Diagram, Face, Layout, Metric, Scrambler};

use crate::puzzle::{Puzzle, goals, shape};
use crate::refusal::Refusal;
use crate::solvers::solver;

/// A scramble cannot be cancelled, so it may not take long.
const SCRAMBLE_TIME: Duration = Duration::from_secs(3);

pub(crate) fn read(puzzle: &Puzzle) -> Result<Value, Refusal> {
    let boards = puzzle.boards()?;
    let task = puzzle.picked(&boards)?;
    let problem = &task.problem;
    Ok(json!({
        "board": grid(&problem.board()),
        "goal": grid(&problem.goal()),
        "layout": task.layout().map(Layout::name),
        "isSolvable": problem.is_solvable(),
        "count": boards.tasks.len(),
        "doubts": boards.doubts,
    }))
}

#[derive(Deserialize)]
pub(crate) struct Scramble {
    size: String,
    goal: Option<String>,
    seed: u64,
    /// The fewest moves to the goal. With none, any solvable board is as likely.
    distance: Option<u64>,
}

impl Scramble {
    pub(crate) fn run(&self) -> Result<Value, Refusal> {
        let shape = shape(&self.size)?;
        let mut goals = goals(self.goal.as_deref(), Some(shape), Metric::Single).map_err(|_| {
            format!("your own goal is no {shape} board; change the size, or choose another goal")
        })?;
        let mut scrambler = Scrambler::new(&*goals.standalone(shape, "a scramble")?, self.seed);
        let prover = solver(|options| options.limits.time = Some(SCRAMBLE_TIME));
        let board = match self.distance {
            Some(distance) => scrambler.at_distance(distance, &prover)?,
            None => scrambler.uniform(),
        };
        Ok(grid(&Diagram::from(&board)))
    }
}

fn grid(diagram: &Diagram) -> Value {
    let faces = diagram.faces().iter().map(|face| (*face != Face::Blank).then(|| face.to_string()));
    json!({ "columns": diagram.shape().columns(), "faces": Vec::from_iter(faces) })
}
