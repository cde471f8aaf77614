//! The boards of all sources, each with its goal.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};

use slide_npuzzle::{Diagram, DiagramReader, Error, Metric, Problem, Reader, Shape};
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
    metric: Metric,
}

struct Open {
    name: String,
    can_block: bool,
    reader: AnyReader,
}

/// The goal decides which.
enum AnyReader {
    Boards(Box<Reader<Box<dyn Read>>>),
    /// With the goal.
    Diagrams(Box<DiagramReader<Box<dyn Read>>>, Diagram),
}

impl Tasks {
    pub(crate) fn new(boards: &Boards, metric: Metric) -> Result<Self, Failure> {
        Self::to(Goals::new(&boards.target)?, boards, metric)
    }

    /// For `work` that is only for the ordinary puzzle.
    pub(crate) fn ordinary(boards: &Boards, work: &'static str) -> Result<Self, Failure> {
        let goals = Goals::new(&boards.target)?;
        goals.require_ordinary(work)?;
        Self::to(goals, boards, Metric::Single)
    }

    fn to(goals: Goals, boards: &Boards, metric: Metric) -> Result<Self, Failure> {
        if goals.with_own_tiles().is_some() && (boards.pairs || boards.column.is_some()) {
            return Err(Failure::usage(
                "with named or like tiles or several blanks, the input is plain boards, so --pairs and --column do not apply",
            ));
        }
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
            metric,
        })
    }

    /// The one board that `work` is for.
    pub(crate) fn only(mut self, work: &str) -> Result<Task, Failure> {
        match [self.next(), self.next()] {
            [Some(Ok(task)), None] => Ok(task),
            [Some(Err(bad)), _] | [_, Some(Err(bad))] => Err(Failure::usage(bad.in_full)),
            [Some(_), _] => {
                Err(Failure::usage(format_args!("{work} is of one board, and the input has more")))
            }
            [None, _] => Err(Failure::usage(format_args!("there is no board for {work}"))),
        }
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
            Some(Open { reader: AnyReader::Boards(reader), .. }) if reader.has_ready() => false,
            Some(Open { reader: AnyReader::Diagrams(reader, _), .. }) if reader.has_ready() => {
                false
            }
            Some(open) if open.can_block => true,
            _ => self.waiting.front().is_some_and(Source::can_block),
        }
    }

    fn open(&self, source: &Source) -> Result<AnyReader, String> {
        Ok(match self.goals.with_own_tiles() {
            Some(goal) => AnyReader::Diagrams(
                DiagramReader::new(source.bytes()?, goal.shape()).into(),
                goal.clone(),
            ),
            None => AnyReader::Boards(
                source.open(self.size)?.pairs(self.pairs).column(self.column.clone()).into(),
            ),
        })
    }

    fn next_of_source(&mut self) -> Option<<Self as Iterator>::Item> {
        let Open { name, reader, .. } = self.current.as_mut()?;
        let read = match reader {
            AnyReader::Boards(reader) => reader
                .next()?
                .map(|mut entry| (entry.line, entry.label.take(), self.goals.problem(entry))),
            AnyReader::Diagrams(reader, goal) => reader
                .next()?
                .map(|(board, line)| (line, None, Problem::from_diagrams(&board, goal))),
        };
        Some(match read {
            Ok((_, label, Ok(problem))) => {
                let mut task = Task::new(problem.in_metric(self.metric));
                task.label = label;
                Ok(task)
            }
            Ok((line, _, Err(mismatch))) => Err(format!("{name}, line {line}: {mismatch}").into()),
            Err(error) => Err(BadInput {
                summary: format!("{name}, {error}{}", advice(&error)),
                in_full: format!("{name}, {}", explained(&error)),
            }),
        })
    }
}

impl Iterator for Tasks {
    type Item = Result<Task, BadInput>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.next_of_source() {
                return Some(item);
            }
            if let Some(Open { name, reader: AnyReader::Boards(reader), .. }) = self.current.take()
            {
                let notes = reader.notes().iter().filter(|&&doubt| !self.goals.settles(doubt));
                notes.for_each(|doubt| {
                    note(format_args!("note: {name}: {doubt}{}", remedy(*doubt)))
                });
            }
            let source = self.waiting.pop_front()?;
            match self.open(&source) {
                Ok(reader) => {
                    self.current =
                        Some(Open { name: source.name(), can_block: source.can_block(), reader })
                }
                Err(cause) => return Some(Err(cause.into())),
            }
        }
    }
}
