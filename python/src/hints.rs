//! A game with hints.

use pyo3::prelude::{PyResult, Python, pyclass, pymethods};
use slide_npuzzle::{Hints, Notation, Options, Problem, Verdict};

use crate::boards::{Cells, Source, cells, goals};
use crate::call::Call;
use crate::errors::{exception, invalid};
use crate::keywords::{Keywords, duration};
use crate::solvers::{InUse, Lease, Room};
use crate::tasks::read_one;

/// The game as it stands.
#[pyclass(module = "slide_puzzle._core")]
pub(crate) struct Game {
    problem: Problem,
    notation: Notation,
    room: Room,
    options: Options,
    /// Lost to Ctrl-C or to a fork, and then made again.
    coach: Option<Coach>,
}

struct Coach {
    hints: Hints,
    call: Call,
    process: u32,
    _mark: InUse,
}

#[pymethods]
impl Game {
    #[new]
    fn new(source: Source, keywords: Keywords) -> PyResult<Self> {
        let (problem, notation) =
            (read_one(source, goals(&keywords)?, &keywords)?.problem, keywords.notation()?);
        let (room, options) = (Room::of(&keywords)?, keywords.options()?);
        let mut game = Self { problem, notation, room, options, coach: None };
        game.coach = Some(game.new_coach(keywords.py())?);
        Ok(game)
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Cells<'py>> {
        cells(py, &self.problem.board())
    }

    fn is_solved(&self) -> bool {
        self.problem.is_solved()
    }

    fn plan(&mut self, py: Python) -> PyResult<String> {
        let coach = self.take_coach(py)?;
        let moves = self.coach.insert(coach).hints.plan();
        Ok(self.problem.display(&moves, self.notation).to_string())
    }

    fn hint(&mut self, py: Python, seconds: f64) -> PyResult<Option<String>> {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(invalid("seconds: expected 0 or more"));
        }
        let (Coach { mut hints, mut call, process, _mark }, time) =
            (self.take_coach(py)?, duration(seconds));
        let (next, hints, _mark) = call.run(py, move || (hints.hint(time), hints, _mark))?;
        self.coach = Some(Coach { hints, call, process, _mark });
        let next = next.map(|step| self.problem.moves([step]));
        Ok(next.map(|next| self.problem.display(&next, self.notation).to_string()))
    }

    /// Makes all of the `moves`, or none.
    fn play(&mut self, moves: &str) -> PyResult<()> {
        let (moves, verdict) = self.problem.read_moves(moves, self.notation).map_err(invalid)?;
        if let Verdict::Illegal { number, written, .. } = verdict {
            return Err(invalid(format_args!("move {number} ({written}) is illegal")));
        }
        for step in self.problem.steps(&moves) {
            self.problem.play(step);
            self.coach.iter_mut().for_each(|coach| _ = coach.hints.play(step));
        }
        Ok(())
    }
}

impl Game {
    fn take_coach(&mut self, py: Python) -> PyResult<Coach> {
        let coach = self.coach.take().filter(|coach| coach.process == std::process::id());
        coach.map_or_else(|| self.new_coach(py), Ok)
    }

    fn new_coach(&self, py: Python) -> PyResult<Coach> {
        let (mut call, problem) = (Call::default(), self.problem.clone());
        let Lease { solver, mark } = self.room.lease(py, call.watching(self.options.clone()));
        let (hints, _mark) = call.run(py, move || (Hints::new(solver, problem), mark))?;
        Ok(Coach { hints: hints.map_err(exception)?, call, process: std::process::id(), _mark })
    }
}
