//! Checks each board and gives it its goal.

use std::sync::Arc;

use pyo3::prelude::PyResult;
use slide_npuzzle::{Cancel, Shape};
use slide_read::{Framing, Permutation, Spelling, Tiles};
use slide_report::{Goals, Task, TaskReader};

use crate::boards::{Source, named, numbered, shape_of};
use crate::call::Call;
use crate::errors::{invalid, warn};
use crate::keywords::Keywords;

/// Input of fewer bytes or cells is read in less time than a person would notice.
const READ_AT_ONCE: usize = 1 << 16;

/// Every board of `sources`. All are checked before any is solved, and errors give the index.
pub(crate) fn read_all(
    sources: Vec<Source>,
    goals: Goals,
    keywords: &Keywords,
) -> PyResult<Arc<Vec<Task>>> {
    read(sources, goals, keywords, true).map(Arc::new)
}

/// The same for the sources of a batch, or else for the one board that `is_batch` says they hold.
pub(crate) fn read(
    sources: Vec<Source>,
    goals: Goals,
    keywords: &Keywords,
    is_batch: bool,
) -> PyResult<Vec<Task>> {
    let (py, mut call, mut framing) = (keywords.py(), Call::default(), Framing::default());
    (framing.size, framing.pairs) = (keywords.size()?, keywords.flag("pairs")?);
    framing.column = keywords.get("column")?;
    (framing.header, framing.index) = (keywords.get("header")?, keywords.get("index")?);
    let cancel = call.cancel.clone();
    let is_brief = sources.iter().map(Source::len).sum::<usize>() < READ_AT_ONCE;
    let mut reading = Reading { goals, framing, cancel, tasks: Vec::new(), doubts: Vec::new() };
    let work = move || match sources.into_iter().try_for_each(|source| reading.add(source)) {
        Ok(()) => Ok(reading),
        Err((index, cause)) if is_batch => Err(format!("board {index}: {cause}")),
        Err((_, cause)) => Err(cause),
    };
    let reading = if is_brief { work() } else { call.run(py, work)? }.map_err(invalid)?;
    reading.doubts.iter().try_for_each(|doubt| warn(py, doubt))?;
    Ok(reading.tasks)
}

pub(crate) fn read_one(source: Source, goals: Goals, keywords: &Keywords) -> PyResult<Task> {
    read(vec![source], goals, keywords, false)?.pop().ok_or_else(|| invalid("there is no board"))
}

struct Reading {
    goals: Goals,
    framing: Framing,
    cancel: Cancel,
    tasks: Vec<Task>,
    doubts: Vec<String>,
}

impl Reading {
    /// An error comes with the index of the board.
    fn add(&mut self, source: Source) -> Result<(), (usize, String)> {
        let added = match source {
            Source::Numbers { .. } | Source::Words { .. }
                if self.framing.pairs || self.framing.column.is_some() =>
            {
                Err("pairs and column are for a text or a file".to_owned())
            }
            Source::Numbers { tiles, cells, shape } => self.add_numbers(&tiles, cells, shape),
            Source::Text { name, text, is_one } => {
                self.add_text(name, &text, self.framing.clone(), is_one)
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
        let (shape, has_own_tiles) = (self.shape(shape, cells)?, self.goals.has_own_tiles());
        let boards = tiles.chunks(shape.cells());
        self.tasks.try_reserve(boards.len()).map_err(|error| error.to_string())?;
        for tiles in boards {
            let board = if has_own_tiles {
                Tiles::Named(numbered(shape, tiles)?)
            } else {
                let tiles = Permutation::new(shape, tiles).map_err(|it| it.to_string())?;
                Tiles::Numbered(tiles, Spelling::Numbers)
            };
            let task = self.goals.task(board, None);
            self.push(task.map_err(|mismatch| mismatch.to_string())?)?;
        }
        Ok(())
    }

    /// They are read as text, so that letters and blanks mean what they do to the command.
    fn add_words(&mut self, words: &[String], shape: Option<(usize, usize)>) -> Result<(), String> {
        let (board, mut framing) =
            (named(words, |cells| self.shape(shape, cells))?, Framing::default());
        framing.size = Some(board.shape());
        self.add_text("tiles".to_owned(), board.to_string().as_bytes(), framing, true)
    }

    fn add_text(
        &mut self,
        name: String,
        text: &[u8],
        framing: Framing,
        is_one: bool,
    ) -> Result<(), String> {
        let mut reader = TaskReader::new(name, text, framing, &self.goals);
        let first = self.tasks.len();
        while let Some(read) = reader.next(&mut self.goals) {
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
        self.doubts.extend(reader.note(&self.goals));
        Ok(())
    }

    #[inline]
    fn push(&mut self, task: Task) -> Result<(), String> {
        self.tasks.push(task);
        if self.cancel.is_cancelled() { Err("interrupted".to_owned()) } else { Ok(()) }
    }

    fn shape(&self, own: Option<(usize, usize)>, cells: usize) -> Result<Shape, String> {
        shape_of(own, cells, self.framing.size, self.goals.shape())
    }
}
