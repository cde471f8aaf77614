//! Tells which of a line's numbers are tiles, and which belong to its words or stand beside its board.

use std::ops::Range;

use super::tokens::Kind::{self, Aside, Close, Colon, Open, Packed, Separator, Slash, Value, Word};
use super::tokens::{HUGE, OTHER, Token, count, count_values, is_nearly_board, packed_tile};

/// Turns the numbers that are no tiles into words or asides. `depth` brackets are open already.
/// Returns whether what is left may be only prose, as in `Test 1 of 2` or `a,b,c`.
pub(super) fn separate(line: &[u8], tokens: &mut [Token], depth: usize) -> bool {
    spaced_dashes(line, tokens);
    if tokens.iter().all(|token| matches!(token.kind, Value(..OTHER) | Separator(_) | Slash)) {
        fields_beside_board(tokens);
        return tokens.iter().all(|token| !is_number(token, line));
    }
    let words = count(tokens, Word);
    spoken_size(line, tokens);
    packed_rows(line, tokens);
    idle_brackets(tokens, depth);
    by_neighbours(line, tokens, depth);
    fields_beside_board(tokens);
    by_runs(line, tokens, depth, words)
}

fn is_number(token: &Token, line: &[u8]) -> bool {
    token.is_value() && token.text(line)[0].is_ascii_digit()
}

fn mark(tokens: &mut [Token], test: impl Fn(Kind) -> bool, kind: Kind) {
    tokens.iter_mut().filter(|token| test(token.kind)).for_each(|token| token.kind = kind);
}

/// In `4 - 1 - 3`, the dashes are not blanks.
fn spaced_dashes(line: &[u8], tokens: &mut [Token]) {
    if tokens.len() >= 5 && tokens.iter().skip(1).step_by(2).all(|token| token.text(line) == b"-") {
        tokens.iter_mut().skip(1).step_by(2).for_each(|token| token.kind = Separator(b'-'));
    }
}

/// `3 x 3 puzzle` is no row, since a tile would be repeated.
fn spoken_size(line: &[u8], tokens: &mut [Token]) {
    let is_size = |it: &[Token]| {
        it[1].text(line) == b"x" && it[0].is_value() && it[0].text(line) == it[2].text(line)
    };
    if count(tokens, Word) > 0 && count_values(tokens) == 3 && tokens.windows(3).any(is_size) {
        mark(tokens, |it| matches!(it, Value(_)), Word);
    }
}

/// `x13`, `1.3` or `defc` may be a packed row, if it stands alone or by a slash.
fn packed_rows(line: &[u8], tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        let sides = [at.wrapping_sub(1), at + 1].map(|side| Some(tokens.get(side)?.kind));
        let is_alone = matches!(sides[0], None | Some(Separator(b';') | Open | Colon))
            && matches!(sides[1], None | Some(Separator(b';') | Close));
        let text = tokens[at].text(line);
        let is_packed = text.len() < 8 && text.iter().all(|&it| packed_tile(it, true) != OTHER);
        if tokens[at].kind == Word && is_packed && (is_alone || sides.contains(&Some(Slash))) {
            tokens[at].kind = Value(OTHER);
        }
    }
}

/// Brackets that hold no list, as in `Puzzle 1 (easy)`, `a)` or the marked tile `[2]`.
fn idle_brackets(tokens: &mut [Token], mut depth: usize) {
    let mut start = 0;
    for at in 0..tokens.len() {
        start = if depth == 0 { at + 1 } else { start };
        let kind = tokens[at].kind;
        if kind == Close && depth == 0 {
            tokens[at].kind = Separator(b' ');
        }
        depth = (depth + usize::from(kind == Open)).saturating_sub(usize::from(kind == Close));
        let ends = if depth == 0 { kind == Close } else { at + 1 == tokens.len() };
        if !ends || start == 0 || start > at {
            continue;
        }
        let span = &mut tokens[start - 1..=at];
        let has_words = count(span, Word) > 0;
        let mut runs = span.split(|token| !matches!(token.kind, Value(_) | Separator(_) | Slash));
        let goes_on = depth > 0 && (!has_words || !matches!(kind, Word | Value(_)));
        let is_list = goes_on
            || runs.any(|run| count_values(run) > 1)
            || count(span, Packed) > 0
            || (count(span, Open) > 1 && !has_words);
        if !is_list {
            mark(
                span,
                |it| it == Open || it == Close,
                if has_words { Word } else { Separator(b' ') },
            );
        }
    }
}

/// Settles each token that its neighbours give away.
fn by_neighbours(line: &[u8], tokens: &mut [Token], mut depth: usize) {
    let (values, has_numbers) = (count_values(tokens), tokens.iter().any(|it| is_number(it, line)));
    let has_zero = tokens.iter().any(|token| token.text(line) == b"0");
    for at in 0..tokens.len() {
        let kind = |offset| Some(tokens.get(at.checked_add_signed(offset)?)?.kind);
        let (before, after) = (kind(-1), kind(1));
        let is_sign = !is_number(&tokens[at], line) && tokens[at].text(line).len() == 1;
        let is_by_word = [before, after].contains(&Some(Word));
        let has_value_on = |side: isize| {
            let is_value = |offset| matches!(kind(offset), Some(Value(_)));
            is_value(side) || (matches!(kind(side), Some(Separator(_))) && is_value(2 * side))
        };
        let is_field = depth > 0 && [kind(-2), before] == [Some(Word), Some(Colon)];
        tokens[at].kind = match tokens[at].kind {
            // `Puzzle 2:` and `b =`.
            Value(_) if after == Some(Colon) && (before == Some(Word) || is_sign) => Word,
            // `… 8 0 - easy`.
            Value(0) if is_sign && is_by_word && has_zero => Word,
            // `Board A 1 0 3`.
            Value(OTHER) if is_sign && is_by_word && has_numbers => Word,
            // `'id': 7`.
            Value(_) if is_field && !has_value_on(1) => Aside,
            // `[4, two, 5]`.
            Word if depth > 0 && has_value_on(-1) && has_value_on(1) => Value(OTHER),
            // A count of nodes after a row of tiles.
            Packed if values >= 8 && depth == 0 && has_value_on(-1) => Value(HUGE),
            kind => kind,
        };
        depth += usize::from(tokens[at].kind == Open);
        depth -= usize::from(tokens[at].kind == Close);
    }
}

/// In `7,1 0 3/4 2 5/7 8 6,3`, a mark that the board does not use sets its index and length apart.
fn fields_beside_board(tokens: &mut [Token]) {
    let is_board = |field: &[Token]| {
        let rows = || field.split(|token| matches!(token.kind, Slash | Separator(b';')));
        let (values, width) = (count_values(field), rows().next().map_or(0, count_values));
        (values >= 9 && values.isqrt().pow(2) == values && width == values)
            || (values > width && values > 2 && rows().all(|row| count_values(row) == width))
    };
    for separator in b"\t|;,".map(Separator) {
        if !(1..8).contains(&tokens.iter().filter(|it| it.kind == separator).take(8).count()) {
            continue;
        }
        let mut long = tokens.split(|it| it.kind == separator).filter(|it| count_values(it) > 1);
        if long.next().is_some_and(is_board) && long.next().is_none() {
            let fields = tokens.split_mut(|token| token.kind == separator);
            let short = fields.filter(|field| count_values(field) == 1);
            short.for_each(|field| mark(field, |it| matches!(it, Value(_)), Aside));
            return mark(tokens, |it| it == separator, Aside);
        }
    }
}

/// Values and separators, with no word or bracket among them.
struct Run {
    tokens: Range<usize>,
    values: usize,
    /// How many brackets are open, if it fills the innermost. Otherwise zero.
    depth: usize,
    /// Whether it looks like a whole board, valid or not.
    is_board: bool,
}

/// Keeps the runs that are boards or lists, or else the longest. Returns whether it may be prose.
fn by_runs(line: &[u8], tokens: &mut [Token], depth: usize, words: usize) -> bool {
    let (runs, values) = (runs(tokens, depth), count_values(tokens));
    let longest = runs.iter().map(|run| run.values).max().unwrap_or(0);
    let (has_words, has_packed) = (count(tokens, Word) > 0, count(tokens, Packed) > 0);
    let has_board = has_packed || runs.iter().any(|run| run.is_board);
    let has_list = depth > 0 || runs.iter().any(|run| run.depth > 0 && run.values > 1);
    // A packed board with a character too few or too many.
    let has_slip =
        tokens.iter().any(|it| it.is_value() && is_nearly_board(it.text(line), &[8, 10, 15, 17]));
    let is_aside = |Run { tokens: place, values, depth, is_board }: &Run| match (values, depth) {
        _ if *is_board => false,
        // `reshape(3, 3)`, or a pair of counts after a board.
        (..=2, 1..) if has_board || longest > 2 => {
            *depth == 1 || (place.start > 1 && tokens[place.start - 2].kind == Word)
        }
        (_, 1..) => false,
        _ if has_board || has_list => true,
        // A packed row may end a line, as in `Start: 103`.
        (1, _) if place.end == tokens.len() && tokens[place.end - 1].text(line).len() == 3 => false,
        (1, _) => has_words && !has_slip,
        _ => has_words && *values < longest,
    };
    let asides = Vec::from_iter(runs.iter().filter(|run| is_aside(run)).map(|run| &run.tokens));

    // A line that is mostly tiles is one mistyped row, even if a part of it would make a board.
    let strays: usize = asides.iter().map(|&it| tiles(&tokens[it.clone()], values + words)).sum();
    let is_torn = if has_board {
        strays > words + if longest >= 8 { 3 } else { 0 }
    } else {
        longest < 3 && runs.len() > 1 && values > words
    };
    if is_torn && has_words && !has_list && !has_packed {
        mark(tokens, |it| it == Word, Value(OTHER));
        return false;
    }
    let is_prose = (words > 0 && longest <= words)
        || !tokens.iter().any(|token| is_number(token, line))
        // A lone `2x3`.
        || (tokens.len() == 1 && line.contains(&b'x'));
    asides.into_iter().for_each(|place| mark(&mut tokens[place.clone()], |_| true, Aside));
    is_prose && !has_board && !has_slip
}

/// How many values could be tiles of a board of `cells` cells.
fn tiles(tokens: &[Token], cells: usize) -> usize {
    let is_tile = |token: &&Token| match token.kind {
        Value(OTHER) => token.end - token.start == 1,
        kind => matches!(kind, Value(value) if value as usize <= cells),
    };
    tokens.iter().filter(is_tile).count()
}

fn runs(tokens: &[Token], mut depth: usize) -> Vec<Run> {
    let (mut runs, mut start, mut is_after_board) = (Vec::new(), 0, false);
    for part in tokens.split(|token| matches!(token.kind, Word | Packed | Open | Close)) {
        let (end, values) = (start + part.len(), count_values(part));
        let (next, tiles) = (tokens.get(end).map(|token| token.kind), tiles(part, values));
        let is_packed = || part.iter().all(|it| !it.is_value() || it.end - it.start > 2);
        let is_board = (values >= 8 && 2 * tiles > values)
            || (values >= 4 && tiles == values)
            || (values > 1 && count(part, Slash) > 0 && (values >= 4 || is_packed()));
        let is_inside = !is_after_board && !matches!(next, Some(Open | Packed));
        if values > 0 {
            let depth = if is_inside { depth } else { 0 };
            runs.push(Run { tokens: start..end, values, depth, is_board });
        }
        (depth, is_after_board) = match next {
            Some(Open) => (depth + 1, false),
            Some(Close) => (depth - 1, true),
            _ => (depth, is_after_board || next == Some(Packed)),
        };
        start = end + 1;
    }
    runs
}
