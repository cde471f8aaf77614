use slide_npuzzle::Notation;
use slide_read::sanitise;

use super::text::verdict;
use crate::html::{Figures, Player, board_html, escape, paragraph};
use crate::puzzle::{Answer, Moves};
use crate::task::Task;

/// What a browser still shows smoothly.
const MOST_BOARDS: usize = 100;
const MOST_CELLS: usize = 10_000;
const MOST_MOVES: u64 = 5_000_000;
/// A puzzle with no animation has a drawing for each move.
const MOST_DRAWN: u64 = 1000;

/// A page that plays solutions.
pub struct Replay {
    title: &'static str,
    /// `replay.js` describes each.
    boards: Vec<serde_json::Value>,
    /// The markup of those that have no animation.
    stills: String,
    count: usize,
    moves: u64,
    left_out: u64,
}

impl Default for Replay {
    fn default() -> Self {
        Self::titled("Sliding puzzle solution")
    }
}

impl Replay {
    pub(crate) fn titled(title: &'static str) -> Self {
        Self { title, boards: Vec::new(), stills: String::new(), count: 0, moves: 0, left_out: 0 }
    }

    /// Adds a board, if the page has room for it.
    pub fn add(&mut self, task: &Task, answer: &Answer, notation: Notation) {
        self.add_named(&format!("Board {}", self.count + 1), task, answer, notation);
    }

    pub(crate) fn add_named(
        &mut self,
        name: &str,
        task: &Task,
        answer: &Answer,
        notation: Notation,
    ) {
        self.push(name, task, answer.moves(), notation, || verdict(task, answer));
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
        if let Some(board) = self.push(name, task, Some(moves), notation, || verdict) {
            board["wasted"] = wasted.into();
        }
    }

    fn push(
        &mut self,
        name: &str,
        task: &Task,
        moves: Option<&Moves>,
        notation: Notation,
        verdict: impl FnOnce() -> String,
    ) -> Option<&mut serde_json::Value> {
        let length = moves.map_or(0, Moves::count);
        if self.count == MOST_BOARDS
            || task.shape().cells() > MOST_CELLS
            || self.moves + length > MOST_MOVES
        {
            self.left_out += 1;
            return None;
        }
        (self.count, self.moves) = (self.count + 1, self.moves + length);
        let verdict =
            task.label.iter().map(|label| sanitise(label) + ": ").collect::<String>() + &verdict();
        let Some(mut board) = task.animation(moves, notation) else {
            self.stills += &stills(name, task, moves, &verdict);
            return None;
        };
        (board["name"], board["verdict"]) = (name.into(), verdict.into());
        self.boards.push(board);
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
            modules: &[include_str!("pieces.js"), include_str!("replay.js")],
            start: "showReplay",
        };
        let note = self.omission().map(|omission| paragraph(&format!("Note: {omission}.")));
        let above = note.unwrap_or_default() + &self.stills;
        if self.boards.is_empty() {
            let (title, below, charts) = (self.title.to_owned(), String::new(), Vec::new());
            return (self.count > 0).then(|| Figures { title, above, below, charts }.page());
        }
        Some(player.page(self.title, &above, &self.boards.into()))
    }

    /// What the page's script draws from. Its fields are the script's own, and may change.
    pub fn data(&self) -> impl serde::Serialize {
        &self.boards
    }
}

/// The board, and the board after each move.
fn stills(name: &str, task: &Task, moves: Option<&Moves>, verdict: &str) -> String {
    let narrated = moves.into_iter().flat_map(|moves| task.narrate(moves, true));
    let after = (1..=MOST_DRAWN).zip(narrated).filter_map(|(number, (words, _, board))| {
        Some(board_html(&format!("{number}. {words}"), &board?))
    });
    let boards = board_html("Start", &task.board()) + &after.collect::<String>();
    let is_cut = moves.is_some_and(|moves| moves.count() > MOST_DRAWN);
    let note =
        if is_cut { format!(" The first {MOST_DRAWN} moves are drawn.") } else { String::new() };
    format!(
        "<h2>{}</h2>\n<p>{}{note}</p>\n<div class=\"boards\">{boards}</div>\n",
        escape(name),
        escape(verdict)
    )
}
