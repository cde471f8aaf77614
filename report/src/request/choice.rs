//! What `algorithm` takes: `NAME[:HEURISTIC[:WEIGHT]]`.

use std::str::FromStr;

use slide_engine::{Algorithm, Heuristic, Weight};
use slide_read::sanitise;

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
const NO_HEURISTIC: &str = "only astar, idastar and greedy take a heuristic";

/// A search, as far as the user has spelled it out, such as `astar:manhattan`. The default is `auto`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice {
    /// `None` is `auto`.
    pub(super) algorithm: Option<Algorithm>,
    pub(super) heuristic: Option<Heuristic>,
    pub(super) weight: Option<Weight>,
}

impl Choice {
    /// A*, with nothing more said.
    pub(super) const ASTAR: Self =
        Self { algorithm: Some(Algorithm::AStar), heuristic: None, weight: None };

    /// The names that one can start with, `auto` first, each with its other spellings.
    pub fn spellings() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        ALGORITHMS.into_iter().map(|(it, aliases)| (it.map_or("auto", Algorithm::name), aliases))
    }

    /// Reads the name of a heuristic.
    pub fn parse_heuristic(text: &str) -> Result<Heuristic, String> {
        let text = if text.eq_ignore_ascii_case("hamming") { "misplaced" } else { text };
        one_of(text, Heuristic::ALL, Heuristic::name)
    }

    /// Reads a weight for A*.
    pub fn parse_weight(text: &str) -> Result<Weight, &'static str> {
        text.parse().ok().and_then(Weight::new).ok_or("a weight is a number from 1 to 1000000")
    }

    /// The same search, guided by the caller's own heuristic.
    pub fn with_own_heuristic(self) -> Result<Self, &'static str> {
        match self.heuristic {
            _ if !self.is_informed() => Err(NO_HEURISTIC),
            Some(_) => Err("the algorithm names a heuristic already"),
            None => Ok(Self { heuristic: Some(Heuristic::Own), ..self }),
        }
    }

    pub(super) fn is_informed(&self) -> bool {
        self.algorithm.is_some_and(Algorithm::is_informed)
    }

    pub(super) fn is(&self, algorithm: Algorithm) -> bool {
        self.algorithm == Some(algorithm)
    }
}

impl FromStr for Choice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.splitn(3, ':').map(str::trim);
        let heuristic = |text| {
            let advice = "a weight comes after one, as in astar:manhattan:2";
            Self::parse_heuristic(text).map_err(|cause| format!("the heuristic {cause}; {advice}"))
        };
        let choice = Self {
            algorithm: algorithm(parts.next().unwrap_or_default())?,
            heuristic: parts.next().map(heuristic).transpose()?,
            weight: parts.next().map(Self::parse_weight).transpose()?,
        };
        if choice.heuristic.is_some() && !choice.is_informed() {
            Err(NO_HEURISTIC.into())
        } else if choice.weight.is_some() && !choice.is(Algorithm::AStar) {
            Err("only astar takes a weight".into())
        } else {
            Ok(choice)
        }
    }
}

fn algorithm(text: &str) -> Result<Option<Algorithm>, String> {
    let found = Choice::spellings().position(|(name, aliases)| {
        [name].iter().chain(aliases).any(|spelling| spelling.eq_ignore_ascii_case(text))
    });
    found.map(|index| ALGORITHMS[index].0).ok_or_else(|| {
        let names = Vec::from_iter(Choice::spellings().map(|(name, _)| name));
        format!("the algorithms are {}", names.join(", "))
    })
}

/// The one of `all` that is called `text`, in either case.
pub(super) fn one_of<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let names = || all.iter().copied().map(name);
    let found = names().position(|name| name.eq_ignore_ascii_case(text)).map(|index| all[index]);
    found.ok_or_else(|| {
        format!("{:?} is none of {}", sanitise(text), Vec::from_iter(names()).join(", "))
    })
}
