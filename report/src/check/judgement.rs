use slide_engine::grid::Metric;
use slide_engine::{Effort, Error, Method, Outcome, Picture, Solver, StopReason};
use slide_npuzzle::{Notation, Verdict};

use crate::output::{Record, Value};
use crate::puzzle::{Answer, Moves};
use crate::solve::why_unsolvable;
use crate::task::{NoSolve, Task};

/// The answer to a question about a board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// Yes or no.
    pub is_yes: bool,
    /// The limit that kept it from being either, if one did.
    pub stopped: Option<StopReason>,
    /// The same in words, with the reason, on one line.
    pub text: String,
    /// What the moves do, if there are any.
    pub(super) verdict: Option<Verdict>,
    pub(super) solvable: Option<bool>,
    /// The fewest moves, if it took them to tell.
    pub(super) fewest: Option<u64>,
    /// Whether it says if someone's answer is right.
    pub(super) is_mark: bool,
}

impl Judgement {
    pub(super) fn new(is_yes: bool, text: String) -> Self {
        Self {
            is_yes,
            stopped: None,
            text,
            verdict: None,
            solvable: None,
            fewest: None,
            is_mark: false,
        }
    }

    /// How many moves there are, if all are legal.
    pub(crate) fn length(&self) -> Option<u64> {
        match self.verdict {
            Some(Verdict::Solves { length } | Verdict::EndsElsewhere { length, .. }) => {
                Some(length)
            }
            _ => None,
        }
    }

    /// The reason for a no, with none of the advice after it.
    pub(crate) fn why(&self) -> &str {
        let first = self.text.split_once(". ").map_or(&*self.text, |(first, _)| first);
        first.trim_start_matches("No: ").trim_end_matches('.')
    }

    /// Whether the answer is right, if there was one and that is known.
    pub fn is_correct(&self) -> Option<bool> {
        (self.is_mark && self.stopped.is_none()).then_some(self.is_yes)
    }

    /// Whether the board is solvable. A puzzle that has no quicker way to tell is searched by a `solver`.
    pub fn of_board(task: &Task, solver: impl FnOnce() -> Solver) -> Result<Self, Error> {
        Self::of_solvability(task, || {
            let solver = solver();
            let mut options = solver.options().clone();
            // Any solution will do.
            options.effort = Effort::Quick;
            task.solve(Method::Auto, &solver.with_options(options))
        })
    }

    /// Whether the board is solvable. Only if that takes a search is `solve` called.
    pub(super) fn of_solvability(
        task: &Task,
        solve: impl FnOnce() -> Result<Answer, Error>,
    ) -> Result<Self, Error> {
        let outcome = match task.solvability() {
            Some(true) => Outcome::Solved(()),
            Some(false) => Outcome::NoSolution,
            None => solve()?.outcome.map(drop),
        };
        let text = match &outcome {
            Outcome::Solved(()) => {
                format!("Solvable: this {} board reaches {}.", task.shape(), goal_name(task))
            }
            Outcome::NoSolution => why_unsolvable(task).replace('\n', " "),
            Outcome::Stopped(reason) => format!("Not known: the search was {reason}."),
        };
        let (is_yes, stopped) = (outcome.moves().is_some(), outcome.stopped());
        Ok(Self {
            stopped,
            solvable: stopped.is_none().then_some(is_yes),
            ..Self::new(is_yes, text)
        })
    }

    /// Whether the written `moves` solve the board.
    pub fn of_moves(task: &Task, moves: &str, notation: Notation) -> Result<Self, String> {
        let (verdict, goal) = (task.read_moves(moves, notation)?.1, goal_name(task));
        let text = match &verdict {
            Verdict::Solves { length } => {
                format!("Yes: it reaches {goal} in {}.", task.count_moves(*length))
            }
            Verdict::EndsElsewhere { length, board } => {
                format!(
                    "No: after {}, all legal, {} is not {goal}.",
                    task.count_moves(*length),
                    briefly(board)
                )
            }
            Verdict::Illegal { number, written, board } => {
                format!("No: move {number} ({written}) is illegal on {}.", briefly(board))
            }
        };
        let is_yes = matches!(verdict, Verdict::Solves { .. });
        let hint = if is_yes { None } else { other_reading(task, moves, notation) };
        Ok(Self {
            verdict: Some(verdict),
            solvable: is_yes.then_some(true),
            is_mark: true,
            ..Self::new(is_yes, text + &hint.unwrap_or_default())
        })
    }

    /// The record of a judgement, or of the error in a board's place. Scripts depend on the names.
    pub fn record<'a>(judged: Result<(&'a Task, &Self), &'a str>) -> Record<'a> {
        let (task, judgement) = judged.ok().unzip();
        let verdict = judgement.and_then(|judgement| judgement.verdict.as_ref());
        let illegal_move = match verdict {
            Some(Verdict::Illegal { number, .. }) => Some(*number),
            _ => None,
        };
        let solvable = judgement.and_then(|it| it.solvable).or_else(|| task?.solvability());
        let fields = [
            ("solvable", solvable.map(Value::Bool)),
            (
                "solves",
                verdict.map(|verdict| Value::Bool(matches!(verdict, Verdict::Solves { .. }))),
            ),
            ("length", judgement.and_then(Self::length).map(Value::Whole)),
            ("illegal_move", illegal_move.map(Value::Whole)),
        ];
        let mut record = Task::record(judged.map(|(task, _)| task), fields);
        record.0.extend([
            ("metric", task.map(Task::metric_value)),
            ("puzzle", task.and_then(Task::puzzle_value)),
            ("correct", judgement.and_then(Self::is_correct).map(Value::Bool)),
            ("fewest", judgement.and_then(|it| it.fewest).map(Value::Whole)),
        ]);
        record
    }
}

impl Task {
    /// The written `moves`, if they solve this task.
    pub fn read_solve(&self, moves: &str, notation: Notation) -> Result<Moves, NoSolve> {
        let (read, verdict) = self.read_moves(moves, notation).map_err(NoSolve::unclear)?;
        if matches!(verdict, Verdict::Solves { .. }) {
            return Ok(read);
        }
        let why = Judgement::of_moves(self, moves, notation).map_err(NoSolve::unclear)?.text;
        Err(NoSolve::wrong(format!("this is not a solve: {}", why.trim_start_matches("No: "))))
    }
}

/// Says so if the moves work in the other notation or another metric, or lead to another standard goal.
fn other_reading(task: &Task, moves: &str, notation: Notation) -> Option<String> {
    let other = if notation == Notation::Tile { Notation::Blank } else { Notation::Tile };
    let option = |name: &str, value: &str| format!(" {}", task.wording.setting(name, value));
    let notations = [(notation, String::new()), (other, option("notation", other.name()))];
    let layouts =
        task.to_layouts().map(|(layout, it)| (Task::new(it), option("goal", layout.name())));
    let by_pieces = task.get::<slide_blocks::Problem>().and_then(|_| {
        let problem =
            slide_blocks::Problem::new(&task.board(), task.goal().as_ref(), Metric::Piece);
        Some((Task::new(problem.ok()?), option("metric", Metric::Piece.name())))
    });
    for (task, goal_option) in
        [(task.clone(), String::new())].into_iter().chain(layouts).chain(by_pieces)
    {
        for (notation, notation_option) in &notations {
            if let Ok((_, Verdict::Solves { .. })) = task.read_moves(moves, *notation) {
                return Some(format!(" The moves do work with{notation_option}{goal_option}."));
            }
        }
    }
    None
}

fn goal_name(task: &Task) -> String {
    task.layout().map_or("the goal".to_owned(), |layout| format!("the {} goal", layout.name()))
}

fn briefly(board: &Picture) -> String {
    if board.shape().cells() <= 100 { board.to_string() } else { "the board then".to_owned() }
}
