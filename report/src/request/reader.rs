//! The boards of one text, each with its goal.

use std::io::Read;

use slide_read::{Framing, Reader};

use super::bad_input::BadInput;
use super::goals::Goals;
use crate::task::Task;

/// Reads the tasks in one text.
pub struct TaskReader<R> {
    name: String,
    reader: Reader<R>,
}

impl<R: Read> TaskReader<R> {
    /// Errors call the `source` by `name`. Each later call takes the same `goals`.
    pub fn new(name: String, source: R, framing: Framing, goals: &Goals) -> Self {
        Self { name, reader: Reader::new(source, Framing { goal: goals.given.clone(), ..framing }) }
    }

    /// Whether the next task is there without any more reading.
    pub fn has_ready(&self) -> bool {
        self.reader.has_ready()
    }

    /// The next task, or what is wrong in its place.
    pub fn next(&mut self, goals: &mut Goals) -> Option<Result<Task, BadInput>> {
        let name = &self.name;
        Some(match self.reader.next()? {
            Ok(entry) => match goals.task(entry.board, entry.goal) {
                Ok(task) => Ok(Task { label: entry.label, ..task }),
                Err(mismatch) => Err(format!("{name}, line {}: {mismatch}", entry.line).into()),
            },
            Err(error) => Err(BadInput::unread(&format!("{name}, "), error, goals.wording)),
        })
    }

    /// What to say if the text, once read to its end, was two boards that may be a pair.
    pub fn note(&self, goals: &Goals) -> Option<String> {
        self.reader.may_be_pair().then(|| format!("{}: {}", self.name, goals.wording.may_be_pair()))
    }
}
