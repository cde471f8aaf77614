use std::io::Write;

use slide_npuzzle::Solver;
use slide_report::{BadInput, Estimates};

use crate::args::Heuristics;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::system::{Stdout, complain, note};

pub(super) fn run(args: &Heuristics, out: &mut Stdout) -> Result<Status, Failure> {
    let (mut tasks, solver) = (
        Tasks::ordinary(&args.boards, "the list of heuristics")?,
        Solver::new(args.resources.options()),
    );
    let (mut writer, mut status, mut is_first) = (args.format.records(), Status::Answered, true);
    for number in 1_u64.. {
        let Some(item) = tasks.next_after_flush(out)? else { break };
        let found = item.and_then(|task| {
            let estimates = Estimates::of(&task, &solver).map_err(BadInput::from)?;
            Ok((task, estimates))
        });
        let borrowed = found.as_ref().map(|(task, estimates)| (task, estimates));
        match (&mut writer, borrowed) {
            (Some(writer), _) => writer
                .write(out, &Estimates::record(borrowed.map_err(|bad| bad.summary.as_str())))?,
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
