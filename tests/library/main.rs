//! The library crates, through their public interfaces.

mod any_goal;
mod any_puzzle;
mod audit;
mod blocks;
mod coaching;
mod course;
mod eight;
mod engine;
mod korf;
mod large;
mod moves;
mod multi_tile;
mod nearly_solved;
mod observer;
mod own_heuristic;
mod proofs;
mod scramble;
mod shapes;
mod textbook;
mod variants;

use proptest::test_runner::{Config, RngSeed};
use slide_engine::{Error, Instance, Sample, Scrambler};
use slide_npuzzle::{Answer, Board, Grid, Options, Problem, Shape, Solver};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1525), failure_persistence: None, ..Config::default() }
}

fn board(tiles: &[u32], columns: usize) -> Board {
    Board::new(Shape::new(tiles.len() / columns, columns).unwrap(), tiles).unwrap()
}

fn any_goal(rows: usize, columns: usize, seed: u64) -> Board {
    board(&slide_tests::shuffled(rows * columns, seed), columns)
}

fn tiles(board: &Board) -> Vec<u32> {
    board.tiles().collect()
}

fn problem(board: &Board, goal: &Board) -> Problem {
    Problem::new(board.clone(), goal.clone()).unwrap()
}

fn board_of(problem: &Problem) -> Board {
    Board::new(problem.shape(), &Vec::from_iter(problem.state().tiles())).unwrap()
}

/// A scrambler for an ordinary goal.
struct Boards(Scrambler<Problem>);

impl Boards {
    fn new(goal: &Board, seed: u64) -> Self {
        Self(Scrambler::new(&problem(goal, goal), seed, &Solver::default()).unwrap())
    }

    fn draw(&mut self, sample: &Sample) -> Result<Board, Error> {
        self.0.draw(sample).map(|(problem, _)| board_of(&problem))
    }

    fn uniform(&mut self) -> Board {
        self.draw(&Sample::Solvable).unwrap()
    }

    fn at_distance(&mut self, distance: u64) -> Result<Board, Error> {
        self.draw(&Sample::AtDistance(distance..=distance))
    }
}

fn solver(configure: impl FnOnce(&mut Options)) -> Solver {
    let mut options = Options::default();
    configure(&mut options);
    Solver::new(options)
}

/// Replays the answer's moves in the model, and returns how many there are.
#[track_caller]
fn replayed(start: &Board, goal: &Board, answer: &Answer) -> u64 {
    let moves = answer.moves().unwrap_or_else(|| panic!("{start} was not solved: {answer:?}"));
    let end = slide_tests::replay(&tiles(start), start.shape().columns(), &moves.to_string());
    assert_eq!(end, Some(tiles(goal)), "the moves for {start} lead elsewhere");
    assert!(answer.lower_bound <= moves.len() as u64);
    moves.len() as u64
}
