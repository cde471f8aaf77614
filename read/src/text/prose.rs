//! Tells which of a line's cells, separators and brackets belong to its words.

use super::alphabet::{Alphabet, HUGE};
use super::line::Kind::{
    self, Break, Close, Colon, Doubtful, Open, Packed, Separator, Slash, Word,
};
use super::line::{Line, Token, count, count_cells, marks};
use crate::label::Label;

/// Settles each token that its neighbours give away. `depth` brackets are open already.
pub(super) fn separate(line: &Line, tokens: &mut [Token], depth: usize, alphabet: &Alphabet) {
    // In `4 - 1 - 3` the dashes are not blanks, and `3 x 3` is no row.
    let are_between = |mark| tokens.iter().skip(1).step_by(2).all(|it| line.text(*it) == mark);
    if tokens.len() >= 5 && !alphabet.has_names() && are_between("-") {
        tokens[1..].iter_mut().step_by(2).for_each(|token| token.kind = Separator(b'-'));
    }
    let is_size =
        |it: &[Token]| it[0].is_certain() && it[0].kind == it[2].kind && line.text(it[1]) == "x";
    if tokens.len() < 12
        && count_cells(tokens) == 3
        && tokens.windows(3).any(is_size)
        && !alphabet.has_names()
    {
        tokens.iter_mut().filter(|it| it.is_cell()).for_each(|it| it.kind = Word);
    }
    idle_brackets(tokens, depth);
    if tokens.len() > 1 && tokens.iter().any(|it| matches!(it.kind, Word | Doubtful | Packed)) {
        if !alphabet.is_open() {
            doubtful_ends(line, tokens, alphabet.has_names());
        }
        if !alphabet.has_names() {
            counts_beside_boards(line, tokens, alphabet);
            slips(line, tokens);
        }
    }
    tokens.split_mut(|token| !token.is_in_row()).for_each(|run| fields(run, alphabet));
}

/// Brackets that hold no list, as in `Puzzle 1 (easy)`, `a)` or the marked tile `[2]`.
pub(super) fn idle_brackets(tokens: &mut [Token], mut depth: usize) {
    let mut outermost = None;
    for at in 0..tokens.len() {
        match tokens[at].kind {
            Open => (outermost, depth) = ((depth == 0).then_some(at), depth + 1),
            Close if depth == 0 => tokens[at].kind = Separator(b' '),
            Close => depth -= 1,
            _ => {}
        }
        let is_last = depth == 0 || at + 1 == tokens.len();
        let Some(start) = outermost.take_if(|_| is_last) else { continue };
        let inside = &mut tokens[start..=at];
        let has_words = count(inside, Word) > 0;
        let goes_on =
            depth > 0 && (!has_words || matches!(inside[at - start].kind, Separator(_) | Colon));
        let is_list = inside.split(|it| !it.is_in_row()).any(|run| count_cells(run) > 1);
        if !goes_on && !is_list && count(inside, Packed) == 0 {
            let brackets = inside.iter_mut().filter(|it| matches!(it.kind, Open | Close));
            brackets.for_each(|it| it.kind = if has_words { Word } else { Separator(b' ') });
        }
    }
}

/// What may be a tile or a word is a word at either end of a run of cells that are unlike it.
fn doubtful_ends(line: &Line, tokens: &mut [Token], has_names: bool) {
    let has_numbers = tokens.iter().any(|it| matches!(it.kind, Kind::Number(1..)));
    let (has_zero, places) = (count(tokens, Kind::Number(0)) > 0, 0..tokens.len());
    for (at, way) in places.clone().map(|at| (at, -1)).chain(places.rev().map(|at| (at, 1))) {
        let token = tokens[at];
        if !token.is_cell() || token.is_certain() {
            continue;
        }
        let beside = |way: isize| {
            let mut places =
                (1..4).map_while(|step| tokens.get(at.checked_add_signed(way * step)?));
            places.find(|token| !matches!(token.kind, Separator(_)))
        };
        let (outer, inner) = (beside(way).map(|it| it.kind), beside(-way));
        let is_at_end = matches!(outer, None | Some(Word | Colon | Packed));
        let is_unlike = |it: &Token| it.kind == Word || (it.is_cell() && it.len() != token.len());
        let is_word = match token.kind {
            _ if has_names => is_at_end,
            // `1 0 3 bad` and `1 0 3 0.25`, but not `1 0 3 1b`.
            Doubtful if token.len() > 1 => {
                let text = line.text(token);
                is_at_end
                    && inner.is_some_and(is_unlike)
                    && (!text.starts_with(char::is_numeric) || text.contains(['.', 'x']))
            }
            // `Board A 1 0 3`, or `… 8 0 - easy`.
            kind => outer == Some(Word) && has_numbers && (kind == Doubtful || has_zero),
        };
        tokens[at].kind = if is_word { Word } else { token.kind };
    }
}

/// A count of nodes may look packed. Beside a board, only another board is one.
fn counts_beside_boards(line: &Line, tokens: &mut [Token], alphabet: &Alphabet) {
    let cells = count_cells(tokens);
    let is_whole = |token: &Token| {
        let tiles = alphabet.packed(line.text(*token)).unwrap_or_default();
        tiles.len() == 16 || (tiles.len() == 9 && (cells < 8 || cells < 16 && !tiles.contains('9')))
    };
    if cells >= 8 || tokens.iter().any(|it| it.kind == Packed && is_whole(it)) {
        let counts = tokens.iter_mut().filter(|it| it.kind == Packed && !is_whole(it));
        counts.for_each(|token| token.kind = Kind::Number(HUGE));
    }
}

/// A word in the middle of a board is a mistyped tile, though a part might make a board.
fn slips(line: &Line, tokens: &mut [Token]) {
    let numbers = tokens.iter().filter(|token| token.is_certain()).count();
    let is_mostly_tiles = numbers > count(tokens, Word) && count(tokens, Colon) == 0;
    for at in (1..tokens.len()).filter(|&at| tokens[at].kind == Word).collect::<Vec<_>>() {
        let left = count_cells(tokens[..at].rsplit(|it| !it.is_in_row()).next().unwrap_or(&[]));
        let right = count_cells(tokens[at + 1..].split(|it| !it.is_in_row()).next().unwrap_or(&[]));
        let is_slip = match left.min(right) {
            _ if left >= 2 && tokens[at - 1].kind == Slash => true,
            // Two numbers beside a word are no row, unless it is one more.
            0 => {
                left + right == 2
                    && is_mostly_tiles
                    && tokens[at].len() < 4
                    && line.text(tokens[at]).contains(char::is_numeric)
            }
            1 => left.max(right) < 8 && is_mostly_tiles,
            _ => left != right || left < 9,
        };
        let is_label = || Label::new(line.text(tokens[at]), true).role >= crate::label::Role::End;
        if is_slip && !is_label() {
            return tokens[at].kind = Kind::Name;
        } else if is_slip && left == right && !line.text(tokens[at]).contains(char::is_alphabetic) {
            // An arrow between grids.
            return tokens[at].kind = Separator(b' ');
        }
    }
}

/// In `7,1 0 3/4 2 5/7 8 6,3`, a separator that the board does not use sets other fields apart.
fn fields(run: &mut [Token], alphabet: &Alphabet) {
    let is_board = |field: &[Token]| {
        let rows = || field.split(|token| matches!(token.kind, Slash | Separator(b';')));
        let (cells, width) = (count_cells(field), rows().next().map_or(0, count_cells));
        let is_beyond =
            |it: &&Token| matches!(it.kind, Kind::Number(number) if number as usize > cells);
        let has_goals_size = alphabet.goal().is_some_and(|goal| goal.shape().cells() == cells);
        match width == cells {
            true => {
                has_goals_size
                    || (cells >= 9
                        && cells.isqrt().pow(2) == cells
                        && 2 * field.iter().filter(is_beyond).count() < cells)
            }
            false => cells > 2 && rows().all(|row| count_cells(row) == width),
        }
    };
    let marks = marks(run);
    // With one kind of separator after each cell, no field has more than one.
    if marks.count_ones() == 1 && !run.windows(2).any(|two| two[0].is_cell() && two[1].is_cell()) {
        return;
    }
    for separator in
        b"\t|;,".iter().filter(|&&mark| marks >> mark & 1 == 1).map(|&it| Separator(it))
    {
        let mut long =
            run.split(|it| it.kind == separator).filter(|it| count_cells(it) > 1).peekable();
        if long.peek().is_some() && long.all(is_board) {
            return run.iter_mut().filter(|it| it.kind == separator).for_each(|it| it.kind = Break);
        }
    }
}
