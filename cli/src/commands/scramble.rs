use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use slide_npuzzle::{Board, Grid, Sample, Solver, TestPlan, TestSet};
use slide_report::{RecordWriter, grid_text, scramble_record};

use crate::args::{BoardFormat, Scramble};
use crate::exit::{Failure, Status};
use crate::system::{Stdout, interrupt};

/// Up to this many cells, a random board's length is quick to prove.
const QUICKLY_PROVEN: usize = 16;

pub(super) fn run(args: &Scramble, out: &mut Stdout) -> Result<Status, Failure> {
    let (goal, plan) = (args.target.standalone(3, "a scramble")?, plan(args)?);
    let mut options = args.resources.options();
    // Only lengths are asked of the solver here. Scrambling always takes the first shortest solution.
    options.any_shortest = true;
    let solver = Solver::new(options);
    let prove = |board: &Board| {
        let answer = (board.shape().cells() <= QUICKLY_PROVEN).then(|| solver.solve(board, &goal));
        answer?.ok().filter(|answer| answer.is_shortest())?.length()
    };
    let mut writer =
        if args.format == BoardFormat::Csv { RecordWriter::CSV } else { RecordWriter::JSON };
    let boards = TestSet::new(&goal, plan, &solver)?.take_while(|_| !interrupt::has_happened());
    for (index, made) in boards.enumerate() {
        let (board, distance) = made?;
        match args.format {
            BoardFormat::Text => writeln!(out, "{board}")?,
            BoardFormat::Grid => {
                writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, grid_text(&board))?
            }
            BoardFormat::Json | BoardFormat::Csv => writer
                .write(out, &scramble_record(&board, &goal, distance.or_else(|| prove(&board))))?,
        }
        // The next may take long.
        if distance.is_some() {
            out.flush()?;
        }
    }
    Ok(Status::Answered)
}

fn plan(args: &Scramble) -> Result<TestPlan, Failure> {
    let mut plan = TestPlan::default();
    plan.sample = match (args.distance.clone(), args.unsolvable) {
        (Some(_), true) => {
            return Err(Failure::usage(
                "--distance is to the goal, which an --unsolvable board never reaches",
            ));
        }
        (Some(distances), false) => Sample::AtDistance(distances),
        (None, true) => Sample::Unsolvable,
        (None, false) => Sample::Solvable,
    };
    (plan.count, plan.distinct) = (args.count, args.distinct);
    // The standard library seeds its hasher from the system.
    plan.seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    Ok(plan)
}
