use std::ops::RangeInclusive;
use std::sync::Arc;

use slide_engine::grid::{Metric, MoveOrder, Pieces};
use slide_engine::{Effort, Heuristic, Options, Sample, Weight};
use slide_npuzzle::{Board, Notation};
use slide_read::Framing;

use super::choice::Choice;
use super::names::{HEURISTICS, one_of};
use crate::wording::Wording;

/// All that a user can say about some boards and what to do with them.
#[derive(Clone, Default)]
pub struct Request {
    /// How errors name these settings.
    pub wording: Wording,
    /// How text holds the boards, with their size and goal. With no goal, a board has the one that
    /// its input states, or else the usual one.
    pub framing: Framing,
    /// What counts as a move. With none, each puzzle has its usual one.
    pub metric: Option<Metric>,
    /// How moves are written.
    pub notation: Notation,
    /// The field that holds each record's answer, where the framing keeps fields. With none, names tell.
    pub answer_field: Option<String>,
    /// The searches to run. With none, each kind of work has its default.
    pub algorithms: Vec<Choice>,
    /// The estimate that guides them.
    pub heuristic: Option<Heuristic>,
    /// Its weight in A*.
    pub weight: Option<Weight>,
    /// Whether breadth-first search tests a state for the goal only when it leaves the frontier.
    pub tests_late: Option<bool>,
    /// The order in which they try moves.
    pub move_order: Option<MoveOrder>,
    /// The rest: effort, limits and so on. A solver takes its options from [`options`](Self::options).
    pub options: Options,
    /// Most batches have one shape, and so one goal.
    pub(super) last_goal: Option<Arc<Board>>,
}

impl Request {
    /// The settings that [`set`](Self::set) takes.
    pub const NAMES: [&str; 10] = [
        "puzzle",
        "size",
        "metric",
        "notation",
        "effort",
        "algorithm",
        "heuristic",
        "weight",
        "goal_test",
        "move_order",
    ];

    /// One with nothing said yet.
    pub fn new(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }

    /// Reads the setting with that `name`. An algorithm is added to those there are.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        match name {
            "size" => self.framing.size = Some(text.parse().map_err(|error| format!("{error}"))?),
            "puzzle" => self.framing.pieces = Some(one_of(text, Pieces::ALL, Pieces::name)?),
            "metric" => self.metric = Some(one_of(text, Metric::ALL, Metric::name)?),
            "notation" => self.notation = one_of(text, Notation::ALL, Notation::name)?,
            "effort" => self.options.effort = one_of(text, Effort::ALL, Effort::name)?,
            "algorithm" => self.algorithms.push(text.parse()?),
            "heuristic" => self.heuristic = Some(one_of(text, HEURISTICS, Heuristic::name)?),
            "weight" => self.weight = Some(Choice::parse_weight(text)?),
            "goal_test" => {
                self.tests_late =
                    Some(one_of(text, &[false, true], |late| if late { "late" } else { "early" })?)
            }
            "move_order" => {
                self.move_order = Some(text.parse().map_err(|error| format!("{error}"))?)
            }
            _ => return Err(format!("there is no setting called {name}")),
        }
        Ok(())
    }

    /// What the cells of its boards show.
    pub fn pieces(&self) -> Pieces {
        self.framing.pieces.unwrap_or_default()
    }

    /// The heuristics that its boards list.
    pub fn heuristics(&self) -> &'static [Heuristic] {
        if self.pieces() == Pieces::Tiles { Heuristic::ALL } else { slide_blocks::HEURISTICS }
    }

    /// What the solver is to be told.
    pub fn options(&self) -> Options {
        let mut options = self.options.clone();
        options.move_order = self.move_order.unwrap_or_default();
        options
    }

    /// The boards that a scramble draws from.
    pub fn sample(
        &self,
        distances: Option<RangeInclusive<u64>>,
        unsolvable: bool,
    ) -> Result<Sample, String> {
        match (distances, unsolvable) {
            (Some(_), true) => Err(self
                .wording
                .say("--distance is to the goal, which an --unsolvable board never reaches")),
            (Some(distances), false) => Ok(Sample::AtDistance(distances)),
            (None, true) => Ok(Sample::Unsolvable),
            (None, false) => Ok(Sample::Solvable),
        }
    }
}
