//! Screenshots and photos, as boards and as goals.

use std::io::{BufRead, BufReader, Cursor, Read};

use slide_engine::grid::Pieces;
use slide_report::Request;
use slide_vision::{Clues, Error, Screenshot};

use crate::source::Source;
use crate::system::note;

/// As much as the reader of text takes at once.
const START_BYTES: usize = 64 << 10;

pub(crate) enum Content {
    Text(Box<dyn Read>),
    Picture(Screenshot),
}

/// A picture is told by how it starts, whatever its name. It waits only for the first bytes.
pub(crate) fn content(source: &Source) -> Result<Content, String> {
    let mut bytes = BufReader::with_capacity(START_BYTES, source.bytes()?);
    // A fault comes again when the text is read, and is reported there.
    if source.is_typed() || !bytes.fill_buf().is_ok_and(Screenshot::starts) {
        return Ok(Content::Text(Box::new(bytes)));
    }
    let (mut file, name) = (Vec::new(), source.name());
    let read = bytes.take(Screenshot::MOST_BYTES + 1).read_to_end(&mut file);
    read.map_err(|error| format!("{name}: {error}"))?;
    Screenshot::decode(&file).map(Content::Picture).map_err(|error| format!("{name}: {error}"))
}

/// The board in a `picture`, as text. The user is shown it, since the answer may not draw it.
pub(crate) fn text_of(
    picture: &Screenshot,
    name: &str,
    request: &Request,
    whole: Option<&Screenshot>,
) -> Result<Box<dyn Read>, Error> {
    let reading =
        picture.read(&Clues { size: request.framing.size, corners: None, whole })?.sure()?;
    note(format_args!("note: read {name} as {}", reading.board()));
    Ok(Box::new(Cursor::new(reading.text())))
}

/// The text of the boards in a `source`. If the goal is a `whole` picture, the source must be a picture of its pieces.
pub(crate) fn boards_in(
    source: &Source,
    request: &Request,
    whole: Option<&Screenshot>,
) -> Result<Box<dyn Read>, String> {
    let name = source.name();
    match content(source)? {
        Content::Text(_) if whole.is_some() => Err(format!("{name}: {NEEDS_PIECES}")),
        Content::Text(text) => Ok(text),
        Content::Picture(_) if request.pieces() != Pieces::Tiles => {
            Err(format!("{name}: only tiles are read from a picture; type blocks or cars"))
        }
        Content::Picture(picture) => text_of(&picture, &name, request, whole).map_err(|error| {
            let advice = match error {
                Error::NoNumbers => {
                    "; if its tiles are pieces of a picture, give the finished one as --goal"
                }
                Error::NoPieces => "; crop the --goal to just the finished picture",
                Error::Unsure { .. } => "; check it, and type the board",
                _ => "",
            };
            format!("{name}: {error}{advice}")
        }),
    }
}

pub(crate) const NEEDS_PIECES: &str = "the --goal is a picture with no board of numbers, which serves only for a picture of its pieces";
