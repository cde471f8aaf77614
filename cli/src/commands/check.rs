use std::cell::LazyCell;
use std::io::{self, Write};

use slide_engine::Solver;
use slide_report::Judgement;

use crate::args::Check;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::request::request;
use crate::source::moves_text;
use crate::system::Stdout;

pub(super) fn run(args: &Check, out: &mut Stdout) -> Result<Status, Failure> {
    let moves = args.moves.as_deref().map(moves_text).transpose()?;
    let request = request(&[&args.boards, &args.counting])?;
    let (mut tasks, mut writer) = (Tasks::new(&args.boards, &request), args.format.records());
    // Most boards need no search.
    let solver = LazyCell::new(|| Solver::new(args.resources.options(&request)));
    // A sentence waits until all is read, so that a later line cannot take back a yes. So does the
    // judgement of moves. Other records name their boards, and are written as they come.
    let is_streamed = writer.is_some() && moves.is_none();
    let (mut report, mut status, mut boards) = (Vec::new(), Status::Answered, 0);
    while let Some(item) = tasks.next_after_flush(out).map_err(|error| unwritten(error, status))? {
        boards += 1;
        let judged = match (&item, &moves) {
            (Err(bad), _) => Err(bad),
            (Ok(_), Some(_)) if boards > 1 => {
                return Err(Failure::usage("--moves is for one board, and the input has more"));
            }
            (Ok(task), Some(moves)) => Ok((
                task,
                Judgement::of_moves(task, moves, args.style.notation).map_err(Failure::usage)?,
            )),
            (Ok(task), None) => Ok((task, Judgement::of_board(task, || solver.clone())?)),
        };
        status = status.max(match &judged {
            Ok((_, judgement)) if judgement.is_yes => Status::Answered,
            Ok((_, judgement)) if judgement.stopped.is_some() => Status::Stopped,
            Ok(_) => Status::Failed,
            Err(bad) => Failure::usage(&bad.in_full).report(),
        });
        let judged = judged.as_ref().map(|(task, judgement)| (*task, judgement));
        match (&mut writer, judged.map_err(|bad| bad.summary.as_str())) {
            (Some(writer), judged) => writer.write(&mut report, &Judgement::record(judged))?,
            (None, Ok((_, judgement))) => writeln!(report, "{}", judgement.text)?,
            (None, Err(_)) => {}
        }
        if is_streamed {
            out.write_all(&report).map_err(|error| unwritten(error, status))?;
            report.clear();
        }
    }
    if status != Status::BadInput {
        out.write_all(&report).map_err(|error| unwritten(error, status))?;
    }
    Ok(status)
}

/// A closed pipe does not turn a no into a yes.
fn unwritten(error: io::Error, status: Status) -> Failure {
    let mut failure = Failure::from(error);
    failure.status = failure.status.max(status);
    failure
}
