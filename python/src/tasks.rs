//! Checks each board and gives it its goal.

use std::sync::Arc;

use pyo3::prelude::{PyResult, Python};
use slide_engine::Cancel;
use slide_engine::grid::{Pieces, Shape};
use slide_read::{Decoded, Goal, Permutation, Spelling, Tiles};
use slide_report::{Request, Task, TaskReader};

use crate::boards::{Source, named, numbered, shape_of};
use crate::call::Call;
use crate::errors::{invalid, warn};

/// Input of fewer bytes or cells is read in less time than a person would notice.
const READ_AT_ONCE: usize = 1 << 16;

/// Every board of `sources`. All are checked before any is solved, and errors give the index.
pub(crate) fn read_all(
    py: Python,
    sources: Vec<Source>,
    request: &Request,
) -> PyResult<Arc<Vec<Task>>> {
    read(py, sources, request, true).map(Arc::new)
}

/// The same for the sources of a batch, or else for the one board that `is_batch` says they hold.
pub(crate) fn read(
    py: Python,
    sources: Vec<Source>,
    request: &Request,
    is_batch: bool,
) -> PyResult<Vec<Task>> {
    let (mut call, request) = (Call::default(), request.clone());
    let cancel = call.cancel.clone();
    let is_brief = sources.iter().map(Source::len).sum::<usize>() < READ_AT_ONCE;
    let mut reading = Reading { request, cancel, tasks: Vec::new(), doubts: Vec::new() };
    let work = move || match sources.into_iter().try_for_each(|source| reading.add(source)) {
        Ok(()) => Ok(reading),
        Err((index, cause)) if is_batch => Err(format!("board {index}: {cause}")),
        Err((_, cause)) => Err(cause),
    };
    let reading = if is_brief { work() } else { call.run(py, work)? }.map_err(invalid)?;
    reading.doubts.iter().try_for_each(|doubt| warn(py, doubt))?;
    Ok(reading.tasks)
}

pub(crate) fn read_one(py: Python, source: Source, request: &Request) -> PyResult<Task> {
    read(py, vec![source], request, false)?.pop().ok_or_else(|| invalid("there is no board"))
}

/// The board that is given, or with none a board that meets the goal.
pub(crate) fn one_or_solved(
    py: Python,
    source: Option<Source>,
    request: &Request,
) -> PyResult<Task> {
    source.map_or_else(|| request.solved().map_err(invalid), |source| read_one(py, source, request))
}

struct Reading {
    request: Request,
    cancel: Cancel,
    tasks: Vec<Task>,
    doubts: Vec<String>,
}

impl Reading {
    /// An error comes with the index of the board.
    fn add(&mut self, source: Source) -> Result<(), (usize, String)> {
        let added = match source {
            Source::Numbers { .. } | Source::Words { .. }
                if self.request.framing.pairs || self.request.framing.column.is_some() =>
            {
                Err("pairs and column are for a text or a file".to_owned())
            }
            Source::Numbers { tiles, cells, shape } => self.add_numbers(&tiles, cells, shape),
            Source::Text { name, text, is_one } => {
                self.add_text(name, &text, self.request.clone(), is_one)
            }
            Source::Words { words, shape } => self.add_words(&words, shape),
        };
        added.map_err(|cause| (self.tasks.len(), cause))
    }

    fn add_numbers(
        &mut self,
        tiles: &[u32],
        cells: usize,
        shape: Option<(usize, usize)>,
    ) -> Result<(), String> {
        let shape = self.shape(shape, cells)?;
        let has_own_tiles = self.request.framing.goal.as_ref().and_then(Goal::own_tiles).is_some()
            || self.request.pieces() != Pieces::Tiles;
        let boards = tiles.chunks(shape.cells());
        self.tasks.try_reserve(boards.len()).map_err(|error| error.to_string())?;
        for tiles in boards {
            let board = if has_own_tiles {
                Tiles::Named(numbered(shape, tiles)?)
            } else {
                let tiles = Permutation::new(shape, tiles).map_err(|it| it.to_string())?;
                Tiles::Numbered(tiles, Spelling::Numbers)
            };
            let task = self.request.task(board, None)?;
            self.push(task)?;
        }
        Ok(())
    }

    /// They are read as text, so that letters and blanks mean what they do to the command.
    fn add_words(&mut self, words: &[String], shape: Option<(usize, usize)>) -> Result<(), String> {
        let (board, mut request) =
            (named(words, |cells| self.shape(shape, cells))?, self.request.clone());
        request.framing.size = Some(board.shape());
        self.add_text("tiles".to_owned(), board.to_string().as_bytes(), request, true)
    }

    fn add_text(
        &mut self,
        name: String,
        text: &[u8],
        request: Request,
        is_one: bool,
    ) -> Result<(), String> {
        let mut reader = TaskReader::new(name, Decoded::new(text), request);
        let first = self.tasks.len();
        for read in reader.by_ref() {
            if is_one && self.tasks.len() > first {
                self.tasks.pop();
                read.map_err(|bad| bad.in_full)?;
                return Err("expected one board, and the text has more".to_owned());
            }
            self.push(read.map_err(|bad| bad.in_full)?)?;
        }
        if is_one && self.tasks.len() == first {
            return Err("the text has no board".to_owned());
        }
        self.doubts.extend(reader.note());
        Ok(())
    }

    #[inline]
    fn push(&mut self, task: Task) -> Result<(), String> {
        self.tasks.push(task);
        if self.cancel.is_cancelled() { Err("interrupted".to_owned()) } else { Ok(()) }
    }

    fn shape(&self, own: Option<(usize, usize)>, cells: usize) -> Result<Shape, String> {
        shape_of(own, cells, self.request.framing.size, self.request.goal_shape())
    }
}
