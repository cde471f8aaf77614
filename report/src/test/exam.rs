//! A puzzle with a judge's rules, and one board of it.

use slide_engine::grid::Pieces;
use slide_engine::{Error, Method, Outcome, Picture, Solver, StopReason};
use slide_read::chunks;

use super::rules::{Prints, Rules};
use crate::puzzle::Answer;
use crate::request::{Request, TaskReader};
use crate::task::Task;

/// What a program is tested against.
pub struct Exam {
    /// The puzzle, its goal, its metric and its notation.
    pub request: Request,
    /// The input, the output and the limits.
    pub rules: Rules,
    /// It makes and solves the boards.
    pub solver: Solver,
    /// The same one gives the same boards.
    pub seed: u64,
}

/// One run of a program.
#[derive(Clone)]
pub struct Case {
    /// All that the program reads.
    pub input: String,
    /// The last board of that, which is the one that is judged.
    pub(super) task: Task,
    pub(super) answer: Answer,
    /// How many boards the input has.
    pub(super) boards: usize,
}

impl Case {
    /// Easier ones are less. An unsolvable board is after all that are solvable, since it makes many
    /// programs search everything.
    pub(super) fn rank(&self) -> (usize, u64) {
        (self.boards, self.answer.length().unwrap_or(u64::MAX))
    }
}

impl Exam {
    /// The case of `task`, after the boards `before` it.
    pub(super) fn case(&self, before: &[Picture], task: Task) -> Result<Case, Error> {
        let Self { request, rules, solver, .. } = self;
        let mut options = solver.options().clone();
        options.optimal = rules.needs_shortest || rules.prints == Prints::Count;
        let answer = task.solve(Method::Auto, &solver.with_options(options.clone()))?;
        let is_known = match answer.outcome {
            Outcome::Solved(_) => answer.is_shortest() || !options.optimal,
            Outcome::NoSolution => true,
            Outcome::Stopped(_) => false,
        };
        if !is_known {
            return Err(answer.stopped.unwrap_or(StopReason::Size).into());
        }
        if rules.letters.is_some()
            && answer.moves().is_some_and(|moves| {
                let written = task.display(moves, request.notation).to_string();
                written.contains(':') || written.starts_with(char::is_numeric)
            })
        {
            return Err(Error::refused(request.wording.say(
                "--letters is for moves that are only letters, and these name tiles or pieces",
            )));
        }
        let boards = [before, &[task.board()]].concat();
        let input = rules.input(&boards).map_err(Error::refused)?;
        Ok(Case { input, task, answer, boards: boards.len() })
    }

    /// What a right program may print for the last board of `case`.
    pub(super) fn right_answer(&self, Case { task, answer, .. }: &Case) -> String {
        let moves = answer
            .moves()
            .map(|it| (it.count(), task.display(it, self.request.notation).to_string()));
        self.rules.answer(moves)
    }

    /// `board` as a task of the request, once `change` has been made to that.
    pub(super) fn task(&self, board: &Picture, change: impl FnOnce(&mut Request)) -> Option<Task> {
        let mut request = self.request.clone();
        (request.framing.pairs, request.framing.size) = (false, None);
        request.framing.pieces.get_or_insert(Pieces::Tiles);
        change(&mut request);
        TaskReader::new(String::new(), chunks(&board.to_string()), request).next()?.ok()
    }
}
