//! The boards of all sources, each with its goal.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};

use slide_npuzzle::Metric;
use slide_read::Framing;
use slide_report::{BadInput, Goals, Task, TaskReader};

use crate::args::Boards;
use crate::exit::Failure;
use crate::source::{Source, sources};
use crate::system::{interrupt, note};

/// Every board of every source, in order.
pub(crate) struct Tasks {
    waiting: VecDeque<Source>,
    current: Option<Open>,
    framing: Framing,
    goals: Goals,
}

struct Open {
    can_block: bool,
    reader: TaskReader<Box<dyn Read>>,
}

impl Tasks {
    pub(crate) fn new(boards: &Boards, metric: Metric) -> Result<Self, Failure> {
        Self::to(boards.target.goals(metric)?, boards)
    }

    /// For `work` that is only for the ordinary puzzle.
    pub(crate) fn ordinary(boards: &Boards, work: &'static str) -> Result<Self, Failure> {
        let goals = boards.target.goals(Metric::Single)?;
        goals.require_ordinary(work).map_err(Failure::usage)?;
        Self::to(goals, boards)
    }

    fn to(goals: Goals, boards: &Boards) -> Result<Self, Failure> {
        let either = |yes: bool, no: bool| (yes || no).then_some(yes);
        let framing = Framing {
            size: boards.target.size,
            pairs: boards.pairs,
            column: boards.column.clone(),
            header: either(boards.header, boards.no_header),
            index: either(boards.index, boards.no_index),
            ..Framing::default()
        };
        let mut waiting = sources(&boards.inputs);
        if waiting.is_empty() {
            waiting.push_back(Source::Stdin);
            if io::stdin().is_terminal() {
                note(
                    "Type a board, such as 8 6 7/2 5 4/3 0 1, with 0 for the blank. Ctrl-D ends; --help says more.",
                );
            }
        }
        Ok(Self { waiting, current: None, framing, goals })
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
            Some(open) if open.reader.has_ready() => false,
            Some(open) if open.can_block => true,
            _ => self.waiting.front().is_some_and(Source::can_block),
        }
    }

    fn open(&self, source: &Source) -> Result<Open, String> {
        let mut framing = self.framing.clone();
        framing.interactive = matches!(source, Source::Stdin) && io::stdin().is_terminal();
        let reader = TaskReader::new(source.name(), source.bytes()?, framing, &self.goals);
        Ok(Open { can_block: source.can_block(), reader })
    }
}

impl Iterator for Tasks {
    type Item = Result<Task, BadInput>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.current.as_mut().and_then(|it| it.reader.next(&mut self.goals))
            {
                return Some(item);
            }
            if let Some(doubt) = self.current.take().and_then(|it| it.reader.note(&self.goals)) {
                note(format_args!("note: {doubt}"));
            }
            let source = self.waiting.pop_front()?;
            match self.open(&source) {
                Ok(open) => self.current = Some(open),
                Err(cause) => return Some(Err(cause.into())),
            }
        }
    }
}
