//! How a run ends.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use slide_engine::Error;
use slide_report::NoSolve;

use crate::system::{complain, interrupt};

/// In order of precedence: where several apply, the greatest is the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Answered,
    /// `check` or `test` says no, `review` has no solve, or a file could not be written.
    Failed,
    Stopped,
    BadInput,
}

impl Status {
    fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::Failed => 1,
            Self::BadInput => 2,
            Self::Stopped => 3,
        }
    }
}

/// Ends a command early.
pub(crate) struct Failure {
    pub(crate) status: Status,
    message: Option<String>,
}

impl Failure {
    pub(crate) fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: Some(message.to_string()) }
    }

    pub(crate) fn usage(message: impl Display) -> Self {
        Self::new(Status::BadInput, message)
    }

    /// A failure to write what has this `status`. A closed pipe does not turn a no into a yes.
    pub(crate) fn unwritten(error: io::Error, status: Status) -> Self {
        let failure = Self::from(error);
        Self { status: failure.status.max(status), ..failure }
    }

    /// Says what went wrong, and returns the status for it.
    pub(crate) fn report(self) -> Status {
        self.message.into_iter().for_each(complain);
        self.status
    }
}

/// A failure to write to stdout. A reader that closes the pipe has all that it wants.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self { status: Status::Answered, message: None },
            _ => Self::new(Status::Failed, format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Stopped(_) => Status::Stopped,
            Error::Cache(_) => Status::Failed,
            _ => Status::BadInput,
        };
        Self::new(status, error)
    }
}

impl From<NoSolve> for Failure {
    fn from(error: NoSolve) -> Self {
        Self::new(if error.is_understood { Status::Failed } else { Status::BadInput }, error.cause)
    }
}

pub(crate) fn conclude(result: Result<Status, Failure>) -> ExitCode {
    let status = result.unwrap_or_else(Failure::report);
    if interrupt::has_happened() {
        interrupt::end_process();
    }
    ExitCode::from(status.code())
}
