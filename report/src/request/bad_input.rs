use slide_engine::{Error, StopReason};
use slide_npuzzle::ReadError;

use crate::wording::Wording;

/// What stands in the place of a board that could not be read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BadInput {
    /// On one line.
    pub summary: String,
    /// With the input's line, where there is one to show.
    pub in_full: String,
    /// The reader's own error, which knows the place, if it was the reader that refused.
    pub error: Option<ReadError>,
    /// The limit that ended the reading, if the input itself was not at fault.
    pub stopped: Option<StopReason>,
}

impl BadInput {
    /// The reader's `error`, after the words `before`.
    pub(super) fn unread(before: &str, error: ReadError, wording: Wording) -> Self {
        Self {
            summary: format!("{before}{}", wording.brief(&error)),
            in_full: format!("{before}{}", wording.explained(&error)),
            error: Some(error),
            stopped: None,
        }
    }
}

impl From<String> for BadInput {
    fn from(summary: String) -> Self {
        Self { in_full: summary.clone(), summary, error: None, stopped: None }
    }
}

impl From<Error> for BadInput {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}
