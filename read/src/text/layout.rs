//! Lays a line's tokens out as rows of cells, each with the words that stand beside it.

use std::mem::take;
use std::rc::Rc;

use super::alphabet::Alphabet;
use super::lexer::{MOST_TOKENS, is_rule, tokenize};
use super::line::{Kind, Line, Token};
use super::prose::{idle_brackets, separate};
use super::row::{Cells, Form, Row};
use super::runs::{Brackets, choose};
use crate::lines::{LONGEST_LINE, Piece};

#[derive(Default)]
pub(super) struct Layout {
    /// Those of the last line.
    pub(super) rows: Vec<Row>,
    /// Whether an empty line has come since the last row.
    pub(super) is_after_gap: bool,
    /// The line in hand. Within a list it may run over several.
    line: Line,
    tokens: Vec<Token>,
    /// The characters in the earlier pieces of a long line.
    column: usize,
    brackets: Brackets,
    /// The line on which the outermost open bracket stands.
    opened: u64,
}

impl Layout {
    /// The line of a bracket that is still open.
    pub(super) fn unclosed(&self) -> Option<u64> {
        (self.brackets.depth > 0 || !self.tokens.is_empty()).then_some(self.opened)
    }

    /// Fails if the input is not worth reading further.
    pub(super) fn take(&mut self, piece: Piece, alphabet: &Alphabet) -> Result<(), String> {
        if piece.text.is_empty() && self.unclosed().is_none() {
            self.is_after_gap = true;
            return Ok(());
        } else if is_rule(piece.text) || piece.text.starts_with("```") {
            return Ok(());
        }
        self.opened = self.unclosed().unwrap_or(piece.line);
        let (mut tokens, start) = (take(&mut self.tokens), self.line.text.len());
        if start == 0 {
            let (text, last_place) = (piece.text.into(), Default::default());
            self.line = Line { text, number: piece.line, column: self.column, last_place };
        } else {
            self.line.text += piece.text;
        }
        self.column = if piece.ends_line { 0 } else { self.column + piece.text.chars().count() };
        let known = tokens.len();
        tokenize(&self.line.text, start, alphabet, &mut tokens);
        if tokens.len() > MOST_TOKENS || self.line.text.len() > LONGEST_LINE {
            return Err("this has more values than a 1000x1000 board, the largest there is".into());
        } else if known == 0 && ends_in_list(&tokens) == Some(true) {
            idle_brackets(&mut tokens, self.brackets.depth);
        }
        if !ends_in_list(&tokens[known..]).unwrap_or(known > 0) {
            self.lay_out(&mut tokens, alphabet);
            tokens.clear();
        } else if piece.ends_line {
            tokens.push(Token::new(Kind::Separator(b'\n'), self.line.text.len(), 0));
            self.line.text.push('\n');
        }
        self.tokens = tokens;
        Ok(())
    }

    fn lay_out(&mut self, tokens: &mut [Token], alphabet: &Alphabet) {
        let (line, depth) = (Rc::new(take(&mut self.line)), self.brackets.depth);
        // The commonest line has nothing to tell apart.
        if depth == 0 && !tokens.is_empty() && tokens.iter().all(Token::is_number) {
            self.rows.push(Row::new(&line, Form::Loose, Cells::from_slice(tokens), alphabet));
        } else {
            separate(&line, tokens, depth, alphabet);
            self.push_runs(&line, tokens, alphabet);
        }
        match self.rows.first_mut() {
            Some(row) => row.follows_gap = take(&mut self.is_after_gap),
            None => self.is_after_gap |= depth == 0 && !line.text.contains('#'),
        }
    }

    fn push_runs(&mut self, line: &Rc<Line>, tokens: &[Token], alphabet: &Alphabet) {
        let mut runs = self.brackets.runs(line, tokens);
        let (is_prose, mut start) = (choose(&mut runs, tokens, alphabet), 0);
        let last = runs.iter().rfind(|run| run.form != Form::End).map(|run| run.start);
        for run in runs {
            let first = self.rows.len();
            run.push_rows(line, alphabet, &mut self.rows);
            if let Some(row) = self.rows.get_mut(first).filter(|row| row.form != Form::End) {
                (row.words[0], row.is_prose) = (words_in(&tokens[start..run.start]), is_prose);
                // In `[[start, goal], [start, goal]]`, each inner list is as a line of its own.
                let leads = run.form == Form::Packed
                    && tokens[..run.start].last().is_some_and(|it| it.kind == Kind::Open);
                (row.is_beside, row.has_neighbour) = (start > 0 && !leads, last != Some(run.start));
                start = run.start + run.tokens.len();
            }
        }
        let mut words = words_in(&tokens[start..]);
        let mut rows = self.rows.iter_mut().filter(|row| row.form != Form::End).peekable();
        match rows.peek().map(|head| head.words[0].len()) {
            _ if words.len() == 0 => {}
            None => {
                let row = Row::new(line, Form::Words, Cells::new(), alphabet);
                self.rows.push(Row { words: [words, Token::default()], ..row });
            }
            // Each board has its words after it, so all but keys move back by one.
            Some(0) => rows.rev().for_each(|row| {
                row.words[1] = take(&mut words);
                if !line.text(row.words[0]).ends_with([':', '=']) {
                    words = take(&mut row.words[0]);
                }
            }),
            Some(_) => rows.last().into_iter().for_each(|row| row.words[1] = words),
        }
    }
}

/// Whether `tokens` leave a list of cells open, if they show.
fn ends_in_list(tokens: &[Token]) -> Option<bool> {
    let last = tokens.iter().rfind(|it| matches!(it.kind, Kind::Open | Kind::Close | Kind::Packed));
    last.map(|token| token.kind == Kind::Open)
}

/// The text from the first word among `tokens` to the last.
fn words_in(tokens: &[Token]) -> Token {
    let is_text = |it: &&Token| it.is_cell() || matches!(it.kind, Kind::Word | Kind::Colon);
    let (first, last) = (tokens.iter().find(is_text), tokens.iter().rfind(is_text));
    first.zip(last).map(|(first, last)| Token { end: last.end, ..*first }).unwrap_or_default()
}
