//! A game with hints.

use pyo3::prelude::{PyResult, Python, pyclass, pymethods};
use slide_engine::Options;
use slide_npuzzle::{Notation, Verdict};
use slide_report::Task;

use crate::boards::{Cells, Source, cells, request};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::keywords::{Keywords, duration};
use crate::solvers::{InUse, Lease, Storage};
use crate::tasks::read_one;

/// The game as it stands.
#[pyclass(module = "slide_puzzle._core")]
pub(crate) struct Game {
    task: Task,
    notation: Notation,
    storage: Storage,
    options: Options,
    /// Lost to Ctrl-C or to a fork, and then made again.
    coach: Option<Coach>,
}

struct Coach {
    hints: Box<dyn slide_report::Game>,
    call: Call,
    process: u32,
    _mark: InUse,
}

#[pymethods]
impl Game {
    #[new]
    fn new(source: Source, keywords: Keywords) -> PyResult<Self> {
        let (py, request) = (keywords.py(), request(&keywords)?);
        let (task, notation) = (read_one(py, source, &request)?, request.notation);
        let (storage, options) = (Storage::of(&keywords)?, request.options());
        let mut game = Self { task, notation, storage, options, coach: None };
        game.coach = Some(game.new_coach(py)?);
        Ok(game)
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Cells<'py>> {
        cells(py, &self.task.board())
    }

    fn is_solved(&self) -> bool {
        matches!(self.task.read_moves("", self.notation), Ok((_, Verdict::Solves { .. })))
    }

    fn plan(&mut self, py: Python) -> PyResult<String> {
        let coach = self.take_coach(py)?;
        let moves = self.coach.insert(coach).hints.plan();
        Ok(self.task.display(&moves, self.notation).to_string())
    }

    fn hint(&mut self, py: Python, seconds: f64) -> PyResult<Option<String>> {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(invalid("seconds: expected 0 or more"));
        }
        let (Coach { mut hints, mut call, process, _mark }, time) =
            (self.take_coach(py)?, duration(seconds));
        let (next, hints, _mark) = call.run(py, move || (hints.hint(time), hints, _mark))?;
        self.coach = Some(Coach { hints, call, process, _mark });
        Ok(next.map(|next| self.task.display(&next, self.notation).to_string()))
    }

    /// Makes all of the `moves`, or none.
    fn play(&mut self, moves: &str) -> PyResult<()> {
        let (moves, verdict) = self.task.read_moves(moves, self.notation).map_err(invalid)?;
        if let Verdict::Illegal { number, written, .. } = verdict {
            return Err(invalid(format_args!("move {number} ({written}) is illegal")));
        }
        self.coach.iter_mut().for_each(|coach| coach.hints.play(&moves));
        self.task = self.task.after(&moves).into();
        Ok(())
    }
}

impl Game {
    fn take_coach(&mut self, py: Python) -> PyResult<Coach> {
        let coach = self.coach.take().filter(|coach| coach.process == std::process::id());
        coach.map_or_else(|| self.new_coach(py), Ok)
    }

    fn new_coach(&self, py: Python) -> PyResult<Coach> {
        let (mut call, task) = (Call::default(), self.task.clone());
        let Lease { solver, mark } = self.storage.lease(py, call.watching(self.options.clone()));
        let (hints, _mark) = call.run(py, move || (task.hints(solver), mark))?;
        Ok(Coach { hints: hints.map_err(exception)?, call, process: std::process::id(), _mark })
    }
}
