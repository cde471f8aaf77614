//! Where text comes from: files, standard input, or the arguments themselves.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use slide_engine::Face;
use slide_engine::grid::Pieces;
use slide_read::{Diagram, Framing, Reader, decode, layout};

use crate::exit::Failure;
use crate::system::{memory, printable};

pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    Typed(String),
}

impl Source {
    /// An existing file wins. Other text is a board, unless it is none and looks like a path.
    pub(crate) fn of(argument: &OsStr) -> Self {
        let looks_like_path = |text: &str| {
            let has_letters =
                text.chars().filter(|c| c.is_alphabetic() && !"xX".contains(*c)).count() > 1;
            (has_letters || text.starts_with(['/', '~']) || text.starts_with("./"))
                && !Reader::new(text.as_bytes(), Framing::default()).any(|read| read.is_ok())
                && !has_named_tiles(text)
                && !has_pieces(text)
        };
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !Path::new(text).exists() && !looks_like_path(text) => {
                Self::Typed(text.to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "stdin".to_owned(),
            Self::File(path) => printable(path.display()),
            Self::Typed(_) => "argument".to_owned(),
        }
    }

    pub(crate) fn bytes(&self) -> Result<Box<dyn Read>, String> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::Typed(text) => Box::new(Cursor::new(text.clone())),
            Self::File(path) => Box::new(File::open(path).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => format!("{}: no such file", self.name()),
                _ => format!("{}: {error}", self.name()),
            })?),
        })
    }

    /// Whether a person types it, as an argument or at a terminal.
    pub(crate) fn is_typed(&self) -> bool {
        matches!(self, Self::Typed(_)) || (matches!(self, Self::Stdin) && io::stdin().is_terminal())
    }

    /// Whether reading might wait for another program or a person.
    pub(crate) fn can_block(&self) -> bool {
        match self {
            Self::Stdin => true,
            Self::File(path) => !path.is_file(),
            Self::Typed(_) => false,
        }
    }
}

/// Whether `text` is a board such as `C A T/D O G/H I _` or `CAT/DOG/HI_`, or a mistyped one.
fn has_named_tiles(text: &str) -> bool {
    let words = Vec::from_iter(text.split([' ', '/', ',', '\n']).filter(|word| !word.is_empty()));
    let is_spaced = text.contains([' ', ',']) && words.len() >= 4;
    let has_blank =
        |diagram: Diagram| diagram.faces().iter().any(|it| matches!(it, Face::Blank | Face::Any));
    text.parse().is_ok_and(has_blank)
        || (is_spaced && words.iter().any(|word| ["_", "?", "0"].contains(word)))
        || (is_spaced && words.iter().all(|word| word.chars().count() <= 2))
}

/// Whether `text` is a layout such as `AAB/..B`, or a mistyped one.
fn has_pieces(text: &str) -> bool {
    let is_extension = |end: &str| end.len() < 5 && end.chars().all(|c| c.is_ascii_lowercase());
    let is_file = text.rsplit_once('.').is_some_and(|(_, end)| end.len() > 2 && is_extension(end));
    let rows = Vec::from_iter(text.split(['/', '\n']).map(str::len));
    let is_even = rows.len() > 2 && rows.iter().all(|row| row.abs_diff(rows[1]) < 2);
    let is_layout = || [Pieces::Blocks, Pieces::Cars].iter().any(|&it| layout(text, it).is_ok());
    !is_file && ((is_even && text.contains(['.', '?'])) || is_layout())
}

/// Typed arguments that follow each other are one text: single tiles make a line, and anything
/// longer is a line of its own.
pub(crate) fn sources(arguments: &[OsString]) -> VecDeque<Source> {
    let is_tile = |argument: &OsString| argument.len() <= 3 && !argument.is_empty();
    // Among tiles, `-` and `.` are the blank rather than standard input and this folder.
    let is_blank = |index: usize| {
        let beside = [index.wrapping_sub(1), index + 1].map(|other| arguments.get(other));
        let is_number = |argument: &OsString| {
            is_tile(argument) && argument.as_encoded_bytes()[0].is_ascii_digit()
        };
        (arguments[index] == "-" || arguments[index] == ".")
            && beside.into_iter().flatten().any(is_number)
    };
    let has_single_tiles = arguments.iter().any(|argument| argument.len() == 1 && argument != "-");
    let mut sources = VecDeque::new();
    for (index, argument) in arguments.iter().enumerate() {
        let source = if is_blank(index) { Source::Typed("0".into()) } else { Source::of(argument) };
        match (sources.back_mut(), source) {
            (Some(Source::Typed(text)), Source::Typed(more)) => {
                let is_one_line =
                    more.len() < 8 && arguments[index - 1].len() < 8 && !more.contains(' ');
                text.push(if is_one_line && (has_single_tiles || !is_tile(argument)) {
                    ' '
                } else {
                    '\n'
                });
                text.push_str(&more);
            }
            (_, source) => sources.push_back(source),
        }
    }
    sources
}

/// The moves themselves, or those in the file that `@FILE` names.
pub(crate) fn moves_text(argument: &str) -> Result<String, Failure> {
    let Some(path) = argument.strip_prefix('@') else { return Ok(argument.to_owned()) };
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::usage(format_args!("cannot read the moves in {}: {cause}", printable(path)))
    };
    let (mut bytes, most) = (Vec::new(), memory::limit(None) / 2);
    let file = File::open(path).map_err(|error| refuse(&error))?;
    file.take(most).read_to_end(&mut bytes).map_err(|error| refuse(&error))?;
    if bytes.len() as u64 >= most {
        Err(refuse(&"it is too large to hold in memory"))
    } else {
        Ok(decode(&bytes).into_owned())
    }
}
