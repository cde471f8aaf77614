use std::io::Write;

use slide_engine::{Method, Options, Solver};
use slide_report::{BadInput, Comparison, Request, Run, Sweep, SweepPlan, Task};

use crate::args::Compare;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::page::{check_page_target, save_page};
use crate::request::request;
use crate::system::{Stdout, complain, interrupt, memory, note, progress};

pub(super) fn run(args: &Compare, out: &mut Stdout) -> Result<Status, Failure> {
    args.html.iter().try_for_each(|path| check_page_target(path, &args.boards, None))?;
    let mut request = request(&[&args.boards, &args.counting, &args.guidance])?;
    (request.algorithms, request.options.stats) = (args.algorithm.clone(), args.stats);
    let methods = request.methods().map_err(Failure::usage)?;
    if args.sweep {
        sweep(args, &request, &methods, out)
    } else {
        on_input(args, &request, &methods, out)
    }
}

fn on_input(
    args: &Compare,
    request: &Request,
    methods: &[Method],
    out: &mut Stdout,
) -> Result<Status, Failure> {
    let mut tasks = Tasks::new(&args.boards, request);
    let mut comparison = Comparison::new(methods, options(args, request));
    let (mut writer, mut status) = (args.format.records(), Status::Answered);
    let mut write = |run: Result<(&Task, &Run), &BadInput>, method| {
        if let Some(writer) = &mut writer {
            let run = run.map_err(|bad| bad.summary.as_str());
            writer.write(out, &Run::record(run, method, args.moves.notation))?;
        }
        if let Err(bad) = run {
            status = Status::BadInput;
            complain(&bad.in_full);
        }
        out.flush()
    };
    while let Some(item) = interrupt::while_idle(|| tasks.next()).flatten() {
        match &item {
            Ok(task) => {
                let starting = |label: &str| progress::show(|| format!("running {label}"), None);
                for (run, &method) in comparison.run(task, starting).zip(methods) {
                    write(run.map_err(BadInput::from).as_ref().map(|run| (task, run)), method)?;
                }
            }
            Err(bad) => write(Err(bad), methods[0])?,
        }
    }
    if writer.is_none() {
        out.write_all(comparison.text().as_bytes())?;
        out.flush()?;
    }
    if let Some(path) = &args.html
        && let Some(page) = comparison.html()
    {
        status = status.max(save_page(path, &page).map_or_else(Failure::report, |()| status));
    }
    Ok(status)
}

fn sweep(
    args: &Compare,
    request: &Request,
    methods: &[Method],
    out: &mut Stdout,
) -> Result<Status, Failure> {
    args.boards.target.refuse_whole()?;
    let (goal, options) = (request.solved().map_err(Failure::usage)?, options(args, request));
    let mut unlimited = options.clone();
    (unlimited.limits.nodes, unlimited.limits.time, unlimited.observer) = (None, None, None);
    unlimited.limits.memory = Some(memory::limit(None));
    let plan = SweepPlan { count: args.count, seed: args.seed, max_distance: args.max_distance };
    let searches = methods.iter().map(|&method| (method, None));
    let mut sweep = Sweep::new(searches, options, &goal, plan, &Solver::new(unlimited))?;

    let mut writer = args.format.records();
    let show = |distance, done| {
        progress::show(|| format!("distance {distance}"), Some((done, args.count.get().into())))
    };
    while !interrupt::has_happened() && sweep.advance(show)? {
        if let Some(writer) = &mut writer {
            sweep.records().try_for_each(|record| writer.write(out, &record))?;
            out.flush()?;
        }
    }
    if let Some(error) = sweep.early_end() {
        note(format_args!("note: the sweep ends early: {error}"));
    }
    if writer.is_none() {
        out.write_all(sweep.text().as_bytes())?;
    }
    args.html.iter().try_for_each(|path| save_page(path, &sweep.html()))?;
    Ok(Status::Answered)
}

fn options(args: &Compare, request: &Request) -> Options {
    let mut options = args.resources.options(request);
    if args.resources.memory_limit.is_none() {
        options.limits.memory =
            options.limits.memory.min(Some(slide_host::for_searches(Comparison::DEFAULT_MEMORY)));
    }
    options
}
