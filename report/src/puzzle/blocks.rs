//! Blocks and cars.

use std::fmt::{self, Display};
use std::iter::repeat_n;

use serde_json::json;
use slide_blocks::{Move, Position, Problem};
use slide_engine::grid::{Direction, Metric, Pieces};
use slide_engine::{Domain, Face, Instance, Outline, Picture};
use slide_npuzzle::{Notation, Verdict};
use slide_read::moves::{Push, pushes};
use slide_read::sanitise;

use super::walls;
use super::written::Written;

impl Written for Problem {
    fn write_moves(
        &self,
        moves: &Vec<Move>,
        notation: Notation,
        f: &mut fmt::Formatter,
    ) -> fmt::Result {
        match self.pieces() {
            Pieces::Tiles => f.write_str(&walls::write(self, moves, notation)),
            _ => self.display(moves).fmt(f),
        }
    }

    fn read_moves(&self, text: &str, notation: Notation) -> Result<(Vec<Move>, Verdict), String> {
        let mut here = self.clone();
        let (moves, illegal) = match self.pieces() {
            Pieces::Tiles => walls::read(&mut here, text, notation)?,
            _ => read(&mut here, text)?,
        };
        let (length, board) = (moves.len() as u64, here.board());
        let verdict = match illegal {
            Some(written) => Verdict::Illegal { number: length + 1, written, board },
            None if here.is_goal(&here.state()) => Verdict::Solves { length },
            None => Verdict::EndsElsewhere { length, board },
        };
        Ok((moves, verdict))
    }

    fn describe(
        &self,
        state: &Position,
        last: Option<&Move>,
        notation: Notation,
    ) -> (Picture, Option<String>) {
        let written = last.map(|&step| {
            let mut before = self.at(state.clone());
            before.play(&step.undone());
            word(&before, step, notation)
        });
        (self.picture(state), written)
    }

    fn narrate(&self, &step: &Move) -> (String, Vec<usize>) {
        let (Some((name, route)), Some((_, back))) = (self.route(step), self.route(step.undone()))
        else {
            return Default::default();
        };
        let run = |run: &[(_, Direction)]| {
            let way = format!("{:?}", run[0].1).to_lowercase();
            if run.len() > 1 { format!("{way} {}", run.len()) } else { way }
        };
        let runs = Vec::from_iter(route.chunk_by(|one, next| one.1 == next.1).map(run));
        (format!("{} {name} {}", noun(self.pieces()), runs.join(", ")), back[0].0.clone())
    }

    fn pieces(&self) -> Option<Pieces> {
        Some(self.pieces())
    }

    fn goal(&self) -> Option<Picture> {
        Some(self.goal().clone())
    }

    fn key(&self, notation: Notation) -> Option<&'static str> {
        match (self.pieces(), self.metric()) {
            (Pieces::Tiles, _) => walls::as_tiles(self).key(notation),
            (_, Metric::Single) => Some(
                "Each move is a piece, and the way that it goes one cell: Up, Down, Left, Right.",
            ),
            _ => Some(
                "Each move is a piece, and a letter for each cell that it goes: Up, Down, Left, Right.",
            ),
        }
    }

    fn animation(
        &self,
        moves: Option<&Vec<Move>>,
        notation: Notation,
    ) -> Option<serde_json::Value> {
        let (board, mut here) = (self.board(), self.clone());
        let mut pieces = board.outlines().ok()?;
        let walls = (0..board.faces().len()).filter(|&cell| board.faces()[cell] == Face::Wall);
        pieces.extend(walls.map(|cell| Outline { face: Face::Wall, cells: vec![cell] }));
        let mut firsts = Vec::from_iter(pieces.iter().map(|piece| piece.cells[0]));
        let (mut pushed, mut letters, mut words, mut numbers) =
            (vec![], String::new(), vec![], vec![]);
        for (number, &step) in (1_u64..).zip(moves.into_iter().flatten()) {
            let mut written = Some(word(&here, step, notation));
            for (cells, way) in here.route(step)?.1 {
                let piece = firsts.iter().position(|&first| first == cells[0])?;
                firsts[piece] = board.shape().step(cells[0], way)?;
                pushed.push(piece);
                letters.push(way.opposite().letter());
                words.push(written.take());
                numbers.push(number);
            }
            here.play(&step);
        }
        let text = |face: &Face| (*face != Face::Blank).then(|| face.to_string());
        Some(json!({
            "columns": board.shape().columns(),
            "noun": noun(self.pieces()).to_lowercase(),
            "shapes": Vec::from_iter(pieces.iter().map(|piece| &piece.cells)),
            "faces": Vec::from_iter(pieces.iter().map(|piece| text(&piece.face))),
            "goal": Vec::from_iter(self.goal().faces().iter().map(text)),
            "moves": letters,
            "pushed": pushed,
            "words": words,
            "numbers": numbers,
            "key": self.key(notation),
        }))
    }
}

fn noun(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Tiles => "Tile",
        Pieces::Cars => "Car",
        _ => "Piece",
    }
}

/// The next move, as it is written.
fn word(problem: &Problem, step: Move, notation: Notation) -> String {
    match problem.pieces() {
        Pieces::Tiles => walls::write(problem, &[step], notation),
        _ => problem.display(&[step]).to_string(),
    }
}

/// Plays the moves in `text` on `here`. Returns those that are legal, and the first that is not as it is written.
fn read(here: &mut Problem, text: &str) -> Result<(Vec<Move>, Option<String>), String> {
    // A slip of the pen is reported as such, even after an illegal move.
    pushes(text).try_for_each(|push| push.map(drop)).map_err(|error| error.to_string())?;
    let mut moves = Vec::new();
    for (written, Push { name, runs, is_signed }) in pushes(text).flatten() {
        if is_signed && here.pieces() != Pieces::Cars {
            return Err(format!(
                "{} does not say which way a block goes; write a move as in A:DL",
                sanitise(written)
            ));
        }
        let board = here.board();
        let step = board.faces().iter().position(|face| *face == name).and_then(|cell| {
            let is_upright = is_signed && board.is_joined(cell, Direction::Down);
            let turned = |way| match (is_upright, way) {
                (true, Direction::Left) => Direction::Up,
                (true, _) => Direction::Down,
                (false, way) => way,
            };
            let ways = runs.iter().flat_map(|&(way, run)| {
                repeat_n(turned(way), run.try_into().unwrap_or(usize::MAX))
            });
            here.move_by(cell, ways)
        });
        let Some(step) = step else {
            return Ok((moves, Some(sanitise(written).chars().take(20).collect())));
        };
        here.play(&step);
        moves.push(step);
    }
    Ok((moves, None))
}
