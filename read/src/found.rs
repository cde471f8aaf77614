use crate::error::ReadError;
use crate::label::Role;
use crate::tiles::{Goal, Tiles};

/// A board or the error in its place, with what the input says of it.
pub(crate) struct Found {
    /// A board is held as a goal, since it may turn out to be one.
    pub(crate) read: Result<Goal, ReadError>,
    /// The goal that came in the same record.
    pub(crate) goal: Option<Box<Goal>>,
    pub(crate) line: u64,
    pub(crate) label: Option<String>,
    pub(crate) fields: Box<[(String, String)]>,
    pub(crate) role: Role,
    /// The words above it, if it has a label of its own.
    pub(crate) heading: Option<Box<str>>,
    /// Whether it stands to the right of the board before.
    pub(crate) is_beside: bool,
}

impl Found {
    #[inline]
    pub(crate) fn new(read: Result<Tiles, ReadError>, line: u64) -> Self {
        Self::of(read.map(Goal::Tiles), line)
    }

    #[inline]
    pub(crate) fn of(read: Result<Goal, ReadError>, line: u64) -> Self {
        Self {
            read,
            goal: None,
            line,
            label: None,
            fields: Box::default(),
            heading: None,
            role: Role::None,
            is_beside: false,
        }
    }

    pub(crate) fn tiles(&self) -> Option<&Tiles> {
        if let Ok(Goal::Tiles(tiles)) = &self.read { Some(tiles) } else { None }
    }
}

impl From<ReadError> for Found {
    fn from(error: ReadError) -> Self {
        let line = error.line();
        Self::new(Err(error), line)
    }
}
