use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use slide_engine::grid::Pieces;
use slide_engine::{Method, Solver};
use slide_report::{RecordWriter, Task, board_text, scramble_record};

use crate::args::{BoardFormat, Scramble};
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::request::request;
use crate::system::{Stdout, interrupt};

/// Up to this many cells, a random board's length is quick to prove.
const QUICKLY_PROVEN: usize = 16;

pub(super) fn run(args: &Scramble, out: &mut Stdout) -> Result<Status, Failure> {
    let mut request = request(&[&args.boards, &args.counting])?;
    let goal = Tasks::one_or_solved(&args.boards, &request, "a scramble")?;
    let sample = request.sample(args.distance.clone(), args.unsolvable).map_err(Failure::usage)?;
    // Only lengths are asked of the solver here. Scrambling always takes the first shortest solution.
    request.options.any_shortest = true;
    let solver = Solver::new(args.resources.options(&request));
    let prove = |task: &Task| {
        let is_quick = task.shape().cells() <= QUICKLY_PROVEN || request.pieces() != Pieces::Tiles;
        let answer = is_quick.then(|| task.solve(Method::Auto, &solver));
        answer?.ok().filter(|answer| answer.is_shortest())?.length()
    };
    // The standard library seeds its hasher from the system.
    let mut boards =
        goal.scrambler(args.seed.unwrap_or_else(|| RandomState::new().hash_one(())), &solver)?;
    boards.prepare(&sample, args.count, args.distinct)?;
    let mut writer =
        if args.format == BoardFormat::Csv { RecordWriter::CSV } else { RecordWriter::JSON };
    if args.format == BoardFormat::Csv {
        writer.begin_with(out, &scramble_record(&goal, None))?;
    }
    for index in (0..args.count).take_while(|_| !interrupt::has_happened()) {
        let (task, distance) = boards.draw(&sample).map(|(board, far)| (Task::from(board), far))?;
        match args.format {
            BoardFormat::Text => writeln!(out, "{}", board_text(&task, false))?,
            BoardFormat::Grid => {
                writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, board_text(&task, true))?
            }
            BoardFormat::Json | BoardFormat::Csv => {
                writer.write(out, &scramble_record(&task, distance.or_else(|| prove(&task))))?
            }
        }
        // The next may take long.
        if distance.is_some() {
            out.flush()?;
        }
    }
    Ok(Status::Answered)
}
