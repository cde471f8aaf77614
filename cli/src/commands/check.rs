use std::fs::File;
use std::io::{Read, Write};

use slide_npuzzle::decode;
use slide_report::Judgement;

use crate::args::Check;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::system::{Stdout, complain, memory, printable};

pub(super) fn run(args: &Check, out: &mut Stdout) -> Result<Status, Failure> {
    let moves = args.moves.as_deref().map(moves_text).transpose()?;
    // Nothing is said until all is read, so that a later line cannot take back a yes.
    let (mut report, mut status, mut boards) = (String::new(), Status::Answered, 0);
    for item in Tasks::new(&args.boards)? {
        boards += 1;
        let Judgement { is_yes, text, .. } = match (item, &moves) {
            (Err(bad), _) => {
                complain(bad.in_full);
                status = Status::BadInput;
                continue;
            }
            (Ok(_), Some(_)) if boards > 1 => {
                return Err(Failure::usage("--moves is for one board, and the input has more"));
            }
            (Ok(task), Some(moves)) => {
                Judgement::of_moves(&task, moves, args.style.notation).map_err(Failure::usage)?
            }
            (Ok(task), None) => Judgement::of_board(&task),
        };
        status = status.max(if is_yes { Status::Answered } else { Status::Failed });
        report.extend([&text, "\n"]);
    }
    let written =
        if status == Status::BadInput { Ok(()) } else { out.write_all(report.as_bytes()) };
    Ok(written.map_or_else(|error| Failure::from(error).report().max(status), |()| status))
}

/// The moves themselves, or those in the file that `@FILE` names.
fn moves_text(argument: &str) -> Result<String, Failure> {
    let Some(path) = argument.strip_prefix('@') else { return Ok(argument.to_owned()) };
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::usage(format_args!("cannot read the moves in {}: {cause}", printable(path)))
    };
    let (mut text, most) = (String::new(), memory::limit(None) / 2);
    let file = File::open(path).map_err(|error| refuse(&error))?;
    decode(file).take(most).read_to_string(&mut text).map_err(|error| refuse(&error))?;
    if text.len() as u64 >= most {
        Err(refuse(&"it is too large to hold in memory"))
    } else {
        Ok(text)
    }
}
