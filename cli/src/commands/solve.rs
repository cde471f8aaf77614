use std::io::Write;

use slide_engine::grid::Layout;
use slide_engine::{Method, Outcome, StopReason};
use slide_report::{
    Answer, RecordWriter, Replay, Request, Task, answer_record, stats, steps, unread_record,
    verdict, write_answer, write_count, write_listed, write_moves,
};

use crate::args::{Format, Solve};
use crate::batch::{Sink, Solved, list_all, solve_all};
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::page::{check_page_target, save_replay};
use crate::request::request;
use crate::system::{Stdout, complain, interrupt, note};

pub(super) fn run(
    args: &Solve,
    default_format: Format,
    out: &mut Stdout,
) -> Result<Status, Failure> {
    let mut request = request(&[&args.boards, &args.counting, &args.guidance, &args.aim])?;
    (request.algorithms, request.options.stats) = (Vec::from_iter(args.algorithm), args.stats);
    let method = method(&request, args.all)?;
    let format = format(args, default_format)?;
    args.html.iter().try_for_each(|path| check_page_target(path, &args.boards, None))?;
    let tasks = Tasks::new(&args.boards, &request);
    let mut options = args.resources.given_options(&request);
    options.any_shortest = format == Format::Count && args.html.is_none();
    options.lengths_only = options.any_shortest;

    let records = if format == Format::Csv { RecordWriter::CSV } else { RecordWriter::JSON };
    let mut printer = Printer {
        args,
        method,
        format,
        records,
        out,
        replay: Replay::default(),
        written: 0,
        other_goals: Layout::ALL.to_vec(),
        status: Status::Answered,
    };
    let ending = if args.all {
        list_all(tasks, args.resources.sized_to_machine(options), &mut printer)
    } else {
        solve_all(tasks, method, options, &args.resources, &mut printer)
    };
    let ending = ending.and_then(|()| printer.suggest_goal());
    let page = args.html.as_deref().map_or(Ok(()), |path| save_replay(printer.replay, path));
    Ok([ending, page]
        .into_iter()
        .filter_map(Result::err)
        .map(Failure::report)
        .fold(printer.status, Status::max))
}

fn format(args: &Solve, default: Format) -> Result<Format, Failure> {
    match args.format {
        Some(format) if args.steps && format != Format::Text => {
            Err(Failure::usage("--steps draws boards, so it needs --format text"))
        }
        Some(Format::Count) if args.all => Err(Failure::usage(
            "--all lists moves, which --format count leaves out; to count the solutions, count the lines of --format moves",
        )),
        Some(format) => Ok(format),
        None if args.steps => Ok(Format::Text),
        None if args.all && default == Format::Count => Ok(Format::Moves),
        None => Ok(default),
    }
}

fn method(request: &Request, lists_all: bool) -> Result<Method, Failure> {
    match request.method().map_err(Failure::usage)? {
        Method::Named(..) if lists_all => Err(Failure::usage(
            "--all is for --algorithm auto; a named search stops at its first solution",
        )),
        method => Ok(method),
    }
}

struct Printer<'a> {
    args: &'a Solve,
    method: Method,
    format: Format,
    records: RecordWriter,
    out: &'a mut Stdout,
    replay: Replay,
    /// How many boards have been answered.
    written: u64,
    /// The standard goals that every board so far can reach, where none can reach its own.
    other_goals: Vec<Layout>,
    status: Status,
}

impl Sink for Printer<'_> {
    fn take(&mut self, solved: Solved) -> Result<(), Failure> {
        self.write(solved, true)
    }

    fn take_another(&mut self, solved: Solved) -> Result<(), Failure> {
        self.write(solved, false)
    }

    fn flush(&mut self) -> Result<(), Failure> {
        Ok(self.out.flush()?)
    }
}

impl Printer<'_> {
    /// Writes an answer, which `is_new` unless its board has had one.
    fn write(&mut self, solved: Solved, is_new: bool) -> Result<(), Failure> {
        let (out, notation) = (&mut *self.out, self.args.moves.notation);
        match (self.format, solved) {
            (Format::Json | Format::Csv, Ok(solved)) => {
                self.records.write(out, &answer_record(Ok(solved), self.method, notation))?
            }
            (Format::Json | Format::Csv, Err(bad)) => {
                self.records.write(out, &unread_record(bad, self.method, notation))?
            }
            (Format::Count, Ok((_, answer))) => write_count(out, answer)?,
            (Format::Moves, Ok((task, answer))) => write_moves(out, task, answer, notation)?,
            (Format::Count | Format::Moves, Err(bad)) if bad.stopped.is_some() => {
                out.write_all(b"?\n")?
            }
            (Format::Count | Format::Moves, Err(_)) => out.write_all(b"error\n")?,
            (Format::Text, Ok((task, answer))) => {
                out.write_all(if is_new && self.written > 0 { b"\n" } else { b"" })?;
                if self.args.all {
                    write_listed(out, task, answer, notation, is_new)?;
                } else {
                    write_answer(out, task, answer, notation)?;
                }
                if self.args.steps
                    && let Some(moves) = answer.moves()
                {
                    steps(task, moves, out.has_colour())
                        .take_while(|_| !interrupt::has_happened())
                        .try_for_each(|step| writeln!(out, "\n{step}"))?;
                }
                if self.args.stats {
                    writeln!(out, "{}", stats(self.method, answer))?;
                }
            }
            (Format::Text, Err(_)) => {}
        }
        self.written += u64::from(is_new);
        match solved {
            Ok((task, answer)) => self.follow_up(task, answer, is_new),
            Err(bad) => {
                self.status =
                    self.status.max(bad.stopped.map_or(Status::BadInput, |_| Status::Stopped));
                self.other_goals.clear();
                self.flush().map(|()| complain(&bad.in_full))
            }
        }
    }

    /// One judge's board may well be unsolvable. A whole batch was more likely made for another goal.
    fn suggest_goal(&mut self) -> Result<(), Failure> {
        if self.written > 1 && !self.other_goals.is_empty() {
            let goals =
                Vec::from_iter(self.other_goals.iter().map(|it| format!("--goal {}", it.name())));
            self.flush()?;
            note(format_args!(
                "note: no board reaches its goal, but all can be solved with {}",
                goals.join(" or ")
            ));
        }
        Ok(())
    }

    /// What goes with an answer: the status, the page, and what a one-line format has no room for.
    fn follow_up(&mut self, task: &Task, answer: &Answer, is_new: bool) -> Result<(), Failure> {
        let needs_proof = self.args.aim.optimal || self.format == Format::Count;
        let falls_short = match answer.outcome {
            Outcome::Solved(_) => needs_proof && !answer.is_shortest(),
            Outcome::NoSolution => false,
            Outcome::Stopped(_) => true,
        };
        if falls_short {
            self.status = self.status.max(Status::Stopped);
        }
        let is_unsolvable = matches!(answer.outcome, Outcome::NoSolution);
        self.other_goals
            .retain(|&goal| is_unsolvable && task.reachable_layouts().any(|it| it == goal));
        if self.args.html.is_some() && (is_new || answer.moves().is_some()) {
            self.replay.add(task, answer, self.args.moves.notation);
        }
        if matches!(self.format, Format::Count | Format::Moves) && (falls_short || self.args.stats)
        {
            self.flush()?;
            if let Some(reason) = answer.stopped.filter(|_| !is_new) {
                note(format_args!(
                    "board {}: There may be more solutions. The search was {reason}.",
                    self.written
                ));
            } else if falls_short {
                let has_moves = matches!(answer.stopped, None | Some(StopReason::Size));
                let advice =
                    if has_moves { " `slide solve` gives the moves of a short one." } else { "" };
                note(format_args!("board {}: {}{advice}", self.written, verdict(task, answer)));
            }
            if self.args.stats {
                note(format_args!("board {}: {}", self.written, stats(self.method, answer)));
            }
        }
        Ok(())
    }
}
