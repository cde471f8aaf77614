//! Turns the text of each option into a value that cannot be wrong.

use std::ffi::OsStr;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use slide_report::Choice;

const MOST_THREADS: usize = 1024;

/// A parser that also tells `--help` and the shells its names. It may take other spellings of them.
#[derive(Clone)]
struct Listed<P>(Vec<&'static str>, P);

impl<P: TypedValueParser> TypedValueParser for Listed<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.1.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().copied().map(PossibleValue::new)))
    }
}

/// One of a library's named values.
pub(super) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    Listed(all.iter().copied().map(name).collect(), move |text: &str| {
        slide_report::one_of(text, all, name)
    })
}

pub(super) fn choice(offers_auto: bool) -> impl TypedValueParser<Value = Choice> {
    Listed(Choice::names().skip(usize::from(!offers_auto)).collect(), str::parse::<Choice>)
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
    // In capitals, `M` would be months.
    let with_units =
        || humantime::parse_duration(&text.to_ascii_lowercase()).ok().filter(|it| !it.is_zero());
    seconds
        .map(duration)
        .or_else(with_units)
        .ok_or("expected seconds above 0, or a time such as 500ms, 2s, 5m or 1h30m")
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

pub(super) fn letters(text: &str) -> Result<[char; 4], &'static str> {
    let letters = <[char; 4]>::try_from(Vec::from_iter(text.chars())).ok();
    let differ = |all: &[char; 4]| (1..4).all(|at| !all[..at].contains(&all[at]));
    letters.filter(differ).ok_or("expected four different letters, for up, down, left and right")
}
