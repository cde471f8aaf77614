//! The formats with one short line a board: `count` and `moves`.

use std::io::{self, Write};

use slide_engine::Outcome;
use slide_npuzzle::Notation;

use crate::puzzle::Answer;
use crate::task::Task;

/// The length if it is proven shortest, `-1` if there is no solution, and else `?`.
pub fn write_count(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match &answer.outcome {
        Outcome::Solved(_) if answer.is_shortest() => {
            out.write_all(itoa::Buffer::new().format(answer.lower_bound).as_bytes())?;
            out.write_all(b"\n")
        }
        Outcome::NoSolution => out.write_all(b"-1\n"),
        Outcome::Solved(_) | Outcome::Stopped(_) => out.write_all(b"?\n"),
    }
}

/// The moves, `unsolvable`, or `?`.
pub fn write_moves(
    out: &mut impl Write,
    task: &Task,
    answer: &Answer,
    notation: Notation,
) -> io::Result<()> {
    match &answer.outcome {
        Outcome::Solved(moves) => writeln!(out, "{}", task.display(moves, notation)),
        Outcome::NoSolution => out.write_all(b"unsolvable\n"),
        Outcome::Stopped(_) => out.write_all(b"?\n"),
    }
}
