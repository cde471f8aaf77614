//! A game with hints.

use std::time::Duration;

use pyo3::prelude::{PyResult, Python, pyclass, pymethods};
use slide_npuzzle::{Hints, Moves, Notation, Options, Problem, Verdict};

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
        game.plan(keywords.py()).map(|_| game)
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Cells<'py>> {
        cells(py, &self.problem.board())
    }

    fn is_solved(&self) -> bool {
        self.problem.is_solved()
    }

    fn plan(&mut self, py: Python) -> PyResult<String> {
        let (moves, _) = self.think(py, Duration::ZERO)?;
        Ok(self.problem.display(&moves, self.notation).to_string())
    }

    fn hint(&mut self, py: Python, seconds: f64) -> PyResult<Option<String>> {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(invalid("seconds: expected 0 or more"));
        }
        let (_, next) = self.think(py, duration(seconds))?;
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
    /// The plan after up to so much `time`, and its first step.
    fn think(&mut self, py: Python, time: Duration) -> PyResult<(Moves, Option<Moves>)> {
        let Coach { mut hints, mut call, process, _mark } =
            match self.coach.take().filter(|coach| coach.process == std::process::id()) {
                Some(coach) => coach,
                None => self.new_coach(py)?,
            };
        let (next, hints, _mark) = call.run(py, move || (hints.hint(time), hints, _mark))?;
        let plan = hints.plan();
        self.coach = Some(Coach { hints, call, process, _mark });
        Ok((plan, next.map(|step| self.problem.moves([step]))))
    }

    fn new_coach(&self, py: Python) -> PyResult<Coach> {
        let (mut call, problem) = (Call::default(), self.problem.clone());
        let Lease { solver, mark } = self.room.lease(py, call.watching(self.options.clone()));
        let (hints, _mark) = call.run(py, move || (Hints::new(solver, problem), mark))?;
        Ok(Coach { hints: hints.map_err(exception)?, call, process: std::process::id(), _mark })
    }
}
