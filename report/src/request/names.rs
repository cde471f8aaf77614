//! Names as people type them.

use slide_engine::Heuristic;
use slide_read::sanitise;

/// The heuristics of tiles, and the one that only blocks have.
pub const HEURISTICS: &[Heuristic] = &{
    let mut all = [slide_blocks::BLOCKING; Heuristic::ALL.len() + 1];
    all.split_at_mut(Heuristic::ALL.len()).0.copy_from_slice(Heuristic::ALL);
    all
};

/// No name is longer, however it is typed.
const LONGEST: usize = 24;
const OTHER_NAMES: [(&str, &str); 8] = [
    ("a*", "astar"),
    ("ida*", "idastar"),
    ("ids", "iddfs"),
    ("hamming", "misplaced"),
    ("spiral", "snail"),
    ("klotski", "blocks"),
    ("huarongdao", "blocks"),
    ("rushhour", "cars"),
];

/// The one of `all` that `text` names. Case does not matter, nor what joins two words.
pub fn one_of<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    named(text, all, name)
        .ok_or_else(|| format!("{:?} is none of {}", sanitise(text), choices(text, all, name)))
}

/// The one of `names` that `text` is most likely a slip for.
pub fn near_miss<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let text = plain(text)?;
    let slips = names
        .into_iter()
        .filter_map(|name| Some((strsim::osa_distance(&text, &plain(name)?), name)));
    slips.filter(|&(slips, name)| slips <= 1 + name.len() / 6).min_by_key(|it| it.0).map(|it| it.1)
}

pub(super) fn named<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Option<T> {
    let text = plain(text)?;
    all.iter().copied().find(|&it| plain(name(it)).as_ref() == Some(&text))
}

/// The names, and the one that `text` may have meant.
pub(super) fn choices<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> String {
    let names = Vec::from_iter(all.iter().copied().map(name));
    let guess =
        near_miss(text, names.iter().copied()).map(|name| format!("; did you mean {name}?"));
    names.join(", ") + &guess.unwrap_or_default()
}

fn plain(text: &str) -> Option<String> {
    let text = Some(text).filter(|text| text.len() <= LONGEST)?.to_ascii_lowercase();
    let text = match text.split_once(['-', '_', ' ']) {
        Some((first, second)) if !first.is_empty() && !second.is_empty() => {
            [first, second].concat()
        }
        _ => text,
    };
    Some(
        OTHER_NAMES
            .iter()
            .find(|(other, _)| *other == text)
            .map_or(text, |(_, name)| name.to_string()),
    )
}
