//! Tiles among walls are solved as blocks, and their moves are written as those of any tiles.

use slide_blocks::{Move, Problem};
use slide_engine::{Face, Instance, Picture};
use slide_npuzzle::{Diagram, Notation, Verdict};

/// The same board with a tile on each wall.
pub(super) fn as_tiles(problem: &Problem) -> slide_npuzzle::Problem {
    let board = problem.picture(&problem.state());
    let face = |(cell, face): (usize, &Face)| match face {
        Face::Wall => Face::Name(format!("#{cell}").into()),
        face => face.clone(),
    };
    let faces = board.faces().iter().enumerate().map(face).collect();
    let board = Diagram::from(Picture::new(board.shape(), faces).expect("it has the same cells"));
    slide_npuzzle::Problem::from_diagrams(&board, &board).expect("tiles among walls have a blank")
}

pub(super) fn write(problem: &Problem, moves: &[Move], notation: Notation) -> String {
    let (tiles, mut here) = (as_tiles(problem), problem.clone());
    let steps = moves.iter().map_while(|step| {
        let (cells, way) = here.route(*step)?.1.pop()?;
        here.play(step);
        Some(slide_npuzzle::Move::step(tiles.shape().step(cells[0], way)?, way.opposite()))
    });
    tiles.display(&tiles.list(steps), notation).to_string()
}

/// Plays the moves in `text` on `here`. Returns those that are legal, and the first that is not as it is written.
pub(super) fn read(
    here: &mut Problem,
    text: &str,
    notation: Notation,
) -> Result<(Vec<Move>, Option<String>), String> {
    let (mut tiles, mut moves) = (as_tiles(here), Vec::new());
    let (read, verdict) = tiles.read_moves(text, notation).map_err(|error| error.to_string())?;
    for step in tiles.steps(&read) {
        let tile = tiles.shape().step(step.blank, step.direction);
        let Some(own) = tile.and_then(|tile| here.move_by(tile, [step.direction.opposite()]))
        else {
            return Ok((moves, Some(tiles.display(&tiles.list([step]), notation).to_string())));
        };
        tiles.play(step);
        here.play(&own);
        moves.push(own);
    }
    Ok((moves, if let Verdict::Illegal { written, .. } = verdict { Some(written) } else { None }))
}
