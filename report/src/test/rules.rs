//! What a program reads, and what it must print.

use std::time::Duration;

use slide_engine::grid::Direction;
use slide_engine::{Face, Picture};
use slide_npuzzle::Notation;
use slide_read::moves::{Style, Word, words};
use slide_read::sanitise;

use crate::claim::Claim;

/// How a board is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// A row on each line, with spaces.
    #[default]
    Grid,
    /// One line, with spaces.
    Line,
    /// A row on each line, with none.
    Rows,
    /// One line, with none.
    Packed,
}

/// What comes before the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// No line does.
    #[default]
    Nothing,
    /// The side of a square, or else the rows and the columns.
    Size,
    /// How many boards there are. Each is then answered on one line.
    Count,
}

/// What an answer has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prints {
    /// The fewest moves, as a number.
    #[default]
    Count,
    /// The moves.
    Moves,
    /// Their number, and then the moves.
    Both,
}

macro_rules! named {
    ($kind:ty: $($value:ident $name:literal),+) => {
        impl $kind {
            /// Each of them.
            pub const ALL: &[Self] = &[$(Self::$value),+];

            /// Its name in lower case.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name),+
                }
            }
        }
    };
}
named!(Form: Grid "grid", Line "line", Rows "rows", Packed "packed");
named!(Opening: Nothing "nothing", Size "size", Count "count");
named!(Prints: Count "count", Moves "moves", Both "both");

/// A judge's input, output and limits.
#[derive(Clone, Debug)]
pub struct Rules {
    /// How it writes a board.
    pub form: Form,
    /// What it writes first.
    pub opening: Opening,
    /// How it writes the blank.
    pub blank: String,
    /// What the program prints for a solvable board.
    pub prints: Prints,
    /// Its only letters for up, down, left and right. With none, moves are read as anywhere else.
    pub letters: Option<[char; 4]>,
    /// What it prints for any other board.
    pub unsolvable: String,
    /// Whether moves must be the fewest.
    pub needs_shortest: bool,
    /// The most moves that a solution may have.
    pub most_moves: Option<u64>,
    /// The processor time that a run may take.
    pub time_limit: Duration,
    /// The bytes that it may hold at once.
    pub memory_limit: Option<u64>,
}

impl Rules {
    /// After this long on the clock, a run is taken to hang.
    pub fn deadline(&self) -> Duration {
        self.time_limit.saturating_add(self.time_limit / 2).saturating_add(Duration::from_secs(3))
    }

    /// A program's whole input for these `boards`.
    pub(super) fn input(&self, boards: &[Picture]) -> Result<String, &'static str> {
        let shape = boards[0].shape();
        let mut text = match (self.opening, shape.rows(), shape.columns()) {
            (Opening::Nothing, ..) => String::new(),
            (Opening::Count, ..) => format!("{}\n", boards.len()),
            (Opening::Size, rows, columns) if rows == columns => format!("{rows}\n"),
            (Opening::Size, rows, columns) => format!("{rows} {columns}\n"),
        };
        let word =
            |face: &Face| if *face == Face::Blank { self.blank.clone() } else { face.to_string() };
        let gap = if matches!(self.form, Form::Grid | Form::Line) { " " } else { "" };
        for board in boards {
            let words = Vec::from_iter(board.faces().iter().map(word));
            if gap.is_empty() && words.iter().any(|word| word.chars().count() > 1) {
                return Err("a board with no spaces needs one character for each cell");
            }
            let has_rows = matches!(self.form, Form::Grid | Form::Rows);
            for line in words.chunks(if has_rows { board.shape().columns() } else { words.len() }) {
                text.extend([&line.join(gap), "\n"]);
            }
        }
        Ok(text)
    }

    /// What a program prints for the `solution`, which is a number of moves and their text.
    pub(super) fn answer(&self, solution: Option<(u64, String)>) -> String {
        let Some((length, moves)) = solution else { return self.unsolvable.clone() };
        let moves = self.letters.map_or(moves.clone(), |letters| {
            // Letters stand one for each step, where `R2` is two.
            let spelt = words(&moves, Style::Letters).filter_map(|word| match word {
                Ok((_, Word::Way { direction, run, .. })) => {
                    Some(std::iter::repeat_n(letters[direction as usize], run as usize))
                }
                _ => None,
            });
            spelt.flatten().collect()
        });
        match self.prints {
            Prints::Count => length.to_string(),
            Prints::Moves => moves,
            Prints::Both => format!("{length} {moves}").trim_end().into(),
        }
    }

    /// What `output` says of the last of so many `boards`, or what is wrong with its form.
    pub(super) fn claim(
        &self,
        output: &str,
        boards: usize,
        notation: Notation,
    ) -> Result<Claim, String> {
        let (lines, mut text) = (output.trim_end().lines(), output.trim());
        if boards > 1 && lines.clone().count() > boards {
            return Err(format!("there should be a line for each of the {boards} boards"));
        } else if boards > 1 {
            text = lines.clone().nth(boards - 1).unwrap_or_default().trim();
        }
        let mut claim = Claim { notation, ..Claim::default() };
        if text == self.unsolvable.trim() {
            return Ok(Claim { is_solvable: Some(false), ..claim });
        }
        let expected = |what: &str| {
            format!("it should print only \"{}\" or {what}", sanitise(&self.unsolvable))
        };
        let (count, moves) = match self.prints {
            Prints::Count => (Some(text), None),
            Prints::Moves => (None, Some(text)),
            Prints::Both => {
                let (count, moves) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
                (Some(count), Some(moves.trim()))
            }
        };
        if let Some(count) = count {
            let what = if moves.is_some() { "a number and then moves" } else { "a number" };
            claim.length = Some(count.parse().map_err(|_| expected(what))?);
        }
        claim.moves = match (moves, self.letters) {
            (Some(moves), Some(letters)) => {
                let way =
                    |c| Some(Direction::ALL[letters.iter().position(|&it| it == c)?].letter());
                let what =
                    || expected(&format!("the letters {}", sanitise(&String::from_iter(letters))));
                Some(moves.chars().map(way).collect::<Option<_>>().ok_or_else(what)?)
            }
            (moves, _) => moves.map(Into::into),
        };
        Ok(claim)
    }
}
