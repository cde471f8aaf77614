//! The search: each level keeps the states with the lowest scores.

use fearless_simd::dispatch;
use fearless_simd::prelude::Simd;
use slide_engine::grid::{Direction, Metric};
use slide_engine::runtime::cpu::Instructions;

use super::network::Network;
use super::position::{Position, STRIDE};
use super::tour::{Branch, Tour};
use super::transpositions::TranspositionTable;
use crate::model::{Puzzle, Spot};

/// Levels with no new best score after which the beam has stalled.
pub(crate) const PATIENCE: usize = 100;
/// In the multi-tile metric a move ends at each turn. This price gave the fewest on 5x5 to 15x15.
const TURN_COST: i32 = 1500;

#[derive(Clone, Copy)]
pub(crate) struct State {
    /// Less the start's, and with what its turns cost.
    pub(crate) score: i32,
    pub(super) manhattan: i32,
    hash: u64,
    parent: u32,
    /// It wraps round.
    turns: u16,
    last_move: Option<Direction>,
}

pub(crate) struct Beam<'a, const ROW: usize = STRIDE> {
    network: &'a Network,
    pub(crate) states: Vec<State>,
    /// The paths to the states.
    pub(crate) tour: Tour<ROW>,
    children: Vec<State>,
    scores: Vec<i32>,
    seen: TranspositionTable,
    /// What each turn adds to a score.
    turn_cost: i32,
    /// Those of the last level's leader.
    turns: i32,
    /// The lowest score so far, turns aside, and the path to it.
    best: (i32, Branch),
    /// If it is set, the best state is instead the nearest, with a step of distance worth so many moves.
    step_worth: Option<i32>,
    pub(crate) is_solved: bool,
}

impl Beam<'_> {
    /// A state, three children with their scores, two tours and the hashes of a few levels.
    pub(crate) const BYTES_PER_STATE: u64 = 256;

    /// What a beam of any width takes besides: its board, a small table of hashes, and its moves.
    pub(crate) fn fixed_bytes(rows: usize, cells: usize) -> u64 {
        <Position>::bytes(rows) + ((16 << 10) + 128 * cells) as u64
    }
}

impl<'a, const ROW: usize> Beam<'a, ROW> {
    /// For a board whose rows fit in `ROW` cells with their walls, and levels of up to `width` states.
    pub(crate) fn new(network: &'a Network, puzzle: &Puzzle, width: usize) -> Self {
        let manhattan = puzzle.manhattan() as i32;
        let mut states = Vec::with_capacity(width);
        states.push(State { score: 0, manhattan, hash: 0, parent: 0, turns: 0, last_move: None });
        Self {
            network,
            states,
            tour: Tour::new(Position::new(puzzle)),
            children: Vec::with_capacity(3 * width + 1),
            scores: Vec::with_capacity(3 * width + 1),
            seen: TranspositionTable::new((4 * width).max(2048)),
            turn_cost: 0,
            turns: 0,
            best: (0, Branch::default()),
            step_worth: None,
            is_solved: manhattan == 0,
        }
    }

    /// The same, for moves counted in `metric`.
    pub(crate) fn in_metric(self, metric: Metric) -> Self {
        Self { turn_cost: if metric == Metric::Multi { TURN_COST } else { 0 }, ..self }
    }

    /// The same, for a board that it may solve only in part. The score is no judge of where to stop.
    pub(crate) fn by_distance(self, step_worth: i32) -> Self {
        let best = (step_worth * self.states[0].manhattan, Branch::default());
        Self { step_worth: Some(step_worth), best, ..self }
    }

    /// The same, where the tiles on these spots never move.
    pub(crate) fn around(mut self, walls: &[Spot]) -> Self {
        walls.iter().for_each(|&spot| self.tour.position.block(spot));
        self
    }

    /// Whether it has neither solved the board nor stalled.
    pub(crate) fn is_running(&self) -> bool {
        let best_depth = self.best.1.fork + self.best.1.moves.len();
        !self.is_solved && !self.states.is_empty() && self.tour.depth() < best_depth + PATIENCE
    }

    /// The solution, or else the path to the best state so far.
    pub(crate) fn best_path(&self) -> Vec<Direction> {
        self.tour.path(&self.best.1)
    }

    /// Goes on to a level of up to `width` states. Returns how many they were chosen from.
    pub(crate) fn advance(&mut self, width: usize) -> usize {
        dispatch!(Instructions::current().level, simd => self.expand(simd));
        let generated = self.children.len();
        self.select(width);
        let states = self.states.iter().enumerate();
        let ranked = match self.step_worth {
            Some(_) => states.min_by_key(|(_, state)| (state.manhattan, state.score)),
            None => states.min_by_key(|(_, state)| state.score),
        };
        if let Some((number, leader)) = ranked {
            let link = |state: &State| Some((state.parent as usize, state.last_move?));
            self.tour.grow(self.states.iter().filter_map(link));
            self.is_solved = leader.manhattan == 0;
            self.turns += i32::from(leader.turns.wrapping_sub(self.turns as u16) as i16);
            let score = match self.step_worth {
                Some(worth) => worth * leader.manhattan + self.tour.depth() as i32,
                None => leader.score.wrapping_sub(self.turns.wrapping_mul(self.turn_cost)),
            };
            if score < self.best.0 || self.is_solved {
                self.best = (score, self.tour.branch(number));
            }
        }
        generated
    }

    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S) {
        self.children.clear();
        self.tour.walk(
            #[inline(always)]
            |number, position| {
                let parent = self.states[number];
                for direction in Direction::ALL {
                    if parent.last_move != Some(direction.opposite())
                        && position.can_slide(direction)
                    {
                        let change = position.change(simd, self.network, direction);
                        let turns = u16::from(parent.last_move != Some(direction));
                        let cost = change.score + i32::from(turns) * self.turn_cost;
                        self.children.push(State {
                            score: parent.score.wrapping_add(cost),
                            turns: parent.turns.wrapping_add(turns),
                            manhattan: parent.manhattan + change.manhattan,
                            hash: parent.hash ^ change.hash,
                            parent: number as u32,
                            last_move: Some(direction),
                        });
                    }
                }
            },
        );
    }

    /// Makes the best new children the states, in the order of the tour.
    fn select(&mut self, width: usize) {
        self.states.clear();
        if let Some(&goal) = self.children.iter().find(|child| child.manhattan == 0) {
            return self.states.push(goal);
        }
        let mut cut = i32::MAX;
        if self.children.len() > width {
            self.scores.clear();
            self.scores.extend(self.children.iter().map(|child| child.score));
            cut = *self.scores.select_nth_unstable(width - 1).1;
        }
        let chosen = self.children.iter().filter(|it| it.score <= cut && self.seen.is_new(it.hash));
        self.states.extend(chosen.take(width));
    }
}
