use std::io::Write;

use slide_engine::Solver;
use slide_report::Estimates;

use crate::args::Heuristics;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::request::request;
use crate::system::{Stdout, complain, note};

pub(super) fn run(args: &Heuristics, out: &mut Stdout) -> Result<Status, Failure> {
    let request = request(&[&args.boards, &args.counting])?;
    let (mut tasks, solver) =
        (Tasks::new(&args.boards, &request), Solver::new(args.resources.options(&request)));
    let (mut writer, mut status, mut is_first) = (args.format.records(), Status::Answered, true);
    for number in 1_u64.. {
        let Some(item) = tasks.next_after_flush(out)? else { break };
        let found = item.map(|task| (Estimates::of(&task, &solver), task));
        let borrowed = found.as_ref().map(|(estimates, task)| (task, estimates));
        match (&mut writer, borrowed) {
            (Some(writer), _) => writer.write(
                out,
                &Estimates::record(
                    borrowed.map_err(|bad| bad.summary.as_str()),
                    request.heuristics(),
                ),
            )?,
            (None, Ok((task, estimates))) => {
                estimates.write_row(out, task, std::mem::take(&mut is_first))?
            }
            (None, Err(_)) => {}
        }
        match borrowed.map(|(_, estimates)| estimates.stopped) {
            Ok(None) => {}
            Ok(Some(reason)) => {
                status = status.max(Status::Stopped);
                out.flush().map(|()| {
                    note(format_args!(
                        "board {number}: no value for patterns, whose tables were {reason}"
                    ))
                })?
            }
            Err(bad) => {
                status = Status::BadInput;
                out.flush().map(|()| complain(&bad.in_full))?
            }
        }
    }
    Ok(status)
}
