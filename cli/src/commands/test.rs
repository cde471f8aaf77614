use std::io::Write;
use std::time::Duration;

use slide_engine::Solver;
use slide_engine::grid::Pieces;
use slide_report::{Exam, Prints, Request, Rules};

use crate::args::{Resources, Test};
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::request::request;
use crate::system::{Stdout, interrupt, memory, progress, supervisor};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A run may pass its memory limit by this much before it is stopped, so that its peak can be shown.
const SPARE_BYTES: u64 = 1 << 30;

pub(super) fn run(args: &Test, out: &mut Stdout) -> Result<Status, Failure> {
    let mut request = request(&[&args.boards, &args.counting])?;
    request.notation = args.program_io.notation.unwrap_or_default();
    // These two limits are the program's.
    let resources = Resources { time_limit: None, memory_limit: None, ..args.resources.clone() };
    let solver = Solver::new(resources.options(&request));
    let cancel = solver.options().limits.cancel.clone().unwrap_or_default();
    let exam = Exam { rules: rules(args, &request)?, request, solver, seed: args.seed };
    let tasks = match args.boards.inputs[..] {
        [] => exam.seeded(args.count.into(), args.max_distance)?,
        _ => {
            let read = interrupt::while_idle(|| Tasks::new(&args.boards, &exam.request).collect());
            read.unwrap_or(Ok(Vec::new())).map_err(|bad| Failure::usage(bad.in_full))?
        }
    };
    let cases = exam.cases(tasks)?;

    let ceiling = exam
        .rules
        .memory_limit
        .map_or_else(|| memory::limit(None), |it| it.saturating_add(SPARE_BYTES));
    let run = |input: &str| {
        supervisor::run(&args.program, &(input.into(), exam.rules.deadline(), ceiling), &cancel)
    };
    let show = |done: usize| {
        progress::show(
            || format!("Board {done} of {}", cases.len()),
            Some((done as u64, cases.len() as u64)),
        )
    };
    let mut results = exam.run(&cases, &run, show)?;
    let written = if let Some(mut writer) = args.format.records() {
        let program = Vec::from_iter(args.program.iter().map(|it| it.to_string_lossy())).join(" ");
        results.records(&program).try_for_each(|record| writer.write(out, &record))
    } else {
        results.shrink(&|input| {
            progress::show(|| "Looking for a smaller board that fails".into(), None);
            run(input)
        })?;
        write!(out, "{}", results.text())
    };
    let status = if results.is_right() { Status::Answered } else { Status::Failed };
    written.map(|()| status).map_err(|error| Failure::unwritten(error, status))
}

fn rules(args: &Test, request: &Request) -> Result<Rules, Failure> {
    let (io, resources) = (&args.program_io, &args.resources);
    let has_moves = io.notation.is_some() || io.letters.is_some() || io.max_moves.is_some();
    let prints = io.prints.unwrap_or_default();
    if has_moves && prints == Prints::Count {
        return Err(Failure::usage(
            "--notation, --letters and --max-moves are for a program with --prints moves",
        ));
    }
    let blank = if request.pieces() == Pieces::Tiles { "0" } else { "." };
    Ok(Rules {
        form: io.form.unwrap_or_default(),
        opening: io.first.unwrap_or_default(),
        // An argument that starts with a dash has been given a space.
        blank: io.blank.as_deref().map_or(blank, str::trim).into(),
        prints,
        letters: io.letters,
        unsolvable: io.unsolvable.as_deref().map_or("-1", str::trim).into(),
        needs_shortest: io.shortest,
        most_moves: io.max_moves,
        time_limit: resources.time_limit.unwrap_or(USUAL_TIME),
        memory_limit: resources.memory_limit,
    })
}
