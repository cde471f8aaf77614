use std::io::Write;

use slide_engine::{Outcome, Solver, StopReason};
use slide_report::{Answer, RecordWriter, Task, TraceFormat, counted, verdict};

use crate::args::{Trace, TreeFormat};
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::page::{check_page_target, save_page};
use crate::request::request;
use crate::system::{Stdout, note};

pub(super) fn run(args: &Trace, out: &mut Stdout) -> Result<Status, Failure> {
    let mut request = request(&[&args.boards, &args.counting, &args.guidance, &args.moves])?;
    request.algorithms.extend(args.algorithm);
    let search = request.traced().map_err(Failure::usage)?;
    args.html.iter().try_for_each(|path| check_page_target(path, &args.boards, None))?;
    let task = Tasks::new(&args.boards, &request).only("a trace")?;
    let mut options = args.resources.options(&request);
    options.limits.nodes = options.limits.nodes.or(Some(slide_report::Trace::DEFAULT_STEPS));
    let mut trace = slide_report::Trace::new(&task, search, format(args.format), request.notation);
    if args.html.is_some() {
        trace = trace.with_page();
    }
    let (answer, written) = trace.run(&Solver::new(options), out)?;
    let status = match written.and_then(|()| out.flush()) {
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
