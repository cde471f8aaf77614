use slide_engine::Solver;
use slide_engine::grid::Pieces;
use slide_report::Reviewed;

use crate::args::Review;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::page::{check_page_target, save_replay};
use crate::request::request;
use crate::source::moves_text;
use crate::system::Stdout;

pub(super) fn run(args: &Review, out: &mut Stdout) -> Result<Status, Failure> {
    args.html
        .iter()
        .try_for_each(|path| check_page_target(path, &args.boards, Some(&args.moves)))?;
    let request = request(&[&args.boards, &args.counting, &args.style, &args.aim])?;
    let (text, notation) = (moves_text(&args.moves)?, request.notation);
    let task = match request
        .framing
        .size
        .filter(|_| args.boards.inputs.is_empty() && request.pieces() == Pieces::Tiles)
    {
        Some(_) => request.task_behind(&text)?,
        None => Tasks::new(&args.boards, &request).only("a review")?,
    };
    let moves = task.read_solve(&text, notation)?;
    let review = task.review(&moves, &Solver::new(args.resources.options(&request)))?;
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
