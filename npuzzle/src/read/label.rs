//! What the words beside a board, or the name of a field, say about it.

use slide_engine::grid::Shape;

const GOAL_WORDS: &str = "goal target final";
const START_WORDS: &str = "start starting initial init";
const BOARD_WORDS: &str = "board state puzzle grid tiles scramble";
/// Words that leave a label "just" a goal.
const FILLERS: &str = "the is a configuration config position layout matrix arrangement node array \
                       list str string enter define defvar defparameter setq";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Other,
    /// It speaks of a goal among other things, as in `Distance to goal`.
    MentionsGoal,
    Start,
    Goal,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Label {
    pub(super) text: String,
    pub(super) role: Role,
}

impl Label {
    pub(super) fn new(written: &str) -> Self {
        // In code, only the name that is assigned to says anything: `int goal[3][3] = …`.
        let name = written.split_once('=').and_then(|(left, _)| {
            left.split(['[', ']', ':'])
                .flat_map(str::split_whitespace)
                .rfind(|part| role_of(part) != Role::Other)
        });
        let text = name.unwrap_or(written);
        let text = text.trim_matches(|c: char| c.is_whitespace() || ":=,;|\"'".contains(c));
        Self { text: text.into(), role: role_of(text) }
    }

    /// Adds what stands elsewhere with the same board. What came first counts for more.
    pub(super) fn join(&mut self, other: Self) {
        if !self.is_marked() && other.role != Role::Other {
            self.role = other.role;
        }
        self.text = format!("{} {}", self.text, other.text).trim().into();
    }

    /// Takes from the words `above` what these do not say.
    pub(super) fn inherit(&mut self, above: Self) {
        let text = if self.text.is_empty() { above.text } else { String::new() };
        self.join(Self { text, ..above });
    }

    /// Another shape with the cells of `square` that the words name, as `2x8` or `reshape(2, 8)` do.
    pub(super) fn other_shape(&self, square: Shape) -> Option<Shape> {
        let parts = self.text.split(|c| " ,()x×X".contains(c)).filter(|part| !part.is_empty());
        let shapes = parts.clone().zip(parts.skip(1));
        shapes
            .filter_map(|(rows, columns)| {
                Shape::new(rows.parse().ok()?, columns.parse().ok()?).ok()
            })
            .find(|&shape| shape.cells() == square.cells() && shape != square)
    }

    pub(super) fn is_marked(&self) -> bool {
        matches!(self.role, Role::Start | Role::Goal)
    }
}

pub(super) fn role_of(text: &str) -> Role {
    let words = words_of(text);
    let has = |list| words.split(' ').any(|word| is_among(word, list));
    if has(GOAL_WORDS) && is_only(&words, &[GOAL_WORDS, BOARD_WORDS, FILLERS]) {
        Role::Goal
    } else if has("goal target") {
        Role::MentionsGoal
    } else if has(START_WORDS) {
        Role::Start
    } else {
        Role::Other
    }
}

/// Whether a field's name says that it holds a board.
pub(super) fn names_board(name: &str) -> bool {
    let words = words_of(name);
    is_only(&words, &[START_WORDS, BOARD_WORDS, FILLERS]) && !is_only(&words, &[FILLERS])
}

/// Whether `list`, whose words are split by spaces, has `word` in either case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Single letters only number things, as in `Goal B`.
fn is_only(words: &str, lists: &[&str]) -> bool {
    words.split(' ').all(|word| word.len() < 2 || lists.iter().any(|list| is_among(word, list)))
}

/// The letters of `text`, with spaces between words: `goalState` and `goal_state` have two.
fn words_of(text: &str) -> String {
    let (mut words, mut last) = (String::new(), ' ');
    for c in text.chars() {
        words.extend((last.is_lowercase() && c.is_uppercase()).then_some(' '));
        words.push(if c.is_alphabetic() { c } else { ' ' });
        last = c;
    }
    words
}
