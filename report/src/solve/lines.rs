//! The formats with one short line a board: `count` and `moves`.

use std::io::{self, Write};

use slide_npuzzle::{Answer, Notation, Outcome, Problem};

/// The length if it is proven shortest, `-1` if there is no solution, and else `?`.
pub fn write_count(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match &answer.outcome {
        Outcome::Solved(_) if answer.is_shortest() => writeln!(out, "{}", answer.lower_bound),
        Outcome::NoSolution => out.write_all(b"-1\n"),
        Outcome::Solved(_) | Outcome::Stopped(_) => out.write_all(b"?\n"),
    }
}

/// The moves, `unsolvable`, or `?`.
pub fn write_moves(
    out: &mut impl Write,
    problem: &Problem,
    answer: &Answer,
    notation: Notation,
) -> io::Result<()> {
    match &answer.outcome {
        Outcome::Solved(moves) => writeln!(out, "{}", problem.display(moves, notation)),
        Outcome::NoSolution => out.write_all(b"unsolvable\n"),
        Outcome::Stopped(_) => out.write_all(b"?\n"),
    }
}
