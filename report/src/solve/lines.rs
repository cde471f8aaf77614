//! The formats with one short line a board: `count` and `moves`.

use std::io::{self, Write};

use slide_npuzzle::{Answer, Board, Notation, Outcome};

/// The length if it is proven shortest, `-1` if there is no solution, and else `?`.
pub fn write_count(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match &answer.outcome {
        Outcome::Solved(moves) if answer.is_shortest() => writeln!(out, "{}", moves.len()),
        Outcome::NoSolution => out.write_all(b"-1\n"),
        Outcome::Solved(_) | Outcome::Stopped(_) => out.write_all(b"?\n"),
    }
}

/// The moves, `unsolvable`, or `?`.
pub fn write_moves(
    out: &mut impl Write,
    board: &Board,
    answer: &Answer,
    notation: Notation,
) -> io::Result<()> {
    match &answer.outcome {
        Outcome::Solved(moves) => writeln!(out, "{}", notation.display(board, moves)),
        Outcome::NoSolution => out.write_all(b"unsolvable\n"),
        Outcome::Stopped(_) => out.write_all(b"?\n"),
    }
}
