//! The boards of one text, each with its goal.

use std::io::Read;

use slide_read::Reader;

use super::bad_input::BadInput;
use super::settings::Request;
use crate::task::Task;

/// Reads the tasks in one text, or what is wrong in the place of each.
pub struct TaskReader<R> {
    name: String,
    reader: Reader<R>,
    request: Request,
}

impl<R: Read> TaskReader<R> {
    /// Errors call the `source` by `name`.
    pub fn new(name: String, source: R, request: Request) -> Self {
        Self { name, reader: Reader::new(source, request.framing.clone()), request }
    }

    /// Whether the next task is there without any more reading.
    pub fn has_ready(&self) -> bool {
        self.reader.has_ready()
    }

    /// What to say if the text, once read to its end, was two boards that may be a pair.
    pub fn note(&self) -> Option<String> {
        self.reader
            .may_be_pair()
            .then(|| format!("{}: {}", self.name, self.request.wording.may_be_pair()))
    }
}

impl<R: Read> Iterator for TaskReader<R> {
    type Item = Result<Task, BadInput>;

    fn next(&mut self) -> Option<Self::Item> {
        let name = &self.name;
        Some(match self.reader.next()? {
            Ok(entry) => match self.request.task(entry.board, entry.goal) {
                Ok(mut task) => {
                    task.label = entry.label;
                    Ok(task)
                }
                Err(mismatch) => Err(format!("{name}, line {}: {mismatch}", entry.line).into()),
            },
            Err(error) => Err(BadInput::unread(&format!("{name}, "), error, self.request.wording)),
        })
    }
}
