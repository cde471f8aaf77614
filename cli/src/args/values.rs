//! Turns the text of each option into a value that cannot be wrong.

use std::num::NonZero;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use slide_npuzzle::{Algorithm, Heuristic, Weight};

const MOST_THREADS: usize = 1024;

/// `None` is `auto`.
const ALGORITHMS: [(Option<Algorithm>, &[&str]); 7] = [
    (None, &[]),
    (Some(Algorithm::Bfs), &[]),
    (Some(Algorithm::Bidirectional), &[]),
    (Some(Algorithm::Iddfs), &[]),
    (Some(Algorithm::AStar), &["a*"]),
    (Some(Algorithm::IdaStar), &["ida*"]),
    (Some(Algorithm::Greedy), &[]),
];

/// What `--algorithm` names: an algorithm, or `auto`.
#[derive(Clone, Copy)]
pub(crate) struct Choice(pub(crate) Option<Algorithm>);

impl Choice {
    fn possible_values() -> impl Iterator<Item = (Self, PossibleValue)> {
        let value = |(algorithm, aliases): (Option<Algorithm>, &'static [&str])| {
            (
                Self(algorithm),
                PossibleValue::new(algorithm.map_or("auto", Algorithm::name)).aliases(aliases),
            )
        };
        ALGORITHMS.into_iter().map(value)
    }

    fn named(name: &str) -> Result<Self, String> {
        let found = Self::possible_values().find(|(_, value)| value.matches(name, true));
        let names = || {
            Self::possible_values()
                .map(|(_, value)| value.get_name().to_owned())
                .collect::<Vec<_>>()
                .join(", ")
        };
        found.map(|(choice, _)| choice).ok_or_else(|| format!("the algorithms are {}", names()))
    }

    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::possible_values().map(|(_, value)| value))
            .try_map(|name| Self::named(&name))
    }
}

/// One item of `compare`'s list, such as `bfs` or `astar:misplaced`.
pub(super) fn contender(text: &str) -> Result<(Choice, Option<Heuristic>), String> {
    let Some((algorithm, heuristic)) = text.split_once(':') else {
        return Ok((Choice::named(text.trim())?, None));
    };
    let found =
        Heuristic::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(heuristic.trim()));
    let names = || Heuristic::ALL.iter().map(|known| known.name()).collect::<Vec<_>>().join(", ");
    let heuristic = found.ok_or_else(|| format!("the heuristics are {}", names()))?;
    match Choice::named(algorithm.trim())? {
        choice if choice.0.is_some_and(Algorithm::is_informed) => Ok((choice, Some(*heuristic))),
        _ => Err("only astar, idastar and greedy take a heuristic".into()),
    }
}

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

pub(super) fn weight(text: &str) -> Result<Weight, &'static str> {
    text.parse().ok().and_then(Weight::new).ok_or("a weight is a number from 1 to 1000000")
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
