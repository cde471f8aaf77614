//! Answers for people.

use std::io::{self, Write};

use slide_npuzzle::{Answer, Board, Grid, Method, Moves, Notation, Outcome};

use super::drawing::{can_draw, draw};
use super::units::{counted, grouped, seconds};
use crate::goals::{layout_of, layouts_reached};
use crate::input::Task;
use crate::measure::Names;
use crate::system::{Stdout, interrupt};

/// Two drawings go side by side if they fit in this many columns.
const PAGE_WIDTH: usize = 100;

pub(crate) fn write_answer(
    out: &mut Stdout,
    task: &Task,
    answer: &Answer,
    notation: Notation,
    steps: bool,
) -> io::Result<()> {
    write_task(out, task)?;
    writeln!(out, "{}", verdict(task, answer))?;
    let Some(moves) = answer.moves().filter(|moves| !moves.is_empty()) else { return Ok(()) };
    let key = match notation {
        Notation::Tile => {
            "Each letter is the way a tile slides (Up, Down, Left, Right), and R2 is R twice."
        }
        Notation::Numbers => "Each number is the tile to push into the blank.",
        _ => "Each letter is the way the blank moves: Up, Down, Left, Right.",
    };
    writeln!(out, "{}\n{key}", notation.display(&task.board, moves))?;
    if steps { write_steps(out, &task.board, moves) } else { Ok(()) }
}

/// The board and its goal.
pub(crate) fn write_task(out: &mut impl Write, task: &Task) -> io::Result<()> {
    let goal_name = layout_of(&task.goal)
        .map_or("Goal".to_owned(), |layout| format!("Goal: {}", layout.name()));
    if !can_draw(&task.board) {
        return writeln!(out, "Board: {}, too large to draw. {goal_name}.", task.board.shape());
    }
    let (board, goal) = (draw(&task.board, None, false), draw(&task.goal, None, false));
    let width = board[0].len();
    if 2 * width + 4 > PAGE_WIDTH {
        return writeln!(out, "Board\n{}\n{goal_name}\n{}", board.join("\n"), goal.join("\n"));
    }
    writeln!(out, "{:width$}    {goal_name}", "Board")?;
    board.iter().zip(&goal).try_for_each(|(board, goal)| writeln!(out, "{board}    {goal}"))
}

/// The length and how good it is, or why there is none.
pub(crate) fn verdict(task: &Task, answer: &Answer) -> String {
    let stop =
        answer.stopped.map(|reason| format!(" The search was {reason}.")).unwrap_or_default();
    let bound = counted(answer.lower_bound, "move");
    match &answer.outcome {
        Outcome::NoSolution => why_unsolvable(task),
        Outcome::Stopped(_) => format!("No solution yet.{stop} Any solution has at least {bound}."),
        Outcome::Solved(moves) if moves.is_empty() => "Solved already: 0 moves.".to_owned(),
        Outcome::Solved(_) if answer.is_shortest() => {
            format!("Solved in {bound}, proven shortest.")
        }
        Outcome::Solved(moves) => {
            let (length, excess) = (moves.len() as u64, moves.len() as u64 - answer.lower_bound);
            let (length, excess) = (counted(length, "move"), grouped(excess as f64));
            format!(
                "Solved in {length}, at most {excess} more than the shortest, which has at least {bound}.{stop}"
            )
        }
    }
}

pub(crate) fn why_unsolvable(task: &Task) -> String {
    let shape = task.board.shape();
    let cause = if shape.is_line() {
        "in a single line tiles cannot pass each other, and these are out of order"
    } else {
        "its parity differs from the goal's, as if two tiles had been swapped, and no move changes that"
    };
    let others: Vec<_> = layouts_reached(&task.board)
        .iter()
        .map(|layout| format!("--goal {}", layout.name()))
        .collect();
    let hint = if others.is_empty() {
        String::new()
    } else {
        format!("\nIt can be solved with {}.", others.join(" or "))
    };
    format!("Unsolvable: {cause}.{hint}")
}

pub(crate) fn stats(method: Method, answer: &Answer) -> String {
    let costs = answer.costs;
    let [expanded, generated, stored] =
        [costs.expanded, costs.generated, costs.stored].map(|count| grouped(count as f64));
    let (label, time) =
        (Names::in_answer(method, answer).label(), seconds(costs.elapsed.as_secs_f64()));
    format!(
        "Costs of {label}: {expanded} expanded, {generated} generated, {stored} stored, in {time}."
    )
}

fn write_steps(out: &mut Stdout, start: &Board, moves: &Moves) -> io::Result<()> {
    let mut board = start.clone();
    for (number, direction) in (1..).zip(moves.iter()).take_while(|_| !interrupt::has_happened()) {
        let tile = board.slide(direction).expect("a solution's moves are legal");
        let way = format!("{:?}", direction.opposite()).to_lowercase();
        writeln!(out, "\n{number}. Tile {tile} {way}")?;
        if can_draw(&board) {
            let drawing = draw(&board, Some(tile), out.has_colour());
            writeln!(out, "{}", drawing.join("\n"))?;
        }
    }
    Ok(())
}
