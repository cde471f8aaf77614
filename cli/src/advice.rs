//! Names the option that settles each of the reader's errors and doubts.

use slide_npuzzle::{Note, ReadError, ReadErrorKind};

/// What to add to the error's cause.
pub(crate) fn advice(error: &ReadError) -> String {
    match error.kind() {
        ReadErrorKind::UnclearShape(shape) => {
            format!("; if no value is missing or extra, give the shape, as in --size {shape}")
        }
        ReadErrorKind::Unpaired => "; --pairs reads a start, its goal, a start, its goal".into(),
        ReadErrorKind::UnclearField => "; --column names the field to read".into(),
        _ => String::new(),
    }
}

/// The error and the advice, above the input's line.
pub(crate) fn explained(error: &ReadError) -> String {
    let (brief, in_full) = (error.to_string(), format!("{error:#}"));
    format!("{brief}{}{}", advice(error), &in_full[brief.len()..])
}

/// What to add to the note.
pub(crate) fn remedy(note: Note) -> &'static str {
    match note {
        Note::MayBePairs | Note::UnusedGoal => "; --pairs reads a start and then its goal",
        Note::MayBeHeader => "; if so, leave out the first answer",
        Note::IndexOrLength => "; if the last is a length instead, put brackets around the boards",
        _ => "",
    }
}
