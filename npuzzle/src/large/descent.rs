//! The learned beam on a board of any size, for as long as it gains.

use slide_engine::StopReason;
use slide_engine::grid::{Metric, Shape};
use slide_engine::runtime::Budget;

use super::by_beam::Run;
use crate::learned::position::{MARGIN, Position, STRIDE, WIDE_STRIDE};
use crate::learned::{Beam, Network, PATIENCE};
use crate::model::{Moves, Puzzle, Spot};

/// The beam starts afresh after so many levels. Along a lane of shifted tiles its paths never meet
/// again, so each level would cost more than the last.
const LEG: usize = 4 * PATIENCE;
/// About how many moves a step of Manhattan distance costs, if it is left for later.
pub(crate) const MOVES_PER_STEP: u32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Descent {
    /// The states in a level.
    pub(crate) width: usize,
    pub(crate) metric: Metric,
}

impl Descent {
    /// The most memory that it takes on `shape`.
    pub(crate) fn bytes(self, shape: Shape) -> u64 {
        let bytes =
            if is_narrow(shape) { <Position>::bytes } else { Position::<WIDE_STRIDE>::bytes };
        let each = Beam::BYTES_PER_STATE + 2 * LEG as u64;
        2 * Network::BYTES + bytes(shape.rows()) + self.width as u64 * each
    }

    /// The moves to the best board that it finds. They keep off the other `blanks`, which `puzzle`
    /// has as tiles. It need not be solvable.
    pub(crate) fn run(
        self,
        puzzle: &Puzzle,
        blanks: &[Spot],
        budget: &Budget,
    ) -> Result<Moves, StopReason> {
        let area = puzzle.workspace();
        let others = blanks.iter().filter(|&&spot| spot != puzzle.blank && area.contains(spot));
        let (rest, walls) =
            (puzzle.cropped(area), Vec::from_iter(others.map(|&it| area.local(it))));
        if is_narrow(rest.shape) {
            self.in_legs::<STRIDE>(rest, &walls, budget)
        } else {
            self.in_legs::<WIDE_STRIDE>(rest, &walls, budget)
        }
    }

    fn in_legs<const ROW: usize>(
        self,
        mut puzzle: Puzzle,
        walls: &[Spot],
        budget: &Budget,
    ) -> Result<Moves, StopReason> {
        let (Self { width, metric }, network) = (self, Network::far_sighted());
        let leg = Run { network, width, metric, to_beat: LEG as u64, is_reporting: false, budget };
        let (mut moves, kept) = (Moves::default(), LEG - PATIENCE);
        for _ in 0..=3 * puzzle.manhattan() as usize / kept {
            let mut beam = Beam::<ROW>::new(network, &puzzle, width)
                .in_metric(metric)
                .around(walls)
                .by_distance(MOVES_PER_STEP as i32);
            leg.drive(&mut beam, 0)?;
            // The last moves of a leg were chosen with little sight of what follows.
            for way in beam.best_path().into_iter().take(if beam.is_running() { kept } else { LEG })
            {
                puzzle.slide(way);
                moves.push_or_cancel(way);
            }
            if !beam.is_running() {
                break;
            }
        }
        Ok(moves)
    }
}

fn is_narrow(shape: Shape) -> bool {
    shape.columns() + 2 * MARGIN <= STRIDE
}
