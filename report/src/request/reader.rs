//! The boards of one text, each with its goal.

use std::io::Read;

use slide_npuzzle::{Diagram, DiagramReader, Reader, Shape};

use super::bad_input::BadInput;
use super::goals::Goals;
use crate::task::Task;

/// What the user says of how a text holds its boards.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Framing {
    /// The shape of each board.
    pub size: Option<Shape>,
    /// Whether each board is followed by its goal.
    pub pairs: bool,
    /// The field of CSV or JSON records that holds the board.
    pub column: Option<String>,
    /// Whether a person is typing it.
    pub interactive: bool,
}

impl Framing {
    /// Fails if boards for these `goals` cannot be read so.
    pub fn check(&self, goals: &Goals) -> Result<(), String> {
        if goals.with_own_tiles().is_some() && (self.pairs || self.column.is_some()) {
            return Err(goals.wording.say(
                "with named or like tiles or several blanks, the input is plain boards, so --pairs and --column do not apply",
            ));
        }
        Ok(())
    }
}

/// Reads the tasks in one text.
pub struct TaskReader<R> {
    name: String,
    reader: AnyReader<R>,
}

/// The goal decides which.
enum AnyReader<R> {
    Boards(Box<Reader<R>>),
    /// With the goal.
    Diagrams(Box<DiagramReader<R>>, Diagram),
}

impl<R: Read> TaskReader<R> {
    /// Errors call the `source` by `name`. Each later call takes the same `goals`.
    pub fn new(name: String, source: R, framing: Framing, goals: &Goals) -> Self {
        let Framing { size, pairs, column, interactive } = framing;
        let reader = match goals.with_own_tiles() {
            Some(goal) => {
                AnyReader::Diagrams(DiagramReader::new(source, goal.shape()).into(), goal.clone())
            }
            None => {
                let reader = Reader::new(source).size(size).interactive(interactive);
                AnyReader::Boards(reader.pairs(pairs).column(column).into())
            }
        };
        Self { name, reader }
    }

    /// Whether the next task is there without any more reading.
    pub fn has_ready(&self) -> bool {
        match &self.reader {
            AnyReader::Boards(reader) => reader.has_ready(),
            AnyReader::Diagrams(reader, _) => reader.has_ready(),
        }
    }

    /// The next task, or what is wrong in its place.
    pub fn next(&mut self, goals: &mut Goals) -> Option<Result<Task, BadInput>> {
        let Self { name, reader } = self;
        let read = match reader {
            AnyReader::Boards(reader) => reader
                .next()?
                .map(|entry| (entry.line, entry.label, goals.task(entry.board, entry.goal))),
            AnyReader::Diagrams(reader, goal) => {
                reader.next()?.map(|(board, line)| (line, None, goals.task_between(&board, goal)))
            }
        };
        Some(match read {
            Ok((_, label, Ok(task))) => Ok(Task { label, ..task }),
            Ok((line, _, Err(mismatch))) => Err(format!("{name}, line {line}: {mismatch}").into()),
            Err(error) => Err(BadInput::unread(&format!("{name}, "), error, goals.wording)),
        })
    }

    /// Where the text, once read to its end, could have meant something else.
    pub fn doubts(&self, goals: &Goals) -> Vec<String> {
        let AnyReader::Boards(reader) = &self.reader else { return Vec::new() };
        let open = reader.notes().iter().filter(|&&note| !goals.settles(note));
        open.map(|&note| format!("{}: {}", self.name, goals.wording.doubt(note))).collect()
    }
}
