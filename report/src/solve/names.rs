use slide_engine::{Algorithm, Heuristic, Method, OwnHeuristic};
use slide_read::sanitise;

use crate::puzzle::Answer;

/// What the output calls a method.
#[derive(Clone, Copy)]
pub(crate) struct Names {
    pub(crate) algorithm: &'static str,
    pub(crate) heuristic: Option<&'static str>,
    pub(crate) weight: Option<f64>,
}

impl Names {
    pub(crate) fn of(method: Method) -> Self {
        let Method::Named(algorithm, heuristic) = method else {
            return Self { algorithm: "auto", heuristic: None, weight: None };
        };
        let weight = match algorithm {
            Algorithm::WeightedAStar(weight) => Some(weight.get()),
            _ => None,
        };
        Self {
            algorithm: algorithm.name(),
            heuristic: algorithm.is_informed().then(|| heuristic.name()),
            weight,
        }
    }

    /// With the heuristic that `answer` really used, which `auto` chooses for itself.
    pub(crate) fn in_answer(method: Method, answer: &Answer) -> Self {
        Self { heuristic: answer.heuristic.map(Heuristic::name), ..Self::of(method) }
    }

    /// As `--algorithm` takes it, such as `astar:manhattan:2`. The caller's `own` heuristic has its name.
    pub(crate) fn label(self, own: Option<&OwnHeuristic>) -> String {
        let own = own.filter(|_| self.heuristic == Some(Heuristic::Own.name()));
        let name = own.map(OwnHeuristic::name).or(self.heuristic);
        let heuristic = name.map(|name| format!(":{}", sanitise(name))).unwrap_or_default();
        let weight = self.weight.map(|weight| format!(":{weight}")).unwrap_or_default();
        format!("{}{heuristic}{weight}", self.algorithm)
    }
}
