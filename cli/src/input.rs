//! The boards of all sources, each with its goal.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};

use slide_npuzzle::{Error, Grid, Reader, Shape};
use slide_report::Task;

use crate::advice::{advice, explained, remedy};
use crate::args::Boards;
use crate::exit::Failure;
use crate::goals::Goals;
use crate::source::{Source, sources};
use crate::system::{interrupt, note};

/// What stands in the place of a board that could not be read.
#[derive(Clone)]
pub(crate) struct BadInput {
    /// On one line.
    pub(crate) summary: String,
    /// With the input's line, where there is one to show.
    pub(crate) in_full: String,
}

impl From<String> for BadInput {
    fn from(summary: String) -> Self {
        Self { in_full: summary.clone(), summary }
    }
}

impl From<Error> for BadInput {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}

/// Every board of every source, in order.
pub(crate) struct Tasks {
    waiting: VecDeque<Source>,
    current: Option<Open>,
    size: Option<Shape>,
    pairs: bool,
    column: Option<String>,
    goals: Goals,
}

struct Open {
    name: String,
    can_block: bool,
    reader: Reader<Box<dyn Read>>,
}

impl Tasks {
    pub(crate) fn new(boards: &Boards) -> Result<Self, Failure> {
        let goals = Goals::new(&boards.target)?;
        let mut waiting = sources(&boards.inputs);
        if waiting.is_empty() {
            waiting.push_back(Source::Stdin);
            if io::stdin().is_terminal() {
                note(
                    "Type a board, such as 8 6 7/2 5 4/3 0 1, with 0 for the blank. Ctrl-D ends; --help says more.",
                );
            }
        }
        Ok(Self {
            waiting,
            current: None,
            size: boards.target.size,
            pairs: boards.pairs,
            column: boards.column.clone(),
            goals,
        })
    }

    /// The next board, unless Ctrl-C has come. Before any wait for it, `out` is flushed.
    pub(crate) fn next_after_flush(
        &mut self,
        out: &mut impl Write,
    ) -> io::Result<Option<<Self as Iterator>::Item>> {
        if !self.may_block() {
            return Ok(if interrupt::has_happened() { None } else { self.next() });
        }
        out.flush()?;
        Ok(interrupt::while_idle(|| self.next()).flatten())
    }

    /// Whether the next call of `next` might wait for input.
    pub(crate) fn may_block(&self) -> bool {
        match &self.current {
            Some(open) if open.reader.has_ready() => false,
            Some(open) if open.can_block => true,
            _ => self.waiting.front().is_some_and(Source::can_block),
        }
    }
}

impl Iterator for Tasks {
    type Item = Result<Task, BadInput>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(Open { name, reader, .. }) = &mut self.current
                && let Some(read) = reader.next()
            {
                let mut entry = match read {
                    Ok(entry) => entry,
                    Err(error) => {
                        return Some(Err(BadInput {
                            summary: format!("{name}, {error}{}", advice(&error)),
                            in_full: format!("{name}, {}", explained(&error)),
                        }));
                    }
                };
                let goal = self.goals.for_entry(&mut entry);
                if goal.shape() != entry.board.shape() {
                    let mismatch =
                        Error::ShapeMismatch { board: entry.board.shape(), goal: goal.shape() };
                    return Some(Err(format!("{name}, line {}: {mismatch}", entry.line).into()));
                }
                let mut task = Task::new(entry.board, goal);
                task.label = entry.label;
                return Some(Ok(task));
            }
            if let Some(Open { name, reader, .. }) = self.current.take() {
                let notes = reader.notes().iter().filter(|&&doubt| !self.goals.settles(doubt));
                notes.for_each(|doubt| {
                    note(format_args!("note: {name}: {doubt}{}", remedy(*doubt)))
                });
            }
            let source = self.waiting.pop_front()?;
            match source.open(self.size) {
                Ok(reader) => {
                    let reader = reader.pairs(self.pairs).column(self.column.clone());
                    self.current =
                        Some(Open { name: source.name(), can_block: source.can_block(), reader })
                }
                Err(cause) => return Some(Err(cause.into())),
            }
        }
    }
}
