use slide_npuzzle::{Problem, Shape, Solver, Verdict};
use slide_report::{Judgement, Reviewed, Task};

use crate::args::Review;
use crate::exit::{Failure, Status};
use crate::goals::Goals;
use crate::input::Tasks;
use crate::page::{check_page_target, save_replay};
use crate::source::moves_text;
use crate::system::Stdout;

pub(super) fn run(args: &Review, out: &mut Stdout) -> Result<Status, Failure> {
    args.html
        .iter()
        .try_for_each(|path| check_page_target(path, &args.boards, Some(&args.moves)))?;
    let (text, notation) = (moves_text(&args.moves)?, args.style.notation);
    let task = match args.boards.target.size.filter(|_| args.boards.inputs.is_empty()) {
        Some(shape) => Task::new(board_behind(&text, shape, args)?),
        None => Tasks::new(&args.boards, args.counting.metric)?.only("a review")?,
    };
    let (moves, verdict) = task.problem.read_moves(&text, notation).map_err(Failure::usage)?;
    if !matches!(verdict, Verdict::Solves { .. }) {
        let why = Judgement::of_moves(&task, &text, notation).map_err(Failure::usage)?.text;
        let why = why.trim_start_matches("No: ");
        return Err(Failure::new(Status::Failed, format_args!("this is not a solve: {why}")));
    }
    let mut options = args.resources.options();
    (options.effort, options.optimal) = (args.aim.effort, args.aim.optimal);
    let review = Solver::new(options).review(&task.problem, &moves)?;
    let reviewed = Reviewed { task: &task, moves: &moves, review: &review, notation };
    let written = match args.format.records() {
        Some(mut writer) => writer.write(out, &reviewed.record()),
        None => reviewed.write_text(out),
    };
    let status = if review.best.stopped.is_some() { Status::Stopped } else { Status::Answered };
    let page = args.html.as_deref().map_or(Ok(()), |path| save_replay(reviewed.replay(), path));
    let failures = [written.map_err(Failure::from), page].into_iter().filter_map(Result::err);
    Ok(failures.map(Failure::report).fold(status, Status::max))
}

/// The board that the moves in `text` solve.
fn board_behind(text: &str, shape: Shape, args: &Review) -> Result<Problem, Failure> {
    let solved = Goals::new(&args.boards.target)?.solved(shape).map_err(|_| {
        Failure::usage("a goal with ? does not show where the moves end, so give the board too")
    })?;
    let before = solved.in_metric(args.counting.metric).before_moves(text, args.style.notation);
    before.map_err(Failure::usage)?.ok_or_else(|| {
        Failure::new(
            Status::Failed,
            format_args!("no {shape} board reaches the goal by these moves; check --size, --goal and --notation"),
        )
    })
}
