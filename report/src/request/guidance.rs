//! Puts an algorithm together with the options that tune it, and says where they do not fit.

use slide_blocks::BLOCKING;
use slide_engine::grid::Pieces;
use slide_engine::{Algorithm, Heuristic, Method};

use super::choice::Choice;
use super::settings::Request;

/// What is compared unless the user says, on tiles and on whole pieces.
const COMPARED: [[&str; 3]; 2] =
    [["bfs", "astar:misplaced", "astar:manhattan"], ["bfs", "astar:blocking", "astar:patterns"]];

impl Request {
    /// The one search that solves. A heuristic or a weight alone asks for A*.
    pub fn method(&self) -> Result<Method, String> {
        let is_guided = self.heuristic.is_some() || self.weight.is_some();
        let choice = self
            .algorithms
            .first()
            .copied()
            .or(is_guided.then_some(Choice::ASTAR))
            .unwrap_or_default();
        self.check(&[choice])?;
        let cause = match self.settled(choice) {
            Method::Named(Algorithm::Dfs | Algorithm::Greedy | Algorithm::WeightedAStar(_), _)
                if self.options.optimal =>
            {
                "--optimal needs an algorithm that can prove a solution shortest; dfs, greedy and weighted A* cannot"
            }
            Method::Named(_, Heuristic::Own) if self.options.optimal => {
                "--optimal needs a proof, and nothing is proven on the word of your own heuristic"
            }
            chosen => return Ok(chosen),
        };
        Err(self.wording.say(cause))
    }

    /// The searches that are compared. An option goes to each that can take it.
    pub fn methods(&self) -> Result<Vec<Method>, String> {
        let usual = || {
            COMPARED[usize::from(self.pieces() != Pieces::Tiles)]
                .iter()
                .map(|name| name.parse())
                .collect()
        };
        let choices = if self.algorithms.is_empty() {
            usual()
        } else {
            Ok::<_, String>(self.algorithms.clone())
        }?;
        self.check(&choices).map(|()| choices.iter().map(|&choice| self.settled(choice)).collect())
    }

    /// The one search that is traced, which is A* unless another is named.
    pub fn traced(&self) -> Result<(Algorithm, Heuristic), String> {
        let choice = self.algorithms.first().copied().unwrap_or(Choice::ASTAR);
        match self.settled(choice) {
            Method::Named(algorithm, heuristic) => {
                self.check(&[choice]).map(|()| (algorithm, heuristic))
            }
            _ => Err(format!(
                "auto is no one search, so it cannot be traced; name one, as in {}",
                self.wording.setting("algorithm", "astar")
            )),
        }
    }

    fn settled(&self, choice: Choice) -> Method {
        let algorithm = match (choice.algorithm, choice.weight.or(self.weight)) {
            (None, _) => return Method::Auto,
            (Some(Algorithm::AStar), Some(weight)) if weight.get() > 1.0 => {
                Algorithm::WeightedAStar(weight)
            }
            (Some(Algorithm::Bfs), _) if self.tests_late == Some(true) => Algorithm::LateBfs,
            (Some(algorithm), _) => algorithm,
        };
        let usual = if self.pieces() == Pieces::Tiles { Heuristic::default() } else { BLOCKING };
        Method::Named(algorithm, choice.heuristic.or(self.heuristic).unwrap_or(usual))
    }

    /// Refuses an option that none of the `choices` can take.
    fn check(&self, choices: &[Choice]) -> Result<(), String> {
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
        self.idle_weight(choices).or(self.idle_heuristic(choices)).map(say).map_or(Ok(()), Err)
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
                "auto chooses its own heuristic; --heuristic is for --algorithm astar, idastar, korf or greedy",
            )
        } else {
            Some(
                "--heuristic is for --algorithm astar, idastar, korf or greedy; the others use none",
            )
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
