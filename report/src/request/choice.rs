//! What `algorithm` takes: `NAME[:HEURISTIC[:WEIGHT]]`.

use std::str::FromStr;

use slide_engine::{Algorithm, Heuristic, Weight};

use super::names::{HEURISTICS, choices, named, one_of};

/// `None` is `auto`.
const ALGORITHMS: [Option<Algorithm>; 10] = [
    None,
    Some(Algorithm::Bfs),
    Some(Algorithm::Bidirectional),
    Some(Algorithm::Dfs),
    Some(Algorithm::Iddfs),
    Some(Algorithm::Ucs),
    Some(Algorithm::AStar),
    Some(Algorithm::IdaStar),
    Some(Algorithm::Korf),
    Some(Algorithm::Greedy),
];
const NO_HEURISTIC: &str = "only astar, idastar, korf and greedy take a heuristic";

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

    /// The names that one can start with, `auto` first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        ALGORITHMS.into_iter().map(name)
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
            let advice = "; a weight comes after one, as in astar:manhattan:2";
            one_of(text, HEURISTICS, Heuristic::name).map_err(|cause| {
                let advice = if text.parse::<f64>().is_ok() { advice } else { "" };
                format!("the heuristic {cause}{advice}")
            })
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
    named(text, &ALGORITHMS, name)
        .ok_or_else(|| format!("the algorithms are {}", choices(text, &ALGORITHMS, name)))
}

fn name(algorithm: Option<Algorithm>) -> &'static str {
    algorithm.map_or("auto", Algorithm::name)
}
