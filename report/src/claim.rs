//! Someone's answer to a board, and how a record holds one.

use slide_npuzzle::Notation;
use slide_read::sanitise;

/// Fields with these names hold moves, or how many there are.
const MOVES: &[&str] =
    &["moves", "solution", "path", "answer", "actions", "steps", "result", "output"];
/// These hold only how many.
const LENGTHS: &[&str] = &["length", "len", "distance", "cost", "depth", "count", "number", "num"];
/// These may stand beside either, as in `optimal_length`.
const IDLE: &[&str] = &[
    "optimal", "shortest", "fewest", "minimum", "min", "best", "claimed", "expected", "student",
    "my", "total", "move", "of", "the", "n",
];
const UNSOLVABLE: &[&str] = &[
    "unsolvable",
    "not solvable",
    "this puzzle is not solvable",
    "no solution",
    "impossible",
    "none",
    "inf",
    "infinity",
];

/// How tables show that they have no number.
const MISSING: &[&str] = &["", "-", "?", "nan", "na", "n/a", "#n/a", "null"];

/// What someone says of a board. It may say nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// Whether it has a solution.
    pub is_solvable: Option<bool>,
    /// One, as it is written.
    pub moves: Option<String>,
    /// How they are written.
    pub notation: Notation,
    /// How many those moves are. With none, it is the fewest that solve the board.
    pub length: Option<u64>,
}

impl Claim {
    /// That these `moves` solve it.
    pub fn of_moves(moves: &str, notation: Notation) -> Self {
        Self { moves: Some(moves.into()), notation, ..Self::default() }
    }

    /// What the `fields` of a record say, or only the one that is `chosen`. `None` if none is for an answer.
    pub(crate) fn in_record(
        fields: &[(String, String)],
        chosen: Option<&str>,
        notation: Notation,
    ) -> Result<Option<Self>, Doubt> {
        let value = |name: &str| value_of(fields, name).map(str::to_ascii_lowercase);
        let mut claim = Self { notation, ..Self::default() };
        let mut answers = Vec::from_iter(fields.iter().filter_map(|(name, text)| {
            let may_be_moves = match chosen {
                Some(chosen) => {
                    name.eq_ignore_ascii_case(chosen).then(|| may_hold_moves(name) != Some(false))
                }
                None => may_hold_moves(name),
            };
            Some((name, text.trim(), may_be_moves?))
        }));
        if chosen.is_some() && answers.is_empty() {
            return Err(Doubt::Missing);
        } else if chosen.is_none() {
            // The records of `check` and `review` have the length of moves that they do not show.
            if value("solves").or(value("wasted")).is_some() {
                return Ok(None);
            }
            let (status, solvable) = (value("status"), value("solvable"));
            claim.is_solvable = match (status.as_deref(), solvable.as_deref()) {
                (Some("stopped" | "invalid"), _) => return Ok(Some(claim)),
                (Some("unsolvable"), _) | (_, Some("false" | "no" | "0")) => Some(false),
                (_, Some("true" | "yes" | "1")) => Some(true),
                _ if answers.is_empty() => return Ok(None),
                _ => None,
            };
        }
        if claim.is_solvable == Some(false) || answers.iter().any(|it| !it.1.is_empty()) {
            answers.retain(|it| !it.1.is_empty());
        }
        let (mut with_moves, mut with_length) = (None, None);
        for (name, text, may_be_moves) in answers {
            let is_tile = may_be_moves && notation == Notation::Numbers;
            let is_among = |words: &[&str]| {
                words.iter().any(|it| text.trim_end_matches('.').eq_ignore_ascii_case(it))
            };
            let number = text
                .replace('−', "-")
                .parse::<f64>()
                .ok()
                .filter(|_| !is_tile || text.starts_with('-'));
            let count = number.filter(|&it| f64::from(it as u32) == it).map(|it| it as u64);
            let (earlier, is_same) = match count {
                _ if is_among(UNSOLVABLE) || number == Some(-1.0) => {
                    claim.is_solvable = Some(false);
                    continue;
                }
                Some(length) => {
                    (with_length.replace(name), claim.length.replace(length) == Some(length))
                }
                None if !may_be_moves && is_among(MISSING) => continue,
                None if !may_be_moves => return Err(Doubt::NoLength(sanitise(name))),
                None => (
                    with_moves.replace(name),
                    claim.moves.replace(text.into()).as_deref() == Some(text),
                ),
            };
            if let Some(earlier) = earlier.filter(|_| !is_same) {
                return Err(Doubt::Between([earlier, name].map(|it| sanitise(it))));
            }
        }
        Ok(Some(claim))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.is_solvable.is_none() && self.moves.is_none() && self.length.is_none()
    }
}

/// Why a record's answer is not clear.
pub(crate) enum Doubt {
    Missing,
    /// The name of a field that is for a number of moves, and holds none.
    NoLength(String),
    /// The names of two fields that differ.
    Between([String; 2]),
}

pub(crate) fn value_of<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    fields.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, text)| text.trim())
}

/// `None` if a field with this `name` holds no answer at all.
fn may_hold_moves(name: &str) -> Option<bool> {
    let letters = name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let (mut rest, mut words) = (&*letters, Vec::new());
    while !rest.is_empty() {
        let word = MOVES.iter().chain(LENGTHS).chain(IDLE).find(|it| rest.starts_with(**it))?;
        rest = &rest[word.len()..];
        words.push(*word);
    }
    let has = |these: &[&str]| words.iter().any(|word| these.contains(word));
    // A `number` or a `count` alone may be of anything.
    let is_length = has(&LENGTHS[..5]) || (has(LENGTHS) && (has(MOVES) || has(&["move"])));
    (is_length || has(MOVES)).then_some(!is_length)
}
