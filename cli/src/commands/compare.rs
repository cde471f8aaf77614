use std::io::Write;

use slide_npuzzle::Outcome;

use crate::args::Compare;
use crate::exit::{Failure, Status};
use crate::html;
use crate::input::{BadInput, Task, Tasks};
use crate::measure::{self, Contender, Means, Names, Run};
use crate::output::record::Record;
use crate::output::records::Value;
use crate::output::units::counted;
use crate::output::{comparison, text};
use crate::system::{Stdout, complain, interrupt, progress};

pub(super) fn run(args: &Compare, out: &mut Stdout) -> Result<Status, Failure> {
    let mut tasks = Tasks::new(&args.boards)?;
    let contenders = Contender::all(args, &measure::options(args));
    let labels: Vec<_> =
        contenders.iter().map(|contender| Names::of(contender.method).label()).collect();
    let mut records = args.format.records();
    let mut means = vec![Means::default(); contenders.len()];
    let (mut status, mut unsolvable, mut first) = (Status::Answered, 0, None::<(Task, bool)>);

    while let Some(item) = interrupt::while_idle(|| tasks.next()).flatten() {
        let mut is_solvable = true;
        for ((contender, means), label) in contenders.iter().zip(&mut means).zip(&labels) {
            progress::show(|| format!("running {label}"), None);
            let run = item
                .as_ref()
                .map_err(BadInput::clone)
                .and_then(|task| Ok((task, contender.run(&task.board, &task.goal)?)));
            if let Some(records) = &mut records {
                let solved = run.as_ref().map(|(task, run)| (*task, &run.answer));
                let run = run.as_ref().ok().map(|(_, run)| run);
                let more = [
                    ("peak_bytes", Value::or_null(run, |run| Value::Whole(run.peak_bytes))),
                    ("branching", Value::or_null(run.and_then(Run::branching), Value::Real)),
                ];
                Record { solved, method: contender.method, notation: args.moves.notation }
                    .write(out, records, more)?;
                out.flush()?;
            }
            match run {
                Ok((_, run)) if run.answer.outcome == Outcome::NoSolution => is_solvable = false,
                Ok((_, run)) => means.add(&run),
                Err(bad) => {
                    status = Status::BadInput;
                    complain(bad.in_full);
                }
            }
            if item.is_err() || interrupt::has_happened() {
                break;
            }
        }
        unsolvable += u64::from(!is_solvable);
        // The board to draw is the first solvable one, or else the first.
        if let Ok(task) = item
            && first.as_ref().is_none_or(|(_, was_solvable)| is_solvable && !was_solvable)
        {
            first = Some((task, is_solvable));
        }
    }

    let Some((task, is_solvable)) = first else { return Ok(status) };
    let boards = means.iter().map(|means| means.boards).max().unwrap_or(0);
    let summary = match (boards, unsolvable) {
        (0, 1) => text::why_unsolvable(&task),
        (1, 0) => String::new(),
        (_, 0) => format!("Means over {}.", counted(boards, "board")),
        _ => {
            format!("Means over {}, leaving out {unsolvable} unsolvable.", counted(boards, "board"))
        }
    };
    let table = is_solvable.then(|| comparison::side_by_side(&labels, &means));
    if records.is_none() {
        if boards + unsolvable == 1 {
            text::write_task(out, &task)?;
        }
        writeln!(out, "{summary}")?;
        table.iter().try_for_each(|table| table.write(out))?;
        out.flush()?;
    }
    if let Some(path) = &args.html {
        let profile = |(contender, label): (&Contender, &String)| {
            Some((label.clone(), contender.profile(&task.board, &task.goal)?))
        };
        let profiles: Vec<_> = contenders.iter().zip(&labels).filter_map(profile).collect();
        let saved = html::save_comparison(path, &task, &summary, table.as_ref(), &profiles);
        status = status.max(saved.map_or_else(Failure::report, |()| status));
    }
    Ok(status)
}
