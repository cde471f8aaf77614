//! Answers for people.

use std::io::{self, Write};

use slide_engine::{Method, Outcome};
use slide_npuzzle::Notation;
use slide_read::sanitise;

use super::names::Names;
use crate::output::{can_draw, draw, grouped, seconds};
use crate::puzzle::{Answer, Moves};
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
    let Some(moves) = answer.moves().filter(|moves| moves.count() > 0) else { return Ok(()) };
    write_solution(out, task, moves, notation)
}

/// The moves, and how to read them.
pub(crate) fn write_solution(
    out: &mut impl Write,
    task: &Task,
    moves: &Moves,
    notation: Notation,
) -> io::Result<()> {
    writeln!(out, "{}{}", task.display(moves, notation), key(task, notation))
}

/// One answer from a list of every shortest solution. The board and the verdict come before the first.
pub fn write_listed(
    out: &mut impl Write,
    task: &Task,
    answer: &Answer,
    notation: Notation,
    is_first: bool,
) -> io::Result<()> {
    match (answer.moves().filter(|moves| moves.count() > 0), answer.stopped) {
        (None, _) if is_first => write_answer(out, task, answer, notation),
        (None, reason) => reason
            .iter()
            .try_for_each(|reason| writeln!(out, "There may be more. The search was {reason}.")),
        (Some(moves), _) => {
            if is_first {
                let (verdict, key) = (verdict(task, answer), key(task, notation));
                writeln!(out, "{}{verdict}{key}\nEvery solution that short:", task_text(task))?;
            }
            writeln!(out, "{}", task.display(moves, notation))
        }
    }
}

/// The line that says how to read the moves, if there is one.
fn key(task: &Task, notation: Notation) -> String {
    task.key(notation).map(|key| format!("\n{key}")).unwrap_or_default()
}

/// The board's label, the board and its goal.
pub(crate) fn task_text(task: &Task) -> String {
    task.label.as_deref().map(|label| sanitise(label) + "\n").unwrap_or_default() + &drawings(task)
}

fn drawings(task: &Task) -> String {
    let goal_name =
        task.layout().map_or("Goal".to_owned(), |layout| format!("Goal: {}", layout.name()));
    if !can_draw(task.shape()) {
        return format!("Board: {}, too large to draw. {goal_name}.\n", task.shape());
    }
    let board = draw(&task.board(), &[], false);
    let Some(goal) = task.goal().map(|goal| draw(&goal, &[], false)) else {
        return format!("Board\n{}\n", board.join("\n"));
    };
    let width = board[0].len();
    if 2 * width + 4 > PAGE_WIDTH || goal.len() != board.len() {
        return format!("Board\n{}\n{goal_name}\n{}\n", board.join("\n"), goal.join("\n"));
    }
    let rows = board.iter().zip(&goal).map(|(board, goal)| format!("{board}    {goal}\n"));
    format!("{:width$}    {goal_name}\n{}", "Board", rows.collect::<String>())
}

/// The length and how good it is, or why there is none.
pub fn verdict(task: &Task, answer: &Answer) -> String {
    let stop =
        answer.stopped.map(|reason| format!(" The search was {reason}.")).unwrap_or_default();
    let bound = task.count_moves(answer.lower_bound);
    match &answer.outcome {
        Outcome::NoSolution => why_unsolvable(task),
        Outcome::Stopped(_) => format!("No solution yet.{stop} Any solution has at least {bound}."),
        Outcome::Solved(moves) if moves.count() == 0 => "Solved already: 0 moves.".to_owned(),
        Outcome::Solved(_) if answer.is_shortest() => {
            format!("Solved in {bound}, proven shortest.")
        }
        Outcome::Solved(moves) => {
            let length = moves.count();
            let (length, excess) =
                (task.count_moves(length), grouped((length - answer.lower_bound) as f64));
            format!(
                "Solved in {length}, at most {excess} more than the shortest, which has at least {bound}.{stop}"
            )
        }
    }
}

pub(crate) fn why_unsolvable(task: &Task) -> String {
    let cause = task.obstacle();
    let others: Vec<_> = task
        .reachable_layouts()
        .map(|layout| task.wording.setting("goal", layout.name()))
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
    costs_of(&Names::in_answer(method, answer).label(None), answer)
}

/// The same for the search with that `label`.
pub(crate) fn costs_of(label: &str, answer: &Answer) -> String {
    let costs = answer.costs;
    let [expanded, generated, stored] =
        [costs.expanded, costs.generated, costs.stored].map(|count| grouped(count as f64));
    let time = seconds(costs.elapsed.as_secs_f64());
    let extremes = costs.max_depth.zip(costs.max_frontier).map(|(depth, frontier)| {
        let [depth, frontier] = [depth, frontier].map(|count| grouped(count as f64));
        format!(" Greatest depth {depth}, greatest frontier {frontier}.")
    });
    format!(
        "Costs of {label}: {expanded} expanded, {generated} generated, {stored} stored, in {time}.{}",
        extremes.unwrap_or_default()
    )
}

/// Each of the `moves` of `task`, with a drawing of where it leads, in ANSI `colour` if wanted.
pub fn steps<'a>(
    task: &'a Task,
    moves: &'a Moves,
    colour: bool,
) -> impl Iterator<Item = String> + 'a {
    (1..).zip(task.narrate(moves, can_draw(task.shape()))).map(
        move |(number, (words, cells, board))| {
            let drawing = board.map(|board| draw(&board, &cells, colour)).unwrap_or_default();
            [vec![format!("{number}. {words}")], drawing].concat().join("\n")
        },
    )
}
