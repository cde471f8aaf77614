//! The boards of one text, each with its goal.

use slide_read::{Chunk, Reader};

use super::bad_input::BadInput;
use super::settings::Request;
use crate::task::Task;

/// Reads the tasks in one text, or what is wrong in the place of each.
pub struct TaskReader<C> {
    name: String,
    reader: Reader<C>,
    request: Request,
}

impl<C: Iterator<Item = Chunk>> TaskReader<C> {
    /// Errors call the `source` by `name`.
    pub fn new(name: String, source: C, mut request: Request) -> Self {
        // As in `Rushhour9x9_4.csv`.
        let file = name.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut parts =
            file.split(|c: char| !c.is_ascii_digit() && c != 'x').map(|it| it.trim_matches('x'));
        request.framing.named_size =
            parts.find_map(|part| part.parse().ok().filter(|_| part.contains('x')));
        Self { name, reader: Reader::of_chunks(source, request.framing.clone()), request }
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

impl<C: Iterator<Item = Chunk>> Iterator for TaskReader<C> {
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
