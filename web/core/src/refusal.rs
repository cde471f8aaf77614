//! Why a request cannot be met.

use std::fmt::Display;

use serde::Serialize;
use slide_read::{ReadErrorKind, sanitise};
use slide_report::BadInput;

#[derive(Serialize)]
pub(crate) struct Refusal {
    message: String,
    /// The setting that holds the fault.
    field: Option<&'static str>,
    /// The line, and the columns from and up to, all from 1.
    place: Option<[u64; 3]>,
    /// A shape in which the text would be a board.
    size: Option<String>,
    /// The kinds of puzzle as which it would be one.
    kinds: Box<[&'static str]>,
    /// Whether it may be one, given a goal.
    #[serde(rename = "needsGoal")]
    needs_goal: bool,
}

impl Refusal {
    /// This one, unless it is of the goal's box, where `cause` says it better.
    pub(crate) fn or_of_goal(self, cause: &str) -> Self {
        if self.field == Some("goal") { Self::of_field("size", cause.to_owned()) } else { self }
    }

    pub(crate) fn unless_read_as(self, kinds: Box<[&'static str]>) -> Self {
        Self { kinds, ..self }
    }

    pub(crate) fn of_field(field: &'static str, bad: impl Into<BadInput>) -> Self {
        let BadInput { summary, error, .. } = bad.into();
        let place =
            error.as_ref().map(|it| [it.line(), it.span().start as u64, it.span().end as u64]);
        let needs_goal = error.as_ref().is_some_and(|it| it.kind() == ReadErrorKind::NeedsGoal);
        let size = error.and_then(|error| match error.kind() {
            ReadErrorKind::UnclearShape(shape) => Some(shape.to_string()),
            _ => None,
        });
        // The boxes need no name in front of what is said under them.
        let message = sanitise(summary.trim_start_matches(", "));
        Self { message, field: Some(field), place, size, kinds: Box::default(), needs_goal }
    }
}

impl<Cause: Display> From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self {
            message: sanitise(&cause.to_string()),
            field: None,
            place: None,
            size: None,
            kinds: Box::default(),
            needs_goal: false,
        }
    }
}
