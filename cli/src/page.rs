//! The file that `--html` names.

use std::io::Read;
use std::path::Path;

use same_file::Handle;
use slide_engine::Face;
use slide_engine::grid::Pieces;
use slide_read::{Diagram, Framing, Reader, decode};
use slide_report::Replay;
use slide_vision::Screenshot;

use crate::args::Boards;
use crate::exit::{Failure, Status};
use crate::system::{note, printable};

/// Enough of a file to tell what it holds.
const SAMPLE_BYTES: u64 = 1 << 20;

/// Fails if a page at `path` would destroy boards, as `--html *.txt` would the first file's, or
/// the file of `moves`.
pub(crate) fn check_page_target(
    path: &Path,
    boards: &Boards,
    moves: Option<&str>,
) -> Result<(), Failure> {
    // Opening anything but a plain file might block, and writing to it replaces nothing.
    let handle = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
    let Some(target) = handle(path) else { return Ok(()) };
    let named = boards.inputs.iter().chain(&boards.target.goal).map(Path::new);
    let named =
        named.chain(moves.and_then(|moves| moves.strip_prefix('@')).map(Path::new)).map(handle);
    let is_input = named.chain([Handle::stdin().ok()]).flatten().any(|input| input == target);
    let mut sample = Vec::new();
    let _ = target.as_file().take(SAMPLE_BYTES).read_to_end(&mut sample);
    let cause = if is_input {
        "is also an input"
    } else if Screenshot::starts(&sample) {
        "is a picture"
    } else if holds_boards(&sample) {
        "holds boards"
    } else {
        return Ok(());
    };
    let path = printable(path.display());
    Err(Failure::usage(format_args!(
        "--html would replace {path}, which {cause}; name a file for the page, as in --html page.html"
    )))
}

fn holds_boards(sample: &[u8]) -> bool {
    let layouts = Framing { pieces: Some(Pieces::Blocks), ..Framing::default() };
    let count = |class: fn(&u8) -> bool| sample.iter().filter(|byte| class(byte)).count();
    // A board that is mistyped, needs `--size` or is longer than the sample is still mostly digits.
    !sample.trim_ascii_start().starts_with(b"<")
        && (count(u8::is_ascii_digit) > count(u8::is_ascii_alphabetic)
            || Reader::new(sample, Framing::default()).any(|read| read.is_ok())
            || Reader::new(sample, layouts).any(|read| read.is_ok())
            || decode(sample).parse::<Diagram>().is_ok_and(|it| it.faces().contains(&Face::Blank)))
}

pub(crate) fn save_page(path: &Path, page: &str) -> Result<(), Failure> {
    std::fs::write(path, page).map_err(|error| {
        Failure::new(
            Status::Failed,
            format_args!("cannot write {}: {error}", printable(path.display())),
        )
    })
}

pub(crate) fn save_replay(replay: Replay, path: &Path) -> Result<(), Failure> {
    match (replay.omission(), replay.html()) {
        (Some(omission), None) => {
            Err(Failure::new(Status::Failed, format_args!("no page was written: {omission}")))
        }
        (None, None) => Ok(()),
        (omission, Some(page)) => {
            omission.inspect(|omission| note(format_args!("note: {omission}")));
            save_page(path, &page)
        }
    }
}
