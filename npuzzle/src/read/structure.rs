//! Reads a line's marks: which separate cells, which end rows, and which mean nothing.

use super::assembler::Assembler;
use super::line_kinds::{is_prose, is_rule, section_named, stated_size};
use super::row::{Cell, EMPTY, Form, Row};
use super::tokens::{Kind, Token, WORD, looks_packed, simplify, tokens, without_comment};

/// Two marks for each cell of the largest board, and some to spare.
const MOST_TOKENS: usize = 2_100_000;

#[derive(Default)]
pub(super) struct Structure {
    tokens: Vec<Token>,
    /// Within brackets a row may run over several lines.
    row: Row,
    depth: usize,
    /// The bracket that opened the outermost list.
    opener: Option<Cell>,
    field: Field,
    /// How many of the row's values come straight after a separator, its first aside.
    separated: usize,
    /// Whether the rows now being read are parts of one board.
    in_group: bool,
}

/// What has come since the last separator.
#[derive(Clone, Copy, Default, PartialEq)]
enum Field {
    #[default]
    StartOfRow,
    Nothing,
    Value,
    EndOfList,
}

/// What the marks mean on one line.
struct Marks {
    separator: Kind,
    semicolon_ends_row: bool,
    has_rows: bool,
}

impl Structure {
    /// Whether no list is open.
    pub(super) fn is_idle(&self) -> bool {
        self.depth == 0
    }

    pub(super) fn oldest_line(&self) -> Option<u64> {
        self.row.cells.first().map(|cell| cell.line)
    }

    pub(super) fn take(
        &mut self,
        line: &[u8],
        number: u64,
        out: &mut Assembler,
    ) -> Result<(), String> {
        let simplified;
        let line = if line.is_ascii() {
            line
        } else {
            simplified = simplify(line);
            &simplified
        };
        let line = without_comment(line);
        if is_rule(line) || line.starts_with(b"```") {
            return Ok(());
        }
        let mut all = std::mem::take(&mut self.tokens);
        all.clear();
        all.extend(tokens(line).take(MOST_TOKENS + 1));
        let taken = if all.len().max(self.row.cells.len()) > MOST_TOKENS {
            self.row = Row::default();
            Err("this has more values than a 1000x1000 board, the largest there is".into())
        } else {
            self.take_tokens(line, number, &all, out)
        };
        self.tokens = all;
        taken
    }

    pub(super) fn finish(&mut self, out: &mut Assembler) {
        // What is left of a list that was cut off could pass for a smaller board.
        if let Some(opener) = self.opener.filter(|_| self.depth > 0) {
            out.reject(&opener, "this bracket is never closed");
        }
    }

    fn take_tokens(
        &mut self,
        line: &[u8],
        number: u64,
        mut tokens: &[Token],
        out: &mut Assembler,
    ) -> Result<(), String> {
        let cell = |token: &Token, value| Cell { value, column: token.start, line: number };
        let values = tokens.iter().filter(|token| token.is_value());
        let Some(first) = values.clone().next() else {
            if !tokens.iter().any(|token| matches!(token.kind, Kind::Open | Kind::Close)) {
                if self.depth == 0 {
                    out.gap();
                }
                return Ok(());
            }
            self.take_marked(line, number, tokens, out);
            return Ok(());
        };
        if let Some(section) = section_named(line) {
            out.section(section, cell(first, WORD));
            return Ok(());
        }
        if let Some((columns, rows)) = stated_size(line, first) {
            out.size_line(rows, columns, cell(first, WORD));
            tokens =
                &tokens[tokens.iter().take_while(|token| token.start <= first.start).count()..];
        } else if values.clone().any(|token| token.kind == Kind::Value(WORD))
            && is_prose(line, tokens)
        {
            if out.skips_title()? {
                return Ok(());
            }
            // Whatever marks stray words have, they are one bad row.
            let mut row = Row::default();
            values.for_each(|token| row.push(cell(token, WORD)));
            out.row(row);
            return Ok(());
        }
        self.take_marked(line, number, tokens, out);
        Ok(())
    }

    fn take_marked(&mut self, line: &[u8], number: u64, tokens: &[Token], out: &mut Assembler) {
        let marks = Marks::of(tokens, self.depth);
        let is_box = marks.separator == Kind::Bar;
        let tokens = if is_box { without_borders(tokens) } else { tokens };
        let is_short = self.depth == 0
            && tokens.len() <= 40
            && tokens.iter().filter(|token| token.is_value()).count() <= 3;
        if marks.has_rows {
            self.begin_group(out);
            self.row.form = Form::Slashed;
        }
        for token in tokens {
            let cell = |value| Cell { value, column: token.start, line: number };
            match token.kind {
                Kind::Value(value) => self.take_value(cell(value), token.text(line), is_short),
                Kind::Slash => self.end_row(Form::Slashed, out),
                Kind::Semicolon if marks.semicolon_ends_row => self.end_row(Form::Slashed, out),
                // In a drawing, brackets only mark a tile.
                Kind::Open | Kind::Close if is_box => {}
                Kind::Open => self.open(cell(WORD), out),
                Kind::Close => self.close(out),
                kind if kind == marks.separator && self.field != Field::EndOfList => {
                    if self.field != Field::Value {
                        self.row.push(cell(EMPTY));
                    }
                    self.field = Field::Nothing;
                }
                _ => {}
            }
        }
        if self.depth == 0 {
            self.end_row(Form::Line, out);
            self.end_group(out);
        }
    }

    #[inline]
    fn take_value(&mut self, mut cell: Cell, mut text: &[u8], line_is_short: bool) {
        let is_separated = std::mem::replace(&mut self.field, Field::Value) == Field::Nothing
            && self.row.filled() > 0;
        self.separated += usize::from(is_separated);
        self.row.is_set_apart[0] |= is_separated && self.row.filled() == 1;
        self.row.is_set_apart[1] = is_separated;
        if text.len() == 18 && text[..2].eq_ignore_ascii_case(b"0x") {
            text = &text[2..];
            cell.column += 2;
        }
        if matches!(text.len(), 9 | 16) && line_is_short && looks_packed(text) {
            self.row.push_packed(cell, text, text.len() == 16);
            self.row.packed = None;
            if self.row.form == Form::Line {
                self.row.form = Form::Whole;
            }
        } else {
            self.row.push(cell);
        }
        if (2..=16).contains(&text.len())
            && self.row.filled() == 1
            && cell.value != 0
            && looks_packed(text)
        {
            self.row.packed = Some(text.into());
        }
    }

    fn open(&mut self, bracket: Cell, out: &mut Assembler) {
        if self.row.filled() > 0 && (self.depth > 0 || self.field == Field::EndOfList) {
            // A list after a list, or after one whose bracket was left open.
            self.depth -= usize::from(self.field != Field::EndOfList);
            self.end_row(Form::Line, out);
        }
        if self.depth == 0 {
            self.opener = Some(bracket);
        }
        self.depth += 1;
        self.field = Field::StartOfRow;
    }

    fn close(&mut self, out: &mut Assembler) {
        if self.depth > 0 && self.row.filled() == 0 {
            self.end_group(out);
        } else if self.depth > 1 {
            self.begin_group(out);
            self.end_row(Form::Nested, out);
        } else {
            // A length may still follow on the line.
            self.end_field();
        }
        self.depth = self.depth.saturating_sub(1);
        self.field = Field::EndOfList;
    }

    fn end_field(&mut self) {
        if let Some(&last) = self.row.cells.last().filter(|_| self.field == Field::Nothing) {
            self.row.push(Cell { value: EMPTY, ..last });
        }
        self.field = Field::StartOfRow;
    }

    /// Passes on the row. It is of that `form`, unless something has already shown another.
    fn end_row(&mut self, form: Form, out: &mut Assembler) {
        self.end_field();
        let mut row = std::mem::take(&mut self.row);
        if row.form == Form::Line {
            row.form = if self.in_group && form == Form::Line { Form::Slashed } else { form };
        }
        if std::mem::take(&mut self.separated) > 1 {
            row.is_set_apart = [false; 2];
        }
        if row.filled() > 1 {
            row.packed = None;
        }
        if row.filled() > 0 {
            out.row(row);
        }
    }

    fn begin_group(&mut self, out: &mut Assembler) {
        if !std::mem::replace(&mut self.in_group, true) {
            out.wall();
        }
    }

    fn end_group(&mut self, out: &mut Assembler) {
        if std::mem::take(&mut self.in_group) {
            out.wall();
        }
    }
}

impl Marks {
    fn of(tokens: &[Token], depth: usize) -> Self {
        let (mut has_comma, mut has_semicolon, mut has_bar, mut has_slash) =
            (false, false, false, false);
        let (mut run, mut longest_run, mut value_follows_semicolon) = (0, 0, false);
        for token in tokens {
            match token.kind {
                Kind::Value(_) => {
                    run += 1;
                    longest_run = run.max(longest_run);
                    value_follows_semicolon = has_semicolon;
                }
                Kind::Semicolon => (has_semicolon, run) = (true, 0),
                Kind::Comma => has_comma = true,
                Kind::Bar => has_bar = true,
                Kind::Slash => has_slash = true,
                Kind::Tab | Kind::Open | Kind::Close => {}
            }
        }
        let in_list = depth > 0 || tokens.first().is_some_and(|token| token.kind == Kind::Open);
        let semicolon_ends_row =
            has_semicolon && longest_run > 1 && (value_follows_semicolon || in_list);
        let separators = [
            (has_bar, Kind::Bar),
            (has_comma, Kind::Comma),
            (has_semicolon && longest_run < 2, Kind::Semicolon),
        ];
        // Tabs that only indent the lines of a list are not empty cells.
        let fallback = if in_list { Kind::Comma } else { Kind::Tab };
        let separator =
            separators.into_iter().find(|(present, _)| *present).map_or(fallback, |(_, kind)| kind);
        Self { separator, semicolon_ends_row, has_rows: has_slash || semicolon_ends_row }
    }
}

fn without_borders(mut tokens: &[Token]) -> &[Token] {
    if let [first, inner @ .., last] = tokens
        && (first.kind, last.kind) == (Kind::Bar, Kind::Bar)
    {
        tokens = inner;
    }
    tokens
}
