//! What is said of a person's solve.

use std::io::{self, Write};

use slide_engine::StopReason;
use slide_npuzzle::Notation;

use crate::output::{Record, Value, counted, grouped};
use crate::puzzle::{Moves, Review};
use crate::solve::{Replay, task_text, write_solution};
use crate::task::Task;

/// A solve, and its review.
pub struct Reviewed<'a> {
    /// The board.
    pub task: &'a Task,
    /// The person's moves.
    pub moves: &'a Moves,
    /// What was made of them.
    pub review: &'a Review,
    /// How moves are written.
    pub notation: Notation,
}

impl<'a> Reviewed<'a> {
    /// The record. Scripts depend on the names.
    pub fn record(&self) -> Record<'a> {
        use Value::{Bool, List, Text, Whole};
        let Self { task, review: Review { length, best, wasted, .. }, notation, .. } = *self;
        Record(vec![
            ("board", Some(task.board_value())),
            ("length", Some(Whole(*length))),
            ("best", best.length().map(Whole)),
            ("optimal", Some(Bool(best.is_shortest()))),
            ("moves", best.moves().map(|moves| task.moves_value(moves, notation))),
            ("wasted", Some(List(wasted))),
            ("goal", task.goal_value()),
            ("lower_bound", Some(Whole(best.lower_bound))),
            ("notation", Task::notation_value(Some(task), notation)),
            ("metric", Some(task.metric_value())),
            ("reason", best.stopped.map(StopReason::name).map(Text)),
            ("label", task.label.as_deref().map(Text)),
            ("puzzle", task.puzzle_value()),
        ])
    }

    /// The board, the verdict, the wasted moves, and a better solution if there is one.
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Review { length, best, wasted, .. } = self.review;
        writeln!(out, "{}{}", task_text(self.task), self.verdict())?;
        if !wasted.is_empty() {
            let stretches =
                wasted.chunk_by(|first, second| first + 1 == *second).map(|run| match run {
                    [first, .., last] => format!("{first}-{last}"),
                    _ => run[0].to_string(),
                });
            writeln!(out, "{}: {}", self.waste(), Vec::from_iter(stretches).join(", "))?;
        }
        match best.moves().filter(|moves| moves.count() > 0 && best.length() < Some(*length)) {
            Some(moves) => {
                writeln!(out, "A shorter solution:")?;
                write_solution(out, self.task, moves, self.notation)
            }
            None => Ok(()),
        }
    }

    /// The solve with its wasted moves marked, and then the best solution.
    pub fn replay(&self) -> Replay {
        let Review { best, wasted, .. } = self.review;
        let mut replay = Replay::titled("Review of a solve");
        let marks = if wasted.is_empty() {
            String::new()
        } else {
            format!(" Marked below: {}.", self.waste())
        };
        replay.add_moves(
            "The solve",
            self.task,
            (self.moves, wasted),
            self.notation,
            self.verdict() + &marks,
        );
        replay.add_named("The best found", self.task, best, self.notation);
        replay
    }

    /// How the solve compares with the best.
    pub fn verdict(&self) -> String {
        let Review { length, best, .. } = self.review;
        let (own, least) = (self.task.count_moves(*length), best.length().unwrap_or(*length));
        let [more, least, bound] =
            [length - least, least, best.lower_bound].map(|count| grouped(count as f64));
        let stop = best
            .stopped
            .map(|reason| format!(" The review was {reason}, so it may have missed some waste."));
        let verdict = match (best.is_shortest(), best.length() == Some(*length)) {
            (true, true) => format!("The solve has {own}, which is proven shortest."),
            (true, false) => {
                format!("The solve has {own}, {more} more than the shortest, which has {least}.")
            }
            (false, true) => format!(
                "The solve has {own}, and none shorter was found. Any has at least {bound}."
            ),
            (false, false) => format!(
                "The solve has {own}, {more} more than the best found, which has {least}. Any has at least {bound}."
            ),
        };
        verdict + &stop.unwrap_or_default()
    }

    fn waste(&self) -> String {
        let count = counted(self.review.wasted.len() as u64, "move");
        if self.review.is_exact {
            format!("{count} that led no nearer the goal")
        } else {
            format!("{count} in stretches that can be cut")
        }
    }
}
