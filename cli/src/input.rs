//! The boards of all sources, each with its goal.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};
use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::grid::Pieces;
use slide_read::{Decoded, ReadErrorKind};
use slide_report::{BadInput, Request, Task, TaskReader};
use slide_vision::Screenshot;

use crate::args::Boards;
use crate::exit::Failure;
use crate::picture::boards_in;
use crate::source::{Source, sources};
use crate::system::memory::Gauge;
use crate::system::{interrupt, note};

/// Every board of every source, in order.
pub(crate) struct Tasks {
    waiting: VecDeque<Source>,
    current: Option<Open>,
    request: Request,
    /// The finished picture, whose pieces the boards are.
    whole: Option<Arc<Screenshot>>,
}

struct Open {
    can_block: bool,
    gauge: Gauge,
    reader: TaskReader<Decoded<Box<dyn Read>>>,
}

impl Tasks {
    pub(crate) fn new(boards: &Boards, request: &Request) -> Self {
        let mut waiting = sources(&boards.inputs);
        if waiting.is_empty() {
            waiting.push_back(Source::Stdin);
            if io::stdin().is_terminal() {
                let example = match request.pieces() {
                    Pieces::Blocks => "HAAI/HAAI/JBBK/JNOK/P..Q, with a dot for each empty cell",
                    Pieces::Cars => "..B./XXB./..../...., with a dot for each empty cell",
                    _ => "8 6 7/2 5 4/3 0 1, with 0 for the blank",
                };
                note(format_args!(
                    "Type a board, such as {example}. Ctrl-D ends; --help says more."
                ));
            }
        }
        Self {
            waiting,
            current: None,
            request: request.clone(),
            whole: boards.target.whole.get().cloned(),
        }
    }

    /// The board that is given for `work`, or with none a board that meets the goal.
    pub(crate) fn one_or_solved(
        boards: &Boards,
        request: &Request,
        work: &str,
    ) -> Result<Task, Failure> {
        match boards.inputs[..] {
            [] => {
                boards.target.refuse_whole().and_then(|()| request.solved().map_err(Failure::usage))
            }
            _ => Self::new(boards, request).only(work),
        }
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
        let mut request = self.request.clone();
        request.framing.interactive = matches!(source, Source::Stdin) && io::stdin().is_terminal();
        let gauge = Gauge::default();
        let text = boards_in(source, &request, self.whole.as_deref())?;
        let reader = TaskReader::new(source.name(), Decoded::new(gauge.on(text)), request);
        Ok(Open { can_block: source.can_block(), gauge, reader })
    }
}

impl Open {
    fn next(&mut self) -> Option<Result<Task, BadInput>> {
        let mut item = self.reader.next()?;
        if let Err(bad) = &mut item
            && bad.error.as_ref().is_some_and(|error| error.kind() == ReadErrorKind::Unreadable)
        {
            bad.stopped = self.gauge.is_full().then_some(StopReason::Memory);
        }
        self.gauge.reset();
        Some(item)
    }
}

impl Iterator for Tasks {
    type Item = Result<Task, BadInput>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.current.as_mut().and_then(Open::next) {
                return Some(item);
            }
            if let Some(doubt) = self.current.take().and_then(|it| it.reader.note()) {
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
