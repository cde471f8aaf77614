//! The same plain model for any goal and metric. A cell is a word: `0` for a blank, and `?` in a goal.

use std::collections::{HashMap, HashSet};

/// A board or a goal, row by row.
pub type Words = Vec<String>;

/// A goal and a metric.
#[derive(Clone, Debug)]
pub struct Game {
    /// What must end on each cell.
    pub goal: Words,
    /// The width.
    pub columns: usize,
    /// Whether a slide of several tiles is one move.
    pub is_multi: bool,
}

/// The words of a text such as `1 2/? 0`.
pub fn words(text: &str) -> Words {
    text.replace('_', "0").replace('/', " ").split_whitespace().map(String::from).collect()
}

impl Game {
    /// The game to the goal in `text`.
    pub fn new(text: &str, is_multi: bool) -> Self {
        let columns = words(text.split('/').next().unwrap_or_default()).len();
        Self { goal: words(text), columns, is_multi }
    }

    /// `board` with a slash after each row.
    pub fn text(&self, board: &[String]) -> String {
        board.chunks(self.columns).map(|row| row.join(" ") + "/").collect()
    }

    /// Whether `board` meets the goal.
    pub fn is_solved(&self, board: &[String]) -> bool {
        self.goal.iter().zip(board).all(|(wanted, found)| wanted == "?" || wanted == found)
    }

    /// Moves the blank on `cell` one step, and returns its new cell.
    fn step(&self, board: &mut [String], cell: usize, letter: char) -> Option<usize> {
        let to = match letter {
            'U' => cell.checked_sub(self.columns)?,
            'D' if cell + self.columns < board.len() => cell + self.columns,
            'L' if !cell.is_multiple_of(self.columns) => cell - 1,
            'R' if !(cell + 1).is_multiple_of(self.columns) => cell + 1,
            _ => return None,
        };
        (board[cell] == "0" && board[to] != "0").then(|| board.swap(cell, to)).map(|()| to)
    }

    /// Each move from `board`, as its written steps, with where it leads.
    pub fn moves(&self, board: &[String]) -> Vec<(Words, Words)> {
        let blanks = Vec::from_iter((0..board.len()).filter(|&cell| board[cell] == "0"));
        let mut moves = Vec::new();
        for (letter, mut cell) in
            "UDLR".chars().flat_map(|it| blanks.iter().map(move |&cell| (it, cell)))
        {
            let (mut next, mut steps) = (board.to_vec(), Vec::new());
            while (self.is_multi || steps.is_empty())
                && let Some(to) = self.step(&mut next, cell, letter)
            {
                let place = format!("{}:{}", cell / self.columns + 1, cell % self.columns + 1);
                steps.push(format!("{}{letter}", if blanks.len() > 1 { &place } else { "" }));
                moves.push((steps.clone(), next.clone()));
                cell = to;
            }
        }
        moves
    }

    /// The distance of each board that `start` reaches. It is empty if none meets the goal.
    pub fn distances(&self, start: &[String]) -> HashMap<Words, u64> {
        let (mut reached, mut open) = (HashSet::from([start.to_vec()]), vec![start.to_vec()]);
        while let Some(board) = open.pop() {
            open.extend(
                self.moves(&board)
                    .into_iter()
                    .map(|it| it.1)
                    .filter(|it| reached.insert(it.clone())),
            );
        }
        let mut level = Vec::from_iter(reached.into_iter().filter(|board| self.is_solved(board)));
        let mut found = HashMap::new();
        for distance in 0.. {
            level.retain(|board| {
                !found.contains_key(board) && found.insert(board.clone(), distance).is_none()
            });
            if level.is_empty() {
                break;
            }
            level = level.iter().flat_map(|board| self.moves(board)).map(|it| it.1).collect();
        }
        found
    }

    /// Every shortest solution of `board`, as written steps, given the `distances`.
    pub fn every_shortest(&self, board: &[String], distances: &HashMap<Words, u64>) -> Vec<Words> {
        if distances[board] == 0 {
            return vec![Vec::new()];
        }
        let nearer =
            self.moves(board).into_iter().filter(|(_, next)| distances[next] < distances[board]);
        let onward = |(steps, next): (Words, Words)| {
            self.every_shortest(&next, distances)
                .into_iter()
                .map(move |rest| [steps.clone(), rest].concat())
        };
        nearer.flat_map(onward).collect()
    }

    /// How many moves the `written` steps are, if they are legal and solve `board`.
    pub fn solved_in(&self, board: &[String], written: &str) -> Option<u64> {
        let mut board = board.to_vec();
        let (mut cell, mut onward, mut length) = (board.iter().position(|it| it == "0")?, None, 0);
        for step in written.split_inclusive(char::is_alphabetic).map(str::trim) {
            let (place, letter) = (&step[..step.len() - 1], step.chars().last()?);
            if let Some((row, column)) = place.split_once(':') {
                cell = (row.parse::<usize>().ok()? - 1) * self.columns
                    + column.parse::<usize>().ok()?
                    - 1;
            }
            length += u64::from(!self.is_multi || onward != Some((cell, letter)));
            cell = self.step(&mut board, cell, letter)?;
            onward = Some((cell, letter));
        }
        self.is_solved(&board).then_some(length)
    }
}

/// `words` in an order that depends only on `seed`.
pub fn mixed(words: &[String], seed: u64) -> Words {
    crate::shuffled(words.len(), seed)
        .into_iter()
        .map(|index| words[index as usize].clone())
        .collect()
}
