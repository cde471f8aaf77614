//! Boards for the form to show: those that were typed, and scrambles.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_engine::grid::Layout;
use slide_engine::{Face, Picture, Sample};
use slide_report::Task;

use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::solver;

/// A scramble cannot be cancelled, so it may not take long.
const SCRAMBLE_TIME: Duration = Duration::from_secs(3);
/// How many of several boards a form draws.
const PREVIEWS: usize = 4;

pub(crate) fn read(puzzle: &Puzzle) -> Result<Value, Refusal> {
    let boards = puzzle.boards()?;
    let task = puzzle.picked(&boards)?;
    Ok(json!({
        "board": grid(&task.board()),
        "goal": task.goal().as_ref().map(grid),
        "layout": task.layout().map(Layout::name),
        "isSolvable": !task.is_unsolvable(),
        "count": boards.tasks.len(),
        "first": Vec::from_iter(boards.tasks.iter().take(PREVIEWS).map(|it| grid(&it.board()))),
        "digest": digest(&boards.tasks),
        "doubts": boards.doubts,
    }))
}

/// The same for any wording of the same boards, goals and labels.
fn digest(tasks: &[Task]) -> String {
    let mut hasher = DefaultHasher::new();
    for task in tasks {
        (task.board().to_string(), task.goal().map(|it| it.to_string()), &task.label)
            .hash(&mut hasher);
    }
    hasher.finish().to_string()
}

#[derive(Deserialize)]
pub(crate) struct Scramble {
    /// It has a size, and no board.
    puzzle: Puzzle,
    seed: u64,
    /// The fewest moves to the goal. With none, any solvable board is as likely.
    distance: Option<u64>,
}

impl Scramble {
    pub(crate) fn run(&self) -> Result<Value, Refusal> {
        let goal = self.puzzle.solved()?;
        let prover = solver(|options| options.limits.time = Some(SCRAMBLE_TIME));
        let sample = self.distance.map_or(Sample::Solvable, |far| Sample::AtDistance(far..=far));
        Ok(grid(&goal.scrambler(self.seed, &prover)?.draw(&sample)?.0.board()))
    }
}

fn grid(diagram: &Picture) -> Value {
    let faces = diagram.faces().iter().map(|face| (*face != Face::Blank).then(|| face.to_string()));
    json!({ "columns": diagram.shape().columns(), "faces": Vec::from_iter(faces) })
}
