//! Reads free text a line at a time, and gives out each board as soon as it is certain.

use std::mem::take;

use slide_engine::grid::Shape;
use smallvec::{SmallVec, smallvec};

use super::block::Block;
use super::dialect::Dialect;
use super::extent::Cut;
use super::grid::{Read, usual_width};
use super::layout::Layout;
use super::output::Output;
use super::pieces::Sheet;
use super::row::{Form, Row};
use super::tidy::tidy;
use crate::error::{ReadError, ReadErrorKind};
use crate::found::Found;
use crate::lines::Piece;
use crate::tiles::Goal;

const MOST_TITLES: usize = 100_000;
/// How many later lines may settle whether the first has an index.
const MOST_WITNESSES: usize = 100;
const LONG_COLUMN: usize = 1000;

pub(crate) type Boards = SmallVec<[Read; 1]>;

#[derive(Default)]
pub(crate) struct FreeText {
    pub(crate) out: Output,
    pub(crate) is_interactive: bool,
    layout: Layout,
    sheet: Sheet,
    /// The rows that no board has used yet.
    block: Vec<Row>,
    titles: usize,
    /// How many lines of a long column are still to come. They are laid out as one list.
    column_left: usize,
    /// Whether lines such as `#1 103425786` have held boards, and so are no comments.
    has_numbered_lines: bool,
    /// The last line, and how many brackets it started with.
    opening: (u64, usize),
}

impl FreeText {
    pub(crate) fn new(dialect: Dialect) -> Self {
        let mut text = Self::default();
        text.out.dialect = dialect;
        text
    }

    /// The boards in a whole `text`, and the errors among them.
    pub(crate) fn read_all(text: &str, dialect: &Dialect) -> Boards {
        if let Some(tiles) = tidy(text, dialect, true) {
            return smallvec![Ok(tiles)];
        }
        let mut reader = Self::new(Dialect { has_goal: true, ..dialect.clone() });
        let mut lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let refusal = lines.find_map(|(text, line)| reader.take(Piece::line(text, line)).err());
        reader.finish(refusal.map(|cause| ReadError::new(ReadErrorKind::Unreadable, 1, cause)));
        let board = |goal| if let Goal::Tiles(tiles) = goal { Some(tiles) } else { None };
        reader.out.found.into_iter().filter_map(|it| it.read.map(board).transpose()).collect()
    }

    /// Fails if the input is not worth reading further.
    #[inline]
    pub(crate) fn take(&mut self, piece: Piece) -> Result<(), String> {
        let is_idle =
            self.block.is_empty() && self.out.is_idle() && self.layout.unclosed().is_none();
        let tiles = if is_idle { tidy(piece.text, &self.out.dialect, false) } else { None };
        let Some(tiles) = tiles else {
            return self.take_untidy(piece);
        };
        self.out.dialect.previous.get_or_insert((1, tiles.shape().cells()));
        self.out.insert(Found::new(Ok(tiles), piece.line));
        Ok(())
    }

    #[inline(never)]
    fn take_untidy(&mut self, piece: Piece) -> Result<(), String> {
        if self.out.dialect.pieces.is_some() {
            self.titles += 1;
            self.sheet.take(piece, self.is_interactive, &mut self.out)?;
            return self.check_titles();
        }
        let text = self.without_number_sign(piece.text);
        if text.starts_with('#') && self.out.counts.boards < 4 {
            self.out.comment(&text[1..], piece.line, !self.has_rows());
        }
        self.end_cut_list(piece);
        self.lay_out(Piece { text, ..piece })?;
        if self.column_left > 0 {
            self.column_left -=
                usize::from(!text.trim_start().starts_with('#') && !text.trim().is_empty());
            return if self.column_left == 0 {
                self.lay_out(Piece::line("]", piece.line))
            } else {
                Ok(())
            };
        } else if self.block.len() == LONG_COLUMN {
            self.join_column()?;
        }

        let (is_gap, rows) = (self.layout.is_after_gap, self.block.as_slice());
        self.out.may_be_map &= !is_gap;
        let is_typed = || {
            !rows.is_empty()
                && (rows[0].looks_flat() || (3..=rows.len()).contains(&usual_width(rows)))
        };
        let is_typed =
            self.is_interactive && self.layout.unclosed().is_none() && (is_gap || is_typed());
        if is_typed || (is_gap && self.block().ends_at_gap(None)) {
            self.settle(true);
        }
        self.check_titles()
    }

    fn check_titles(&self) -> Result<(), String> {
        match self.titles > MOST_TITLES && !self.has_rows() {
            true => Err(format!("there is no board in the first {MOST_TITLES} lines of text")),
            false => Ok(()),
        }
    }

    /// A line that starts as the one before did, while that is still open, shows that it was cut off.
    fn end_cut_list(&mut self, piece: Piece) {
        let depth = piece.text.bytes().take_while(|&byte| byte == b'[').count();
        let (line, before) = std::mem::replace(&mut self.opening, (piece.line, depth));
        let is_board = depth > 1 || (depth == 1 && self.block.last().is_some_and(Row::looks_flat));
        if is_board && depth == before && line < piece.line && self.layout.unclosed() == Some(line)
        {
            let error = self.end_lists();
            self.out.found.extend(error.map(Found::from));
        }
    }

    /// Uses up the rows in hand, and returns the error if a list is still open.
    fn end_lists(&mut self) -> Option<ReadError> {
        let unclosed = take(&mut self.layout).unclosed();
        // What is left of a list that was cut off could pass for a smaller board.
        self.block.retain(|row| unclosed.is_none() || row.form != Form::Nested || row.looks_flat());
        self.settle(true);
        unclosed.map(|line| ReadError::bad(line, "a bracket here is never closed"))
    }

    fn lay_out(&mut self, piece: Piece) -> Result<(), String> {
        self.layout.take(piece, &self.out.dialect.alphabet)?;
        let mut rows = take(&mut self.layout.rows);
        rows.drain(..).for_each(|row| self.take_row(row));
        self.layout.rows = rows;
        Ok(())
    }

    /// A row for each cell of a large board would take too much memory.
    fn join_column(&mut self) -> Result<(), String> {
        let is_long = |size: &Shape| {
            size.cells() > LONG_COLUMN
                && self.block[0].sides() != Some((size.rows(), size.columns()))
        };
        let Some(size) = self.block().column().filter(is_long) else { return Ok(()) };
        let rows = take(&mut self.block);
        self.column_left = size.cells() - rows.len();
        self.lay_out(Piece { text: "[", line: rows[0].line.number, ends_line: false })?;
        rows.iter().try_for_each(|row| self.lay_out(Piece::line(row.text(), row.line.number)))
    }

    /// `#1 103425786` is a numbered board, but `#1 0 3/4 2 5/7 8 6` is one that was put aside.
    fn without_number_sign<'a>(&mut self, line: &'a str) -> &'a str {
        let Some(numbered) = line.strip_prefix('#') else { return line };
        let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest =
            rest.strip_prefix([' ', '\t', ',', ';', ':', '.', ')']).filter(|_| rest != numbered);
        let Some(rest) = rest.filter(|rest| !rest.starts_with('#')) else { return line };
        self.has_numbered_lines = self.has_numbered_lines
            || matches!(Self::read_all(rest, &self.out.dialect)[..], [Ok(_)]);
        if self.has_numbered_lines { numbered } else { line }
    }

    fn block(&self) -> Block<'_> {
        Block { rows: &self.block, dialect: &self.out.dialect }
    }

    fn take_row(&mut self, row: Row) {
        while !self.block().admits(&row) {
            self.step(true);
        }
        match row.form {
            Form::End => {}
            Form::Words => self.take_title(row),
            _ => {
                self.out.read_size_beside(&row);
                self.block.push(row);
                self.settle(false);
            }
        }
    }

    fn take_title(&mut self, row: Row) {
        self.titles += 1;
        self.out.title(row);
    }

    /// Uses up the rows in hand as far as they are certain. With `is_closed`, no more belong to them.
    fn settle(&mut self, is_closed: bool) {
        while self.step(is_closed) {}
        if is_closed && self.out.dialect.pieces.is_some() {
            self.sheet.close(&mut self.out);
        }
    }

    /// Uses up the first rows if that is certain, and says whether it was.
    fn step(&mut self, is_closed: bool) -> bool {
        let used = match self.block().cut(is_closed) {
            Some(Cut::Numbers(first, second)) => {
                let row = &self.block[0];
                self.out.sides(
                    &row.line,
                    row.first(),
                    first,
                    row.whole.is_none().then_some(second),
                );
                1
            }
            Some(Cut::Board(height)) => self.take_board(height, is_closed),
            None => 0,
        };
        self.block.drain(..used).len() > 0
    }

    /// Reads the first `height` rows, and returns how many it has used.
    fn take_board(&mut self, height: usize, is_closed: bool) -> usize {
        let (Block { rows, dialect }, is_open) =
            (self.block(), self.out.dialect.alphabet.is_open());
        let (board, later) = rows.split_at(height);
        // Any words make a board, so only their headings show that names are two.
        let two = (is_open && self.out.headings().is_some()).then(|| dialect.side_by_side(board));
        let read = two.flatten().map_or_else(|| dialect.read(board, later), Ok);
        let is_sound = || read.as_ref().is_ok_and(|read| dialect.is_sound(&read.board));
        let is_tie = read.as_ref().is_err_and(|error| error.kind() == ReadErrorKind::UnclearIndex);
        // Two rows of letters or names are a board, though each alone might be words.
        let is_row = height > 1 && !rows[0].has_words() && (rows[1].is_prose || is_open);
        // Where boards have no labels, `1b34` is what is left of one.
        let is_slip = self.titles == 0
            && dialect.previous.is_some()
            && rows[0].is_packed()
            && rows[0].small.count_ones() > 2
            && !rows[0].has_words();
        let is_size = height == 1 && self.out.counts.boards == 0 && rows[0].is_product();
        if is_tie && !is_closed && rows.len() < MOST_WITNESSES && self.out.counts.boards == 0 {
            0
        } else if (rows[0].is_prose || is_size) && !is_sound() && !is_row && !is_slip {
            let used = if rows[0].form == Form::Slashed { height } else { 1 };
            self.take_title(rows[0].clone());
            used
        } else {
            self.out.boards(read, &self.block[..height]);
            height
        }
    }

    /// Ends a stretch of free text, since records come next. A list may have been opened for them.
    pub(crate) fn interrupt(&mut self) {
        self.settle(true);
        self.layout = Layout::default();
        self.out.drop_words();
    }

    /// Adds a record's board after the rows that wait.
    pub(crate) fn insert(&mut self, found: Found) {
        self.settle(true);
        self.out.insert(found);
    }

    /// Whether there has been a board, or the start of one.
    pub(crate) fn has_rows(&self) -> bool {
        self.out.counts.boards > 0
            || self.sheet.has_rows()
            || self.block.iter().any(|row| row.filled > 2 && !row.is_prose)
    }

    /// Whether words wait for a board, or rows that may be a goal.
    pub(crate) fn has_words(&self) -> bool {
        self.out.above.is_some()
            || self.out.goal_comment.is_some()
            || self.sheet.has_rows()
            || self.block.first().is_some_and(Row::has_words)
    }

    /// Drops the start of a grid whose source has failed. It could pass for a smaller board.
    pub(crate) fn cut_off(&mut self) {
        self.block.retain(Row::looks_flat);
        (self.column_left, self.sheet) = Default::default();
    }

    /// Ends the input, for the reason `refusal` if it was not read to its end.
    pub(crate) fn finish(&mut self, refusal: Option<ReadError>) {
        if self.column_left > 0 {
            let _ = self.lay_out(Piece::line("]", 0));
        }
        let unclosed = self.end_lists();
        self.out.finish(refusal.or(unclosed));
    }
}
