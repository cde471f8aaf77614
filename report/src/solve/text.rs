//! Answers for people.

use std::io::{self, Write};

use slide_npuzzle::{Answer, Method, Moves, Notation, Outcome, Problem};
use slide_read::sanitise;

use super::names::Names;
use crate::output::{can_draw, draw, grouped, seconds};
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
    write_solution(out, task, moves, notation)
}

/// The moves, and how to read them.
pub(crate) fn write_solution(
    out: &mut impl Write,
    task: &Task,
    moves: &Moves,
    notation: Notation,
) -> io::Result<()> {
    let problem = &task.problem;
    writeln!(out, "{}\n{}", problem.display(moves, notation), notation_key(problem, notation))
}

/// One answer from a list of every shortest solution. The board and the verdict come before the first.
pub fn write_listed(
    out: &mut impl Write,
    task: &Task,
    answer: &Answer,
    notation: Notation,
    is_first: bool,
) -> io::Result<()> {
    let problem = &task.problem;
    match (answer.moves().filter(|moves| !moves.is_empty()), answer.stopped) {
        (None, _) if is_first => write_answer(out, task, answer, notation),
        (None, reason) => reason
            .iter()
            .try_for_each(|reason| writeln!(out, "There may be more. The search was {reason}.")),
        (Some(moves), _) => {
            if is_first {
                let (verdict, key) = (verdict(task, answer), notation_key(problem, notation));
                writeln!(out, "{}{verdict}\n{key}\nEvery solution that short:", task_text(task))?;
            }
            writeln!(out, "{}", problem.display(moves, notation))
        }
    }
}

pub(super) fn notation_key(problem: &Problem, notation: Notation) -> &'static str {
    match (notation, problem.names_cells(notation)) {
        (Notation::Blank, true) => {
            "Each move is a blank's row and column, and the way it moves: Up, Down, Left, Right."
        }
        (_, true) => {
            "Each move is a tile's row and column, and the way it slides: Up, Down, Left, Right."
        }
        (Notation::Tile, _) => {
            "Each letter is the way a tile slides (Up, Down, Left, Right), and R2 is R twice."
        }
        (Notation::Numbers, _) if problem.boards_as_written().is_none() => {
            "Each is the tile to push into the blank."
        }
        (Notation::Numbers, _) => "Each number is the tile to push into the blank.",
        _ => "Each letter is the way the blank moves: Up, Down, Left, Right.",
    }
}

/// The board's label, the board and its goal.
pub(crate) fn task_text(task: &Task) -> String {
    task.label.as_deref().map(|label| sanitise(label) + "\n").unwrap_or_default() + &drawings(task)
}

fn drawings(task: &Task) -> String {
    let goal_name =
        task.layout().map_or("Goal".to_owned(), |layout| format!("Goal: {}", layout.name()));
    let problem = &task.problem;
    if !can_draw(problem.shape()) {
        return format!("Board: {}, too large to draw. {goal_name}.\n", problem.shape());
    }
    let (board, goal) = (draw(&problem.board(), &[], false), draw(&problem.goal(), &[], false));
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
    let bound = task.count_moves(answer.lower_bound);
    match &answer.outcome {
        Outcome::NoSolution => why_unsolvable(task),
        Outcome::Stopped(_) => format!("No solution yet.{stop} Any solution has at least {bound}."),
        Outcome::Solved(moves) if moves.is_empty() => "Solved already: 0 moves.".to_owned(),
        Outcome::Solved(_) if answer.is_shortest() => {
            format!("Solved in {bound}, proven shortest.")
        }
        Outcome::Solved(moves) => {
            let length = moves.length(answer.metric);
            let (length, excess) =
                (task.count_moves(length), grouped((length - answer.lower_bound) as f64));
            format!(
                "Solved in {length}, at most {excess} more than the shortest, which has at least {bound}.{stop}"
            )
        }
    }
}

pub(crate) fn why_unsolvable(task: &Task) -> String {
    let cause = if task.problem.shape().is_line() {
        "in a single line tiles cannot pass each other, and these are out of order"
    } else {
        "its parity differs from the goal's, as if two tiles had been swapped, and no move changes that"
    };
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

/// Each of the `moves` of `problem`, with a drawing of where it leads, in ANSI `colour` if wanted.
pub fn steps<'a>(
    problem: &Problem,
    moves: &'a Moves,
    colour: bool,
) -> impl Iterator<Item = String> + use<'a> {
    let mut board = problem.clone();
    let mut steps = problem.steps(moves).zip(moves.numbers(problem.metric())).peekable();
    std::iter::from_fn(move || {
        let &(first, number) = steps.peek()?;
        let (mut cells, mut tiles) = (Vec::new(), Vec::new());
        while let Some((step, _)) = steps.next_if(|(_, next)| *next == number) {
            let tile = board.play(step)?;
            cells.push(step.blank);
            tiles.push(board.face(tile).to_string());
        }
        let way = format!("{:?}", first.direction.opposite()).to_lowercase();
        let noun = if tiles.len() == 1 { "Tile" } else { "Tiles" };
        let drawing =
            if can_draw(board.shape()) { draw(&board.board(), &cells, colour) } else { Vec::new() };
        Some(
            [vec![format!("{number}. {noun} {} {way}", tiles.join(" "))], drawing]
                .concat()
                .join("\n"),
        )
    })
}
