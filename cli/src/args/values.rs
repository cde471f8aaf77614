//! Turns the text of each option into a value that cannot be wrong.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use slide_engine::Heuristic;
use slide_report::Choice;

const MOST_THREADS: usize = 1024;

/// One of a library's named values.
pub(super) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        all.iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&text))
            .ok_or("no such value")
    };
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(find)
}

pub(super) fn heuristic() -> impl TypedValueParser<Value = Heuristic> {
    let value = |&known: &Heuristic| {
        PossibleValue::new(known.name())
            .aliases((known == Heuristic::Misplaced).then_some("hamming"))
    };
    PossibleValuesParser::new(Heuristic::ALL.iter().map(value))
        .try_map(|text| Choice::parse_heuristic(&text))
}

pub(super) fn distances(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(_), Ok(_)) => Err("a range has its smaller end first, as in 10..12"),
        _ => Err("expected a number of moves, or a range with both ends such as 10..12"),
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds.is_finite() && seconds > 0.0);
    let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    seconds.map(duration).ok_or("expected a number of seconds above 0, such as 2.5")
}

pub(super) fn bytes(text: &str) -> Result<u64, &'static str> {
    let size = text.parse::<bytesize::ByteSize>().ok().map(|size| size.as_u64());
    size.filter(|&bytes| bytes > 0).ok_or("expected a size above 0, such as 500M or 2GiB")
}

pub(super) fn threads(text: &str) -> Result<NonZero<usize>, String> {
    let threads =
        text.parse::<NonZero<usize>>().ok().filter(|threads| threads.get() <= MOST_THREADS);
    threads.ok_or_else(|| format!("expected a number from 1 to {MOST_THREADS}"))
}
