//! Runs the contenders of a comparison, and adds up what they cost.

use std::num::NonZero;
use std::time::Duration;

use slide_npuzzle::{
    Algorithm, Answer, Board, Error, Heuristic, Method, Options, Profile, Solver, StopReason,
};

use crate::args::Compare;
use crate::system::{heap, memory};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const DEFAULT_MEMORY: u64 = 1 << 30;

/// One row of a comparison. It has a solver of its own, so that it alone pays for its tables.
pub(crate) struct Contender {
    pub(crate) method: Method,
    solver: Solver,
}

pub(crate) struct Run {
    pub(crate) answer: Answer,
    pub(crate) peak_bytes: u64,
}

/// The options for every search of a comparison: one thread, and limits that make it end.
pub(crate) fn options(args: &Compare) -> Options {
    let mut options = args.resources.options();
    options.threads = Some(NonZero::<usize>::MIN);
    options.limits.time = options.limits.time.or(Some(DEFAULT_TIME));
    if args.resources.memory_limit.is_none() {
        options.limits.memory =
            options.limits.memory.min(Some(memory::for_searches(DEFAULT_MEMORY)));
    }
    options
}

impl Contender {
    pub(crate) fn all(args: &Compare, options: &Options) -> Vec<Self> {
        let contender = |&(choice, heuristic)| Self {
            method: args.guidance.method(choice, heuristic),
            solver: Solver::new(options.clone()),
        };
        args.algorithm.iter().map(contender).collect()
    }

    pub(crate) fn run(&self, board: &Board, goal: &Board) -> Result<Run, Error> {
        let tables_before = self.solver.table_bytes();
        let (answer, heap_bytes) =
            heap::peak_during(|| self.solver.solve_with(self.method, board, goal));
        Ok(Run {
            answer: answer?,
            peak_bytes: heap_bytes + tables_before.max(self.solver.table_bytes()),
        })
    }

    /// Expansions by depth. `auto` has none, since it is no one search.
    pub(crate) fn profile(&self, board: &Board, goal: &Board) -> Option<Profile> {
        let Method::Named(algorithm, heuristic) = self.method else { return None };
        self.solver.profile(algorithm, heuristic, board, goal).ok().flatten()
    }
}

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

    /// As `--algorithm` takes it, such as `astar:manhattan`.
    pub(crate) fn label(self) -> String {
        let heuristic = self.heuristic.map(|name| format!(":{name}")).unwrap_or_default();
        let weight = self.weight.map(|weight| format!(" ×{weight}")).unwrap_or_default();
        format!("{}{heuristic}{weight}", self.algorithm)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    fn add(&mut self, value: Option<f64>) {
        self.sum += value.unwrap_or(0.0);
        self.count += u64::from(value.is_some());
    }

    pub(crate) fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

/// One contender's costs over some solvable boards. Runs that were stopped count with what they
/// had spent, and have no length.
#[derive(Clone, Copy, Default)]
pub(crate) struct Means {
    pub(crate) boards: u64,
    pub(crate) shortest: u64,
    pub(crate) stopped: u64,
    pub(crate) last_reason: Option<StopReason>,
    pub(crate) length: Mean,
    pub(crate) expanded: Mean,
    pub(crate) generated: Mean,
    pub(crate) stored: Mean,
    pub(crate) peak_bytes: Mean,
    pub(crate) seconds: Mean,
    pub(crate) branching: Mean,
}

impl Run {
    pub(crate) fn branching(&self) -> Option<f64> {
        self.answer.costs.branching(self.answer.length()?)
    }
}

impl Means {
    pub(crate) fn add(&mut self, run: &Run) {
        let (answer, costs) = (&run.answer, run.answer.costs);
        self.boards += 1;
        self.shortest += u64::from(answer.is_shortest());
        self.stopped += u64::from(answer.stopped.is_some());
        self.last_reason = answer.stopped.or(self.last_reason);
        self.length.add(answer.length().map(|length| length as f64));
        self.expanded.add(Some(costs.expanded as f64));
        self.generated.add(Some(costs.generated as f64));
        self.stored.add(Some(costs.stored as f64));
        self.peak_bytes.add(Some(run.peak_bytes as f64));
        self.seconds.add(Some(costs.elapsed.as_secs_f64()));
        self.branching.add(run.branching());
    }
}
