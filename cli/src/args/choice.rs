//! What `--algorithm` takes: `NAME[:HEURISTIC[:WEIGHT]]`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use slide_npuzzle::{Algorithm, Heuristic, Weight};

use super::values;

/// Each with its other spellings. `None` is `auto`.
const ALGORITHMS: [(Option<Algorithm>, &[&str]); 9] = [
    (None, &[]),
    (Some(Algorithm::Bfs), &[]),
    (Some(Algorithm::Bidirectional), &[]),
    (Some(Algorithm::Dfs), &[]),
    (Some(Algorithm::Iddfs), &[]),
    (Some(Algorithm::Ucs), &[]),
    (Some(Algorithm::AStar), &["a*"]),
    (Some(Algorithm::IdaStar), &["ida*"]),
    (Some(Algorithm::Greedy), &[]),
];

/// A search, as far as the user has spelled it out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    /// `None` is `auto`.
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) heuristic: Option<Heuristic>,
    pub(crate) weight: Option<Weight>,
}

impl Choice {
    pub(crate) fn is_informed(&self) -> bool {
        self.algorithm.is_some_and(Algorithm::is_informed)
    }

    pub(crate) fn is(&self, algorithm: Algorithm) -> bool {
        self.algorithm == Some(algorithm)
    }

    fn parse(text: &str) -> Result<Self, String> {
        let mut parts = text.splitn(3, ':').map(str::trim);
        let choice = Self {
            algorithm: algorithm(parts.next().unwrap_or_default())?,
            heuristic: parts.next().map(heuristic).transpose()?,
            weight: parts.next().map(values::weight).transpose()?,
        };
        if choice.heuristic.is_some() && !choice.is_informed() {
            Err("only astar, idastar and greedy take a heuristic".into())
        } else if choice.weight.is_some() && !choice.is(Algorithm::AStar) {
            Err("only astar takes a weight".into())
        } else {
            Ok(choice)
        }
    }
}

fn spellings() -> impl Iterator<Item = (Option<Algorithm>, PossibleValue)> {
    ALGORITHMS.into_iter().map(|(algorithm, aliases)| {
        (algorithm, PossibleValue::new(algorithm.map_or("auto", Algorithm::name)).aliases(aliases))
    })
}

fn algorithm(name: &str) -> Result<Option<Algorithm>, String> {
    let found = spellings().find(|(_, spelling)| spelling.matches(name, true));
    found.map(|(algorithm, _)| algorithm).ok_or_else(|| {
        let names = spellings().map(|(_, spelling)| spelling.get_name().to_owned());
        format!("the algorithms are {}", Vec::from_iter(names).join(", "))
    })
}

fn heuristic(name: &str) -> Result<Heuristic, String> {
    let all = || Heuristic::ALL.iter().copied();
    all().find(|known| known.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = Vec::from_iter(all().map(Heuristic::name)).join(", ");
        format!("the heuristics are {names}; a weight comes after one, as in astar:manhattan:2")
    })
}

/// Parses a [`Choice`], and tells `--help` and the shells the names that one can start with.
#[derive(Clone)]
pub(super) struct ChoiceParser {
    pub(super) offers_auto: bool,
}

impl TypedValueParser for ChoiceParser {
    type Value = Choice;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Choice, clap::Error> {
        Choice::parse.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let offered = spellings().filter(|(algorithm, _)| self.offers_auto || algorithm.is_some());
        Some(Box::new(offered.map(|(_, spelling)| spelling)))
    }
}
