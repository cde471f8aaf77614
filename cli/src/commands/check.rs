use std::fs::File;
use std::io::{Read, Write};

use slide_npuzzle::{Board, Grid, Notation, Verdict, check_moves};

use crate::args::Check;
use crate::exit::{Failure, Status};
use crate::goals::layout_of;
use crate::input::{Task, Tasks};
use crate::output::text::why_unsolvable;
use crate::output::units::counted;
use crate::system::{Stdout, complain, memory, printable};

pub(super) fn run(args: &Check, out: &mut Stdout) -> Result<Status, Failure> {
    let moves = args.moves.as_deref().map(moves_text).transpose()?;
    // Nothing is said until all is read, so that a later line cannot take back a yes.
    let (mut report, mut status, mut boards) = (String::new(), Status::Answered, 0);
    for item in Tasks::new(&args.boards)? {
        boards += 1;
        let (is_yes, message) = match (item, &moves) {
            (Err(bad), _) => {
                complain(bad.in_full);
                status = Status::BadInput;
                continue;
            }
            (Ok(_), Some(_)) if boards > 1 => {
                return Err(Failure::usage("--moves is for one board, and the input has more"));
            }
            (Ok(task), Some(moves)) => judge_moves(&task, moves, args.style.notation)?,
            (Ok(task), None) if task.board.reaches(&task.goal) => (
                true,
                format!(
                    "Solvable: this {} board reaches {}.",
                    task.board.shape(),
                    goal_name(&task)
                ),
            ),
            (Ok(task), None) => (false, why_unsolvable(&task).replace('\n', " ")),
        };
        status = status.max(if is_yes { Status::Answered } else { Status::Failed });
        report.extend([&message, "\n"]);
    }
    let written =
        if status == Status::BadInput { Ok(()) } else { out.write_all(report.as_bytes()) };
    Ok(written.map_or_else(|error| Failure::from(error).report().max(status), |()| status))
}

fn goal_name(task: &Task) -> String {
    layout_of(&task.goal)
        .map_or("the goal".to_owned(), |layout| format!("the {} goal", layout.name()))
}

fn judge_moves(task: &Task, moves: &str, notation: Notation) -> Result<(bool, String), Failure> {
    let briefly = |board: &Board| {
        if board.shape().cells() <= 100 { board.to_string() } else { "the board then".to_owned() }
    };
    Ok(match check_moves(&task.board, &task.goal, moves, notation).map_err(Failure::usage)? {
        Verdict::Solves { length } => {
            (true, format!("Yes: it reaches {} in {}.", goal_name(task), counted(length, "move")))
        }
        Verdict::EndsElsewhere { length, board } => (
            false,
            format!(
                "No: after {}, all legal, {} is not {}.",
                counted(length, "move"),
                briefly(&board),
                goal_name(task)
            ),
        ),
        Verdict::Illegal { number, written, board } => {
            (false, format!("No: move {number} ({written}) is illegal on {}.", briefly(&board)))
        }
        _ => (false, "No.".to_owned()),
    })
}

/// The moves themselves, or those in the file that `@FILE` names.
fn moves_text(argument: &str) -> Result<String, Failure> {
    let Some(path) = argument.strip_prefix('@') else { return Ok(argument.to_owned()) };
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::usage(format_args!("cannot read the moves in {}: {cause}", printable(path)))
    };
    let (mut text, most) = (String::new(), memory::limit(None) / 2);
    let file = File::open(path).map_err(|error| refuse(&error))?;
    let mut decoded =
        encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(file);
    // A first piece shows a binary file for what it is, before an endless one is read.
    for piece in [4096, most] {
        decoded.by_ref().take(piece).read_to_string(&mut text).map_err(|error| refuse(&error))?;
        if text.contains('\0') {
            return Err(refuse(&"it is a binary file"));
        }
    }
    if text.len() as u64 >= most {
        Err(refuse(&"it is too large to hold in memory"))
    } else {
        Ok(text)
    }
}
