//! Puts an algorithm together with the options that tune it, and says where they do not fit.

use slide_npuzzle::{Algorithm, Heuristic, Method, MoveOrder, Weight};

use super::choice::Choice;
use crate::wording::Wording;

/// The options that tune a named algorithm, each `None` unless the user gave it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Guidance {
    /// The estimate that guides a search.
    pub heuristic: Option<Heuristic>,
    /// The weight of that estimate in A*.
    pub weight: Option<Weight>,
    /// Whether breadth-first search tests a state for the goal only when it leaves the frontier.
    pub tests_late: Option<bool>,
    /// The order in which moves are tried.
    pub move_order: Option<MoveOrder>,
    /// Whether a proof is wanted.
    pub optimal: bool,
    /// How errors name these options.
    pub wording: Wording,
}

/// What is to run.
#[non_exhaustive]
pub struct Settled<T> {
    /// The search, or the searches.
    pub chosen: T,
    /// Why an option does nothing, for each that scripts may count on being let through.
    pub idle: Vec<String>,
}

impl Guidance {
    /// The one search that `solve` runs.
    pub fn for_solve(&self, choice: Option<Choice>) -> Result<Settled<Method>, String> {
        let choice = choice.or(self.weight.and(Some(Choice::ASTAR))).unwrap_or_default();
        let is_strict = choice.heuristic.is_some() || self.idle_weight(&[choice]).is_some();
        let idle = self.check(&[choice], is_strict)?;
        let cause = match self.method(choice) {
            Method::Named(Algorithm::Dfs | Algorithm::Greedy | Algorithm::WeightedAStar(_), _)
                if self.optimal =>
            {
                "--optimal needs an algorithm that can prove a solution shortest; dfs, greedy and weighted A* cannot"
            }
            Method::Named(_, Heuristic::Own) if self.optimal => {
                "--optimal needs a proof, and nothing is proven on the word of your own heuristic"
            }
            chosen => return Ok(Settled { chosen, idle }),
        };
        Err(self.wording.say(cause))
    }

    /// The searches that `compare` runs. An option goes to each that can take it.
    pub fn for_compare(&self, choices: &[Choice]) -> Result<Settled<Vec<Method>>, String> {
        let chosen = choices.iter().map(|&choice| self.method(choice)).collect();
        Ok(Settled { chosen, idle: self.check(choices, false)? })
    }

    /// The one search that `trace` watches.
    pub fn for_trace(&self, choice: Choice) -> Result<(Algorithm, Heuristic), String> {
        match self.method(choice) {
            Method::Named(algorithm, heuristic) => {
                self.check(&[choice], true).map(|_| (algorithm, heuristic))
            }
            _ => Err(format!(
                "auto is no one search, so it cannot be traced; name one, as in {}",
                self.wording.setting("algorithm", "astar")
            )),
        }
    }

    fn method(&self, choice: Choice) -> Method {
        let algorithm = match (choice.algorithm, choice.weight.or(self.weight)) {
            (None, _) => return Method::Auto,
            (Some(Algorithm::AStar), Some(weight)) if weight.get() > 1.0 => {
                Algorithm::WeightedAStar(weight)
            }
            (Some(Algorithm::Bfs), _) if self.tests_late == Some(true) => Algorithm::LateBfs,
            (Some(algorithm), _) => algorithm,
        };
        Method::Named(algorithm, choice.heuristic.or(self.heuristic).unwrap_or_default())
    }

    /// Refuses an option that none of the `choices` can take. An idle heuristic or weight that was
    /// always let through is only reported.
    fn check(&self, choices: &[Choice], is_strict: bool) -> Result<Vec<String>, String> {
        let has = |algorithm| choices.iter().any(|choice| choice.is(algorithm));
        let say = |reason| self.wording.say(reason);
        if self.tests_late.is_some() && !has(Algorithm::Bfs) {
            return Err(say("--goal-test is for --algorithm bfs; no other search has the choice"));
        }
        if self.move_order.is_some() && choices.iter().all(|choice| choice.algorithm.is_none()) {
            return Err(say(
                "--move-order needs a named --algorithm, such as bfs; auto has its own order",
            ));
        }
        let mut idle = [self.idle_weight(choices), self.idle_heuristic(choices)]
            .into_iter()
            .flatten()
            .map(say);
        if is_strict || has(Algorithm::Dfs) || has(Algorithm::Ucs) {
            idle.next().map_or(Ok(Vec::new()), Err)
        } else {
            Ok(idle.collect())
        }
    }

    /// Why the heuristic would do nothing.
    fn idle_heuristic(&self, choices: &[Choice]) -> Option<&'static str> {
        let given = self.heuristic?;
        let informed = || choices.iter().filter(|choice| choice.is_informed());
        if informed().any(|choice| choice.heuristic.is_none_or(|own| own == given)) {
            None
        } else if informed().next().is_some() {
            Some("--heuristic would do nothing, since --algorithm names another heuristic")
        } else if choices.iter().all(|choice| choice.algorithm.is_none()) {
            Some(
                "auto chooses its own heuristic; --heuristic is for --algorithm astar, idastar or greedy",
            )
        } else {
            Some("--heuristic is for --algorithm astar, idastar or greedy; the others use none")
        }
    }

    /// Why the weight would do nothing.
    fn idle_weight(&self, choices: &[Choice]) -> Option<&'static str> {
        let given = self.weight?;
        let astars = || choices.iter().filter(|choice| choice.is(Algorithm::AStar));
        if astars().any(|choice| choice.weight.is_none_or(|own| own == given)) {
            None
        } else if astars().next().is_some() {
            Some("--weight would do nothing, since --algorithm names another weight")
        } else {
            Some("--weight is for --algorithm astar")
        }
    }
}
