//! The boards to learn from, and the playing of them.

use std::ops::RangeInclusive;

use slide_engine::grid::{Direction, Goal, Layout, Shape};
use slide_engine::runtime::Random;

use super::gradient::Gradient;
use super::lessons::{RIVALS, SCALE, pace, rank};
use crate::learned::{Beam, Network};
use crate::model::{Area, Board, Puzzle};
use crate::testing::boards;

/// Narrow beams give the most lessons in a second, and what they teach serves wide ones.
const WIDTH: usize = 100;
/// The last levels of an unfinished path teach nothing, since nothing has come of them yet.
const UNSETTLED: usize = 30;

/// On longer boards far tiles must count for more than their moves, or they get left behind.
const LONGEST_PACED: usize = 10;

/// A kind of board. A side's lengths are equally likely.
pub(super) struct Course {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    /// Of four boards, how many are shuffled by a walk and so have their tiles nearer home.
    walks: usize,
}

/// Turned shapes need no courses, as the network is the same every way round.
pub(super) const COURSES: [Course; 10] = [
    Course { rows: 4..=6, columns: 5..=7, walks: 1 },
    Course { rows: 6..=7, columns: 6..=7, walks: 1 },
    Course { rows: 6..=8, columns: 7..=8, walks: 1 },
    Course { rows: 5..=9, columns: 8..=9, walks: 1 },
    Course { rows: 8..=10, columns: 9..=10, walks: 0 },
    Course { rows: 9..=14, columns: 10..=14, walks: 0 },
    Course { rows: 12..=18, columns: 14..=18, walks: 1 },
    Course { rows: 8..=28, columns: 18..=28, walks: 4 },
    Course { rows: 3..=6, columns: 7..=20, walks: 1 },
    Course { rows: 2..=3, columns: 10..=36, walks: 2 },
];

#[derive(Default)]
pub(super) struct Tally {
    pub(super) moves: usize,
    /// How far those moves lowered the Manhattan distance.
    pub(super) steps: i64,
    pub(super) solved: usize,
    pub(super) stalled: usize,
}

pub(super) struct Player {
    course: Course,
    random: Random,
    /// A board that the last round had no time to finish.
    unfinished: Option<Puzzle>,
    /// Of the last round.
    pub(super) gradient: Gradient,
    pub(super) tally: Tally,
}

impl Player {
    pub(super) fn new(course: Course, random: Random) -> Self {
        Self {
            course,
            random,
            unfinished: None,
            gradient: Gradient::new(),
            tally: Tally::default(),
        }
    }

    /// Plays about so many `levels`, on new boards no longer than `longest`.
    pub(super) fn play(&mut self, network: &Network, mut levels: usize, longest: usize) {
        self.gradient.0.fill(0);
        while levels > 2 * UNSETTLED {
            let mut puzzle = self.unfinished.take().unwrap_or_else(|| self.new_board(longest));
            let (mut beam, mut rivals) = (<Beam>::new(network, &puzzle, WIDTH), Vec::new());
            while beam.is_running() && rivals.len() < levels {
                rivals.push(self.draw_rivals(&beam).map(|number| beam.tour.branch(number)));
                beam.advance(WIDTH);
            }
            levels -= rivals.len().max(1);

            let mut path = beam.best_path();
            if !beam.is_solved {
                path.truncate(path.len().saturating_sub(UNSETTLED));
            }
            rank(&mut self.gradient, network, &puzzle, &path, &rivals);
            if puzzle.shape.rows().max(puzzle.shape.columns()) <= LONGEST_PACED {
                pace(&mut self.gradient, network, &puzzle, &path);
            }

            self.tally.steps += i64::from(puzzle.manhattan());
            path.iter().for_each(|&direction| puzzle.slide(direction));
            self.tally.steps -= i64::from(puzzle.manhattan());
            self.tally.moves += path.len();
            match (beam.is_running(), beam.is_solved) {
                (true, _) => self.unfinished = Some(puzzle),
                (_, true) => self.tally.solved += 1,
                _ => self.tally.stalled += 1,
            }
        }
    }

    /// Draws states by the softmax of their scores, each from its own share of the odds.
    fn draw_rivals(&mut self, beam: &Beam) -> [usize; RIVALS] {
        let lowest = beam.states.iter().map(|state| state.score).min().unwrap_or(0);
        let (mut total, mut running) = (0.0, Vec::with_capacity(WIDTH));
        for state in &beam.states {
            total += exp(f64::from(lowest - state.score) / f64::from(SCALE));
            running.push(total);
        }
        let offset = self.random.fraction();
        std::array::from_fn(|share| {
            let drawn = (share as f64 + offset) / RIVALS as f64 * total;
            running.partition_point(|&sum| sum < drawn)
        })
    }

    fn new_board(&mut self, longest: usize) -> Puzzle {
        let Self { course, random, .. } = self;
        let [rows, columns] = [&course.rows, &course.columns]
            .map(|sides| (sides.start() + random.below(sides.clone().count())).min(longest));
        let shape = Shape::new(rows, columns).expect("courses have real shapes");
        // A beam from the goal ends where the blank started, which is anywhere.
        let mut tiles = Layout::BlankLast.tiles(shape);
        if random.below(2) == 0 {
            random.shuffle(&mut tiles);
        }
        let goal = Board::new(shape, &tiles).expect("each tile is there once");
        if random.below(4) >= course.walks {
            let board = boards(&goal, random.below(1 << 30) as u64)();
            return Puzzle::new(&board, &Goal::new(&goal));
        }
        let mut puzzle = Puzzle::new(&goal, &Goal::new(&goal));
        for _ in 0..shape.cells() * (2 + random.below(12 * columns)) {
            let direction = Direction::ALL[random.below(4)];
            if Area::of(shape).contains(puzzle.blank.step(direction)) {
                puzzle.slide(direction);
            }
        }
        puzzle
    }
}

/// Near enough, for `power` up to zero. Unlike `f64::exp` it is the same on every platform.
fn exp(power: f64) -> f64 {
    (0..8).fold((1.0 + power / 256.0).max(0.0), |root, _| root * root)
}
