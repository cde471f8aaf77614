use std::cell::LazyCell;
use std::io::Write;

use slide_engine::{Method, Solver};
use slide_report::{Claim, Judgement, Task, board_text};

use crate::args::Check;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::request::request;
use crate::source::moves_text;
use crate::system::{Stdout, note, printable};

const TABLE: &str = "a table with a header such as board,moves";

pub(super) fn run(args: &Check, out: &mut Stdout) -> Result<Status, Failure> {
    let moves = args.moves.as_deref().map(moves_text).transpose()?;
    let mut request = request(&[&args.boards, &args.counting, &args.style, &args.aim])?;
    (request.framing.keeps_fields, request.answer_field) = (moves.is_none(), args.answer.clone());
    request.options.any_shortest = true;
    let (mut tasks, mut writer) = (Tasks::new(&args.boards, &request), args.format.records());
    // Most boards need no search.
    let solver = LazyCell::new(|| Solver::new(args.resources.options(&request)));
    let mark = |task: &Task, claim: &Claim| {
        Judgement::of_claim(task, claim, args.shortest, || task.solve(Method::Auto, &solver))
    };
    let (mut report, mut status, mut boards) = (Vec::new(), Status::Answered, 0);
    let (mut marks, mut has_loose_moves) = (Marks::default(), false);
    while let Some(item) =
        tasks.next_after_flush(out).map_err(|it| Failure::unwritten(it, status))?
    {
        boards += 1;
        let judged = match (&item, &moves) {
            (Err(bad), _) => Err(bad),
            (Ok(_), Some(_)) if boards > 1 => {
                return Err(Failure::usage("--moves is for one board, and the input has more"));
            }
            (Ok(task), Some(moves)) => {
                task.read_moves(moves, request.notation).map_err(Failure::usage)?;
                Ok((task, mark(task, &Claim::of_moves(moves, request.notation))?))
            }
            (Ok(task @ Task { claim: Some(claim), .. }), None) => {
                let judgement = mark(task, claim)?;
                marks.add(&judgement);
                Ok((task, judgement))
            }
            (Ok(_), None) if args.shortest => {
                return Err(Failure::usage(format_args!("--shortest needs --moves, or {TABLE}")));
            }
            (Ok(task), None) => {
                has_loose_moves |= task.label.as_deref().is_some_and(are_moves);
                Ok((task, Judgement::of_board(task, || solver.clone())?))
            }
        };
        status = status.max(match &judged {
            Ok((_, judgement)) if judgement.is_yes => Status::Answered,
            Ok((_, judgement)) if judgement.stopped.is_some() => Status::Stopped,
            Ok(_) => Status::Failed,
            Err(bad) => Failure::usage(&bad.in_full).report(),
        });
        let has_claim = item.as_ref().is_ok_and(|task| task.claim.is_some());
        let judged = judged.as_ref().map(|(task, judgement)| (*task, judgement));
        match (&mut writer, judged.map_err(|bad| bad.summary.as_str())) {
            (Some(writer), judged) => writer.write(&mut report, &Judgement::record(judged))?,
            (None, Ok((task, judgement))) if has_claim => {
                let name = task.label.clone().unwrap_or_else(|| board_text(task, false));
                writeln!(report, "{}: {}", printable(name), judgement.text)?
            }
            (None, Ok((_, judgement))) => writeln!(report, "{}", judgement.text)?,
            (None, Err(_)) => {}
        }
        // A bare sentence waits until all is read, so that a later line cannot take back a yes. So
        // does the judgement of --moves. All else names its board, and is written as it comes.
        if moves.is_none() && (writer.is_some() || has_claim) {
            out.write_all(&report).map_err(|it| Failure::unwritten(it, status))?;
            report.clear();
        }
    }
    if status != Status::BadInput {
        out.write_all(&report).map_err(|it| Failure::unwritten(it, status))?;
    }
    if writer.is_none() && marks.all > 1 {
        let Marks { right, wrong, all } = marks;
        let rest = Some(all - right - wrong)
            .filter(|&rest| rest > 0)
            .map(|it| format!(", {it} not marked"));
        writeln!(out, "{right} right, {wrong} wrong{}.", rest.unwrap_or_default())
            .map_err(|it| Failure::unwritten(it, status))?;
    }
    if has_loose_moves {
        out.flush().map_err(|it| Failure::unwritten(it, status))?;
        note(format_args!(
            "note: the moves beside these boards were not marked; that takes {TABLE}"
        ));
    }
    Ok(status)
}

#[derive(Default)]
struct Marks {
    right: u64,
    wrong: u64,
    all: u64,
}

impl Marks {
    fn add(&mut self, judgement: &Judgement) {
        self.right += u64::from(judgement.is_correct() == Some(true));
        self.wrong += u64::from(judgement.is_correct() == Some(false));
        self.all += 1;
    }
}

fn are_moves(label: &str) -> bool {
    label.len() > 1 && label.chars().all(|c| "udlrUDLR ".contains(c))
}
