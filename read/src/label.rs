//! What the words beside a board, or the name of a field, say about it.

use slide_engine::grid::Layout;

use crate::words::{Word, is_just, words};

/// In order of how much each says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// There are no words, or they are a record's label and so say nothing.
    #[default]
    None,
    /// Just `board`, `puzzle` or the like.
    Board,
    /// Words that the table lacks.
    Other,
    /// It speaks of a goal among other things, as in `Far from the goal`.
    MentionsGoal,
    /// This and the next are a goal only where the other labels bear it out.
    End,
    Final,
    Start,
    Goal,
    /// It states a goal in words that name none.
    UnknownGoal,
    /// It heads a list of each tile's cell.
    Positions,
}

impl Role {
    /// The role of a field's name, or of one clause of a label.
    pub(crate) fn of(words: &[Word]) -> Self {
        let has = |word| words.contains(&word);
        let is_goal = is_just(words, &[Word::Goal, Word::Final, Word::End]);
        match (has(Word::Goal), has(Word::Start)) {
            (true, _) | (_, true) if has(Word::Positions) => Self::Positions,
            (true, _) if is_goal => Self::Goal,
            (true, _) => Self::MentionsGoal,
            (_, true) => Self::Start,
            // Nobody calls the last round of a contest the `final state`.
            _ if is_goal && has(Word::Final) && has(Word::Board) => Self::Goal,
            _ if is_goal && has(Word::Final) => Self::Final,
            _ if is_goal => Self::End,
            _ if is_just(words, &[Word::Board]) => Self::Board,
            _ if words.is_empty() => Self::None,
            _ => Self::Other,
        }
    }

    /// Whether it says that a start or a goal begins here.
    pub(crate) fn is_marked(self) -> bool {
        self >= Self::Final
    }

    pub(crate) fn may_be_goal(self) -> bool {
        matches!(self, Self::Goal | Self::Final | Self::End)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    pub(crate) text: String,
    pub(crate) role: Role,
    /// The words above it, if it has others of its own.
    pub(crate) heading: Option<String>,
    /// The goal that it names, as `goal: snail` does.
    pub(crate) layout: Option<Layout>,
}

impl Label {
    /// `has_board` says that a board stands with the words, and so is what they state.
    pub(crate) fn new(written: &str, has_board: bool) -> Self {
        let is_edge = |c: char| c.is_whitespace() || ":=,;|\"'：\u{feff}\u{fffd}".contains(c);
        let mut label = Self { text: written.trim_matches(is_edge).into(), ..Self::default() };
        if !written.contains(|c: char| c.is_alphabetic() || ">→".contains(c)) {
            return label;
        }
        // As in `Enter the goal (0 for the blank):`.
        let aside = written.trim_end().strip_suffix("):").and_then(|it| it.rsplit_once('('));
        let is_aside = |(_, aside): &(_, &str)| names_layout(&words(aside)).is_none();
        let written = aside.filter(is_aside).map_or(written, |(before, _)| before);
        let mut clauses = written.split_inclusive([':', '：', '=', ',', ';']).peekable();
        while let Some(clause) = clauses.next() {
            // In code, only the name that is assigned to says anything: `int goal[3][3] = …`.
            let parts = clause.strip_suffix('=').unwrap_or_default().split([' ', '[', '.']);
            let name = parts.rev().find(|part| Role::of(&words(part)).is_marked());
            let mut said = words(name.unwrap_or(clause));
            let is_key = clause.ends_with([':', '：', '=']);
            let value =
                clauses.peek().filter(|next| is_key || names_layout(&words(next)).is_some());
            let value = value.filter(|it| it.contains(char::is_alphanumeric)).map(|it| words(it));
            let is_stated =
                !has_board && value.as_ref().is_some_and(|it| Role::of(it) != Role::Board);
            let role = Role::of(&said);
            said.retain(|word| !matches!(word, Word::Goal | Word::Board | Word::Filler));
            let (role, layout) = match (role, value.and_then(|value| names_layout(&value))) {
                (role, Some(layout)) if role.may_be_goal() => (Role::None, Some(layout)),
                (Role::Goal, _) if is_stated => (Role::UnknownGoal, None),
                // A figure, such as `Distance to goal: 3`.
                (Role::MentionsGoal | Role::End | Role::Final, _) if is_stated => {
                    (Role::Other, None)
                }
                // `The goal is blank-first`, or a sentence that says more.
                (Role::MentionsGoal, _) if names_layout(&said).is_some() => {
                    (Role::None, names_layout(&said))
                }
                (Role::MentionsGoal, _) if said.contains(&Word::Blank) => (Role::UnknownGoal, None),
                (role, _) => (role, None),
            };
            (label.role, label.layout) = (role.max(label.role), layout.or(label.layout));
            label.text = name.map_or(label.text, Into::into);
        }
        if matches!(written.trim(), "->" | "-->" | "=>" | "→") {
            label.role = Role::End;
        }
        label
    }

    /// Adds what stands after the same board. A lone number there is a length, not a label.
    pub(crate) fn join(&mut self, other: Self) {
        (self.role, self.layout) = (self.role.max(other.role), self.layout.or(other.layout));
        if other.text.contains(char::is_alphabetic) && other.layout.is_none() {
            self.text = format!("{} {}", self.text, other.text).trim().into();
        }
    }

    /// The nearest words are the label, but those `above` may have said what the board is.
    pub(crate) fn inherit(&mut self, above: Self) {
        // `Solved` may speak of the board before, so it counts only above numbers or code.
        let is_code = || {
            self.text.contains(['=', '[']) || words(&self.text).iter().all(|it| *it == Word::Filler)
        };
        let says_more = above.role >= Role::MentionsGoal && (above.role != Role::End || is_code());
        if self.role == Role::None || (says_more && !self.role.is_marked()) {
            self.role = above.role;
        }
        if self.text.is_empty() {
            self.text = above.text;
        } else {
            self.heading = Some(above.text);
        }
    }
}

/// The standard goal that these words name, if they say no more.
pub(crate) fn names_layout(words: &[Word]) -> Option<Layout> {
    match words {
        [Word::Blank, Word::First] => Some(Layout::BlankFirst),
        [Word::Blank, Word::Last] => Some(Layout::BlankLast),
        [Word::Snail] => Some(Layout::Snail),
        _ => None,
    }
}

/// The labels of two boards that stand side by side, if the `line` above them has two parts.
pub(crate) fn headings(line: &str) -> Option<[Label; 2]> {
    let is_told =
        |part: &&str| !matches!(words(part)[..], [] | [Word::Id | Word::Label | Word::Result]);
    let fields = line.split(['\t', ',', ';', '|']).flat_map(|field| field.split("  "));
    let choices: [Vec<&str>; 3] = [
        fields.filter(is_told).collect(),
        line.split(' ').filter(|part| is_told(part) && !line.contains(':')).collect(),
        line.split(' ').filter(|part| Role::of(&words(part)) >= Role::End).collect(),
    ];
    let parts = choices.into_iter().find_map(|parts| <[&str; 2]>::try_from(parts).ok())?;
    Some(parts.map(|part| Label::new(part, true)))
}
