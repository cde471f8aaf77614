//! Solves one outer line by beam search.

use slide_engine::StopReason;
use slide_engine::grid::Direction;

use super::beam::{BackPointer, SearchTree, TranspositionTable};
use super::construct::solve_lines;
use super::line_states::{State, States};
use super::partial::PartialSolution;
use super::potential::Potential;
use crate::model::Area;
use crate::runtime::{Budget, mix};

/// How much potential a move is worth, in choosing among states that finish at different levels.
const POTENTIAL_PER_MOVE: i32 = Potential::UNIT * 3 / 4;
/// Levels that the beam goes on for after the first state finishes.
const OVERTIME: usize = 16;
/// Levels with no new best score after which the beam is taken to be stuck.
const PATIENCE: usize = 30;
const MOST_SURVIVORS: usize = 128;
/// A line that takes more levels than this for each cell of the board is finished plainly.
const LEVELS_PER_CELL: usize = 16;
/// On a larger area the line beam stalls too often to gain anything.
pub(super) const LARGEST_AREA: usize = 1024;
/// On a longer area it takes many times as long for little gain, and its survivors are large.
const LONGEST_SIDE: usize = 64;

pub(super) fn suits_line_beam(area: Area) -> bool {
    area.cells() <= LARGEST_AREA && area.rows().max(area.columns()) <= LONGEST_SIDE
}

/// The most memory that each state of the beam's width takes, on a board of `cells` cells.
pub(super) fn bytes_per_state(cells: usize) -> u64 {
    let back_pointers = LEVELS_PER_CELL * size_of::<BackPointer>();
    let (boards, lists) = (8, 16 * size_of::<State>());
    (cells.min(LARGEST_AREA) * (back_pointers + boards) + lists) as u64
}

/// A state that can be traced back, and its worth. Lower is better.
#[derive(Clone, Copy)]
struct Mark {
    score: i32,
    level: usize,
    back: BackPointer,
}

struct Beam {
    width: usize,
    states: States,
    current: Vec<State>,
    candidates: Vec<State>,
    /// Each candidate's score, above its number.
    ranking: Vec<u64>,
    tree: SearchTree,
    seen: TranspositionTable,
    placings: TranspositionTable,
    finished: Vec<Mark>,
    best: Mark,
}

/// Solves the next line of `seeds`, which are different ways to the same unsolved area. Returns
/// some ways to the smaller area, the most promising first.
pub(super) fn solve_line(
    seeds: &[PartialSolution],
    width: usize,
    budget: &Budget,
) -> Result<Vec<PartialSolution>, StopReason> {
    let frame = seeds[0].next_line();
    let mut beam = Beam::new(States::new(frame, width + seeds.len()), width);
    let shortest = seeds.iter().map(|seed| seed.moves.len()).min().unwrap_or(0);
    while beam.tree.levels() < LEVELS_PER_CELL * seeds[0].puzzle.shape.cells() {
        beam.expand(budget)?;
        // A seed joins when the others have made as many moves as it has.
        let moves_made = shortest + beam.tree.levels();
        for (number, seed) in
            seeds.iter().enumerate().filter(|(_, seed)| seed.moves.len() == moves_made)
        {
            let (state, score) = beam.states.seed(seed, number);
            beam.offer(state, score);
        }
        if !beam.select() {
            break;
        }
    }

    let follow = |mark: &Mark| {
        let (seed, moves) = beam.tree.path(mark.level, mark.back);
        let mut partial = seeds[seed].clone();
        moves.into_iter().for_each(|direction| partial.play(frame.real_direction(direction)));
        partial
    };
    if beam.finished.is_empty() {
        let mut partial = follow(&beam.best);
        solve_lines(&mut partial, |partial| partial.unsolved != frame.rest(), || Ok(()))?;
        return Ok(vec![partial]);
    }
    beam.finished.sort_by_key(|mark| mark.score);
    let survivors = beam.finished.iter().take((width / 16).clamp(1, MOST_SURVIVORS));
    Ok(survivors.map(|mark| PartialSolution { unsolved: frame.rest(), ..follow(mark) }).collect())
}

impl Beam {
    fn new(states: States, width: usize) -> Self {
        Self {
            width,
            states,
            current: Vec::new(),
            candidates: Vec::new(),
            ranking: Vec::new(),
            tree: SearchTree::default(),
            seen: TranspositionTable::new(8 * width + 256),
            placings: TranspositionTable::new(2 * width),
            finished: Vec::new(),
            best: Mark { score: i32::MAX, level: 0, back: BackPointer::seed(0) },
        }
    }

    fn expand(&mut self, budget: &Budget) -> Result<(), StopReason> {
        self.candidates.clear();
        self.ranking.clear();
        let allowed = self.current.len().min(budget.allow(self.width as u64)? as usize);
        if allowed < self.current.len() {
            budget.curtail(StopReason::Nodes);
        }
        let mut generated = 0;
        for number in 0..allowed {
            for direction in Direction::ALL {
                if let Some((child, score)) =
                    self.states.child(&self.current[number], number, direction)
                {
                    self.offer(child, score);
                    generated += 1;
                }
            }
        }
        budget.spend(allowed as u64, generated, self.current.len() + self.candidates.len());
        Ok(())
    }

    #[inline(always)]
    fn offer(&mut self, state: State, score: i32) {
        if state.line_distance > 0 {
            self.ranking.push((score as u64) << 32 | self.candidates.len() as u64);
            self.candidates.push(state);
        } else if self.seen.is_new(state.hash) {
            let level = self.tree.levels();
            self.finished.push(Mark {
                score: state.potential + POTENTIAL_PER_MOVE * level as i32,
                level,
                back: state.back,
            });
        }
    }

    /// Makes the best candidates the next level. False if the search is over.
    fn select(&mut self) -> bool {
        self.ranking.sort_unstable();
        let (level, candidate) =
            (self.tree.levels(), |key: u64| self.candidates[key as u32 as usize]);
        let Some(&first) = self.ranking.first() else { return false };
        if ((first >> 32) as i32) < self.best.score {
            self.best = Mark { score: (first >> 32) as i32, level, back: candidate(first).back };
        }
        if level > self.best.level + PATIENCE
            || self.finished.first().is_some_and(|first| level >= first.level + OVERTIME)
        {
            return false;
        }

        // One state for each placing of the line's tiles and the blank. Otherwise copies of one idea
        // that differ only elsewhere would fill the beam.
        let is_fresh = |state: &State| {
            let placing = state.line_hash
                ^ mix((level as u64) << 32
                    | (state.blank.row as u64) << 16
                    | state.blank.column as u64);
            !self.placings.has(placing)
                && self.seen.is_new(state.hash)
                && self.placings.is_new(placing)
        };
        let mut next: Vec<_> = self
            .ranking
            .iter()
            .map(|&key| candidate(key))
            .filter(is_fresh)
            .take(self.width)
            .collect();
        self.states.realise(&self.current, &mut next);
        self.tree.push(next.iter().map(|state| state.back).collect());
        self.current = next;
        true
    }
}
