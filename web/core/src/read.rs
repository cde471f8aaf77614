//! Boards for the form to show: those that were typed, and scrambles.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_engine::grid::{Layout, Pieces};
use slide_engine::{Error, Face, Picture, Sample};
use slide_report::Task;

use crate::puzzle::Puzzle;
use crate::refusal::Refusal;
use crate::solvers::solver;

const SCRAMBLE_TIME: Duration = Duration::from_secs(3);
/// Breeding a hard layout takes a moment with most seeds, and far longer with a few.
const SEEDS_FOR_A_LAYOUT: u64 = 8;
/// How many of several boards a form draws.
const PREVIEWS: usize = 4;

pub(crate) fn read(puzzle: &Puzzle) -> Result<Value, Refusal> {
    let boards = puzzle.boards()?;
    let task = puzzle.picked(&boards)?;
    Ok(json!({
        "kind": task.pieces().map(Pieces::name),
        "board": board(task),
        "goal": task.goal().map(|goal| grid(task, &goal)),
        "layout": task.layout().map(Layout::name),
        "isSolvable": !task.is_unsolvable(),
        "count": boards.tasks.len(),
        "first": Vec::from_iter(boards.tasks.iter().take(PREVIEWS).map(board)),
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
        let draw = |seed| Ok::<_, Error>(goal.scrambler(seed, &prover)?.draw(&sample)?.0);
        let seeds = if goal.pieces() == Some(Pieces::Tiles) { 1 } else { SEEDS_FOR_A_LAYOUT };
        let mut drawn = draw(self.seed);
        for more in 1..seeds {
            if let Err(Error::Stopped(_) | Error::DistanceUnproven { .. }) = drawn {
                drawn = draw(self.seed.wrapping_add(more));
            }
        }
        Ok(board(&drawn?.into()))
    }
}

fn board(task: &Task) -> Value {
    grid(task, &task.board())
}

fn grid(task: &Task, picture: &Picture) -> Value {
    let faces = picture.faces().iter().map(|face| (*face != Face::Blank).then(|| face.to_string()));
    json!({
        "columns": picture.shape().columns(),
        "faces": Vec::from_iter(faces),
        "isJoined": task.pieces() != Some(Pieces::Tiles),
    })
}
