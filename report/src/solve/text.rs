//! Answers for people.

use std::io::{self, Write};

use slide_npuzzle::{Answer, Board, Grid, Layout, Method, Moves, Notation, Outcome, harmless};

use super::names::Names;
use crate::output::{can_draw, counted, draw, grouped, seconds};
use crate::task::Task;

/// Two drawings go side by side if they fit in this many columns.
const PAGE_WIDTH: usize = 100;

/// The board and its goal, the verdict and the moves.
pub fn write_answer(
    out: &mut impl Write,
    task: &Task,
    answer: &Answer,
    notation: Notation,
) -> io::Result<()> {
    write!(out, "{}", task_text(task))?;
    write_outcome(out, task, answer, notation)
}

/// The verdict and the moves.
pub(crate) fn write_outcome(
    out: &mut impl Write,
    task: &Task,
    answer: &Answer,
    notation: Notation,
) -> io::Result<()> {
    writeln!(out, "{}", verdict(task, answer))?;
    let Some(moves) = answer.moves().filter(|moves| !moves.is_empty()) else { return Ok(()) };
    let key = match notation {
        Notation::Tile => {
            "Each letter is the way a tile slides (Up, Down, Left, Right), and R2 is R twice."
        }
        Notation::Numbers => "Each number is the tile to push into the blank.",
        _ => "Each letter is the way the blank moves: Up, Down, Left, Right.",
    };
    writeln!(out, "{}\n{key}", notation.display(&task.board, moves))
}

/// The board's label, the board and its goal.
pub(crate) fn task_text(task: &Task) -> String {
    task.label.as_deref().map(|label| harmless(label) + "\n").unwrap_or_default() + &drawings(task)
}

fn drawings(task: &Task) -> String {
    let goal_name =
        task.layout().map_or("Goal".to_owned(), |layout| format!("Goal: {}", layout.name()));
    if !can_draw(&task.board) {
        return format!("Board: {}, too large to draw. {goal_name}.\n", task.board.shape());
    }
    let (board, goal) = (draw(&task.board, None, false), draw(&task.goal, None, false));
    let width = board[0].len();
    if 2 * width + 4 > PAGE_WIDTH {
        return format!("Board\n{}\n{goal_name}\n{}\n", board.join("\n"), goal.join("\n"));
    }
    let rows = board.iter().zip(&goal).map(|(board, goal)| format!("{board}    {goal}\n"));
    format!("{:width$}    {goal_name}\n{}", "Board", rows.collect::<String>())
}

/// The length and how good it is, or why there is none.
pub fn verdict(task: &Task, answer: &Answer) -> String {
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
    let others: Vec<_> = Layout::ALL
        .iter()
        .filter(|&&layout| task.board.reaches(&Board::goal(layout, shape)))
        .map(|layout| format!("--goal {}", layout.name()))
        .collect();
    let hint = if others.is_empty() {
        String::new()
    } else {
        format!("\nIt can be solved with {}.", others.join(" or "))
    };
    format!("Unsolvable: {cause}.{hint}")
}

/// What the answer cost, on one line.
pub fn stats(method: Method, answer: &Answer) -> String {
    let costs = answer.costs;
    let [expanded, generated, stored] =
        [costs.expanded, costs.generated, costs.stored].map(|count| grouped(count as f64));
    let (label, time) =
        (Names::in_answer(method, answer).label(), seconds(costs.elapsed.as_secs_f64()));
    let extremes = costs.max_depth.zip(costs.max_frontier).map(|(depth, frontier)| {
        let [depth, frontier] = [depth, frontier].map(|count| grouped(count as f64));
        format!(" Greatest depth {depth}, greatest frontier {frontier}.")
    });
    format!(
        "Costs of {label}: {expanded} expanded, {generated} generated, {stored} stored, in {time}.{}",
        extremes.unwrap_or_default()
    )
}

/// Each of the `moves` from `start`, with a drawing of where it leads, in ANSI `colour` if wanted.
pub fn steps(start: &Board, moves: &Moves, colour: bool) -> impl Iterator<Item = String> {
    let mut board = start.clone();
    (1..).zip(moves.iter()).map_while(move |(number, direction): (u64, _)| {
        let tile = board.slide(direction)?;
        let way = format!("{:?}", direction.opposite()).to_lowercase();
        let drawing = if can_draw(&board) { draw(&board, Some(tile), colour) } else { Vec::new() };
        Some([vec![format!("{number}. Tile {tile} {way}")], drawing].concat().join("\n"))
    })
}
