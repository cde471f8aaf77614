//! The size that words or fields state, for boards that do not show their rows.

use slide_engine::grid::Shape;
use smallvec::SmallVec;

use crate::words::{Word, words};

#[derive(Clone, Debug, Default)]
pub(crate) struct Size {
    /// Rows, columns, and the same from `h` and `w`. Those count only together, since one alone
    /// may be a heuristic or a weight.
    sides: [Option<usize>; 4],
    /// Shapes that two numbers would give, though nothing says that they are sides, or which.
    pub(crate) rivals: SmallVec<[Shape; 4]>,
    /// The last number that was no side.
    last: Option<usize>,
    /// Whether sides were named with no numbers, the width first.
    is_width_first: bool,
    /// Whether a side has been stated since the last board.
    pub(crate) is_due: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Number(usize),
    /// An index into `sides`.
    Side(usize),
    Size,
    /// The `x` of `2x8`.
    By,
    /// A word after which a number is no side, as in `2 of 8` or `depth 2`.
    Counter,
}

impl Size {
    /// Takes what `text` says. With `is_heading`, any two numbers in a row may be sides.
    pub(crate) fn read(&mut self, text: &str, is_heading: bool) {
        use Part::{By, Counter, Number, Side};
        if !is_heading && !text.contains(|c: char| c.is_ascii_digit()) {
            return;
        }
        let mut parts = parts(text);
        for three in parts.clone().windows(3) {
            let [Number(one), By, Number(other)] = *three else { continue };
            self.doubt(one, other);
        }
        parts.retain(|part| *part != By);
        let mut rest = parts.as_slice();
        while let [first, ref after @ ..] = *rest {
            let (sides, used): (&[_], _) = match *rest {
                [Side(a), Side(b), Number(m), Number(n), ..]
                | [Number(m), Side(a), Number(n), Side(b)] => (&[(a, m), (b, n)], 4),
                [Part::Size, Number(m), Number(n), ..] => (&[(0, m), (1, n)], 3),
                [Side(a), Number(m), ..] => (&[(a, m)], 2),
                [Counter, Number(_), ..] => (&[], 2),
                _ => (&[], 1),
            };
            self.is_width_first |= matches!(rest, [Side(1 | 3), Side(0 | 2)]);
            if let (Number(number), true) = (first, used == 1 && is_heading) {
                self.last.replace(number).into_iter().for_each(|last| self.doubt(last, number));
            }
            sides.iter().for_each(|&(side, number)| self.set(side, number));
            rest = &after[used - 1..];
        }
    }

    /// Takes any size in `text` as a doubt only.
    pub(crate) fn doubt_by(&mut self, text: &str) {
        let mut said = Self::default();
        said.read(text, true);
        said.shape().iter().chain(&said.rivals).for_each(|it| self.doubt(it.rows(), it.columns()));
    }

    /// Takes two numbers that are a size: rows and columns, unless a line has named the width first.
    pub(crate) fn state(&mut self, first: usize, second: usize) {
        self.set(usize::from(self.is_width_first), first);
        self.set(usize::from(!self.is_width_first), second);
    }

    fn set(&mut self, side: usize, number: usize) {
        self.sides[side] = Some(number);
        if let [.., rows @ Some(_), columns @ Some(_)] = self.sides {
            (self.sides, self.is_due) = ([rows, columns, None, None], true);
        }
        self.is_due |= side < 2;
    }

    fn doubt(&mut self, one: usize, other: usize) {
        let is_new = |shape: &Shape| !shape.is_line() && !self.rivals.contains(shape);
        let shape = Shape::new(one, other).ok().filter(|it| is_new(it) && self.rivals.len() < 16);
        self.rivals.extend(shape);
    }

    /// Takes a board, and fails if a size was stated for it and it has another. A size may have the
    /// width first, and rows that show this are believed.
    pub(crate) fn check(&mut self, board: Option<Shape>) -> Result<(), String> {
        let (true, [Some(rows), Some(columns), ..], Some(board)) =
            (std::mem::take(&mut self.is_due), self.sides, board)
        else {
            return Ok(());
        };
        match [(rows, columns), (columns, rows)].contains(&(board.rows(), board.columns())) {
            true => Ok(()),
            false => Err(format!("the input gives the size {rows}x{columns} to a {board} board")),
        }
    }

    /// Whether it says anything that a board on one line must heed.
    #[inline]
    pub(crate) fn may_reshape(&self) -> bool {
        self.sides[0].or(self.sides[1]).is_some() || !self.rivals.is_empty()
    }

    /// The shape, if both sides are stated.
    pub(crate) fn shape(&self) -> Option<Shape> {
        Shape::new(self.sides[0]?, self.sides[1]?).ok()
    }

    /// The stated shape that has so many `cells`, if there is one.
    #[inline]
    pub(crate) fn shape_of(&self, cells: usize) -> Option<Shape> {
        let rows = self.sides[0].or_else(|| cells.checked_div(self.sides[1]?))?;
        let shape = Shape::new(rows, self.sides[1].or_else(|| cells.checked_div(rows))?).ok()?;
        (shape.cells() == cells && (!shape.is_line() || self.shape().is_some())).then_some(shape)
    }
}

/// The numbers of `text`, and the words that say what they are.
fn parts(text: &str) -> SmallVec<[Part; 8]> {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic() || !byte.is_ascii());
    let runs = text.as_bytes().chunk_by(|a, b| class(a) == class(b));
    let part = |run| match str::from_utf8(run).ok()? {
        "x" | "X" | "×" | "by" => Some(Part::By),
        "h" | "H" => Some(Part::Side(2)),
        "w" | "W" => Some(Part::Side(3)),
        "of" => Some(Part::Counter),
        run if class(&run.as_bytes()[0]).0 => run.parse().ok().map(Part::Number),
        run => words(run).iter().rev().find_map(|word| match word {
            Word::Rows => Some(Part::Side(0)),
            Word::Columns => Some(Part::Side(1)),
            Word::Size => Some(Part::Size),
            Word::Result | Word::Id => Some(Part::Counter),
            _ => None,
        }),
    };
    runs.filter_map(part).collect()
}
