//! The words for a start, a goal and a size. Labels, headers and keys share them.

use smallvec::SmallVec;

/// What a word says of the board or the number that it stands with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Start,
    Goal,
    /// `final`, which may also be the last round of a contest.
    Final,
    /// `end`, `to`, `solved`: a goal only where it answers a start.
    End,
    Board,
    /// `positions`, which heads each tile's cell rather than each cell's tile.
    Positions,
    Rows,
    Columns,
    Size,
    /// The parts of the standard goals' names.
    Blank,
    First,
    Last,
    Snail,
    /// Names of a record's label, best first.
    Label,
    Id,
    /// What is measured or found of a board, as `moves` is.
    Result,
    /// It leaves a label "just" a goal. So do single letters, as in `Goal B`.
    Filler,
    Unknown,
}

/// `word` is in lower case.
#[rustfmt::skip]
fn look_up(word: &str) -> Option<Word> {
    Some(match word {
        "start" | "starts" | "starting" | "initial" | "init" | "begin" | "beginning" | "from"
        | "source" | "src" | "current" | "given" | "original" | "scrambled" | "shuffled"
        | "inicial" | "inicio" | "início" | "origen" | "origem" | "partida" | "initiale"
        | "départ" | "depart" | "début" | "debut" | "anfang" | "anfangs" | "ausgangs"
        | "начальное" | "начальная" | "начальный" | "начало" | "исходное" | "исходная" | "старт"
        | "стартовое" | "стартовая" | "初始" | "起始" | "开始" | "開始" | "初态" | "初期"
        | "スタート" | "초기" | "시작" => Word::Start,
        "goal" | "goals" | "target" | "targets" | "desired" | "destination" | "dest" | "dst"
        | "objective" | "objetivo" | "meta" | "destino" | "deseado" | "alvo" | "desejado"
        | "objectif" | "cible" | "ziel" | "целевое" | "целевая" | "целевой" | "цель" | "目标"
        | "目標" | "目的" | "ゴール" | "목표" => Word::Goal,
        "final" | "finale" | "конечное" | "конечная" | "конечный" | "финальное" | "финальная"
        | "最终" | "最終" | "终止" | "終止" | "终态" | "최종" => Word::Final,
        "end" | "ending" | "to" | "finish" | "solved" | "solution" | "expected" | "wanted"
        | "output" | "fin" | "fim" | "but" | "arrivée" | "ende" | "конец" | "结束" | "終了"
        | "종료" => Word::End,
        "board" | "state" | "puzzle" | "grid" | "tiles" | "scramble" | "input" | "configuration"
        | "config" | "position" | "layout" | "matrix" | "arrangement" | "estado" | "tablero"
        | "tabuleiro" | "configuración" | "configuração" | "état" | "etat" | "grille" | "plateau"
        | "zustand" | "stellung" | "konfiguration" | "состояние" | "позиция" | "расстановка"
        | "поле" | "状态" | "狀態" | "状態" | "棋盘" | "布局" | "盤面" | "配置" | "상태"
        | "보드" => Word::Board,
        "positions" => Word::Positions,
        "rows" | "nrows" | "nrow" | "height" | "filas" | "linhas" | "lignes" | "zeilen"
        | "строк" | "строки" | "行数" => Word::Rows,
        "columns" | "cols" | "ncols" | "ncol" | "width" | "columnas" | "colunas" | "colonnes"
        | "spalten" | "столбцов" | "столбцы" | "列数" => Word::Columns,
        "size" | "shape" | "dim" | "dims" | "dimension" | "dimensions" | "reshape" | "tamaño"
        | "tamanho" | "taille" | "größe" | "размер" => Word::Size,
        "blank" => Word::Blank,
        "first" => Word::First,
        "last" => Word::Last,
        "snail" | "spiral" => Word::Snail,
        "label" => Word::Label,
        "id" | "name" | "index" | "idx" | "no" | "nr" | "case" | "instance" | "unnamed" => Word::Id,
        "moves" | "steps" | "length" | "cost" | "depth" | "distance" | "nodes" | "expanded"
        | "generated" | "time" | "seconds" | "path" | "error" | "wasted" => Word::Result,
        "the" | "is" | "of" | "num" | "number" | "count" | "node" | "array" | "list" | "str"
        | "string" | "type" | "tile" | "cell" | "enter" | "define" | "defvar" | "defparameter"
        | "setq" | "np" | "int" | "el" | "de" | "le" | "la" | "der" => Word::Filler,
        _ => return None,
    })
}

/// The words of `text`. `goalState`, `goal_state`, `Zielzustand` and `目标状态` each have two.
pub(crate) fn words(text: &str) -> SmallVec<[Word; 8]> {
    let mut words = SmallVec::new();
    for_each_word(text, |word| {
        // Chinese has no space before its word for `is`.
        let word = word.trim_end_matches(['为', '是']);
        let halves = |at| {
            let (first, second) = word.split_at_checked(at)?;
            Some([look_up(first)?, look_up(second)?])
        };
        match look_up(word) {
            Some(meaning) => words.push(meaning),
            None if word.len() == 1 => words.push(Word::Filler),
            None => match (3..word.len().saturating_sub(2).min(20)).find_map(halves) {
                Some(both) => words.extend(both),
                None => words.push(Word::Unknown),
            },
        }
    });
    words
}

/// Hands over each run of letters in lower case.
pub(crate) fn for_each_word(text: &str, mut take: impl FnMut(&str)) {
    let (mut start, mut last) = (0, ' ');
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        if last.is_alphabetic() && (!c.is_alphabetic() || last.is_lowercase() && c.is_uppercase()) {
            let word = &text[start..at];
            if word.contains(char::is_uppercase) {
                take(&word.to_lowercase())
            } else {
                take(word)
            }
            start = at;
        }
        (start, last) = (if last.is_alphabetic() { start } else { at }, c);
    }
}

/// Whether `words` has one of `these`, and beside them only such words as `the` and `board`.
pub(crate) fn is_just(words: &[Word], these: &[Word]) -> bool {
    let is_idle = |word: &Word| matches!(word, Word::Board | Word::Filler);
    words.iter().any(|word| these.contains(word))
        && words.iter().all(|word| these.contains(word) || is_idle(word))
}
