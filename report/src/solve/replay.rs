use serde_json::json;
use slide_npuzzle::{Answer, Face, Grid, Metric, Moves, Notation, Problem};
use slide_read::sanitise;

use super::text::{notation_key, verdict};
use crate::html::{Player, escape};
use crate::task::Task;

/// What a browser still shows smoothly.
const MOST_BOARDS: usize = 100;
const MOST_CELLS: usize = 10_000;
const MOST_MOVES: usize = 5_000_000;

/// A page that plays solutions.
pub struct Replay {
    title: &'static str,
    /// `replay.js` describes each.
    boards: Vec<serde_json::Value>,
    moves: usize,
    left_out: u64,
}

impl Default for Replay {
    fn default() -> Self {
        Self::titled("Sliding puzzle solution")
    }
}

impl Replay {
    pub(crate) fn titled(title: &'static str) -> Self {
        Self { title, boards: Vec::new(), moves: 0, left_out: 0 }
    }

    /// Adds a board, if the page has room for it.
    pub fn add(&mut self, task: &Task, answer: &Answer, notation: Notation) {
        self.add_named(&format!("Board {}", self.boards.len() + 1), task, answer, notation);
    }

    pub(crate) fn add_named(
        &mut self,
        name: &str,
        task: &Task,
        answer: &Answer,
        notation: Notation,
    ) {
        let none = Moves::default();
        self.push(name, task, answer.moves().unwrap_or(&none), notation, || verdict(task, answer));
    }

    /// Adds any `moves` under a `name`, with the numbers of those that are `wasted`.
    pub fn add_moves(
        &mut self,
        name: &str,
        task: &Task,
        (moves, wasted): (&Moves, &[u64]),
        notation: Notation,
        verdict: String,
    ) {
        if let Some(board) = self.push(name, task, moves, notation, || verdict) {
            board["wasted"] = wasted.into();
        }
    }

    fn push(
        &mut self,
        name: &str,
        task: &Task,
        moves: &Moves,
        notation: Notation,
        verdict: impl FnOnce() -> String,
    ) -> Option<&mut serde_json::Value> {
        let problem = &task.problem;
        if self.boards.len() == MOST_BOARDS
            || problem.shape().cells() > MOST_CELLS
            || self.moves + moves.len() > MOST_MOVES
        {
            self.left_out += 1;
            return None;
        }
        self.moves += moves.len();
        let text = |face: &Face| (*face != Face::Blank).then(|| face.to_string());
        let numbers = 0..problem.shape().cells() as u32;
        let is_multi = problem.metric() == Metric::Multi;
        self.boards.push(json!({
            "name": name,
            "columns": problem.shape().columns(),
            "tiles": Vec::from_iter(problem.numbered().tiles()),
            "faces": Vec::from_iter(numbers.map(|number| text(&problem.face(number)))),
            "goal": Vec::from_iter(problem.goal().faces().iter().map(text)),
            "moves": String::from_iter(moves.iter().map(|direction| direction.letter())),
            "blanks": (problem.blanks() > 1).then(|| Vec::from_iter(problem.steps(moves).map(|step| step.blank))),
            "words": words(problem, moves, notation),
            "numbers": is_multi.then(|| Vec::from_iter(moves.numbers(problem.metric()))),
            "notation": notation.name(),
            // The page lists each step, and so has no runs.
            "key": notation_key(problem, notation).replace(", and R2 is R twice", ""),
            "verdict": task.label.iter().map(|label| sanitise(label) + ": ").collect::<String>() + &verdict(),
        }));
        self.boards.last_mut()
    }

    /// Says how many boards the page has no room for, and why, if there are any.
    pub fn omission(&self) -> Option<String> {
        let limits = format!(
            "up to {MOST_BOARDS} boards of up to {MOST_CELLS} cells, and {MOST_MOVES} moves"
        );
        (self.left_out > 0).then(|| {
            format!("the page leaves out {} of the boards: it holds {limits}", self.left_out)
        })
    }

    /// The page, unless it has no board.
    pub fn html(self) -> Option<String> {
        let player = Player {
            markup: include_str!("replay.html"),
            styles: &[include_str!("tray.css"), include_str!("replay.css")],
            modules: &[include_str!("replay.js")],
            start: "showReplay",
        };
        let note = self.omission().map(|omission| format!("<p>Note: {}.</p>\n", escape(&omission)));
        (!self.boards.is_empty())
            .then(|| player.page(self.title, &note.unwrap_or_default(), &self.boards.into()))
    }

    /// What the page's script draws from. Its fields are the script's own, and may change.
    pub fn data(&self) -> impl serde::Serialize {
        &self.boards
    }
}

/// Each step as it is written, where the page cannot work that out from its letter or its tile.
fn words(problem: &Problem, moves: &Moves, notation: Notation) -> Option<Vec<String>> {
    let written = || problem.display(moves, notation).to_string();
    problem.names_cells(notation).then(|| written().split(' ').map(String::from).collect())
}
