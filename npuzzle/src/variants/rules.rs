//! What all the boards of one goal and metric have in common.

use slide_engine::grid::{Direction, Metric, Shape};
use smallvec::SmallVec;

use crate::model::{BLANK, FIRST_WANTED, Kind, Move, Moves, Problem, UNWANTED, cells_from};

/// The largest board that has databases. A set of cells is a `u64` with a bit for each.
pub(super) const MAX_CELLS: usize = 64;
/// Five tiles and a blank on 25 cells.
const FEW_BOARDS: u64 = 25_u64.pow(6);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub(super) shape: Shape,
    pub(super) metric: Metric,
    /// By cell. `None` where anything will do.
    pub(super) wanted: Vec<Option<Kind>>,
    /// How many there are of each kind.
    pub(super) counts: Vec<usize>,
}

/// One move in the metric: a blank goes `length` cells in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(super) blank: usize,
    pub(crate) direction: Direction,
    pub(super) length: usize,
}

impl Slide {
    /// Where a shorter slide is followed by a letter of the other axis, a longer one has its own.
    /// Nothing follows the last move.
    pub(super) fn is_longest_first(direction: Direction, is_last: bool) -> bool {
        direction < Direction::Left && !is_last
    }

    pub(crate) fn steps(self, shape: Shape) -> impl Iterator<Item = Move> {
        let Self { blank, direction, length } = self;
        cells_from(shape, blank, direction).take(length).map(move |blank| Move { blank, direction })
    }

    /// The steps of `slides`, played in `problem`.
    pub(crate) fn moves(problem: &Problem, slides: &[Self]) -> Moves {
        problem.moves(slides.iter().flat_map(|slide| slide.steps(problem.shape())))
    }

    /// The slide that takes this one back.
    pub(crate) fn undone(self, shape: Shape) -> Self {
        let blank = self.steps(shape).last().map_or(self.blank, |last| last.undone(shape).blank);
        Self { blank, direction: self.direction.opposite(), ..self }
    }
}

impl Rules {
    pub(crate) fn of(problem: &Problem) -> Self {
        let kinds = problem.kinds();
        let mut counts =
            vec![0; kinds.iter().fold(UNWANTED, |most, &it| most.max(it)) as usize + 1];
        kinds.iter().for_each(|&kind| counts[kind as usize] += 1);
        Self { shape: problem.shape(), metric: problem.metric(), wanted: problem.wanted(), counts }
    }

    /// The moves from a board with these `kinds`, in the alphabetical order of the steps that
    /// solutions would start with: U, D, L, R. Several blanks take turns within each letter.
    pub(crate) fn slides(&self, kinds: &[Kind], is_last: bool) -> Vec<Slide> {
        let blanks =
            SmallVec::<[usize; 4]>::from_iter((0..kinds.len()).filter(|&it| kinds[it] == BLANK));
        let mut slides = Vec::new();
        for direction in Direction::ALL {
            for &blank in &blanks {
                let beyond =
                    cells_from(self.shape, blank, direction).skip(1).take(self.metric.reach());
                let longest = beyond.take_while(|&cell| kinds[cell] != BLANK).count();
                let length = |turn| {
                    if Slide::is_longest_first(direction, is_last) {
                        longest - turn
                    } else {
                        turn + 1
                    }
                };
                slides.extend((0..longest).map(|turn| Slide {
                    blank,
                    direction,
                    length: length(turn),
                }));
            }
        }
        slides
    }

    /// No board has more moves than this.
    pub(super) fn most_slides(&self) -> usize {
        let in_line = |side: usize| (side - 1).min(self.metric.reach().saturating_mul(2));
        self.blanks() * (in_line(self.shape.rows()) + in_line(self.shape.columns()))
    }

    pub(super) fn is_met_by(&self, kinds: &[Kind]) -> bool {
        self.wanted.iter().zip(kinds).all(|(wanted, &kind)| wanted.is_none_or(|it| it == kind))
    }

    /// The kinds of tile that the goal asks for.
    pub(super) fn wanted_kinds(&self) -> impl Iterator<Item = usize> + use<> {
        FIRST_WANTED as usize..self.counts.len()
    }

    pub(super) fn blanks(&self) -> usize {
        self.counts[BLANK as usize]
    }

    pub(super) fn unwanted(&self) -> usize {
        self.counts[UNWANTED as usize]
    }

    /// Whether the goal asks for so few tiles that a proof is quick, as for a row of a 5x5.
    pub(crate) fn has_few_tiles(&self) -> bool {
        let cells = self.shape.cells();
        let followed = cells - self.unwanted();
        cells <= MAX_CELLS && (cells as u64).saturating_pow(followed as u32) <= FEW_BOARDS
    }
}
