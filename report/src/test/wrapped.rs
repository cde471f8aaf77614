//! The puzzle that a program solves if it moves the blank by adding or subtracting one from its index.

use slide_engine::grid::Direction;
use slide_engine::{Algorithm, Face, Limits, Neighbours, Outcome, Picture, Search, State};
use slide_read::moves::{Style, Word, words};

use crate::claim::Claim;
use crate::task::Task;

/// Enough for any 3x3 board.
const MOST_EXPANDED: u64 = 100_000;
const MOST_CELLS: usize = 64;

/// A board on which the blank can go from the end of one row to the start of the next.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Wrapped {
    tiles: Vec<u32>,
    columns: usize,
}

impl Wrapped {
    fn of(picture: &Picture) -> Option<Self> {
        let number = |face: &Face| match face {
            Face::Blank => Some(0),
            Face::Number(number) => Some(*number),
            _ => None,
        };
        let tiles: Vec<_> = picture.faces().iter().map(number).collect::<Option<_>>()?;
        (tiles.len() <= MOST_CELLS).then_some(Self { tiles, columns: picture.shape().columns() })
    }

    fn after(mut self, way: Direction) -> Option<Self> {
        let (blank, columns) =
            (self.tiles.iter().position(|&tile| tile == 0)?, self.columns as isize);
        let to = blank.checked_add_signed([-columns, columns, -1, 1][way as usize])?;
        (to < self.tiles.len()).then(|| self.tiles.swap(blank, to))?;
        Some(self)
    }
}

impl State for Wrapped {
    type Move = ();

    const REVERSIBLE: bool = true;

    fn neighbours(&self) -> Neighbours<Self> {
        Direction::ALL.into_iter().filter_map(|way| Some(((), self.clone().after(way)?))).collect()
    }
}

/// Whether `claim` is right for that puzzle, if that can be told.
pub(super) fn is_right_if_rows_wrap(task: &Task, claim: &Claim) -> Option<bool> {
    let (start, goal) = (Wrapped::of(&task.board())?, Wrapped::of(&task.goal()?)?);
    if let Some(moves) = &claim.moves {
        let is_tiles = claim.notation == slide_npuzzle::Notation::Tile;
        let play = |board: Wrapped, word| match word {
            Ok((_, Word::Way { direction, run, .. })) => {
                let way: Direction = if is_tiles { direction.opposite() } else { direction };
                (0..run).try_fold(board, |board, _| board.after(way))
            }
            _ => None,
        };
        return Some(words(moves, Style::Letters).try_fold(start, play) == Some(goal));
    }
    let mut limits = Limits::default();
    limits.nodes = Some(MOST_EXPANDED);
    match Search::between(start, goal).limits(limits).run(Algorithm::Bidirectional).outcome {
        Outcome::Solved(moves) => Some(claim.length == Some(moves.len() as u64)),
        Outcome::NoSolution => Some(claim.length.is_none()),
        Outcome::Stopped(_) => None,
    }
}
