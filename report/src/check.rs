use slide_engine::grid::Metric;
use slide_engine::{Effort, Error, Method, Outcome, Picture, Solver, StopReason};
use slide_npuzzle::{Notation, Verdict};

use crate::output::{Record, Value};
use crate::puzzle::Moves;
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
    verdict: Option<Verdict>,
}

impl Judgement {
    /// Whether the board is solvable. A puzzle that has no quicker way to tell is searched by a `solver`.
    pub fn of_board(task: &Task, solver: impl FnOnce() -> Solver) -> Result<Self, Error> {
        let outcome = match task.solvability() {
            Some(is_solvable) => {
                is_solvable.then_some(()).map_or(Outcome::NoSolution, Outcome::Solved)
            }
            None => {
                let solver = solver();
                let mut options = solver.options().clone();
                // Any solution will do.
                options.effort = Effort::Quick;
                task.solve(Method::Auto, &solver.with_options(options))?.outcome.map(drop)
            }
        };
        let text = match outcome {
            Outcome::Solved(()) => {
                format!("Solvable: this {} board reaches {}.", task.shape(), goal_name(task))
            }
            Outcome::NoSolution => why_unsolvable(task).replace('\n', " "),
            Outcome::Stopped(reason) => format!("Not known: the search was {reason}."),
        };
        Ok(Self {
            is_yes: outcome.moves().is_some(),
            stopped: outcome.stopped(),
            text,
            verdict: None,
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
            is_yes,
            stopped: None,
            text: text + &hint.unwrap_or_default(),
            verdict: Some(verdict),
        })
    }

    /// The record of a judgement, or of the error in a board's place. Scripts depend on the names.
    pub fn record<'a>(judged: Result<(&'a Task, &Self), &'a str>) -> Record<'a> {
        let (task, judgement) = judged.ok().unzip();
        let verdict = judgement.and_then(|judgement| judgement.verdict.as_ref());
        let (length, illegal_move) = match verdict {
            Some(Verdict::Solves { length } | Verdict::EndsElsewhere { length, .. }) => {
                (Some(*length), None)
            }
            Some(Verdict::Illegal { number, .. }) => (None, Some(*number)),
            _ => (None, None),
        };
        let solvable = judgement
            .filter(|it| it.stopped.is_none() && (verdict.is_none() || it.is_yes))
            .map(|it| it.is_yes)
            .or_else(|| task?.solvability());
        let fields = [
            ("solvable", solvable.map(Value::Bool)),
            (
                "solves",
                verdict.map(|verdict| Value::Bool(matches!(verdict, Verdict::Solves { .. }))),
            ),
            ("length", length.map(Value::Whole)),
            ("illegal_move", illegal_move.map(Value::Whole)),
        ];
        let mut record = Task::record(judged.map(|(task, _)| task), fields);
        record.0.extend([
            ("metric", task.map(Task::metric_value)),
            ("puzzle", task.and_then(Task::puzzle_value)),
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
