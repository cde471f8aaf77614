//! Plays random games by their hints, straying every tenth move, and times each hint.
//!
//! `cargo run --release --example hints`

use std::error::Error;
use std::time::{Duration, Instant};

use slide_engine::grid::Direction;
use slide_engine::{Sample, Scrambler};
use slide_npuzzle::{Board, Hints, Layout, Move, Problem, Solver};

const TIME: Duration = Duration::from_millis(10);
/// After this many moves the player only follows.
const CARELESS_MOVES: u64 = 300;

fn main() -> Result<(), Box<dyn Error>> {
    for size in ["4x4", "6x6", "10x10"] {
        let goal = Board::goal(Layout::BlankLast, size.parse()?);
        let (solved, solver) = (Problem::new(goal.clone(), goal)?, Solver::default());
        let (problem, _) = Scrambler::new(&solved, 1, &solver)?.draw(&Sample::Solvable)?;
        let mut hints = Hints::new(solver, problem)?;
        let (mut moves, mut slowest) = (0, Duration::ZERO);
        loop {
            let asked = Instant::now();
            let Some(hint) = hints.hint(TIME) else { break };
            (moves, slowest) = (moves + 1, slowest.max(asked.elapsed()));
            let others = Direction::ALL.map(|direction| Move { direction, ..hint });
            let strays = others
                .into_iter()
                .filter(|&step| step != hint && moves % 10 == 0 && moves <= CARELESS_MOVES);
            strays.chain([hint]).find(|&step| hints.play(step));
        }
        println!(
            "{size}: solved in {moves} moves; the slowest hint took {slowest:.1?} of {TIME:?}"
        );
    }
    Ok(())
}
