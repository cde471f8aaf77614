use std::io::Write;
use std::ops::ControlFlow;

use slide_npuzzle::{Answer, Outcome, Solver, StopReason};
use slide_report::{RecordWriter, Task, TraceFormat, counted, verdict};

use crate::args::{Trace, TreeFormat};
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::page::{check_page_target, save_page};
use crate::system::{Stdout, note};

const WORK: &str = "a trace";

pub(super) fn run(args: &Trace, out: &mut Stdout) -> Result<Status, Failure> {
    let (algorithm, heuristic) = args.guidance.for_trace(args.algorithm)?;
    args.html.iter().try_for_each(|path| check_page_target(path, &args.boards, None))?;
    let task = Tasks::ordinary(&args.boards, WORK)?.only(WORK)?;
    let (board, goal) = task.ordinary(WORK)?;
    let mut options = args.resources.options();
    options.limits.nodes = options.limits.nodes.or(Some(slide_report::Trace::DEFAULT_STEPS));
    options.move_order = args.guidance.move_order.unwrap_or_default();

    let mut trace = slide_report::Trace::new(
        &task,
        algorithm,
        heuristic,
        format(args.format),
        args.moves.notation,
    )?;
    if args.html.is_some() {
        trace = trace.with_page();
    }
    let mut written = Ok(());
    let answer = Solver::new(options).trace(algorithm, heuristic, board, goal, |step| {
        let result = trace.step(out, step);
        if written.is_ok() {
            written = result;
        }
        // A page is still wanted when a reader such as `head` has had enough.
        if written.is_ok() || args.html.is_some() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    let status = match written.and_then(|()| trace.end(out, &answer)).and_then(|()| out.flush()) {
        Ok(()) => conclude(&task, &answer, args.format),
        Err(error) => Failure::from(error).report(),
    };
    let Some((path, page)) = args.html.as_ref().and_then(|path| Some((path, trace.html(&answer)?)))
    else {
        return Ok(status);
    };
    trace.omission().inspect(|omission| note(format_args!("note: {omission}")));
    Ok(save_page(path, &page).map_or_else(|failure| failure.report().max(status), |()| status))
}

fn format(format: TreeFormat) -> TraceFormat {
    match format {
        TreeFormat::Text => TraceFormat::Text,
        TreeFormat::Json => TraceFormat::Records(RecordWriter::JSON),
        TreeFormat::Csv => TraceFormat::Records(RecordWriter::CSV),
        TreeFormat::Dot => TraceFormat::Dot,
    }
}

/// Says why the trace is short or empty, where its format cannot.
fn conclude(task: &Task, answer: &Answer, format: TreeFormat) -> Status {
    if answer.stopped == Some(StopReason::Nodes) {
        let steps = counted(answer.costs.expanded, "step");
        note(format_args!("note: the trace stops after {steps}; --node-limit allows more"));
        return Status::Answered;
    }
    if format != TreeFormat::Text && answer.length().unwrap_or(0) == 0 {
        note(verdict(task, answer));
    }
    if matches!(answer.outcome, Outcome::Stopped(_)) { Status::Stopped } else { Status::Answered }
}
