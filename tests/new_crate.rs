//! A stranger's program, which `.ci/run` builds against the packaged libraries.

use slide_engine::{Algorithm, Search};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = slide_puzzle8::Board::new([1, 0, 3, 4, 2, 5, 7, 8, 6])?;
    let report = Search::between(board, slide_puzzle8::Board::SOLVED).run(Algorithm::Bfs);
    assert_eq!(report.outcome.moves().map(Vec::len), Some(3));
    assert_eq!(slide_npuzzle::solve(&"1 2 3/4 0 5".parse()?).length(), Some(1));
    Ok(())
}
